"""A stage's rules near straight flight, where they are gains on the state."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ..dynamics import MOVED, Matrix
from ..quantities import QUANTITIES
from ..relations import Relation
from ..search import Vector
from .examples import Examples
from .fitting import degree
from .leg_model import SIZE, LegModel
from .schema import Place, Stage, gap_of

_NUDGE = 1e-4


class _Term(NamedTuple):
    """How one list of rules answers one quantity."""

    place: Place
    quantity: str
    slopes: Matrix  # [rule of the stage, decision], for a rule value of 1


class LinearRules:
    """Rule values are vectors in the order of `Stage.rule_lists`."""

    def __init__(self, relations: Mapping[str, Relation], stage: Stage, leg: LegModel) -> None:
        self._goals, self._decisions = stage.goals, leg.decisions
        measures = {name: QUANTITIES[name] for name in stage.goals}
        measures |= {each.quantity: read for each in relations.values() if (read := each.measure())}
        measured = leg.linearise(measures)
        self._sensed = {name: slope for name, (_, slope) in measured.items()}
        usual = {name: value for name, (value, _) in measured.items()}
        usual |= {name: np.zeros(leg.decisions) for name in ("window", *map(gap_of, stage.goals))}
        rules = [(place, rule) for place, each in stage.rule_lists() for rule in each]
        slopes = defaultdict(lambda: np.zeros((len(rules), leg.decisions)))
        for index, (place, rule) in enumerate(rules):
            subject = relations[next(iter(rule.when))] if rule.when else None
            if subject and subject.graded and place[0] in (*stage.goals, *MOVED):
                name = subject.quantity
                above, below = (
                    degree(rule, relations, Examples(usual | {name: usual[name] + nudge}))
                    for nudge in (_NUDGE, -_NUDGE)
                )
                slopes[place, name][index] = (above - below) / (2 * _NUDGE)
        self._terms = [_Term(place, name, slope) for (place, name), slope in slopes.items()]

    def gains(self, values: Vector) -> Matrix:
        gains = np.zeros((self._decisions, 2 * len(MOVED), SIZE))
        quantities = self._quantities(values)
        for term in self._terms:
            if term.place[0] in MOVED:
                gains[:, _row(term.place)] += _answer(term, values, quantities[term.quantity])
        return gains

    def gradient(self, values: Vector, by_gains: Matrix) -> Vector:
        """A cost's gradient against the rule values, from its gradient against the gains."""
        quantities, gradient = self._quantities(values), np.zeros_like(values)
        by_quantity = defaultdict(lambda: np.zeros((self._decisions, SIZE)))
        for term in reversed(self._terms):
            output = term.place[0]
            by_output = (
                by_gains[:, _row(term.place)] if output in MOVED else by_quantity[gap_of(output)]
            )
            gradient += term.slopes @ (by_output * quantities[term.quantity]).sum(axis=1)
            by_quantity[term.quantity] += _answer(term, values, by_output)
        return gradient

    def _quantities(self, values: Vector) -> dict[str, Matrix]:
        """The slope of each quantity against the state, the gaps to the goals included."""
        quantities = dict(self._sensed)
        for name, goal in self._goals.items():
            gap = self._sensed[name] * (0.0 if goal.relative else -1.0)
            for term in self._terms:
                if term.place[0] == name:
                    gap += _answer(term, values, quantities[term.quantity])
            quantities[gap_of(name)] = gap
        return quantities


def _answer(term: _Term, values: Vector, to: Matrix) -> Matrix:
    return (values @ term.slopes)[:, None] * to


def _row(place: Place) -> int:
    control, trims = place
    return MOVED.index(control) + trims * len(MOVED)
