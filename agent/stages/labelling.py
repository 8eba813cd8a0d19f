"""Finding the stages in a trace from the flight itself, since a person does not announce them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from ...aircraft.profile import Profile
from ...missions.touchdown import FLYING_FT
from ...missions.trace import Trace
from ...missions.trace_runways import runway_flights, uses_runway
from ..flight import replay
from ..pilot import EN_ROUTE, Situation
from ..quantities import QUANTITIES
from .names import APPROACH, CLIMB, FLARE, GO_AROUND, ROLL_OUT, SAFE_HEIGHT_FT, TAKEOFF_ROLL

Value = TypeVar("Value")

_UNTAUGHT = "untaught"  # waiting, taxiing, or what follows a touch-and-go
_HIGH_POWER, _IDLE = 0.8, 0.1
_ROTATION_S = 1.5  # from the pull to the first wheel's lifting
_ENOUGH_S = 60.0
_TURNING_DEG = 15.0
_LONGEST_FLARE_S = 12.0
_FLARE_LAG_S = 1.0  # from the pull to the sink's easing


@dataclass(frozen=True)
class Stretch:
    """One stage of one flight."""

    stage: str
    trace: Trace
    situations: list[Situation]
    next_stage: str | None
    after: Situation | None  # the first of the next stage

    def column(self, quantity: str) -> NDArray[np.float64]:
        return np.fromiter(map(QUANTITIES[quantity], self.situations), float)

    @property
    def as_windows(self) -> Trace | None:
        """The flight through the mission's windows as a trace of its own, if this is that."""
        mission = self.trace.heading.mission
        assert mission
        rows = np.array([each.target.window for each in self.situations]) < len(mission.waypoints)
        if self.stage != EN_ROUTE or not rows.any():
            return None
        ahead = mission.waypoints[self.situations[0].target.window :]
        airborne = mission.but(takeoff=None, landing=None, waypoints=ahead)
        return replace(self.trace.select(rows), heading=self.trace.heading.but(mission=airborne))


def sort_lessons(
    traces: Sequence[Trace], profile: Profile
) -> tuple[list[Trace], list[Trace], list[Stretch]]:
    """The traces that stay in the air, those that take off or land, and the stages of those."""
    circuits = [
        each for trace in traces if uses_runway(trace) for each in runway_flights(trace, profile)
    ]
    stretches = [each for trace in circuits for each in _stretches(trace, profile)]
    return [trace for trace in traces if not uses_runway(trace)], circuits, stretches


def with_stages(flight: Trace, profile: Profile) -> Trace:
    """One flight with its stages named, unless its pilot has named them."""
    if (flight["stage"] != EN_ROUTE).any() or not uses_runway(flight):
        return flight
    stages = np.array(_labels(flight, replay(flight, profile)))
    return replace(flight, columns=flight.columns | {"stage": stages})


def teaching(stage: str, stretches: Sequence[Stretch]) -> list[Stretch]:
    """The examples of a stage. A spoiled approach is none, and climbs help out few go-arounds."""
    shown = [each for each in stretches if each.stage == stage and each.next_stage != GO_AROUND]
    if stage == GO_AROUND and sum(each.trace.duration_s for each in shown) < _ENOUGH_S:
        return shown + teaching(CLIMB, stretches)
    return shown


def _stretches(trace: Trace, profile: Profile) -> Iterator[Stretch]:
    situations = list(replay(trace, profile))
    labels = _labels(trace, situations)
    for stage, rows in _runs(labels):
        if stage != _UNTAUGHT:
            goes_on = rows.stop < len(labels) and labels[rows.stop] != _UNTAUGHT
            following = (labels[rows.stop], situations[rows.stop]) if goes_on else (None, None)
            yield Stretch(stage, trace.select(rows), situations[rows], *following)


