import json
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from rpilot.agent.clauses.clause import by_name, predicates_in, read_discoveries, sensed_by
from rpilot.agent.discovery.observations import Observations
from rpilot.agent.lessons import instructor_lessons
from rpilot.agent.methods import Schooling
from rpilot.agent.quantities import quantity
from rpilot.aircraft.errors import Refusal
from rpilot.api.discovering import discover
from rpilot.api.knowledge import Angle, Speed, predicate
from rpilot.missions.loading import load_mission
from rpilot.missions.trace_file import write_trace

needs_prolog = pytest.mark.skipif(not shutil.which("swipl"), reason="SWI-Prolog is not installed")


def expected_and_actual(clauses, trace, profile):
    seen = Observations([trace], profile, [*sensed_by(clauses), clauses[-1].explains])
    read = seen.reader(rows := seen.rows())
    return rows, clauses[-1].value(by_name(clauses), read), read(clauses[-1].explains, 0)


def with_column(traces, name, change):
    return [replace(each, columns=each.columns | {name: change(each)}) for each in traces]


def answers(program, goal):
    query = f"forall(({goal}), (print(X), nl))"
    command = ["swipl", "-q", "--on-warning=status", "-g", query, "-t", "halt", program]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    return [float(line) for line in done.stdout.split()]


def test_bank_is_explained_by_turn_radius_within_two_degrees_on_unseen_turns(found, t6, t6_lessons):
    bank = read_discoveries(found / "found.yaml").clauses[:1]
    assert {"position", "before", "circle"} <= set(predicates_in(bank))
    _, expected, actual = expected_and_actual(bank, t6_lessons[4], t6)
    turning = np.abs(actual) > 10
    assert turning.sum() > 300
    assert np.abs(expected - actual)[turning].mean() < 2


def test_the_search_chooses_other_predicates_for_another_target(found):
    pitch = read_discoveries(found / "found.yaml").clauses[1:]
    assert "line" in predicates_in(pitch)
    assert "circle" not in predicates_in(pitch)


def test_the_glide_slope_is_found_in_circuits_that_name_no_stage(c172):
    circuits = instructor_lessons(Schooling(c172, mission=load_mission("circuit", c172)), count=2)
    circuits = with_column(circuits, "stage", lambda trace: np.full(len(trace), "en_route"))
    found = discover(circuits, aircraft=c172, targets=["agl_ft"], literals=3).discoveries
    slope = by_name(found.clauses)["expected_agl_ft_in_approach"]
    assert set(predicates_in([slope])) == {"position", "window", "distance"}
    assert np.degrees(np.arctan(slope.linear.slopes)) == pytest.approx([3], abs=0.3)


