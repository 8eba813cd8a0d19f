"""Cutting a flight into the stretches that are worth learning from."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ...aircraft.profile import Profile
from ..trace import GUARD, PERSON, POLICY, Trace
from .motion import frozen, unbroken

SHORTEST_S = 3.0
_CRASH_SINK_FPS = 20.0
_DIVE_DEG = 20.0
_BEFORE_DIVE_S = 3.0  # the mistake comes before the dive
_HANDS_OFF_S = 60.0

Rows = NDArray[np.bool_]


def runs(rows: NDArray[np.bool_]) -> Iterator[slice]:
    edges = np.flatnonzero(np.diff(rows, prepend=False, append=False))
    return map(slice, edges[::2].tolist(), edges[1::2].tolist())


def slopes_deg(trace: Trace) -> NDArray[np.float64]:
    level_fps = np.hypot(trace["north_fps"], trace["east_fps"])
    return np.degrees(np.arctan2(-trace["down_fps"], level_fps))


def clean_stretches(trace: Trace, profile: Profile) -> tuple[list[Trace], list[str]]:
    """Unbroken stretches of controlled flight, and a phrase for each kind of thing left out.

    Rows on the ground are kept if the mission has a runway.
    """
    mission = trace.heading.mission
    has_runway = bool(mission and mission.runway)
    corrected = bool((trace["flown_by"] == PERSON).any())
    pieces = unbroken(trace.columns)
    skipped_s: dict[str, float] = defaultdict(float)
    stretches = []
    for rows, clock_s in pieces:
        piece = trace.select(rows)
        piece = replace(piece, columns=piece.columns | {"time_s": clock_s})
        is_last = rows is pieces[-1][0]
        faults = {
            "of the dive before a crash": _dives(piece, profile, is_last and trace.heading.crashed),
            "on the ground": (piece["wheels_down"] > 0) & (not has_runway),
            "flown by the guard": piece["flown_by"] == GUARD,
            "flown by the policy": (piece["flown_by"] == POLICY) & corrected,
            "left recording with the stick untouched": _hands_off(piece) & is_last,
        }
        kept, row_s = np.ones(len(piece), bool), np.diff(clock_s, append=clock_s[-1])
        for what, faulty in faults.items():
            skipped_s[what] += row_s[faulty & kept].sum()
            kept &= ~faulty
        for run in runs(kept):
            stretch = piece.select(run)
            if stretch.duration_s >= SHORTEST_S:
                stretches.append(replace(stretch, heading=trace.heading.but(crashed=None)))
            else:
                skipped_s["in scraps too short to use"] += stretch.duration_s
    skipped = [f"{seconds:.0f} s {what}" for what, seconds in skipped_s.items() if seconds > 0.5]
    paused = frozen(trace.columns) & (trace["wheels_down"] == 0)
    if paused.any():
        skipped.append(f"{paused.sum()} rows of pauses")
    if len(pieces) > 1:
        jumps = len(pieces) - 1
        skipped.append(f"{jumps} repositions or gaps" if jumps > 1 else "a reposition or gap")
    return stretches, skipped


def _dives(piece: Trace, profile: Profile, ends_in_crash: bool | None) -> Rows:
    """From the loss of control to the end of each flight that ends out of control."""
    dives, clock_s = np.zeros(len(piece), bool), piece["time_s"]
    slope_deg, limits = slopes_deg(piece), profile.limits
    overbanked = np.abs(piece["roll_deg"]) > limits.bank_deg + 25
    diving = (slope_deg < -limits.descent_deg) | overbanked
    flights = list(runs(piece["wheels_down"] == 0))
    for flight in flights:
        last = flight.stop - 1
        ending = slice(max(np.searchsorted(clock_s, clock_s[last] - 0.5), flight.start), last + 1)
        touched = flight.stop < len(piece)
        hit = touched and piece["down_fps"][ending].max() > _CRASH_SINK_FPS
        plunged = slope_deg[ending].min() < -max(_DIVE_DEG, 2 * limits.descent_deg)
        final = ends_in_crash and flight == flights[-1]
        if hit or plunged or final or overbanked[ending].any():
            controlled = np.flatnonzero(~diving[flight.start : ending.start])
            lost_s = clock_s[flight.start + controlled.max(initial=0)] - _BEFORE_DIVE_S
            end = len(piece) if final else flight.stop
            dives[max(np.searchsorted(clock_s, lost_s), flight.start) : end] = True
    return dives


def _hands_off(piece: Trace) -> Rows:
    """A long end in which the stick never moves."""
    moves = np.flatnonzero(np.abs(np.diff([piece["aileron"], piece["elevator"]])).sum(axis=0))
    idle_s = piece["time_s"] - piece["time_s"][moves.max(initial=0)]
    return (idle_s > SHORTEST_S) & (idle_s[-1] > _HANDS_OFF_S)
