"""What a pilot can tell of its last decision: graded rules or reasons in words, and an r-state."""

from collections.abc import Iterator
from typing import Any

from ..rules.pilot import Acting
from ..rules.wording import say_amount, say_condition, say_rule

_LEAST_SHARE = 0.02  # of the strongest rule in its group


def in_brief(pilot: Any) -> dict[str, list[str]]:
    """Under titles: the strongest rule on each output, and each relation's strongest label."""
    told = {}
    if groups := _groups(pilot):
        untrimmed = (
            [each for each in groups[name] if not each.place[1]] for name in sorted(groups)
        )
        told["Rules acting most"] = [_said(group[0]) for group in untrimmed if group]
    if hasattr(pilot, "reasons"):
        told["Why"] = pilot.reasons()
    if r_state := _r_state(pilot):
        labels = (say_condition(name, max(held, key=held.get)) for name, held in r_state.items())
        told["R-state"] = [", ".join(labels)]
    return told


def in_full(pilot: Any) -> Iterator[str]:
    for output, group in _groups(pilot).items():
        yield from ["", *_group(output, group, pilot.wanted.get(output))]
    if hasattr(pilot, "reasons"):
        yield from ["", "Why", *(f"  {reason}" for reason in pilot.reasons())]
    if r_state := _r_state(pilot):
        yield from ["", "R-state"]
    for relation, degrees in r_state.items():
        held = [
            label if degree >= 0.995 else f"{label} {degree:.0%}"
            for label, degree in degrees.items()
            if degree >= 0.005
        ]
        yield f"  {relation}: {', '.join(held)}".replace("_", " ")


def _r_state(pilot: Any) -> dict[str, Any]:
    return pilot.r_state() if hasattr(pilot, "r_state") else {}


def _groups(pilot: Any) -> dict[str, list[Acting]]:
    """Each goal's and each control's acting rules, the strongest first."""
    groups: dict[str, list[Acting]] = {}
    for acting in pilot.acting() if hasattr(pilot, "acting") else ():
        groups.setdefault(acting.place[0], []).append(acting)
    return {
        output: sorted(group, key=lambda each: -abs(_given(each)))
        for output, group in groups.items()
    }


def _group(output: str, group: list[Acting], wanted: float | None) -> Iterator[str]:
    total = sum(_given(each) for each in group if not each.place[1])
    sum_words = f"the rules add up to {say_amount(output, total)}"
    if wanted is None:
        yield f"Effect on the {output}: {sum_words}, from trim"
    else:
        yield f"Goal for {output}: {sum_words}; within its limits it wants {wanted:.1f}"
    for each in group:
        if abs(_given(each)) >= _LEAST_SHARE * abs(_given(group[0])):
            gives = "" if each.place[1] else f" Gives {say_amount(output, _given(each))}."
            yield f"  {_said(each)}{gives}"


def _given(acting: Acting) -> float:
    return acting.degree * acting.rule.then


def _said(acting: Acting) -> str:
    return f"{acting.degree:4.0%}  {say_rule(acting.place, acting.rule)}"
