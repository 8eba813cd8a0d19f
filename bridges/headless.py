"""The simulator in which an aircraft practises and is scored."""

from ..aircraft.profile import Profile
from .fitted.simulator import FittedSimulator
from .jsbsim.simulator import SCORING_HZ, JSBSim
from .simulator import Simulator
from .weather import Weather


def headless(
    profile: Profile, weather: Weather, seed: int, physics_hz: int = SCORING_HZ
) -> Simulator:
    profile.require_measured()
    if profile.model is None and profile.flight_model:
        return FittedSimulator(profile, weather, seed)
    return JSBSim(profile, weather, seed, physics_hz)


def simulator_name(profile: Profile) -> str:
    return "JSBSim" if profile.model else "fitted model"
