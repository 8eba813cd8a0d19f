import json
from pathlib import Path

from rpilot.agent.instructor import Manner
from rpilot.agent.trials import Entrant, Trial
from rpilot.api.coaching import coach
from rpilot.bridges.weather import CALM
from rpilot.missions.courses import cruise_start
from rpilot.missions.loading import load_mission
from rpilot.missions.mission import Leg, Mission, lay_out
from rpilot.missions.trace_file import write_trace


def flown(profile, mission=None, **manner):
    return Trial(Entrant.instructor(profile, Manner(**manner)), profile, CALM, mission).fly(0)


def test_flying_the_coachs_mission_fills_the_gaps_that_it_found(t6):
    start = cruise_start(t6)
    legs = [Leg(distance_ft=10_000, turn_deg=-40)] * 3
    first = flown(t6, Mission(start=start, waypoints=lay_out(start, legs)), unsteadiness=0.2)
    coaching = coach([first], out="next.yaml")
    assert {"right turns", "climbs", "descending turns"} <= set(coaching.missing)
    assert "left turns" not in coaching.missing
    assert (coaching.windows, coaching.windows_passed) == (3, 3)
    assert coach([first, flown(t6, load_mission("next.yaml", t6))]).missing == []


def test_an_unsteady_pilot_is_found_less_consistent(t6):
    steady, unsteady = (coach([flown(t6, unsteadiness=level)]).bank for level in (0.2, 4))
    assert steady.explained > unsteady.explained
    assert steady.scatter_deg < unsteady.scatter_deg / 2


def test_the_command_prints_the_coaching_as_text_or_json(rpilot, t6_lessons):
    write_trace(Path("flight.csv"), t6_lessons[0])
    assert "Windows passed: 6 of 6" in rpilot("coach", "flight.csv").stdout
    assert json.loads(rpilot("coach", "flight.csv", "--json").stdout)["windows"] == 6
