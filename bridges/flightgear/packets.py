"""FlightGear's native FDM and Ctrls packets, and the generic packet that can replace Ctrls in."""

import math
import struct
from typing import Any, NamedTuple

from flightgear_python.ctrls_v27 import ctrls_struct
from flightgear_python.fdm_v24 import fdm_struct

from ...aircraft.state import CONTROL_RANGE, STICK, Controls, State
from ...aircraft.units import DEGREES_PER_RADIAN, FEET_PER_METRE, GRAVITY_FPS2, clamp

Ctrls = dict[str, Any]  # the fields of a Ctrls packet

ENGINES = 4
# Nobody works the copilot's brakes, so they carry signals, far too small to slow a wheel.
SERIAL = "copilot_brake_right"  # numbers each packet sent, so that its echo is known
HAND_BACK = "copilot_brake_left"  # data/rpilot.xml binds a key that changes it


class Kind(NamedTuple):
    option: str
    version: int
    size: int

    def fits(self, packet: bytes) -> bool:
        return len(packet) == self.size and version_of(packet) == self.version


FDM = Kind("--native-fdm", 24, fdm_struct.sizeof())
CTRLS = Kind("--native-ctrls", 27, ctrls_struct.sizeof())
# Reading and writing packets is most of the time to an answer, and compiling more than halves it.
_FDM_CODEC, _CTRLS_CODEC = fdm_struct.compile(), ctrls_struct.compile()

# FlightGear obeys these in a packet that it receives, but sends them unset or, for the master
# switches, from other properties than it sets.
_UNSET = {
    "feed_tank_to": [0] * ENGINES,
    "reverse": [0] * ENGINES,
    "xfer_pump": [0] * 5,
    "cross_feed": 0,
    "master_bat": [1] * ENGINES,
    "master_alt": [1] * ENGINES,
    **dict.fromkeys(["comm_1_MHz", "comm_2_MHz", "nav_1_MHz", "nav_2_MHz"], 0.0),
}
_BRAKES = ("brake_left", "brake_right", "brake_parking")
_LEVERS = ("throttle", "mixture", "condition", "prop_advance")
_GENERIC = struct.Struct(">13d?")  # the chunks of data/Protocol/rpilot.xml


def version_of(packet: bytes) -> int:
    return int.from_bytes(packet[:4])


def read_state(packet: bytes) -> State:
    """The state at time zero: the packet has no clock."""
    fdm: Any = _FDM_CODEC.parse(packet)
    return State(
        0.0,
        fdm.lat_rad * DEGREES_PER_RADIAN,
        fdm.lon_rad * DEGREES_PER_RADIAN,
        fdm.alt_m * FEET_PER_METRE,
        fdm.agl_m * FEET_PER_METRE,
        fdm.phi_rad * DEGREES_PER_RADIAN,
        fdm.theta_rad * DEGREES_PER_RADIAN,
        fdm.psi_rad * DEGREES_PER_RADIAN % 360,
        fdm.vcas,
        fdm.v_north_ft_per_s,
        fdm.v_east_ft_per_s,
        fdm.v_down_ft_per_s,
        fdm.phidot_rad_per_s * DEGREES_PER_RADIAN,
        fdm.thetadot_rad_per_s * DEGREES_PER_RADIAN,
        fdm.psidot_rad_per_s * DEGREES_PER_RADIAN,
        fdm.alpha_rad * DEGREES_PER_RADIAN,
        fdm.A_Y_pilot_ft_per_s_per_s / GRAVITY_FPS2,
        -fdm.A_Z_pilot_ft_per_s_per_s / GRAVITY_FPS2,
        sum(bool(weight) << wheel for wheel, weight in enumerate(fdm.wow)),
    )


def read_ctrls(packet: bytes) -> Ctrls | None:
    """The fields that are safe to send back, or None if any is not a number."""
    fields: Any = _CTRLS_CODEC.parse(packet)
    ctrls: Ctrls = {
        name: bytes(len(value)) if isinstance(value, bytes) else value
        for name, value in fields.items()
    } | _UNSET
    ctrls["freeze"] = {name: ctrls["freeze"][name] for name in ("master", "position", "fuel")}
    numbers = [value for value in ctrls.values() if isinstance(value, float)]
    total = sum(numbers) + sum(sum(ctrls[lever]) for lever in _LEVERS)
    return ctrls if math.isfinite(total) else None


def ctrls_packet(ctrls: Ctrls) -> bytes:
    # The speed-up is a whole number, so slow motion reads as 0, which would stop the simulator.
    safe = {"speedup": max(ctrls["speedup"], 1), "freeze": {**ctrls["freeze"], "other": 0}}
    return _CTRLS_CODEC.build(ctrls | safe)


def generic_packet(ctrls: Ctrls) -> bytes:
    throttles = ctrls["throttle"]
    return _GENERIC.pack(
        *(ctrls[name] for name in (*STICK, "flaps", *_BRAKES, SERIAL)),
        *throttles,
        throttles[0],
        ctrls["gear_handle"] == "down",
    )


def position_of(ctrls: Ctrls, control: str) -> float:
    """Where the stick or lever itself stands, without trim."""
    match control:
        case "throttle":
            return ctrls["throttle"][0]
        case "gear":
            return float(ctrls["gear_handle"] == "down")
        case "brakes":
            return max(ctrls[brake] for brake in _BRAKES)
    return ctrls[control]


def controls_of(ctrls: Ctrls) -> Controls:
    """The controls as the aircraft feels them: trim is added to the stick."""
    return Controls._make(
        clamp(position_of(ctrls, name) + ctrls.get(f"{name}_trim", 0.0), *CONTROL_RANGE[name])
        for name in Controls._fields
    )


def fields_for(ctrls: Ctrls, control: str, value: float) -> Ctrls:
    """The fields that bring one control to `value`, given the trim in `ctrls`."""
    value = clamp(value - ctrls.get(f"{control}_trim", 0.0), *CONTROL_RANGE[control])
    match control:
        case "throttle":
            return {"throttle": [value] * ENGINES}
        case "gear":
            return {"gear_handle": "down" if value > 0.5 else "up"}
        case "brakes":
            return {"brake_left": value, "brake_right": value, "brake_parking": 0.0}
    return {control: value}
