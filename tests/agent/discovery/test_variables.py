import re
from dataclasses import replace

import numpy as np
import pytest

from rpilot import api
from rpilot.agent.quantities import quantity
from rpilot.aircraft.errors import Refusal
from rpilot.aircraft.state import Controls
from rpilot.api.discovering import variables
from rpilot.missions.trace_file import write_trace


def roles_of(traces, profile, **options):
    return {role.control: role for role in variables(traces, aircraft=profile, **options).roles}


def delay_s(role, name):
    return next(move.delay_s for move in role.moves if move.quantity == name)


def test_the_right_variables_are_chosen_among_distractors_and_fly(t6, t6_lessons):
    rng = np.random.default_rng(0)

    @quantity
    def shaky_roll_deg(situation):
        return situation.state.roll_deg + 8 * np.sin(1e4 * situation.state.time_s**2)

    @quantity
    def stick(situation):
        return situation.controls.aileron

    @quantity
    def dice(_):
        return rng.normal()

    roles = roles_of(t6_lessons, t6, out="chosen.yaml")
    assert {name: (role.goal, role.cue, role.relative) for name, role in roles.items()} == {
        "aileron": ("roll_deg", "window_right_dps", False),
        "elevator": ("climb_deg", "window_above_dps", True),
        "rudder": (None, None, False),
        "throttle": ("speed_excess_kt", None, False),
    }
    assert roles["rudder"].watches == ("nose_swing_dps",)
    assert "stick" not in roles["aileron"].watches
    assert delay_s(roles["aileron"], "roll_rate_dps") < delay_s(roles["aileron"], "roll_deg")
    policy = api.clone(t6_lessons, aircraft=t6, relations="chosen.yaml")
    assert api.evaluate(policy=policy, flights=2, workers=1).passed == 1


def test_swapped_and_delayed_controls_are_told_from_the_data(t6, t6_lessons):
    def rewired(trace):
        early = np.roll(trace["aileron"], -3)
        return replace(trace, columns=trace.columns | {"rudder": early, "aileron": trace["rudder"]})

    roles = roles_of([rewired(trace) for trace in t6_lessons[:3]], t6)
    assert roles["aileron"].goal is None
    assert 0.4 <= delay_s(roles["rudder"], "roll_rate_dps") <= 0.8  # 0.2 s as it was flown


def test_controls_from_another_flight_move_nothing_and_give_no_file(t6, t6_lessons):
    def mismatched(trace):
        controls = {name: np.roll(trace[name], len(trace) * 2 // 5) for name in Controls._fields}
        return replace(trace, columns=trace.columns | controls)

    traces = [mismatched(trace) for trace in t6_lessons[:3]]
    assert not any(role.moves or role.goal for role in roles_of(traces, t6).values())
    with pytest.raises(Refusal, match="could not fly a mission"):
        variables(traces, aircraft=t6, out="chosen.yaml")


def test_too_little_flight_is_refused(t6, t6_lessons):
    with pytest.raises(Refusal, match="hold 60 s of flight en route"):
        variables([t6_lessons[0].select(slice(600))], aircraft=t6)


def test_only_the_first_hour_of_flight_is_used(t6, t6_lessons, monkeypatch):
    monkeypatch.setattr("rpilot.api.discovering.MOST_S", 90)
    told = []
    with pytest.raises(Refusal, match="hold 90 s of flight en route"):
        variables(t6_lessons, aircraft=t6, notify=told.append)
    assert any(re.match(r"Using the first 2 of \d+ minutes", each) for each in told)


def test_the_command_says_what_each_control_is_for(rpilot, t6_lessons, tmp_path):
    for name, trace in zip("ab", t6_lessons, strict=False):
        write_trace(tmp_path / f"{name}.csv", trace)
    printed = rpilot("variables", "a.csv", "b.csv").stdout
    assert "steers   roll_deg to a value set by window_right_dps" in printed
