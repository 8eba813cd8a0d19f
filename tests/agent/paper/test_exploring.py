import json
from pathlib import Path

import numpy as np
import pytest

from rpilot.agent.flight import replay
from rpilot.agent.methods import load_policy
from rpilot.agent.paper.cloning import printed_space
from rpilot.agent.paper.exploring import Exploration, Findings
from rpilot.aircraft.errors import Refusal
from rpilot.api.exploration import explore

LEFT, FAR_RIGHT = 1, 4


class Adviser:
    name = "test"
    overruling = None

    def answer(self, question):
        return LEFT

    def overrule(self, question, drawn):
        return self.overruling if question.table.control == "aileron" else None


def test_answers_and_overrulings_become_r_actions_that_are_then_drawn(t6, eight_lessons):
    situation = next(replay(eight_lessons[0], t6))
    exploration, adviser = Exploration(printed_space(t6)), Adviser()
    rng = np.random.default_rng(0)

    def aileron():
        moved = exploration.pilot(adviser, rng).decide(situation)
        return round(moved.aileron - situation.controls.aileron, 2)

    assert [aileron(), aileron()] == [-0.05, -0.05]
    adviser.overruling = FAR_RIGHT
    assert aileron() == 0.15
    assert exploration.flights == [Findings(2, 0, 2), Findings(0, 0, 0), Findings(0, 1, 1)]
    adviser.overruling = None
    assert not exploration.dried_up
    assert {aileron() for _ in range(20)} == {-0.05, 0.15}
    assert exploration.dried_up
    moves = [each.move for each in exploration.policy().tasks["aileron"].r_actions]
    assert moves == ["left", "farright"]


def test_the_instructor_explores_until_new_r_actions_dry_up(rpilot, printed):
    printed.save(Path("clone.yaml"))
    report = json.loads(rpilot("explore", "--policy", "clone.yaml", "--json").stdout)
    new = [flight["new_r_actions"] for flight in report["flights"]]
    assert report["dried_up"]
    assert new[0] > sum(new[-3:])
    assert load_policy(report["policy"]).rule_count == printed.rule_count + sum(new)


def test_a_tuned_policy_asks_where_it_had_only_inferred(tuned):
    result = explore("four-goals", policy=tuned, flights=1)
    assert result.flights[0].asked
    assert all(each.value is not None for each in result.policy.tasks["aileron"].r_actions)


def test_another_learners_policy_is_refused():
    with pytest.raises(Refusal, match="only a policy of --method paper"):
        explore(policy="t6texan2")
