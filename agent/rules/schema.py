"""Goal rules and effect rules, as a policy file holds them."""

from collections.abc import Callable, Iterator
from typing import Self

from pydantic import Field, model_validator

from ...aircraft.files import Document


def gap_of(goal: str) -> str:
    """The quantity that a goal gives to the rules after it: the wanted value less the actual."""
    return f"{goal}_gap"


class Rule(Document):
    """Adds `then` to its rule set's output, times the degree to which all of `when` holds.

    A rule about a two-sided relation also holds for the other side, with `then` negated, unless
    that side has a rule of its own.
    """

    when: dict[str, str] = Field(max_length=2)
    then: float = Field(ge=-100_000, le=100_000)


class RuleSet(Document):
    range: tuple[float, float]
    rules: list[Rule] = []

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if self.range[0] > self.range[1]:
            raise ValueError("range must go from low to high")
        return self


class Goal(RuleSet):
    """The rules give the wanted value of a quantity, which is then kept within `range`."""

    relative: bool = False  # the rules give a change from the present value instead


class Effect(RuleSet):
    """The rules move a control from its trimmed position, by no more than `range`."""

    trim: list[Rule] = []  # these move the trimmed position itself, per second


# The goal's quantity or the effect's control, and whether the rules are its trim rules.
Place = tuple[str, bool]


class Stage(Document):
    goals: dict[str, Goal] = {}  # by quantity
    effects: dict[str, Effect]  # by control

    @property
    def rule_sets(self) -> dict[str, Goal | Effect]:
        return self.goals | self.effects

    def rule_lists(self) -> Iterator[tuple[Place, list[Rule]]]:
        for name, rule_set in self.rule_sets.items():
            yield (name, False), rule_set.rules
            if isinstance(rule_set, Effect):
                yield (name, True), rule_set.trim

    def revalued(self, value_of: Callable[[Rule], float]) -> Self:
        """The same rules with new values, which are asked for in the order of `rule_lists`."""

        def changed(rules: list[Rule]) -> list[Rule]:
            return [rule.but(then=value_of(rule)) for rule in rules]

        return self.but(
            goals={name: goal.but(rules=changed(goal.rules)) for name, goal in self.goals.items()},
            effects={
                name: effect.but(rules=changed(effect.rules), trim=changed(effect.trim))
                for name, effect in self.effects.items()
            },
        )
