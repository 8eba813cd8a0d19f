"""Whether FlightGear has ground under a mission."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path

from ...aircraft.units import FEET_PER_NM, wrap_deg
from ...missions.geodesy import distance_and_course, travel
from ...missions.place import Place

_SAMPLE_FT = 10 * FEET_PER_NM


def tile_name(lat_deg: float, lon_deg: float, size_deg: int = 1) -> str:
    """FlightGear names a square of scenery by its south-west corner."""
    lat, lon = (math.floor(each / size_deg) * size_deg for each in (lat_deg, wrap_deg(lon_deg)))
    return f"{'w' if lon < 0 else 'e'}{abs(lon):03}{'s' if lat < 0 else 'n'}{abs(lat):02}"


def missing_tiles(route: Sequence[Place], folders: Iterable[Path]) -> list[str]:
    """The one-degree squares along a route that none of the scenery folders holds."""
    points = [(place.lat, place.lon) for place in route]
    for before, after in pairwise(route):
        if tile_name(before.lat, before.lon) != tile_name(after.lat, after.lon):
            length_ft, course_deg = distance_and_course(
                before.lat, before.lon, after.lat, after.lon
            )
            steps_ft = range(0, round(length_ft), round(_SAMPLE_FT))
            points += [travel(before.lat, before.lon, course_deg, ft) for ft in steps_ft[1:]]
    tiles = {Path("Terrain", tile_name(*point, 10), tile_name(*point)) for point in points}
    held = {tile for folder in folders for tile in tiles if (folder / tile).is_dir()}
    return sorted(tile.name for tile in tiles - held)
