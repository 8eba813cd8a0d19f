"""What the rules may talk about from take-off to roll-out. It fixes no rule's sign or size."""

from dataclasses import dataclass, field

from ...aircraft.profile import Profile
from ...aircraft.units import FPS_PER_KNOT
from ...missions.circuit import approach_speed_kt
from ..relations import Relation, graded, two_sided
from ..stages.names import APPROACH, CLIMB, FLARE, GO_AROUND, ROLL_OUT, TAKEOFF_ROLL
from .schema import gap_of
from .syllabus import EffectPlan, GoalPlan

# The goals of steering, each with the relation about its own quantity.
BALANCED = {"roll_deg": "wings_lean", "runway_nose_deg": "nose_points"}


@dataclass(frozen=True)
class StagePlan:
    goals: tuple[GoalPlan, ...]
    effects: tuple[EffectPlan, ...]
    # By control: a relation that its usual position follows, as the elevator's does the speed.
    schedules: dict[str, str] = field(default_factory=dict)


def runway_plans(profile: Profile) -> dict[str, StagePlan]:
    response = profile.response
    pitch_s = 1.0 + 2 * response.load_lag_s
    bank = GoalPlan("roll_deg", 0.8 + response.roll_lag_s, (("centre_line_is",), ("track_runs",)))
    aileron = EffectPlan(
        "aileron", (("wings_wanted",), ("wings_roll",)), goal="roll_deg", trim="wing_trim_wanted"
    )
    rudder = EffectPlan("rudder", (("tail_swings",),))

    def elevator(goal: str, gap: str) -> EffectPlan:
        return EffectPlan("elevator", ((gap,), ("nose_pitches",), ("wing_lifts",)), goal, trim=gap)

    on_wheels = StagePlan(
        (GoalPlan("runway_nose_deg", 1.0, (("centre_line_lies",),)),),
        (
            EffectPlan("rudder", (("heading_wanted_is",), ("nose_turns",)), "runway_nose_deg"),
            EffectPlan("aileron", (("wings_lean",),)),
        ),
        {"elevator": "airspeed_is"},
    )
    climb = StagePlan(
        (bank, GoalPlan("climb_deg", pitch_s, (("airspeed_is",),))),
        (aileron, elevator("climb_deg", "climb_out_wanted"), rudder),
        {"elevator": "airspeed_is", "gear": "height_is", "flaps": "airspeed_is"},
    )
    approach = StagePlan(
        (
            bank,
            GoalPlan("slope_excess_deg", pitch_s, (("glide_slope_is",),)),
            GoalPlan("spare_speed_kt", 4.0, (("final_is",),)),
        ),
        (
            aileron,
            elevator("slope_excess_deg", "slope_wanted_is"),
            rudder,
            EffectPlan(
                "throttle",
                (("pace_wanted_is",), ("slope_is",)),
                "spare_speed_kt",
                trim="pace_wanted_is",
            ),
        ),
        {"elevator": "airspeed_is", "flaps": "airspeed_is"},
    )
    flare = StagePlan(
        (
            bank,
            GoalPlan("climb_fpm", 0.7 * pitch_s, (("wheels_are",),)),
            GoalPlan("pitch_deg", 1.0, (("wheels_are",),)),
        ),
        (
            aileron,
            elevator("climb_fpm", "sink_wanted_is"),
            # Chasing the sink alone ends on the nose wheel or the tail.
            EffectPlan("elevator", (("attitude_wanted_is",),), "pitch_deg"),
            EffectPlan("rudder", (("tail_swings",), ("nose_points",))),
        ),
        {"elevator": "airspeed_is"},
    )
    return {
        TAKEOFF_ROLL: on_wheels,
        CLIMB: climb,
        APPROACH: approach,
        FLARE: flare,
        ROLL_OUT: StagePlan(on_wheels.goals, on_wheels.effects, {"brakes": "airspeed_is"}),
        GO_AROUND: climb,
    }


def runway_relations(profile: Profile) -> dict[str, Relation]:
    """Named apart from those en route, so that teaching one part leaves the other as it is."""
    speed_kt = approach_speed_kt(profile)
    second_ft = speed_kt * FPS_PER_KNOT  # flown in a second
    speeds = {"slow": -0.15, "right": 0.0, "brisk": 0.2, "fast": 0.4, "very_fast": 0.8}
    heights = {
        "touching": 5,
        "close": 5 + 0.03 * second_ft,
        "near": 5 + 0.09 * second_ft,
        "clear": 5 + 0.2 * second_ft,
    }

    def sideways(quantity: str, middle: str, size: float) -> Relation:
        return two_sided(quantity, "left", middle, "right", {"": size})

    def upward(quantity: str, size: float) -> Relation:
        return two_sided(gap_of(quantity), "lower", "held", "higher", {"": size})

    return {
        "centre_line_is": sideways("centre_line_right_ft", "under", 2.5 * second_ft),
        "centre_line_lies": sideways("centre_line_right_ft", "under", 40),
        "track_runs": sideways("runway_track_deg", "straight", 45),
        "nose_points": sideways("runway_nose_deg", "straight", 15),
        "heading_wanted_is": sideways(gap_of("runway_nose_deg"), "held", 15),
        "nose_turns": sideways("heading_rate_dps", "not", 20),
        "wings_lean": sideways("roll_deg", "not", 30),
        "wings_wanted": sideways(gap_of("roll_deg"), "held", 25),
        "wing_trim_wanted": sideways(gap_of("roll_deg"), "none", 3),
        "wings_roll": sideways("roll_rate_dps", "not", 30),
        "tail_swings": two_sided("nose_swing_dps", "right", "not", "left", {"": 15}),
        "glide_slope_is": two_sided(
            "glide_slope_above_ft", "below", "here", "above", {"": 0.3 * second_ft}
        ),
        "slope_is": two_sided("slope_excess_deg", "steep", "right", "shallow", {"": 4}),
        "slope_wanted_is": upward("slope_excess_deg", 6),
        "attitude_wanted_is": upward("pitch_deg", 6),
        "climb_out_wanted": upward("climb_deg", 6),
        "sink_wanted_is": two_sided(
            gap_of("climb_fpm"), "more", "held", "less", {"": 6 * second_ft}
        ),
        "nose_pitches": two_sided("pitch_rate_dps", "down", "not", "up", {"": 12}),
        "wing_lifts": two_sided("lift_g", "less", "evenly", "more", {"": 0.6}),
        "pace_wanted_is": two_sided(
            gap_of("spare_speed_kt"), "slower", "held", "faster", {"": 0.3 * speed_kt}
        ),
        "airspeed_is": graded(
            "spare_speed_kt", {label: share * speed_kt for label, share in speeds.items()}
        ),
        "final_is": graded("agl_ft", {"short": 300, "long": 500}),
        "height_is": graded("agl_ft", {"low": 30, "safe": 80}),
        "wheels_are": graded("agl_ft", heights),
    }