@pytest.mark.parametrize(
    "shuffle",
    [
        lambda trace: np.random.default_rng(0).permutation(trace["roll_deg"]),
        lambda trace: np.roll(trace["roll_deg"], len(trace) * 2 // 5),
    ],
    ids=["row by row", "in time"],
)
def test_nothing_is_found_in_shuffled_data(t6, t6_lessons, shuffle):
    shuffled = with_column(t6_lessons[:3], "roll_deg", shuffle)
    findings = discover(shuffled, aircraft=t6, targets=["roll_deg"], literals=12)
    assert (findings.new, findings.unexplained) == ([], ["roll_deg"])


@pytest.mark.prolog
@needs_prolog
@pytest.mark.parametrize("index", [0, 1])
def test_prolog_gives_the_values_that_python_does(found, t6, t6_lessons, index):
    clause = read_discoveries(found / "found.yaml").clauses[index]
    rows, expected, _ = expected_and_actual([clause], t6_lessons[0], t6)
    times = [round(row / 10, 1) for row in rows[::97].tolist()]
    values = answers(found / "found.pl", f"member(T, {times}), {clause.name}(T, X)")
    assert values == pytest.approx(expected[::97], abs=1e-4)


@pytest.mark.prolog
@needs_prolog
def test_a_step_in_one_stage_is_learned_as_a_tree_for_that_stage(t6, t6_lessons):
    late, rng = "it's late", np.random.default_rng(0)
    traces = with_column(t6_lessons[:2], "stage", lambda t: np.where(t["time_s"] > 90, late, "a"))

    def stepped(trace):
        step = np.where(trace["roll_deg"] > 5, 8.0, 2.0)
        return np.where(trace["stage"] == late, step, rng.normal(5, 3, len(trace)))

    traces = with_column(traces, "alpha_deg", stepped)
    findings = discover(
        traces, aircraft=t6, targets=["alpha_deg"], given=["roll_deg"], literals=1, prolog="step.pl"
    )
    clause = findings.discoveries.clauses[-1]
    assert (clause.stage, clause.regression_tree.at) == (late, pytest.approx(5, abs=0.3))
    assert set(answers("step.pl", f"{clause.name}(_, X)")) == {2.0, 8.0}


def test_a_users_predicate_is_chosen_where_it_helps_with_its_constant(t6, t6_lessons):
    @quantity
    def drag(situation):
        return np.sin(np.radians(3 * situation.state.roll_deg)) * situation.state.airspeed_kt

    @predicate(constants=[2, 3, 4])
    def harmonic(angle: Angle, order: float, speed: Speed) -> Speed:
        return np.sin(np.radians(order * angle)) * speed

    given = ["roll_deg", "airspeed_kt"]
    findings = discover(t6_lessons[:2], aircraft=t6, targets=["drag"], given=given, literals=3)
    assert "harmonic(Angle1, 3.0, Speed1, Speed2)" in findings.prolog


def test_a_learned_relation_is_background_for_the_next_search(found, t6, t6_lessons):
    findings = discover(
        t6_lessons,
        aircraft=t6,
        targets=["turn_load_g", "roll_deg"],
        known=found / "found.yaml",
        literals=1,
        out="more.yaml",
    )
    assert findings.new == ["expected_turn_load_g", "expected_roll_deg_2"]
    turn = by_name(read_discoveries(Path("more.yaml")).clauses)
    assert predicates_in([turn["expected_turn_load_g"]]) == ["expected_roll_deg"]


def test_a_predicate_that_cannot_take_arrays_is_refused_by_name(t6, t6_lessons):
    @predicate()
    def fast(speed: Speed) -> Speed:
        return speed if speed > 100 else 0

    with pytest.raises(Refusal, match="predicate fast: it must take NumPy arrays"):
        discover(t6_lessons[:1], aircraft=t6, literals=2)


def test_a_predicate_without_kinds_is_refused():
    with pytest.raises(Refusal, match="annotate speed as"):

        @predicate()
        def double(speed):
            return 2 * speed


@pytest.mark.parametrize(
    ("rows", "options", "message"),
    [
        (300, {}, "hold 26 s in the air"),
        (None, {"targets": ["rol_deg"]}, "Did you mean 'roll_deg'"),
        (None, {"out": "a", "prolog": "./a"}, "a file each"),
        (None, {"mission": "circuit"}, "not both"),
    ],
)
def test_a_search_that_cannot_be_made_is_refused(t6, t6_lessons, rows, options, message):
    with pytest.raises(Refusal, match=message):
        discover([t6_lessons[0].select(slice(rows))], aircraft=t6, **options)


def test_the_command_prints_one_json_object(rpilot, t6_lessons, tmp_path):
    write_trace(tmp_path / "a.csv", t6_lessons[0])
    targets = "--target", "pitch_deg", "--target", "agl_ft"
    printed = json.loads(rpilot("discover", "a.csv", *targets, "--literals", 5, "--json").stdout)
    assert "expected_pitch_deg" in [clause["name"] for clause in printed["clauses"]]
    assert "agl_ft" in printed["unexplained"]
