"""Working out from the motion what a log does not hold: its clock, rates, loads and the ground."""

from itertools import pairwise
from typing import Any

import numpy as np
import pymap3d
from numpy.typing import NDArray

from ...aircraft.state import State
from ...aircraft.units import FEET_PER_METRE, FPS_PER_KNOT, GRAVITY_FPS2, true_airspeed_fps
from ..geodesy import radii_ft

Column = NDArray[np.float64]
Columns = dict[str, NDArray[Any]]

LONGEST_GAP_S = 2.0
POSE = ("lat_deg", "lon_deg", "alt_ft", "roll_deg", "pitch_deg", "heading_deg")
_SHORTEST_REACH_S = 0.1  # either side of a row, over which a rate is taken
_FLYING_FPS = 30 * FPS_PER_KNOT
_TAXI_FPS = (3 * FPS_PER_KNOT, 25 * FPS_PER_KNOT)
_ON_WHEELS_FT = 8.0
_JUMP_FT = 150.0
_FASTEST_FPS = 3000.0
_ALL_WHEELS = 0b111


def steps_ft(columns: Columns) -> Column:
    """How far north, east and down each row lies from the one before."""
    meridian_ft, parallel_ft = radii_ft(columns["lat_deg"][1:], columns["alt_ft"][1:], np)
    north_ft = np.diff(np.radians(columns["lat_deg"])) * meridian_ft
    east_ft = np.diff(np.unwrap(np.radians(columns["lon_deg"]))) * parallel_ft
    return np.column_stack([north_ft, east_ft, -np.diff(columns["alt_ft"])])


def geodetic_lat_deg(geocentric_deg: Column, alt_ft: Column) -> Column:
    return np.asarray(pymap3d.geocentric2geodetic(geocentric_deg, alt_ft / FEET_PER_METRE))


def frozen(columns: Columns) -> NDArray[np.bool_]:
    """Rows in which nothing has moved since the one before, as in a pause."""
    return np.r_[False, np.logical_and.reduce([np.diff(columns[name]) == 0 for name in POSE])]


def unbroken(columns: Columns) -> list[tuple[NDArray[np.int_] | slice, Column]]:
    """The rows between repositions and gaps, less the frozen ones, with a clock without pauses."""
    rows = np.flatnonzero(~frozen(columns))
    moving = {name: columns[name][rows] for name in ("time_s", *POSE[:3])}
    step_ft, step_s = np.linalg.norm(steps_ft(moving), axis=1), np.diff(moving["time_s"])
    if not (step_s > 0).any():
        return []
    usual_s = float(np.median(step_s[step_s > 0]))
    speed_fps = step_ft / np.where(step_s > 0, step_s, usual_s)
    around = np.pad(speed_fps, 2, mode="reflect")
    speed_fps = np.median(np.lib.stride_tricks.sliding_window_view(around, 5), axis=1)
    speed_fps = np.clip(speed_fps, 1e-3, _FASTEST_FPS)
    flown_s = step_ft / speed_fps
    # A clock that ran on through a pause, or is too coarse to tell two rows apart.
    paused = (step_s > 3 * usual_s) & (flown_s < 2 * usual_s)
    kept_s = np.where(paused | (step_s == 0), np.clip(flown_s, 1e-3, 2 * usual_s), step_s)
    jumped = step_ft > 3 * speed_fps * np.maximum(kept_s, usual_s) + _JUMP_FT
    broken = jumped | (step_s < 0) | (kept_s > max(LONGEST_GAP_S, 3 * usual_s))
    clock_s = moving["time_s"] + np.r_[0, np.cumsum(kept_s - step_s)]
    edges = pairwise([0, *np.flatnonzero(broken) + 1, len(rows)])
    return [(_sliced(rows[first:end]), clock_s[first:end]) for first, end in edges]


