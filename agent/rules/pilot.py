"""Flying goal and effect rules. Nothing here knows which way any control should move."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from math import prod
from typing import NamedTuple

from ...aircraft.state import CONTROL_RANGE, Controls
from ...aircraft.units import clamp
from ...missions.trace import POLICY
from ..pilot import EN_ROUTE, Situation
from ..quantities import QUANTITIES
from ..relations import Relation
from .schema import Place, Rule, Stage, gap_of
from .tables import Cell, tabulate, with_mirrors

_LONGEST_STEP_S = 0.5  # a pause or a lost packet must not wind up the trim
_ALWAYS = 0  # the slot that stands in for a missing condition

_Lookups = list[tuple[int, int, list[list[Cell]]]]


class Acting(NamedTuple):
    """A rule that held in the last decision."""

    place: Place
    rule: Rule
    degree: float


class RulesPilot:
    """Flies one stage. After a decision, `wanted`, `r_state` and `acting` tell why it was made."""

    flown_by = POLICY

    def __init__(
        self,
        relations: Mapping[str, Relation],
        rules: Stage,
        stage: str = EN_ROUTE,
        settings: Mapping[str, float] | None = None,
    ) -> None:
        """The controls are trimmed as `settings` says, or else where they are found."""
        self._settings = settings or {}
        self.stage, self._relations, self._rules = stage, relations, rules
        used = {name for _, each in rules.rule_lists() for rule in each for name in rule.when}
        self._slots = {name: slot for slot, name in enumerate(sorted(used), _ALWAYS + 1)}
        self._held = [(0, 0.0)] * (len(used) + 1)  # each relation's piece, and its value
        self.wanted = dict.fromkeys(rules.goals, 0.0)
        self._sensed = [
            (slot, relations[name].thresholds, measure)
            for name, slot in self._slots.items()
            if (measure := relations[name].measure())
        ]
        self._goals = [
            (
                name,
                QUANTITIES[name],
                self._lookups(goal.rules),
                goal.relative,
                *goal.range,
                [
                    (slot, relations[relation].thresholds)
                    for relation, slot in self._slots.items()
                    if relations[relation].quantity == gap_of(name)
                ],
            )
            for name, goal in rules.goals.items()
        ]
        self._effects = [
            (
                Controls._fields.index(control),
                self._lookups(effect.rules),
                self._lookups(effect.trim),
                *effect.range,
                *CONTROL_RANGE[control],
            )
            for control, effect in rules.effects.items()
        ]
        self._trim: list[float] = []
        self._time_s = 0.0

    def decide(self, situation: Situation) -> Controls:
        held, total = self._held, self._total
        for slot, thresholds, measure in self._sensed:
            value = measure(situation)
            held[slot] = bisect_right(thresholds, value), value
        for name, measure, lookups, relative, low, high, gap_relations in self._goals:
            actual = measure(situation)
            if name == "roll_deg":
                steepest_deg = situation.target.max_bank_deg
                low, high = max(low, -steepest_deg), min(high, steepest_deg)
            wanted = total(lookups) + actual if relative else total(lookups)
            self.wanted[name] = wanted = low if wanted < low else high if wanted > high else wanted
            for slot, thresholds in gap_relations:
                held[slot] = bisect_right(thresholds, wanted - actual), wanted - actual
        now_s = situation.state.time_s
        if not self._trim:
            situation = situation._replace(controls=situation.controls._replace(**self._settings))
            self._trim, self._time_s = list(situation.controls), now_s
        elapsed_s, self._time_s = clamp(now_s - self._time_s, 0.0, _LONGEST_STEP_S), now_s
        trim, positions = self._trim, list(situation.controls)
        for index, lookups, trim_lookups, low, high, least, most in self._effects:
            offset = total(lookups)
            position = trim[index] + (low if offset < low else high if offset > high else offset)
            if trim_lookups:
                retrim = total(trim_lookups) * elapsed_s
                if position < most if retrim > 0 else position > least:  # else it only winds up
                    trim[index] += retrim
            positions[index] = least if position < least else most if position > most else position
        return Controls._make(positions)

    @property
    def trim(self) -> Controls:
        return Controls(*self._trim)

    def r_state(self) -> dict[str, dict[str, float]]:
        """For each relation, the labels that held and their degrees."""
        return {
            name: self._relations[name].degrees(self._held[slot][1])
            for name, slot in self._slots.items()
        }

    def acting(self) -> Iterator[Acting]:
        r_state = self.r_state()
        for place, rules in self._rules.rule_lists():
            for rule in with_mirrors(rules, self._relations):
                degree = prod(r_state[name].get(label, 0.0) for name, label in rule.when.items())
                if degree:
                    yield Acting(place, rule, degree)

    def _lookups(self, rules: list[Rule]) -> _Lookups:
        lookups = []
        for table in tabulate(rules, self._relations):
            first, second, *_ = [*(self._slots[name] for name in table.relations), _ALWAYS, _ALWAYS]
            lookups.append((first, second, table.cells))
        return lookups

    def _total(self, lookups: _Lookups) -> float:
        held, total = self._held, 0.0
        for first, second, cells in lookups:
            row, x = held[first]
            column, y = held[second]
            a, b, c, d = cells[row][column]
            total += a + b * y + x * (c + d * y)
        return total
