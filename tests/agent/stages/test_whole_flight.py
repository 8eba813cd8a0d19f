import re
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import numpy as np
import pytest

from rpilot import api
from rpilot.agent import rules, trees
from rpilot.agent.flight import fly, replay
from rpilot.agent.methods import Schooling, load_policy
from rpilot.agent.rules.runway_syllabus import runway_relations
from rpilot.agent.rules.syllabus import en_route_syllabus
from rpilot.agent.stages.drills import DRILLS
from rpilot.agent.stages.labelling import sort_lessons
from rpilot.agent.stages.practising import practise
from rpilot.agent.trials import Entrant, Trial
from rpilot.aircraft.errors import Refusal
from rpilot.aircraft.files import read_yaml, write_text, yaml_text
from rpilot.bridges.jsbsim.simulator import JSBSim
from rpilot.bridges.weather import CALM, Weather
from rpilot.missions.circuit import circuit
from rpilot.missions.mission import Mission
from rpilot.missions.place import Start
from rpilot.missions.runway import GLIDE_SLOPE, Runway
from rpilot.missions.scorecard import score_flight
from rpilot.missions.trace import Trace

ELSEWHERE = Runway(lat=47, lon=8, alt_ft=1400, heading_deg=275)
WHOLE = ["takeoff_roll", "climb", "en_route", "approach", "flare", "roll_out"]


def stages(trace):
    return [stage for stage, _ in groupby(trace["stage"])]


def unlabelled(trace, **heading):
    columns = trace.columns | {"stage": np.full(len(trace), "en_route")}
    return replace(trace, columns=columns, heading=trace.heading.but(**heading))


@pytest.fixture(scope="module")
def windows_only(t6):
    """The bundled policy, without what it knows of runways."""
    whole, taught = load_policy("t6texan2"), runway_relations(t6)
    relations = {name: each for name, each in whole.relations.items() if name not in taught}
    stages = {"en_route": whole.stages["en_route"]}
    return whole.but(relations=relations, stages=stages, settings={}, changes=[])


@pytest.fixture(scope="module")
def clone(t6, circuits, windows_only):
    return rules.clone(list(map(unlabelled, circuits)), Schooling(t6), windows_only)


def test_the_instructor_goes_around_from_a_spoiled_approach_and_then_lands(circuits):
    assert stages(circuits[0]) == WHOLE
    assert stages(circuits[2]) == [*WHOLE[:4], "go_around", *WHOLE[2:]]
    assert all(score_flight(each, each.heading.mission).landed for each in circuits)


def test_stages_are_found_from_the_flight_alone(t6, circuits):
    *_, stretches = sort_lessons([unlabelled(circuits[2])], t6)
    assert [each.stage for each in stretches] == stages(circuits[2])
    found = np.concatenate([[each.stage] * len(each.trace) for each in stretches])
    assert np.mean(found == circuits[2]["stage"]) > 0.98


def test_a_log_of_two_circuits_with_no_mission_gives_two_flights_and_their_runway(t6, circuits):
    first, second = (unlabelled(each, mission=None) for each in circuits[:2])
    joined = {name: np.r_[first[name], second[name][1:]] for name in first.columns}
    joined["time_s"] = 0.1 * np.arange(len(joined["time_s"]))
    _, flights, stretches = sort_lessons([Trace(first.heading, joined)], t6)
    assert len(flights) == 2
    assert [each.stage for each in stretches] == 2 * WHOLE
    true, found = circuits[1].heading.mission.landing, flights[1].heading.mission.landing
    along_ft, right_ft = true.ruler()(found.lat, found.lon)
    assert abs(along_ft) < 300 and abs(right_ft) < 30
    assert found.heading_deg == pytest.approx(90, abs=0.5)


def test_the_learned_stage_changes_are_the_instructors(clone):
    learned = {
        (each.leave, each.enter, each.when[-1].quantity): each.when[-1] for each in clone.changes
    }
    assert 90 < learned["takeoff_roll", "climb", "airspeed_kt"].above < 125
    assert learned["climb", "en_route", "agl_ft"].above == pytest.approx(400, abs=10)
    assert learned["approach", "flare", "agl_ft"].below == pytest.approx(39, abs=3)
    assert learned["flare", "roll_out", "wheels_on_ground"].above < 2
    assert 35 < learned["approach", "go_around", "off_centre_ft"].above < 110


def test_a_clone_of_three_flights_lands_on_another_runway(t6, clone):
    trial = Trial(Entrant.policy(clone, t6), t6, CALM, circuit(ELSEWHERE, t6))
    trace = trial.fly(0)
    assert stages(trace) == WHOLE
    assert score_flight(trace, trace.heading.mission).landed
    assert set(trace["gear"][trace["stage"] == "en_route"]) == {0}


