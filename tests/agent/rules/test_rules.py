from pathlib import Path

import pytest

from rpilot.agent.methods import load_policy
from rpilot.agent.pilot import Situation
from rpilot.agent.relations import graded, two_sided
from rpilot.agent.rules.pilot import RulesPilot
from rpilot.agent.rules.schema import Effect, Goal, Rule, Stage
from rpilot.aircraft.errors import Refusal
from rpilot.aircraft.state import Controls, State
from rpilot.missions.navigator import Target

RELATIONS = {
    "side": two_sided("window_bearing_deg", "left", "ahead", "right", {"": 10}),
    "due": graded("window_time_s", {"soon": 2, "later": 6}),
    "gap": two_sided("roll_deg_gap", "left", "none", "right", {"": 20}),
}
STAGE = Stage(
    goals={
        "roll_deg": Goal(
            range=(-25, 25),
            rules=[
                Rule(when={"side": "right", "due": "soon"}, then=40),
                Rule(when={"side": "right", "due": "later"}, then=20),
            ],
        )
    },
    effects={
        "aileron": Effect(
            range=(-1, 1),
            rules=[Rule(when={"gap": "right"}, then=0.4)],
            trim=[Rule(when={"gap": "right"}, then=0.1)],
        )
    },
)


def situation(bearing_deg, due_s, time_s=0.0):
    state = State(time_s, *[0.0] * 17)
    return Situation(
        state, Target(0, 1000, due_s, bearing_deg, 0, 0, 100, 90), Controls(0.1, flaps=1)
    )


@pytest.mark.parametrize(
    ("bearing_deg", "due_s", "bank_deg"),
    [(10, 6, 20), (5, 4, 15), (-5, 4, -15), (0, 2, 0), (90, 60, 20), (10, 1, 25)],
)
def test_rules_blend_mirror_saturate_and_keep_to_their_range(bearing_deg, due_s, bank_deg):
    pilot = RulesPilot(RELATIONS, STAGE)
    controls = pilot.decide(situation(bearing_deg, due_s))
    assert pilot.wanted == {"roll_deg": pytest.approx(bank_deg)}
    assert controls == pytest.approx(Controls(0.1 + 0.02 * min(bank_deg, 20), flaps=1))


def test_trim_rules_move_the_trim_by_the_second():
    pilot = RulesPilot(RELATIONS, STAGE)
    for tenth in range(21):
        pilot.decide(situation(10, 6, tenth / 10))
    assert pilot.decide(situation(0, 6, 2.1)).aileron == pytest.approx(0.3)


def test_a_policy_opens_as_it_was_saved(t6_clone):
    t6_clone.save(Path("clone.yaml"))
    assert load_policy("clone.yaml") == t6_clone


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{window_is: right,", "{window_is: rigth,", "roll_deg: rule 4: .*Did you mean 'right'"),
        ("{window_is: right,", "{windw_is: right,", "unknown relation 'windw_is'"),
        ("quantity: lift_g", "quantity: os.system", "unknown quantity 'os.system'"),
        ("  aileron:", "  aileon:", "unknown control 'aileon'"),
        ("method: rules", "method: rule", "unknown method 'rule'"),
    ],
)
def test_a_mistyped_policy_is_refused_by_place(t6_clone, old, new, message):
    path = Path("clone.yaml")
    t6_clone.save(path)
    path.write_text(path.read_text().replace(old, new, 1))
    with pytest.raises(Refusal, match=f"clone.yaml: .*{message}"):
        load_policy(path)
