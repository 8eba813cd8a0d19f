import pytest

from rpilot.agent.profiling import load_profile, measure_profile
from rpilot.aircraft.errors import Refusal


def test_the_bundled_profile_is_what_a_test_flight_measures(t6):
    measured = measure_profile("t6texan2", 200, 5000, 4)
    assert measured.response.plain() == pytest.approx(t6.response.plain(), rel=0.02)
    assert measured.limits.plain() == pytest.approx(t6.limits.plain(), rel=0.05)


def test_an_unknown_model_gets_a_cruise_between_its_stall_and_its_limit():
    profile = load_profile("pa28")
    assert 1.4 * profile.limits.stall_kt < profile.cruise.airspeed_kt < profile.limits.max_kt
    assert profile.response.roll_rate_dps > 0 > profile.response.load_g


@pytest.mark.parametrize(
    ("model", "reason"),
    [
        ("SGS", "has no engine"),
        ("F450", "not a fixed-wing aircraft"),
        ("p51d", "cannot fly level"),
        ("f104", "systems/radar/range does not exist"),
        ("c127p", "Did you mean 'c172p'.*Choose from: 737"),
    ],
)
def test_a_model_that_cannot_fly_gets_the_reason(model, reason):
    with pytest.raises(Refusal, match=reason):
        load_profile(model)
