"""Files as each format's first release wrote them. They are never edited or made again."""

import math
import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from rpilot.agent.flight import replay
from rpilot.agent.methods import METHODS, load_policy
from rpilot.aircraft.errors import Refusal
from rpilot.aircraft.profile import read_profile
from rpilot.missions.courses import Purpose, chance, random_course
from rpilot.missions.flyability import find_problems
from rpilot.missions.loading import load_mission
from rpilot.missions.trace_file import read_trace

STORED = Path(__file__).parent / "format-1"
PROFILES = ["profile", "fitted-profile"]


@pytest.fixture(scope="module")
def profile():
    return read_profile(STORED / "profile.yaml")


@pytest.fixture(scope="module")
def situations(profile):
    return list(replay(read_trace(STORED / "trace.csv"), profile))


def assert_holds(found, stored, place="file"):
    """Every stored value is there. Later versions may add keys."""
    if isinstance(stored, dict):
        for key, value in stored.items():
            assert_holds(found[key], value, f"{place}: {key}")
    elif isinstance(stored, list):
        for number, pair in enumerate(zip(found, stored, strict=True)):
            assert_holds(*pair, f"{place}: {number}")
    else:
        assert found == stored, place


def assert_whole(document, name):
    stored = yaml.load((STORED / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)
    assert_holds(document.plain(), stored | {"format": document.format})


@pytest.mark.parametrize("name", PROFILES)
def test_a_profile_opens_whole(name):
    profile = read_profile(STORED / f"{name}.yaml")
    assert_whole(profile, name)
    assert profile.course_unit_ft == pytest.approx(2072, abs=1)


def test_a_mission_opens_whole(profile):
    mission = load_mission(STORED / "mission.yaml", profile)
    assert_whole(mission, "mission")
    assert (mission.name, mission.runway.name) == ("Île tour", "09")


def test_a_trace_opens_whole():
    trace = read_trace(STORED / "trace.csv")
    lines = (STORED / "trace.csv").read_text(encoding="utf-8").splitlines()
    remarks = [line.removeprefix("# ") for line in lines if line.startswith("#")]
    assert_holds(trace.heading.plain(), yaml.safe_load("\n".join(remarks[1:])))
    header, *rows = (line.split(",") for line in lines[len(remarks) :])
    assert len(trace) == 25 and trace.filled.isdisjoint(header)
    for name, *cells in zip(header, *rows, strict=True):
        assert trace[name].tolist() == [yaml.safe_load(cell) for cell in cells], name


@pytest.mark.parametrize(
    ("method", "rule_count", "controls"),
    [
        ("rules", 206, (0.3701, -0.0447, 0.0498, 0.8013)),
        ("paper", 292, (0.4679, -0.0364, 0.0282, 0.83)),
        ("trees", 81, (0.3025, -0.0167, 0.0373, 0.7721)),
    ],
)
def test_a_policy_opens_whole_and_moves_the_controls_as_it_did(
    situations, method, rule_count, controls
):
    policy = load_policy(STORED / f"{method}.yaml")
    assert_whole(policy, method)
    assert policy.rule_count == rule_count
    *_, last = map(policy.pilot().decide, situations)
    assert last[:4] == pytest.approx(controls, abs=1e-4)


def damaged(name, data):
    pieces = re.split(r"([\w.-]+)", (STORED / f"{name}.yaml").read_text(encoding="utf-8"))
    words = st.sampled_from(["", "0", "-1", "1e308", "1e-320", "nan", "[]", "{}", "true"])
    place = 2 * data.draw(st.integers(0, len(pieces) // 2 - 1)) + 1
    pieces[place] = data.draw(words | st.sampled_from(pieces[1::2]))
    path = Path("damaged.yaml")
    path.write_text("".join(pieces), encoding="utf-8")
    return path


seeded = settings(derandomize=True, deadline=None, database=None, max_examples=40)


@pytest.mark.parametrize("name", PROFILES)
@seeded
@given(st.data())
def test_a_damaged_profile_is_refused_or_lays_out_a_course(name, data):
    try:
        profile = read_profile(damaged(name, data))
    except Refusal as refusal:
        assert str(refusal).startswith("damaged.yaml: ")
    else:
        course = random_course(profile, chance(Purpose.SCORING, 0))
        assert all(problem.fix for problem in find_problems(course, profile))


@pytest.mark.parametrize("method", METHODS)
@seeded
@given(st.data())
def test_a_damaged_policy_is_refused_or_flies_and_explains_itself(situations, method, data):
    try:
        policy = load_policy(damaged(method, data))
    except Refusal as refusal:
        assert str(refusal).startswith("damaged.yaml: ")
    else:
        *_, last = map(policy.pilot().decide, situations)
        assert all(map(math.isfinite, last)) and policy.explain()
