"""FlightGear's command line for a flight."""

from ...aircraft.profile import Profile
from ...aircraft.units import wrap_deg
from ...missions.mission import Mission
from ..jsbsim.starting import mixture_for
from ..simulator import DECISION_S


def _properties(**kinds: dict[str, object]) -> list[str]:
    return [
        f"--prop:{kind}:{path}={str(value).lower()}"
        for kind, values in kinds.items()
        for path, value in values.items()
    ]


_EVERY_FLIGHT = [
    "--disable-save-on-exit",
    "--disable-real-weather-fetch",
    "--timeofday=noon",
    "--wind=0@0",
    "--turbulence=0",
    *_properties(bool={"/environment/params/metar-updates-environment": False}),
]
# Drawn in software, the scenery would allow one frame in many seconds.
UNATTENDED = [
    "--no-default-config",
    "--geometry=160x120",
    *(
        f"--disable-{part}"
        for part in (
            *("terrasync", "sentry", "fgcom", "ai-traffic", "ai-models"),
            *("sound", "gui", "splash-screen"),
        )
    ),
    *_properties(
        bool={
            f"/sim/rendering/draw-mask/{part}": False
            for part in ("clouds", "terrain", "aircraft", "models")
        }
    ),
]


def longest_frame_s(headless: bool) -> float:
    """On a slow machine the simulation slows down, rather than leap past a decision."""
    return DECISION_S / 2 if headless else DECISION_S


def flight_options(speed_up: int, headless: bool) -> list[str]:
    frame_s = longest_frame_s(headless)
    pace: dict[str, object] = {"/sim/max-simtime-per-frame": frame_s / speed_up}
    if not headless:
        return [*_EVERY_FLIGHT, *_properties(double=pace)]
    pace["/sim/frame-rate-throttle-hz"] = max(30, 1.2 * speed_up / frame_s)
    return [*_EVERY_FLIGHT, *UNATTENDED, *_properties(double=pace)]


def start_options(mission: Mission, profile: Profile) -> list[str]:
    """On the take-off runway if there is one; else in trimmed flight at the mission's start."""
    start = mission.takeoff or mission.start
    place = [f"--lat={start.lat}", f"--lon={wrap_deg(start.lon)}"]
    place += [f"--heading={start.heading_deg % 360}"]
    switches = {"/sim/presets/running": True, "/controls/gear/gear-down": bool(mission.takeoff)}
    switches["/rpilot/cruising"] = bool(profile.flightgear.aircraft and not mission.takeoff)
    levers: dict[str, object] = {"/rpilot/mixture": round(mixture_for(start.alt_ft), 2)}
    if mission.takeoff:
        place += ["--on-ground"]
    else:
        airspeed_kt = mission.start.airspeed_kt or profile.cruise.airspeed_kt
        place += [f"--altitude={start.alt_ft}", f"--vc={airspeed_kt}"]
    return [*place, *_properties(bool=dict(switches), double=levers)]