def _sliced(rows: NDArray[np.int_]) -> NDArray[np.int_] | slice:
    """A slice where one will do, since columns need not then be copied."""
    return slice(rows[0], rows[-1] + 1) if rows[-1] - rows[0] + 1 == len(rows) else rows


def infer_clock(columns: Columns) -> Column | None:
    """Each row's time, as the distance flown over the speed: frames do not come evenly."""
    steps = steps_ft(columns)
    if "north_fps" in columns and "east_fps" in columns:
        velocity = np.column_stack([columns["north_fps"], columns["east_fps"]])
    elif "airspeed_kt" in columns:
        velocity = _through_air_fps(columns, steps)
        velocity = velocity + _wind_from_tracks_fps(velocity[1:], steps[:, :2])
    else:
        return None
    speed_fps = np.linalg.norm(velocity[1:] + velocity[:-1], axis=1) / 2
    step_s = np.linalg.norm(steps[:, :2], axis=1) / np.maximum(speed_fps, _FLYING_FPS)
    telling = (speed_fps > _FLYING_FPS) & (step_s > 0)
    if not telling.any():
        return None
    telling &= step_s < max(LONGEST_GAP_S, 5 * np.median(step_s[telling]))
    return np.r_[0, np.cumsum(np.where(telling, step_s, step_s[telling].mean()))]


def _through_air_fps(columns: Columns, steps: Column) -> Column:
    """The velocity north and east through the air, which slip and bank set off from the nose."""
    slope = np.arctan2(-steps[:, 2], np.hypot(steps[:, 0], steps[:, 1]))
    slope = np.r_[slope[0], slope]
    roll, pitch, heading = (np.radians(columns[name]) for name in POSE[3:])
    slip = np.radians(np.clip(columns.get("sideslip_deg", 0.0), -20, 20))
    bank = np.clip(roll, -1.2, 1.2)
    track = heading + (slip - (pitch - slope) * np.sin(bank)) / np.cos(bank)
    level_fps = true_airspeeds_fps(columns["airspeed_kt"], columns["alt_ft"]) * np.cos(slope)
    return level_fps[:, None] * np.column_stack([np.cos(track), np.sin(track)])


def _wind_from_tracks_fps(air_fps: Column, steps: Column) -> Column:
    """The steady wind that best explains the drift. A headwind shows only after a turn."""
    lengths = np.linalg.norm(steps, axis=1)
    flying = (lengths > 0) & (np.linalg.norm(air_fps, axis=1) > 1.5 * _FLYING_FPS)
    across = steps[flying, ::-1] * [-1, 1] / lengths[flying, None]
    drift_fps = -(across * air_fps[flying]).sum(axis=1)
    doubt = (0.01 * len(across) + 1) * np.eye(2)
    return np.linalg.solve(across.T @ across + doubt, across.T @ drift_fps)


def true_airspeeds_fps(airspeed_kt: Column, alt_ft: Column) -> Column:
    speeds_kt, heights_ft = map(float, np.abs(airspeed_kt)), map(float, alt_ft.clip(-2000, 100_000))
    return np.fromiter(map(true_airspeed_fps, speeds_kt, heights_ft), float)


def calibrated_kt(true_fps: Column, alt_ft: Column) -> Column:
    true_fps = np.clip(true_fps, 1.0, _FASTEST_FPS)
    airspeed_kt = true_fps / FPS_PER_KNOT
    for _ in range(2):
        airspeed_kt = airspeed_kt * true_fps / true_airspeeds_fps(airspeed_kt, alt_ft)
    return airspeed_kt


def derive(columns: Columns) -> Columns:
    """The columns of a `State` that are missing."""
    missing = [name for name in State._fields if name not in columns]
    derived = {name: np.zeros(len(columns["time_s"])) for name in missing}
    if not missing:
        return derived
    for rows, clock_s in unbroken(columns):
        if len(clock_s) > 2:
            stretch = _derive_unbroken({n: each[rows] for n, each in columns.items()}, clock_s)
            for name in missing:
                derived[name][rows] = stretch[name]
    last_moved = np.maximum.accumulate(
        np.where(frozen(columns), 0, np.arange(len(columns["time_s"])))
    )
    return {name: column[last_moved] for name, column in derived.items()}


