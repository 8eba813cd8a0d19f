"""How one policy differs from another."""

from collections.abc import Iterator
from difflib import unified_diff

from ..policy import Policy
from ..relations import Relation
from ..rules.policy import RulesPolicy
from ..rules.schema import Place, Rule, Stage
from ..rules.wording import say_amount, say_rule
from ..stages.policy import say_changes


def explain_differences(before: Policy, after: Policy) -> str:
    lines = [f"Before: {_summary(before)}", f"After:  {_summary(after)}"]
    if before.method != after.method:
        return "\n".join([*lines, "", "Their methods differ, so their rules cannot be paired."])
    if isinstance(before, RulesPolicy) and isinstance(after, RulesPolicy):
        changes = list(_stages(before, after))
    else:
        changes = _lines(before, after)
    changes += _relations(before.relations, after.relations)
    return "\n".join([*lines, *(changes or ["", "Their rules are the same."])])


def _summary(policy: Policy) -> str:
    scores = [
        f"; in {weather} weather it passed {card.passed:.0%}"
        + ("" if card.median_miss_ft is None else f", median miss {card.median_miss_ft:.1f} ft")
        for weather, card in policy.scores.items()
    ]
    return f"{policy.aircraft}, method {policy.method}, {policy.rule_count} rules{''.join(scores)}"


def _stages(before: RulesPolicy, after: RulesPolicy) -> Iterator[str]:
    for name in before.stages | after.stages:
        old, new, stage = before.stages.get(name), after.stages.get(name), name.replace("_", " ")
        if old is None or new is None:
            yield from ["", f"{stage}: this stage was {'added' if new else 'removed'}"]
            continue
        for output in old.rule_sets | new.rule_sets:
            if changes := list(_rule_set(output, old, new)):
                yield from ["", f"{stage}: {output}", *(f"  {change}" for change in changes)]
        if changes := list(_between_stages(name, before, after)):
            yield from ["", f"{stage}: beginning and leaving", *(f"  {each}" for each in changes)]


def _between_stages(stage: str, before: RulesPolicy, after: RulesPolicy) -> Iterator[str]:
    old, new = (policy.settings.get(stage, {}) for policy in (before, after))
    for control in old | new:
        if old.get(control) != new.get(control):
            yield f"{control} set to: {old.get(control, 'nothing')} → {new.get(control, 'nothing')}"
    old_ways, new_ways = (say_changes(policy.changes, stage) for policy in (before, after))
    yield from (f"removed: {way}" for way in old_ways if way not in new_ways)
    yield from (f"added: {way}" for way in new_ways if way not in old_ways)


def _rule_set(output: str, before: Stage, after: Stage) -> Iterator[str]:
    settings = [
        stage.rule_sets[output].model_dump(exclude={"rules", "trim"})
        for stage in (before, after)
        if output in stage.rule_sets
    ]
    for key, was in settings[0].items():
        if (now := settings[-1].get(key)) != was:
            yield f"{key}: {was} → {now}"
    for place in ((output, False), (output, True)):
        yield from _rules(
            place, *(dict(stage.rule_lists()).get(place, []) for stage in (before, after))
        )


def _rules(place: Place, before: list[Rule], after: list[Rule]) -> Iterator[str]:
    """What was added and removed, then what changed, the most first."""
    old, new = ({frozenset(rule.when.items()): rule for rule in each} for each in (before, after))
    yield from (f"added: {say_rule(place, new[key])}" for key in new if key not in old)
    yield from (f"removed: {say_rule(place, old[key])}" for key in old if key not in new)
    pairs = [(old[key].then, new[key]) for key in new if key in old]
    for was, rule in sorted(pairs, key=lambda pair: -abs(pair[1].then - pair[0])):
        if was != rule.then:
            ratio = rule.then / was if was else 0.0
            change = ", reversed" if ratio < 0 else f", {ratio - 1:+.0%}" if was else ""
            yield f"{say_rule(place, rule)}  (was {say_amount(place[0], was)}{change})"


def _lines(before: Policy, after: Policy) -> list[str]:
    """For the methods whose rules have no size: the lines of their wording that differ."""
    old, new = (each.explain().splitlines() for each in (before, after))
    difference = list(unified_diff(old, new, n=0))
    words = {"-": "removed", "+": "added"}
    changes = [
        f"  {words[line[0]]}: {line[1:].strip()}" for line in difference[2:] if line[0] in words
    ]
    return ["", *changes] if changes else []


def _relations(before: dict[str, Relation], after: dict[str, Relation]) -> list[str]:
    changes = []
    for name in before | after:
        if name not in before or name not in after:
            changes.append(f"  {'added' if name in after else 'removed'}: {name}")
            continue
        changes += [
            f"  {name}: {key} {was} → {getattr(after[name], key)}"
            for key, was in before[name]
            if was != getattr(after[name], key)
        ]
    return ["", "Relations", *changes] if changes else []
