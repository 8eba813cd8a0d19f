from pathlib import Path

import pytest

from rpilot import api
from rpilot.agent.rules.customising import customised, syllabus_text
from rpilot.agent.rules.syllabus import Syllabus, en_route_syllabus
from rpilot.aircraft.errors import Refusal

SLIP = "relations: {slip: {quantity: side_g, labels: [l, c, r], thresholds: [-1, 0, 1]}}\n"
SPEED = "relations: {speed: {quantity: airspeed_kt, labels: [slow, fast], thresholds: [90, 200]}}\n"


def file_of(text):
    (path := Path("relations.yaml")).write_text(text)
    return path


def test_a_written_syllabus_reads_back_the_same(t6):
    syllabus = en_route_syllabus(t6)
    assert customised(Syllabus({}, (), ()), file_of(syllabus_text(syllabus))) == syllabus


def test_changed_thresholds_and_new_topics_reach_the_cloned_rules(t6, t6_lessons):
    path = file_of(
        "relations:\n"
        "  rolling: {thresholds: [-45, 0, 45]}\n"
        "  slip: {quantity: side_g, labels: [left, none, right], thresholds: [-1, 0, 1]}\n"
        "effects:\n"
        "  rudder: {topics: [[slip]]}\n"
        "  throttle: {trim: none}\n"
    )
    policy = api.clone(t6_lessons[:1], aircraft=t6, relations=path)
    effects = policy.stages["en_route"].effects
    assert policy.relations["rolling"].thresholds == [-45, 0, 45]
    assert [rule.when for rule in effects["rudder"].rules] == [{"slip": "right"}]
    assert effects["throttle"].rules and not effects["throttle"].trim


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("relations: {rolling: {thresholds: [1, 2]}}", "rolling: 3 labels need 3 thresholds"),
        ("relations: {rolling: {graded: false, thresholds: [1, 2]}}", "only graded"),
        ("relations: {rolling: {quantity: rol_deg}}", "Did you mean 'roll_deg'"),
        ("relations: {rolling: {quantity: pitch_deg_gap}}", "is about a gap"),
        ("discoveries: lost.yaml", "lost.yaml: No such file"),
        ("from_scratch: true", "at least one"),
        (SLIP, "slip: no rule would test it"),
        ("goals: {pitch_deg: {}}", "needs horizon_s"),
        ("goals: {pich_deg: {horizon_s: 1}}", "Did you mean 'pitch_deg'"),
        ("goals: {roll_deg: {horizon_s: 0}}", "greater than or equal to 0.1"),
        ("goals: {roll_deg: {topics: [[bank_wanted_is]]}}", "only an effect can test"),
        (
            "goals: {roll_deg: {topics: [[window_comes, window_is]]}}",
            "put window_is before window_comes",
        ),
        ("effects: {alieron: {topics: [[rolling]]}}", "Did you mean 'aileron'"),
        ("effects: {flaps: {}}", "needs at least one topic"),
        ("effects: {rudder: {topics: [[roling]]}}", "Did you mean 'rolling'"),
        ("effects: {rudder: {topics: [[rolling, ball_is, flying]]}}", "at most 2"),
        ("effects: {rudder: {topics: [[rolling, flying], [flying, rolling]]}}", "repeats"),
        ("effects: {rudder: {goal: pitch_deg}}", "unknown goal 'pitch_deg'"),
        ("effects: {aileron: {topics: [[rolling]]}}", "must test roll_deg_gap"),
        ("effects: {aileron: {goal: none}}", "only a control with a goal can trim"),
        ("effects: {throttle: {burdens: [rolling]}}", "rolling leads no later topic"),
        (SPEED + "effects: {rudder: {topics: [[speed]]}}", "needs a threshold at 0"),
    ],
)
def test_what_cloning_could_not_fit_is_refused(t6, text, message):
    with pytest.raises(Refusal, match=message):
        customised(en_route_syllabus(t6), file_of(text))