def _labels(trace: Trace, situations: Iterable[Situation]) -> list[str]:
    labels = np.full(len(trace), EN_ROUTE, dtype=object)
    flying = trace["agl_ft"] > FLYING_FT
    if trace["wheels_down"][0]:
        _label_departure(trace, labels, _first(flying, 0))
    for is_final, rows in _runs(each.runway.on_final for each in situations):
        if is_final:
            _label_arrival(trace, labels, rows)
    labels[(labels == EN_ROUTE) & ~flying & trace["wheels_down"].any()] = _UNTAUGHT
    return labels.tolist()


def _label_departure(trace: Trace, labels: NDArray[np.object_], flying: int) -> None:
    labels[:flying] = _UNTAUGHT
    if flying == len(trace):
        return
    wheels = trace["wheels_down"][:flying]
    standing = _last(wheels == wheels[0])
    rolling = _last(trace["throttle"][:standing] < _HIGH_POWER * trace["throttle"][standing]) + 1
    rotating = max(_earlier(trace, standing, _ROTATION_S), rolling)
    labels[rolling:rotating] = TAKEOFF_ROLL
    labels[rotating : _climbed(trace, flying)] = CLIMB


def _label_arrival(trace: Trace, labels: NDArray[np.object_], rows: slice) -> None:
    labels[rows] = APPROACH
    powered = trace["throttle"] > _HIGH_POWER
    contact = _first(trace["wheels_down"][: rows.stop] > 0, rows.start)
    if contact < rows.stop:
        labels[max(_flare_begins(trace, contact), rows.start) : contact] = FLARE
        away = _first(powered[: rows.stop], contact)
        labels[contact:away] = ROLL_OUT
        labels[away : _climbed(trace, rows.stop) if away < rows.stop else away] = _UNTAUGHT
    elif rows.stop < len(trace):
        lowest = rows.start + int(trace["alt_ft"][rows].argmin())
        decided = min(max(_last(~powered[: lowest + 1]) + 1, rows.start), lowest)
        labels[decided : _climbed(trace, rows.stop)] = GO_AROUND


def _flare_begins(trace: Trace, contact: int) -> int:
    """When the throttle closes, if that is just above the runway; else when the sink eases."""
    earliest = _earlier(trace, contact, _LONGEST_FLARE_S)
    closed = _last(trace["throttle"][:contact] > _IDLE) + 1
    if (
        earliest < closed < _earlier(trace, contact, _FLARE_LAG_S)
        and trace["agl_ft"][closed] < FLYING_FT
    ):
        return closed
    sink_fps = trace["down_fps"][:contact]
    usual_fps = np.median(sink_fps[_earlier(trace, contact, 2 * _LONGEST_FLARE_S) :])
    return max(_earlier(trace, _last(sink_fps >= usual_fps), _FLARE_LAG_S), earliest)


def _climbed(trace: Trace, since: int) -> int:
    """The row at which the pilot turns or takes off power, or else reaches a safe height."""
    settled = (trace["throttle"] < _HIGH_POWER) | (np.abs(trace["roll_deg"]) > _TURNING_DEG)
    agl_ft = trace["agl_ft"]
    return _first((agl_ft > SAFE_HEIGHT_FT) | (settled & (agl_ft > SAFE_HEIGHT_FT / 2)), since)


def _runs(values: Iterable[Value]) -> Iterator[tuple[Value, slice]]:
    begin = 0
    for value, run in groupby(values):
        end = begin + sum(1 for _ in run)
        yield value, slice(begin, end)
        begin = end


def _first(holds: NDArray[np.bool_], since: int) -> int:
    """The length, if it never does."""
    return since + int(np.argmax(np.r_[holds[since:], True]))


def _last(holds: NDArray[np.bool_]) -> int:
    """-1, if it never does."""
    return int(np.flatnonzero(holds).max(initial=-1))


def _earlier(trace: Trace, row: int, by_s: float) -> int:
    return int(np.searchsorted(trace["time_s"], trace["time_s"][row] - by_s))
