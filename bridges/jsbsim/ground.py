"""The undercarriage, and the ground that it meets."""

import math

import jsbsim

from ...aircraft.state import Controls, State
from ...aircraft.units import FEET_PER_NM
from ...missions.mission import Mission
from ..simulator import GROUND_CONTACT_FT
from .models import getters, setters

_WHEELS_SENSED = 3  # as in FlightGear's packet; some models list their wing tips as further wheels
_GROUND_CONTROLS = (
    "fcs/steer-cmd-norm",
    "fcs/flap-cmd-norm",
    "gear/gear-cmd-norm",
    "fcs/left-brake-cmd-norm",
    "fcs/right-brake-cmd-norm",
)
_WING_STRIKE_DEG = 25.0
_SHELTERED_FPS = 25.0  # the steady wind fades out below this speed on the wheels
_COLLAPSE_FPS = 20.0
_AIRFIELD_FT = 4 * FEET_PER_NM  # how far a runway's elevation reaches over lower ground


def wheel_units(fdm: jsbsim.FGFDMExec) -> list[str]:
    """The property folder of each wheel. Its other contact points are under `contact/`."""
    return _units(fdm, "gear")


def _units(fdm: jsbsim.FGFDMExec, kind: str) -> list[str]:
    count = fdm.get_ground_reactions().get_num_gear_units()
    names = (f"{kind}/unit[{unit}]" for unit in range(count))
    return [name for name in names if fdm.get_property_manager().hasNode(f"{name}/WOW")]


def standing_height_ft(fdm: jsbsim.FGFDMExec) -> float:
    """Of the centre of gravity, with the wheels just touching."""
    lowest_in = min(fdm[f"{wheel}/z-position"] for wheel in wheel_units(fdm))
    return (fdm["inertia/cg-z-in"] - lowest_in) / 12


class Ground:
    """What a mission with runways adds to a flight. The ground is level with the runways."""

    def __init__(self, fdm: jsbsim.FGFDMExec, mission: Mission, wind_fps: complex) -> None:
        """The wind is north + east j."""
        self._wheels = getters(fdm, (f"{unit}/WOW" for unit in wheel_units(fdm)[:_WHEELS_SENSED]))
        self._airframe = getters(fdm, (f"{unit}/WOW" for unit in _units(fdm, "contact")))
        self._steer, self._flaps, self._gear, *self._brakes = setters(fdm, _GROUND_CONTROLS)
        self._wind_fps = wind_fps
        self._winds = setters(fdm, ("atmosphere/wind-north-fps", "atmosphere/wind-east-fps"))
        (self._elevation,) = setters(fdm, ["position/terrain-elevation-asl-ft"])
        runways = [runway for runway in (mission.takeoff, mission.landing) if runway]
        self._runways = [(runway.alt_ft, runway.ruler()) for runway in runways]
        self._lowest_ft = lowest_ground_ft(mission)
        self._standing_ft = standing_height_ft(fdm)
        self._run = fdm.run
        self.wheels_down = self._bearing()
        self._struck = False

    def apply(self, controls: Controls) -> None:
        self._steer(controls.rudder)
        self._flaps(controls.flaps)
        self._gear(round(controls.gear))
        for brake in self._brakes:
            brake(controls.brakes)

    def follow_terrain(self, state: State) -> None:
        distance_ft, alt_ft = min(
            (math.hypot(*ruler(state.lat_deg, state.lon_deg)), alt_ft)
            for alt_ft, ruler in self._runways
        )
        near = distance_ft < _AIRFIELD_FT and state.alt_ft > alt_ft
        self._elevation(alt_ft if near else self._lowest_ft)

    def run(self, steps: range, before: State) -> None:
        """Step the physics. A touchdown reports the wheels that touched first."""
        run, first = self._run, 0
        if before.agl_ft > 3 * self._standing_ft + before.down_fps:
            for _ in steps:
                run()
            self.wheels_down = 0
            return
        self._shelter(before)
        for _ in steps:
            run()
            if not (first or self.wheels_down):
                first = self._bearing()
                self._struck |= bool(first) and before.down_fps > _COLLAPSE_FPS
            for load in self._airframe:
                if load():
                    self._struck = True
        self.wheels_down = first or self._bearing()

    def wrecked(self, state: State) -> bool:
        """Many models have no contact points but their wheels, so attitude and height count too."""
        return (
            self._struck
            or state.agl_ft < min(GROUND_CONTACT_FT, self._standing_ft / 2)
            or (state.wheels_down > 0 and abs(state.roll_deg) > _WING_STRIKE_DEG)
        )

    def _shelter(self, state: State) -> None:
        """Air from abeam at a standstill makes JSBSim's alpha rate, and so its forces, explode."""
        rolling_fps = math.hypot(state.north_fps, state.east_fps) if state.wheels_down else math.inf
        wind_fps = self._wind_fps * min(rolling_fps / _SHELTERED_FPS, 1.0)
        north, east = self._winds
        north(wind_fps.real)
        east(wind_fps.imag)

    def _bearing(self) -> int:
        return sum(1 << wheel for wheel, load in enumerate(self._wheels) if load())


def lowest_ground_ft(mission: Mission) -> float:
    return min(0.0, *(runway.alt_ft for runway in (mission.takeoff, mission.landing) if runway))
