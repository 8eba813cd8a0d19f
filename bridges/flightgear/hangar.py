"""Making a FlightGear aircraft out of a JSBSim model."""

import math
from pathlib import Path
from typing import NamedTuple

from ...aircraft.profile import Profile
from ...aircraft.units import FEET_PER_METRE
from ..jsbsim.models import find_model, load
from ..jsbsim.simulator import SCORING_HZ
from .link import DATA

AIRCRAFT = "rpilot"
_TRIMS = {"aileron": "fcs/roll-trim-cmd-norm", "rudder": "fcs/yaw-trim-cmd-norm"}


class _Looks(NamedTuple):
    """A 3-D model among FlightGear's scenery, and the aircraft that it resembles."""

    file: str
    span_m: float
    cruise_kt: float
    heading_deg: float
    x_m: float
    z_m: float
    gear: str = ""  # the parts to hide while the gear is up


_PC9_GEAR = (
    "fdscissor fgear fstrut ftyre fuscissor fwheel ldring ldscissor ldstrut lstrut ltyre luring"
    " luscissor lwheel rbodoor rdscissor rdstrut rstrut rtyre ruscissor rwheel"
)
_LOOKS = (
    _Looks("Cessna172_blue.ac", 11.0, 95, 180, 0.0, -1.3),
    _Looks("PC_9M_Slovenia.ac", 10.4, 200, 0, 0.0, 0.0, _PC9_GEAR),
    _Looks("737-static.ac", 25.7, 250, 0, -6.0, -2.7),
    _Looks("f16_lowpoly.ac", 9.6, 350, 0, 0.0, -1.8),
)


def build_aircraft(profile: Profile, hangar: Path) -> list[str]:
    """Write the aircraft's folder into `hangar`, and return the options that choose it.

    The models' licences keep them out of this package, so they are copied for each flight.
    """
    assert profile.model
    model, folder = find_model(profile.model), hangar / AIRCRAFT
    span_m = load(model, SCORING_HZ)["metrics/bw-ft"] / FEET_PER_METRE
    model.copy_to(folder)
    looks = min(
        _LOOKS,
        key=lambda each: math.hypot(
            math.log(each.span_m / span_m), math.log(each.cruise_kt / profile.cruise.airspeed_kt)
        ),
    )
    text = b"".join(file.read_bytes() for file in folder.rglob("*.xml"))
    fields = looks._asdict() | {
        "scale": span_m / looks.span_m,
        "gear": "".join(
            f"<object-name>{part}</object-name>" for part in looks.gear.split() or ["none"]
        ),
        "chase_m": -2.8 * span_m,
        "above_m": 0.35 * span_m,
        "trimmed": ", ".join(f'"{axis}"' for axis, trim in _TRIMS.items() if trim.encode() in text),
    }
    for template in (DATA / "Templates").iterdir():
        (folder / template.name).write_text(template.read_text().format_map(fields))
    return [f"--fg-aircraft={hangar}", f"--aircraft={AIRCRAFT}", f"--aero={model.name}"]
