from pathlib import Path

import numpy as np
import pytest

from rpilot import api
from rpilot.agent import trees
from rpilot.agent.flight import replay
from rpilot.agent.methods import Schooling, load_policy
from rpilot.aircraft.errors import Refusal


@pytest.fixture(scope="module")
def policy(t6, t6_lessons):
    return trees.clone(t6_lessons, Schooling(t6))


def test_trees_fly_through_unseen_windows(policy):
    card = api.evaluate("four-goals", policy=policy, flights=2, workers=1)
    assert card.passed >= 0.75
    assert card.crashes == 0


def test_the_rules_of_a_tree_cover_each_situation_once(policy, t6, t6_lessons):
    leaves = policy.stages["en_route"]["aileron"]
    assert len(leaves) > 20
    for situation in list(replay(t6_lessons[0], t6))[::100]:
        assert sum(all(each.holds(situation) for each in leaf.when) for leaf in leaves) == 1


def test_the_reasons_for_a_decision_are_rules_that_explain_prints(policy, t6, t6_lessons):
    pilot = policy.pilot()
    pilot.decide(next(replay(t6_lessons[0], t6)))
    assert len(pilot.reasons()) == 7
    assert all(reason in policy.explain() for reason in pilot.reasons())


def test_trees_take_the_stick_as_they_find_it(policy, t6, t6_lessons):
    situation = next(replay(t6_lessons[0], t6))
    trimmed = situation._replace(
        controls=situation.controls._replace(elevator=situation.controls.elevator + 0.2)
    )
    moved = np.subtract(policy.pilot().decide(trimmed), policy.pilot().decide(situation))
    assert moved == pytest.approx([0, 0.2, 0, 0, 0, 0, 0])


def test_practice_moves_leaves_but_no_test_and_the_file_reads_back(policy, t6):
    practised = trees.improve(policy, Schooling(t6, flights=16))
    before, after = (each.stages["en_route"]["elevator"] for each in (policy, practised))
    assert [leaf.when for leaf in before] == [leaf.when for leaf in after]
    assert [leaf.then for leaf in before] != [leaf.then for leaf in after]
    practised.save(Path("trees.yaml"))
    assert load_policy("trees.yaml") == practised


def test_a_position_beyond_a_controls_travel_is_refused():
    Path("trees.yaml").write_text(
        "method: trees\naircraft: c172p\nstages: {en_route: {throttle: [{when: [], then: 80}]}}"
    )
    with pytest.raises(Refusal, match="rule 1: throttle must be 0 to 1"):
        load_policy("trees.yaml")
