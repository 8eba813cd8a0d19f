"""A task's r-actions in the form in which they are flown and learned."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping
from itertools import product

from ..pilot import Situation
from ..quantities import QUANTITIES
from ..relations import Relation
from .mirroring import mirrored
from .space import Control, RAction, Task

INITIAL_VALUE = -1.0

RState = tuple[int, ...]  # the index of the label that holds, for each relation
Pair = tuple[RState, int]  # and the index of a move


class Table:
    """`values` holds the applicable moves of each r-state that has any, with their values."""

    def __init__(
        self, control: Control, task: Task, relations: Mapping[str, Relation], mirrors: bool
    ) -> None:
        self.control, self.task, self._mirrors = control, task, mirrors
        self.relations = [relations[name] for name in task.relations]
        self.moves = list(task.stick.moves)
        self.offsets = task.stick.offsets()
        self.values: dict[RState, dict[int, float]] = {}
        self.seen: Counter[Pair] = Counter()
        self._senses = [(each.thresholds, QUANTITIES[each.quantity]) for each in self.relations]
        for action in task.r_actions:
            named = zip(self.relations, action.when, strict=True)
            state = tuple(relation.labels.index(label) for relation, label in named)
            move = self.moves.index(action.move)
            self.add(state, move, action.seen)
            if action.value is not None:
                self.values[state][move] = action.value

    def r_state(self, situation: Situation) -> RState:
        return tuple([bisect_right(steps, measure(situation)) for steps, measure in self._senses])

    def pairs(self, situation: Situation, offset: float) -> list[Pair]:
        """The r-action that this much stick makes here and, if it mirrors, on the other side."""
        sides = [(situation, offset)]
        if self._mirrors:
            sides.append((mirrored(situation), -offset if self.control == "aileron" else offset))
        return [(self.r_state(seen), self.task.stick.move_at(moved)) for seen, moved in sides]

    def labels(self, state: RState) -> dict[str, str]:
        """By relation."""
        held = zip(self.task.relations, self.relations, state, strict=True)
        return {name: relation.labels[index] for name, relation, index in held}

    def r_states(self) -> list[RState]:
        return list(product(*(range(len(each.labels)) for each in self.relations)))

    def add(self, state: RState, move: int, seen: int = 1) -> None:
        """The move becomes an r-action, if it is not one yet."""
        self.values.setdefault(state, {}).setdefault(move, INITIAL_VALUE)
        self.seen[state, move] += seen

    def show(self, situation: Situation, offset: float) -> None:
        """Count what a pilot did with the stick."""
        for pair in self.pairs(situation, offset):
            self.add(*pair)

    def best(self, state: RState) -> int:
        """The move of highest value; among equals, the one most often seen, then the first."""
        values = self.values[state]
        return max(values, key=lambda move: (values[move], self.seen[state, move], -move))

    def as_task(self) -> Task:
        r_actions = [
            RAction(
                when=tuple(self.labels(state).values()),
                move=self.moves[move],
                seen=self.seen[state, move],
                value=None if value == INITIAL_VALUE else value,
            )
            for state, values in sorted(self.values.items())
            for move, value in sorted(values.items())
        ]
        return self.task.but(r_actions=r_actions)