def test_teaching_circuits_leaves_the_en_route_rules_and_explains_them_first(clone, windows_only):
    assert clone.stages["en_route"] == windows_only.stages["en_route"]
    assert clone.relations.items() >= windows_only.relations.items()
    text = clone.explain()
    assert text.index("== EN ROUTE ==") < text.index("== TAKEOFF ROLL ==")
    assert re.search(r"When agl_ft > \d+: change to en route\.", text)


def test_no_relation_of_the_runway_stages_has_the_name_of_one_en_route(t6):
    assert runway_relations(t6).keys().isdisjoint(en_route_syllabus(t6).relations)


def test_practice_lowers_the_cost_of_unseen_take_offs_and_moves_no_other_stage(t6, clone):
    drill = DRILLS[1]
    flights = round(80 / drill.share)
    practised = practise(clone, [drill], rules.whole_flight.StageTuning, flights, Schooling(t6))

    def cost(policy):
        flights = [drill.fly(policy, t6, np.random.default_rng(seed)) for seed in range(6)]
        return sum(sum(each["climb"]) for each in flights)

    assert cost(practised) < 0.95 * cost(clone)
    moved = {name for name in clone.stages if clone.stages[name] != practised.stages[name]}
    assert moved == set(drill.stages)


def test_trees_learn_every_stage_and_control_take_off_and_hold_the_glide_slope(t6, circuits):
    policy = trees.clone(circuits, Schooling(t6))
    assert {name: len(each) for name, each in policy.stages.items()} == dict.fromkeys(
        [*WHOLE, "go_around"], 7
    )
    trace = fly(
        policy.pilot(), JSBSim(t6), circuit(ELSEWHERE, t6), t6, limit_s=60, until_stage="en_route"
    )
    assert stages(trace) == WHOLE[:3]
    flown = circuits[0]
    gate = next(row.state for row in flown.rows() if row.stage == "approach")
    start = Start(lat=gate.lat_deg, lon=gate.lon_deg, alt_ft=gate.alt_ft, heading_deg=90)
    final = Mission(
        start=start.but(airspeed_kt=gate.airspeed_kt), landing=flown.heading.mission.landing
    )
    trace = fly(policy.pilot(), JSBSim(t6), final, t6, until_stage="flare")
    assert max(abs(each.runway.above_slope_ft) for each in list(replay(trace, t6))[-150:]) < 15


@pytest.mark.parametrize("aircraft", ["c172p", "t6texan2"])
def test_a_bundled_policy_lands_in_a_gusty_crosswind(aircraft):
    wind = {"weather": "calm", "wind_kt": 10, "wind_from_deg": 180, "turbulence": 2}
    card = api.evaluate("circuit", aircraft=aircraft, flights=1, workers=1, **wind)
    assert (card.landed, card.passed, card.guard_interventions) == (1, 1, 0)
    assert card.median_sink_fpm < 300


def test_a_bundled_policy_goes_around_when_it_is_too_fast_and_lands_next_time(t6):
    start = ELSEWHERE.start_at(ELSEWHERE.aim_ft - 230 / GLIDE_SLOPE, 0, 230).but(airspeed_kt=150)
    mission = Mission(start=start, landing=ELSEWHERE)
    trace = Trial(Entrant.policy(load_policy("t6texan2"), t6), t6, Weather(), mission).fly(0)
    assert stages(trace) == ["approach", "go_around", *WHOLE[2:]]
    assert score_flight(trace, mission).landed


def test_a_policy_without_the_stages_is_refused_with_the_remedy(windows_only):
    with pytest.raises(Refusal, match=r"cannot take off or land.*--mission circuit"):
        api.evaluate("circuit", policy=windows_only, flights=1, workers=1)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda file: file["changes"][0].update(enter="clmb"), "unknown stage 'clmb'"),
        (lambda file: file["changes"][0].update(when=[{"quantity": "agl_ft"}]), "needs 'above'"),
        (lambda file: file["changes"][0]["when"][0].update(quantity="agl"), "unknown quantity"),
        (lambda file: file["settings"]["flare"].update(flaps=30), "flaps must be 0 to 1"),
    ],
)
def test_a_badly_edited_stage_is_refused_with_its_place(clone, spoil, message):
    path = Path("policy.yaml")
    clone.save(path)
    assert load_policy(path) == clone
    fields = read_yaml(path)
    spoil(fields)
    write_text(path, yaml_text(fields))
    with pytest.raises(Refusal, match=message):
        load_policy(path)
