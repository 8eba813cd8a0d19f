"""Rules in a pilot's words."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..relations import Relation, round_figures
from ..stages.policy import Change, reading_order, say_changes, say_when, stage_title
from .schema import Goal, Place, Rule, Stage


class _Words(NamedTuple):
    title: str
    negative: str
    positive: str
    scale: float = 1.0


_OUTPUTS = {
    "roll_deg": _Words("bank", "bank {}° left", "bank {}° right"),
    "climb_deg": _Words("climb", "aim {}° lower", "aim {}° higher"),
    "speed_excess_kt": _Words("speed", "fly {} kt slow", "fly {} kt fast"),
    "runway_nose_deg": _Words("heading", "point {}° left", "point {}° right"),
    "slope_excess_deg": _Words("slope", "descend {}° steeper", "descend {}° shallower"),
    "pitch_deg": _Words("attitude", "hold the nose {}° down", "hold the nose {}° up"),
    "climb_fpm": _Words("sink", "sink {} ft/min more", "sink {} ft/min less"),
    "spare_speed_kt": _Words("speed", "fly {} kt slow", "fly {} kt fast"),
    "aileron": _Words("aileron", "stick {} % left", "stick {} % right", 100),
    "elevator": _Words("elevator", "stick {} % back", "stick {} % forward", 100),
    "rudder": _Words("rudder", "{} % left rudder", "{} % right rudder", 100),
    "throttle": _Words("throttle", "{} % less power", "{} % more power", 100),
    "flaps": _Words("flaps", "{} % less flap", "{} % more flap", 100),
    "gear": _Words("gear", "gear {} % up", "gear {} % down", 100),
    "brakes": _Words("brakes", "{} % less brake", "{} % more brake", 100),
}


def _words(output: str) -> _Words:
    return _OUTPUTS.get(output, _Words(output, f"{output} -{{}}", f"{output} +{{}}"))


def say_condition(relation: str, label: str) -> str:
    return f"{relation} {label}".replace("_", " ")


def say_amount(output: str, value: float) -> str:
    """A goal's or a control's value, such as 'bank 12° left'."""
    words = _words(output)
    size = f"{round_figures(abs(value) * words.scale):g}"
    return (words.negative if value < 0 else words.positive).format(size)


def say_rule(place: Place, rule: Rule) -> str:
    output, trims = place
    action = say_amount(output, rule.then)
    opening = say_when(say_condition(*condition) for condition in rule.when.items())
    return f"{opening}: trim {action} each second." if trims else f"{opening}: {action}."


def explain_stages(
    relations: Mapping[str, Relation],
    stages: Mapping[str, Stage],
    settings: Mapping[str, Mapping[str, float]],
    changes: Sequence[Change],
) -> str:
    lines = [
        "Each rule holds by degree, and the rules of a group add up.",
        "One about a side also holds mirrored: left for right, down for up, slow for fast.",
    ]
    for name in reading_order(stages):
        stage = stages[name]
        if len(stages) > 1:
            lines += ["", stage_title(name), *say_changes(changes, name)]
        if name in settings:
            positions = (f"{control} {100 * at:.0f} %" for control, at in settings[name].items())
            lines.append(f"On taking over, trim to: {', '.join(positions)}.")
        for place, rules in stage.rule_lists():
            if not place[1]:
                lines += ["", _title(stage, place[0])]
            lines += [f"  {say_rule(place, rule)}" for rule in rules]
    lines += ["", "What the words mean"]
    lines += [f"  {relation.definition(name)}" for name, relation in relations.items()]
    return "\n".join(lines)


def _title(stage: Stage, output: str) -> str:
    rule_set, words = stage.rule_sets[output], _words(output)
    low, high = (f"{round_figures(end * words.scale):g}" for end in rule_set.range)
    if not isinstance(rule_set, Goal):
        return f"Effect: {words.title} ({low} to {high} % from trim)"
    return f"Goal: {words.title} ({output} from {low} to {high})"
