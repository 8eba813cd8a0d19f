import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import yaml

from rpilot import api
from rpilot.agent.trials import Entrant, Trial
from rpilot.bridges.jsbsim.simulator import JSBSim
from rpilot.missions.courses import cruise_start
from rpilot.missions.mission import Leg, Mission, lay_out
from rpilot.missions.trace_file import write_trace


def right_turn(policy, profile):
    start = cruise_start(profile)
    legs = [Leg(distance_ft=5000, turn_deg=50, name="BEND")]
    mission = Mission(start=start, waypoints=lay_out(start, legs))
    return Trial(Entrant.policy(policy, profile), profile, mission=mission).fly(0)


@pytest.fixture(scope="module")
def trace(c172):
    return right_turn(api.load_policy("c172p"), c172)


@pytest.fixture
def edited():
    """The bundled policy's file, with its bank rules replaced by one that always banks left."""
    api.load_policy("c172p").save(Path("edited.yaml"))
    fields = yaml.safe_load(Path("edited.yaml").read_text(encoding="utf-8"))
    fields["stages"]["en_route"]["goals"]["roll_deg"]["rules"] = [{"when": {}, "then": -17}]
    Path("edited.yaml").write_text(yaml.safe_dump(fields, sort_keys=False), encoding="utf-8")
    return "edited.yaml"


def test_a_rule_edited_by_hand_flies_as_edited(c172, edited, trace):
    flown = right_turn(api.load_policy(edited), c172)
    assert trace["roll_deg"][20] > 5
    assert np.median(flown["roll_deg"]) == pytest.approx(-17, abs=1.5)
    assert "100%  Always: bank 17° left." in api.explain(edited, trace=flown, at=30)


def test_the_rules_given_for_a_moment_account_for_the_recorded_stick(rpilot, c172, trace):
    write_trace(Path("flight.csv"), trace)
    said = rpilot("explain", "--trace", "flight.csv", "--at", "0:00.2").stdout
    assert "Window 1 (BEND)" in said and "R-state" in said and "Warning" not in said
    assert re.search(r"When window is [\w ]*right and .*Gives bank [\d.]+° right", said)
    percent = re.search(r"aileron: the rules add up to stick ([\d.]+) % right", said)[1]
    trimmed = JSBSim(c172)
    trimmed.reset(trace.heading.mission)
    from_trim = trace["aileron"][2] - trimmed.controls.aileron
    assert float(percent) / 100 == pytest.approx(from_trim, abs=0.01)


def test_explaining_with_a_policy_that_did_not_fly_the_trace_warns(trace, edited):
    assert "Another policy flew it" in api.explain(edited, trace=trace, at=10)
    assert "Another policy flew it" not in api.explain(trace=trace, at=25)


@pytest.mark.parametrize(
    ("flown_by", "words"), [("guard", "guard was flying"), ("person", "would have done")]
)
def test_a_moment_that_the_rules_did_not_fly_is_not_put_down_to_them(trace, flown_by, words):
    other = replace(trace, columns=trace.columns | {"flown_by": np.full(len(trace), flown_by)})
    assert words in api.explain(trace=other, at=5)


def test_a_moment_outside_the_trace_or_half_given_is_refused(trace):
    for at, cause in ((999, "runs from 0 to"), (None, "both"), ("noon", "takes seconds")):
        with pytest.raises(api.Refusal, match=cause):
            api.explain(trace=trace, at=at)


def test_differences_name_what_changed_and_nothing_else(edited):
    said = api.explain(edited, against="c172p")
    assert "added: Always: bank 17° left." in said and "removed: When window is" in said
    assert "elevator" not in said
    policy = api.load_policy("c172p")
    assert "rules are the same" in api.explain(policy, against=policy)
    doubled = api.explain(policy.revalued(lambda rule: 2 * rule.then), against=policy)
    assert set(re.findall(r"[+-]\d+%\)", doubled)) == {"+100%)"}
