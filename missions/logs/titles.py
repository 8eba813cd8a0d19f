"""What the columns of a log mean, by their titles."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...aircraft.units import DEGREES_PER_RADIAN, FEET_PER_METRE, GRAVITY_FPS2
from ..trace import NUMBER_COLUMNS, TEXT_COLUMNS

# For each column, the titles that give it, best first. `*factor` converts to its unit and sign.
_SCALES = {"m": FEET_PER_METRE, "rad": DEGREES_PER_RADIAN, "-": -1.0, "": 1.0}
_SCALES |= {"g": 1 / GRAVITY_FPS2, "-g": -1 / GRAVITY_FPS2}

# FlightGear's properties by their last parts, and the words that people give its logger.
_FLIGHTGEAR = {
    "time_s": "time sim/time/elapsed-sec elapsed-sec time-sec",
    "lat_deg": "position/latitude-deg latitude-deg latitude lat",
    "lon_deg": "position/longitude-deg longitude-deg longitude lon long",
    "alt_ft": "position/altitude-ft altitude-ft altitude-m*m alt-m*m altitude alt",
    "agl_ft": "position/altitude-agl-ft altitude-agl-ft agl",
    "roll_deg": "orientation/roll-deg roll-rad*rad roll bank",
    "pitch_deg": "orientation/pitch-deg pitch-rad*rad pitch",
    "heading_deg": "orientation/heading-deg orientation/true-heading-deg heading-rad*rad heading",
    "airspeed_kt": "velocities/airspeed-kt airspeed-kts airspeed ias"
    " instrumentation/airspeed-indicator/indicated-speed-kt indicated-speed-kt",
    "north_fps": "velocities/speed-north-fps speed-north-fps",
    "east_fps": "velocities/speed-east-fps speed-east-fps",
    "down_fps": "velocities/speed-down-fps speed-down-fps"
    " velocities/vertical-speed-fps*- vertical-speed-fps*-",
    "alpha_deg": "orientation/alpha-deg alpha",
    "sideslip_deg": "orientation/side-slip-deg side-slip-deg",
    "side_g": "accelerations/pilot/y-accel-fps_sec*g",
    "load_g": "accelerations/pilot/z-accel-fps_sec*-g",
    "aileron": "controls/flight/aileron",
    "elevator": "controls/flight/elevator",
    "rudder": "controls/flight/rudder",
    "aileron_trim": "controls/flight/aileron-trim aileron-trim",
    "elevator_trim": "controls/flight/elevator-trim elevator-trim",
    "rudder_trim": "controls/flight/rudder-trim rudder-trim",
    "throttle": "controls/engines/current-engine/throttle controls/engines/engine/throttle",
    "flaps": "controls/flight/flaps",
    "gear": "controls/gear/gear-down gear-down",
    "brakes": "controls/gear/brake-left brake-left",
}
_JSBSIM = {
    "time_s": "time simulation/sim-time-sec",
    "lat_deg": "latitude-geodetic-deg position/lat-geod-deg",
    "geocentric_lat_deg": "latitude-deg position/lat-gc-deg",
    "lon_deg": "longitude-deg position/long-gc-deg",
    "alt_ft": "altitude-asl-ft position/h-sl-ft",
    "agl_ft": "altitude-agl-ft distance-agl-ft position/h-agl-ft",
    "roll_deg": "phi-deg attitude/phi-deg attitude/phi-rad*rad attitude/roll-rad*rad",
    "pitch_deg": "theta-deg attitude/theta-deg attitude/theta-rad*rad attitude/pitch-rad*rad",
    "heading_deg": "psi-deg attitude/psi-deg attitude/psi-rad*rad attitude/heading-true-rad*rad",
    "airspeed_kt": "velocities/vc-kts",
    "true_airspeed_fps": "v-total-ft-s velocities/vt-fps",
    "north_fps": "v-north-ft-s velocities/v-north-fps",
    "east_fps": "v-east-ft-s velocities/v-east-fps",
    "down_fps": "v-down-ft-s velocities/v-down-fps",
    "alpha_deg": "alpha-deg aero/alpha-deg",
    "sideslip_deg": "beta-deg aero/beta-deg",
    "aileron": "aileron-command-norm fcs/aileron-cmd-norm",
    "elevator": "elevator-command-norm fcs/elevator-cmd-norm",
    "rudder": "rudder-command-norm*- fcs/rudder-cmd-norm*-",
    "aileron_trim": "fcs/roll-trim-cmd-norm",
    "elevator_trim": "fcs/pitch-trim-cmd-norm",
    "rudder_trim": "fcs/yaw-trim-cmd-norm*-",
    "throttle": "fcs/throttle-cmd-norm",
    "flaps": "flap-command-norm fcs/flap-cmd-norm",
    "gear": "gear/gear-cmd-norm",
}


class Source(NamedTuple):
    place: int  # among the titles
    scale: float


def _plain(title: str) -> str:
    words = re.findall(r"[a-z0-9]+", title.lower().replace("[0]", ""))
    return "_".join(words).removeprefix("fdm_jsbsim_")


def _meanings(table: dict[str, str]) -> dict[str, list[tuple[str, float]]]:
    entries = {
        column: [each.partition("*") for each in line.split()] for column, line in table.items()
    }
    return {
        column: [(_plain(title), _SCALES[scale]) for title, _, scale in titles]
        for column, titles in entries.items()
    }


_OWN = _meanings(
    {
        name: f"{name} {_FLIGHTGEAR.get(name, '')}"
        for name in (*NUMBER_COLUMNS, *TEXT_COLUMNS, *_FLIGHTGEAR)
    }
)
_JSBSIM_MEANINGS = _meanings(_JSBSIM)


def sources(titles: Sequence[str]) -> dict[str, list[Source]]:
    """Where each column is found: in more than one place, if its title is repeated."""
    places: dict[str, list[int]] = {}
    for place, title in enumerate(titles):
        places.setdefault(_plain(title), []).append(place)
    # Plain "Latitude (deg)" is geocentric in JSBSim's files, and geodetic in anyone else's.
    is_jsbsim = any(title in places for title, _ in _JSBSIM_MEANINGS["alt_ft"])
    found = {}
    for column, meanings in (_JSBSIM_MEANINGS if is_jsbsim else _OWN).items():
        for title, scale in meanings:
            if title in places and column not in found:
                found[column] = [Source(place, scale) for place in places[title]]
    return found
