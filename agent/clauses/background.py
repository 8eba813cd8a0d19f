"""The built-in background knowledge: time, geometry and the physics of a curved path."""

import math
from typing import Any

import numpy as np

from ...aircraft.units import FEET_PER_NM, FPS_PER_KNOT, GRAVITY_FPS2, wrap_deg
from ..pilot import Situation
from ..quantities import QUANTITIES, Quantity
from .predicates import (
    POINT,
    PREDICATES,
    TIME,
    Angle,
    Length,
    Load,
    Number,
    Point,
    Predicate,
    Radius,
    Speed,
    Time,
    kind_of_quantity,
    predicate,
)

_GAPS_S = (0.5, 1.0, 2.0)
_HEIGHTS = ("alt_ft", "agl_ft", "window_height_ft")
# A sphere will do: predicates compare points that lie close together.
_FEET_PER_DEGREE = 60 * FEET_PER_NM
_STRAIGHT_FT = 1e7  # the radius given to a straight line

PROLOG_GEOMETRY = f"""\
offset(point(Lat1, Lon1, _), point(Lat2, Lon2, _), North, East) :-
    North is (Lat2 - Lat1) * {_FEET_PER_DEGREE},
    Apart is Lon2 - Lon1 - 360 * round((Lon2 - Lon1) / 360),
    East is Apart * {_FEET_PER_DEGREE} * cos((Lat1 + Lat2) * pi / 360).
bend(X1, Y1, X2, Y2, Radius) :-
    Sides is sqrt((X1**2 + Y1**2) * (X2**2 + Y2**2) * ((X1 + X2)**2 + (Y1 + Y2)**2)),
    Area is X1 * Y2 - Y1 * X2,
    Radius is copysign(min(Sides / max(2 * abs(Area), 1.0e-30), {_STRAIGHT_FT}), Area)."""


def _offset_ft(start: Point, end: Point) -> tuple[Any, Any]:
    """North and east."""
    narrowing = np.cos(np.radians(start.lat_deg + end.lat_deg) / 2)
    east_deg = wrap_deg(end.lon_deg - start.lon_deg) * narrowing
    return (end.lat_deg - start.lat_deg) * _FEET_PER_DEGREE, east_deg * _FEET_PER_DEGREE


def _bend_ft(x1: Any, y1: Any, x2: Any, y2: Any) -> Any:
    """The radius of the circle through the ends of two successive steps in a plane."""
    sides = np.sqrt((x1**2 + y1**2) * (x2**2 + y2**2) * ((x1 + x2) ** 2 + (y1 + y2) ** 2))
    area = x1 * y2 - y1 * x2
    return np.copysign(np.minimum(sides / np.maximum(2 * abs(area), 1e-30), _STRAIGHT_FT), area)


@predicate(constants=_GAPS_S, prolog="before(T, Gap, T1) :- T1 is round(10 * (T - Gap)) / 10.0.")
def before(time: Time, gap_s: float) -> Time:
    return time - gap_s


@predicate(constants=_GAPS_S, prolog="after(T, Gap, T1) :- T1 is round(10 * (T + Gap)) / 10.0.")
def after(time: Time, gap_s: float) -> Time:
    return time + gap_s


@predicate(
    unordered=True,
    prolog="distance(P1, P2, Length) :- offset(P1, P2, N, E), Length is sqrt(N**2 + E**2).",
)
def distance(start: Point, end: Point) -> Length:
    """Over the ground."""
    north_ft, east_ft = _offset_ft(start, end)
    return np.sqrt(north_ft**2 + east_ft**2)


@predicate(
    unordered=True,
    gives_away=_HEIGHTS,
    prolog="""\
line(P1, P2, Angle) :-
    P1 = point(_, _, Alt1), P2 = point(_, _, Alt2), distance(P1, P2, Length),
    Angle is atan2(Alt2 - Alt1, Length) * 180 / pi.""",
)
def line(start: Point, end: Point) -> Angle:
    """The slope of the line through two points."""
    return np.degrees(np.arctan2(end.alt_ft - start.alt_ft, distance(start, end)))


@predicate(
    unordered=True,
    prolog="""\
circle(P1, P2, P3, Radius) :-
    offset(P1, P2, N1, E1), offset(P2, P3, N2, E2), bend(N1, E1, N2, E2, Radius).""",
)
def circle(first: Point, second: Point, third: Point) -> Radius:
    """The circle through three points, seen from above."""
    return _bend_ft(*_offset_ft(first, second), *_offset_ft(second, third))


@predicate(
    unordered=True,
    gives_away=_HEIGHTS,
    prolog="""\
vertical_circle(P1, P2, P3, Radius) :-
    P1 = point(_, _, Alt1), P2 = point(_, _, Alt2), P3 = point(_, _, Alt3),
    distance(P1, P2, D1), distance(P2, P3, D2), bend(D1, Alt2 - Alt1, D2, Alt3 - Alt2, Radius).""",
)
def vertical_circle(first: Point, second: Point, third: Point) -> Radius:
    """The circle through three points, seen from the side."""
    rises_ft = second.alt_ft - first.alt_ft, third.alt_ft - second.alt_ft
    return _bend_ft(distance(first, second), rises_ft[0], distance(second, third), rises_ft[1])


@predicate(prolog="curvature(Radius, PerFoot) :- PerFoot is 1 / Radius.")
def curvature(radius: Radius) -> Number:
    return 1 / radius


@predicate(
    prolog=f"""\
centripetal(Speed, Radius, Load) :-
    Load is (Speed * {FPS_PER_KNOT})**2 / (Radius * {GRAVITY_FPS2})."""
)
def centripetal(speed: Speed, radius: Radius) -> Load:
    return (speed * FPS_PER_KNOT) ** 2 / (radius * GRAVITY_FPS2)


@predicate(prolog="arctangent(Load, Angle) :- Angle is atan(Load) * 180 / pi.")
def arctangent(load: Load) -> Angle:
    return np.degrees(np.arctan(load))


@predicate(prolog="tilt(Across, Up, Angle) :- Angle is atan2(Across, 1 + Up) * 180 / pi.")
def tilt(across: Load, upward: Load) -> Angle:
    """How far from the vertical a plumb line hangs, under gravity and two accelerations."""
    return np.degrees(np.arctan2(across, 1 + upward))


def _window(situation: Situation) -> Point:
    state, target = situation.state, situation.target
    course_rad = math.atan2(state.east_fps, state.north_fps) + math.radians(target.bearing_deg)
    away_deg = target.distance_ft / _FEET_PER_DEGREE
    return Point(
        state.lat_deg + away_deg * math.cos(course_rad),
        state.lon_deg + away_deg * math.sin(course_rad) / math.cos(math.radians(state.lat_deg)),
        state.alt_ft + target.height_ft,
    )


# Places that a clause can read at a time, as it can any registered quantity.
PLACES = {
    "position": lambda situation: Point(*situation.state[1:4]),
    "window": _window,
}


def named_predicate(name: str) -> Predicate | None:
    if name in PLACES:
        return Predicate(name, (TIME,), POINT)
    if name in QUANTITIES:
        return Predicate(name, (TIME,), kind_of_quantity(name))
    return PREDICATES.get(name)


def sensed_parts(name: str) -> list[Quantity]:
    """The numbers that make up a place or a quantity."""
    if name not in PLACES:
        return [QUANTITIES[name]]
    return [lambda situation, part=part: PLACES[name](situation)[part] for part in range(3)]


def assembled(parts: list[Any]) -> Any:
    return Point(*parts) if len(parts) > 1 else parts[0]
