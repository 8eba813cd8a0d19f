"""Choosing an aircraft and its policy."""

from pathlib import Path

from ..agent.methods import load_policy, policy_for
from ..agent.policy import Policy
from ..agent.profiling import load_profile, measure_profile
from ..aircraft.files import claim
from ..aircraft.profile import Profile

DEFAULT_AIRCRAFT = "t6texan2"

AircraftChoice = str | Path | Profile | None
PolicyChoice = str | Path | Policy | None


def choose_aircraft(aircraft: AircraftChoice) -> Profile:
    return aircraft if isinstance(aircraft, Profile) else load_profile(aircraft or DEFAULT_AIRCRAFT)


def choose_aircraft_and_policy(
    aircraft: AircraftChoice, policy: PolicyChoice
) -> tuple[Profile, Policy]:
    """Either may be left out: a policy names its aircraft, and an aircraft may have one bundled."""
    if isinstance(policy, str | Path):
        policy = load_policy(policy)
    chosen = choose_aircraft(aircraft or (policy and policy.aircraft))
    return chosen, policy_for(chosen, policy)


def profile(
    model: str | Path,
    *,
    airspeed_kt: float | None = None,
    alt_ft: float | None = None,
    slope_deg: float | None = None,
    out: str | Path | None = None,
    overwrite: bool = False,
) -> Profile:
    """Test-fly a JSBSim model, given by name or folder, and return its profile.

    The cruise speed, height and course slope are chosen to suit it, unless given.
    """
    if out:
        claim(Path(out), overwrite)
    measured = measure_profile(str(model), airspeed_kt, alt_ft, slope_deg)
    if out:
        measured.save(Path(out))
    return measured
