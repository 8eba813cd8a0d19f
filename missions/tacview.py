"""Traces as a Tacview recording, in its text format ACMI 2.2."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import merge
from itertools import groupby
from operator import itemgetter

import numpy as np

from ..aircraft.units import FEET_PER_METRE, FPS_PER_KNOT, wrap_deg
from .scoring import find_passes
from .trace import Trace

# Traces carry no date. Tacview takes the light from this one.
_HEAD = (
    "\ufeffFileType=text/acmi/tacview",
    "FileVersion=2.2",
    "0,ReferenceTime=2000-06-21T{hour:02}:00:00Z",
    "0,DataRecorder=rpilot",
    "0,Title={title}",
)
_COLOURS = ("Blue", "Orange", "Green", "Violet", "Cyan", "Red")
_FIRST_WINDOW_ID = 0x100000

_Line = tuple[float, str]  # with its time from the start


def tacview_lines(traces: Sequence[Trace]) -> Iterator[str]:
    """The flights side by side from one instant, with the windows and each pass marked."""
    first = traces[0]
    title = first.heading.mission.name if first.heading.mission else first.name
    noon_hour = round(12 - wrap_deg(float(first["lon_deg"][0])) / 15) % 24
    yield from (line.format(hour=noon_hour, title=_text(title)) + "\n" for line in _HEAD)
    streams = [_windows(traces)]
    for number, trace in enumerate(traces, 1):
        # A log may hold several flights, each with a clock of its own: they follow one another.
        clock_s = np.diff(trace["time_s"], prepend=trace["time_s"][0]).clip(0).cumsum().round(2)
        flown = replace(trace, columns=trace.columns | {"time_s": clock_s})
        streams += [_aircraft(flown, number), _passes(flown, number)]
    for time_s, frame in groupby(merge(*streams, key=itemgetter(0)), itemgetter(0)):
        yield f"#{time_s:.2f}\n"
        yield from (f"{line}\n" for _, line in frame)


def _text(words: str) -> str:
    """A comma ends a value, a bar a field, and a backslash can carry the line on."""
    return " ".join(words.replace("\\", "/").replace("|", "/").split()).replace(",", "\\,")


def _position(lat_deg: float, lon_deg: float, alt_ft: float) -> str:
    return f"T={wrap_deg(lon_deg):.7f}|{lat_deg:.7f}|{alt_ft / FEET_PER_METRE:.2f}"


def _windows(traces: Sequence[Trace]) -> Iterator[_Line]:
    missions = [trace.heading.mission for trace in traces if trace.heading.mission]
    windows = {
        point: point.name or f"Window {number}"
        for mission in missions
        for number, point in enumerate(mission.waypoints, 1)
    }
    for identity, (point, name) in enumerate(windows.items(), _FIRST_WINDOW_ID):
        position = _position(point.lat, point.lon, point.alt_ft)
        yield 0.0, f"{identity:x},{position},Type=Navaid+Static+Waypoint,Name={_text(name)}"


def _aircraft(trace: Trace, number: int) -> Iterator[_Line]:
    heading = trace.heading
    introduction = (
        f",Type=Air+FixedWing,Name={_text(heading.aircraft or 'aircraft')}"
        f",Pilot={_text(trace.name or heading.pilot or heading.source)}"
        f",Color={_COLOURS[(number - 1) % len(_COLOURS)]}"
    )
    for state, controls, *_ in trace.rows():
        yield (
            state.time_s,
            f"{number:x},{_position(state.lat_deg, state.lon_deg, state.alt_ft)}"
            f"|{state.roll_deg:.1f}|{state.pitch_deg:.1f}|{state.heading_deg % 360:.1f}"
            f",CAS={state.airspeed_kt * FPS_PER_KNOT / FEET_PER_METRE:.1f}"
            f",AOA={state.alpha_deg:.1f},Throttle={controls.throttle:.2f}"
            f",RollControlPosition={controls.aileron:.3f}"
            f",PitchControlPosition={-controls.elevator:.3f}"
            f",YawControlPosition={controls.rudder:.3f}"
            f",Flaps={controls.flaps:.2f},LandingGear={controls.gear:.2f}{introduction}",
        )
        introduction = ""


def _passes(trace: Trace, number: int) -> Iterator[_Line]:
    if mission := trace.heading.mission:
        for window, each in enumerate(find_passes(trace, mission.waypoints), 1):
            if math.isfinite(each.miss_ft):
                verb = "passed" if each.miss_ft <= mission.window_ft else "missed"
                words = f"Window {window} {verb}: {each.miss_ft:.1f} ft from its centre"
                yield float(trace["time_s"][each.row]), f"0,Event=Message|{number:x}|{words}"
