from dataclasses import replace

import numpy as np
import pytest

from rpilot.agent.flight import fly, replay
from rpilot.agent.instructor import Instructor
from rpilot.aircraft.errors import Refusal
from rpilot.api.lessons import load_lessons
from rpilot.bridges.jsbsim.simulator import JSBSim
from rpilot.missions.logs.goals import INFERRED
from rpilot.missions.trace import GUARD, PERSON, POLICY


@pytest.fixture
def flown(t6_lessons):
    return t6_lessons[0]


def changed(trace, **columns):
    return replace(trace, columns=trace.columns | columns)


def said(trace, **fields):
    return replace(trace, heading=trace.heading.but(**fields))


def lessons_of(trace, profile):
    remarks = []
    return load_lessons([trace], profile, None, remarks.append), "\n".join(remarks)


def replayed_windows(lesson, profile):
    return np.array([situation.target.window for situation in replay(lesson, profile)])


def test_clean_flights_are_left_whole_and_unremarked(t6, t6_lessons):
    for flown in t6_lessons:
        (lesson,), remarks = lessons_of(flown, t6)
        assert (len(lesson), lesson.heading.mission, remarks) == (
            len(flown),
            flown.heading.mission,
            "",
        )


@pytest.mark.parametrize("clock_runs_on", [True, False])
def test_a_pause_is_closed_up(t6, flown, clock_runs_on):
    paused = flown.select(np.r_[0:500, [499] * 300, 500 : len(flown)])
    if clock_runs_on:
        paused = changed(paused, time_s=0.1 * np.arange(len(paused)))
    (lesson,), remarks = lessons_of(paused, t6)
    np.testing.assert_allclose(lesson["time_s"], flown["time_s"], atol=0.01)
    assert "300 rows of pauses" in remarks


def test_a_reposition_starts_a_new_stretch_at_the_right_window(t6, flown):
    jumped = flown.select(np.r_[0:500, 1200 : len(flown)])
    (first, second), remarks = lessons_of(
        changed(jumped, time_s=flown["time_s"][: len(jumped)]), t6
    )
    assert len(first) == 500
    assert "a reposition" in remarks
    assert (
        second.heading.mission.waypoints == flown.heading.mission.waypoints[flown["window"][1200] :]
    )
    assert np.array_equal(replayed_windows(second, t6), second["window"])


def test_the_dive_before_a_crash_is_skipped(t6, flown):
    class Fainting(Instructor):
        def decide(self, situation):
            controls = super().decide(situation)
            return (
                controls
                if situation.state.time_s < 50
                else controls._replace(elevator=0.1, aileron=0.05)
            )

    crash = fly(Fainting(t6, np.random.default_rng(0)), JSBSim(t6), flown.heading.mission, t6)
    assert crash.heading.crashed
    for trace in (crash, said(crash, crashed=None)):
        lessons, remarks = lessons_of(trace, t6)
        assert 44 < lessons[-1]["time_s"][-1] < 51
        assert "of the dive before a crash" in remarks


def test_only_a_persons_corrections_are_learned_from_a_shared_flight(t6, flown):
    flown_by = np.full(len(flown), POLICY)
    flown_by[400:480], flown_by[900:950] = PERSON, GUARD
    (lesson,), remarks = lessons_of(changed(flown, flown_by=flown_by), t6)
    assert lesson["time_s"].tolist() == flown["time_s"][400:480].tolist()
    assert "5 s flown by the guard" in remarks


def test_a_recording_left_running_is_cut_where_the_stick_was_let_go(t6, flown):
    still = np.minimum(np.arange(len(flown)), 600)
    left = changed(flown, aileron=flown["aileron"][still], elevator=flown["elevator"][still])
    (lesson,), remarks = lessons_of(left, t6)
    assert lesson.duration_s == pytest.approx(63, abs=0.5)
    assert "stick untouched" in remarks


def test_with_no_mission_the_goals_are_found_where_the_windows_were(t6, t6_lessons):
    errors_s = []
    for flown in t6_lessons:
        (lesson,), remarks = lessons_of(said(flown, mission=None), t6)
        assert "inferred" in remarks
        assert np.abs(replayed_windows(lesson, t6) - lesson["window"]).mean() < 0.01
        real, found = (each["time_s"][1:][np.diff(each["window"]) > 0] for each in (flown, lesson))
        errors_s += [np.abs(found - time_s).min() for time_s in real]
    assert np.quantile(errors_s, 0.75) < 3


def test_a_pilot_who_left_the_route_is_given_goals_of_their_own(t6, t6_lessons):
    elsewhere = changed(t6_lessons[1], window=np.zeros(len(t6_lessons[1]), int))
    (lesson,), remarks = lessons_of(said(elsewhere, mission=t6_lessons[0].heading.mission), t6)
    assert lesson.heading.mission.name == INFERRED
    assert "off the route" in remarks


def test_rows_on_the_ground_are_skipped(t6, flown):
    rolling = changed(flown, wheels_down=7 * (np.arange(len(flown)) < 200))
    (lesson,), remarks = lessons_of(rolling, t6)
    assert len(lesson) == len(flown) - 200
    assert "20 s on the ground" in remarks


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda flown: said(flown, aircraft="c172p"), "pass --aircraft c172p"),
        (
            lambda flown: changed(said(flown, aircraft=None), airspeed_kt=flown["airspeed_kt"] / 3),
            "name its aircraft with --aircraft",
        ),
        (lambda flown: replace(flown, filled=frozenset({"aileron"})), "has no stick positions"),
        (lambda flown: flown.select(slice(None, None, 10)), "a row every 1 s"),
        (lambda flown: flown.select(slice(10)), "no controlled flight"),
        (lambda flown: flown.select(np.zeros(50, int)), "no controlled flight"),
    ],
)
def test_a_trace_that_cannot_teach_this_aircraft_is_refused(t6, flown, change, message):
    with pytest.raises(Refusal, match=message):
        lessons_of(change(flown), t6)