def rate_per_s(column: Column, clock_s: Column, reach_s: float = _SHORTEST_REACH_S) -> Column:
    reach_s = max(reach_s, float(np.median(np.diff(clock_s))))
    before_s = np.maximum(clock_s - reach_s, clock_s[0])
    after_s = np.minimum(clock_s + reach_s, clock_s[-1])
    change = np.interp(after_s, clock_s, column) - np.interp(before_s, clock_s, column)
    return change / np.maximum(after_s - before_s, 1e-6)


def body_axes(columns: Columns) -> tuple[Column, Column, Column]:
    """Where the nose, the right wing and the floor point, in north, east and down."""
    from scipy.spatial.transform import Rotation

    angles = np.column_stack([columns[name] for name in ("heading_deg", "pitch_deg", "roll_deg")])
    nose, wing, floor = (
        Rotation.from_euler("ZYX", angles, degrees=True).as_matrix().transpose(2, 0, 1)
    )
    return nose, wing, floor


def _derive_unbroken(known: Columns, clock_s: Column) -> Columns:
    places_ft = np.cumsum(np.pad(steps_ft(known), ((1, 0), (0, 0))), axis=0)
    for name, place_ft in zip(("north_fps", "east_fps", "down_fps"), places_ft.T, strict=True):
        known.setdefault(name, rate_per_s(place_ft, clock_s))
    for angle in ("roll", "pitch", "heading"):
        turned_deg = np.unwrap(known[f"{angle}_deg"], period=360)
        known.setdefault(f"{angle}_rate_dps", rate_per_s(turned_deg, clock_s))
    velocity = np.column_stack([known["north_fps"], known["east_fps"], known["down_fps"]])
    felt_g = np.column_stack([rate_per_s(each, clock_s) for each in velocity.T]) / GRAVITY_FPS2
    felt_g[:, 2] -= 1
    felt_g[[0, 1, -2, -1]] = felt_g[np.clip([2, 2, -3, -3], -len(felt_g), len(felt_g) - 1)]
    nose, wing, floor = body_axes(known)
    known.setdefault("side_g", (felt_g * wing).sum(axis=1))
    known.setdefault("load_g", -(felt_g * floor).sum(axis=1))
    if "airspeed_kt" not in known:
        known["airspeed_kt"] = calibrated_kt(np.linalg.norm(velocity, axis=1), known["alt_ft"])
    if "alpha_deg" not in known:
        steps = np.diff(places_ft, axis=0)
        wind_fps = np.median(velocity[:, :2] - _through_air_fps(known, steps), axis=0)
        air = velocity - [*wind_fps, 0]
        known["alpha_deg"] = np.degrees(np.arctan2((air * floor).sum(1), (air * nose).sum(1)))
    known.setdefault("agl_ft", known["alt_ft"] - _ground_ft(known, clock_s))
    known.setdefault("wheels_down", np.where(known["agl_ft"] < _ON_WHEELS_FT, _ALL_WHEELS, 0))
    return known


def _ground_ft(known: Columns, clock_s: Column) -> Column | float:
    """The ground is where the aircraft taxied, or else the sea."""
    speed_fps = np.hypot(known["north_fps"], known["east_fps"])
    taxiing = (speed_fps > _TAXI_FPS[0]) & (speed_fps < _TAXI_FPS[1])
    taxiing &= (np.abs(known["down_fps"]) < 2) & (np.abs(known["roll_deg"]) < 5)
    taxiing &= known["airspeed_kt"] * FPS_PER_KNOT < 1.3 * _FLYING_FPS
    if not taxiing.any():
        return 0.0
    return np.interp(clock_s, clock_s[taxiing], known["alt_ft"][taxiing])
