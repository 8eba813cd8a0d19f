"""A route as its file gives it, with nothing filled in."""

from dataclasses import dataclass, field
from typing import Any

from ...aircraft.files import Document
from ...aircraft.profile import AltitudeFt
from ..place import LatitudeDeg, LongitudeDeg


class Point(Document):
    name: str | None = None
    lat: LatitudeDeg
    lon: LongitudeDeg
    alt_ft: AltitudeFt | None = None
    on_ground: bool = False  # an airport or the like: `alt_ft` is then the ground's


@dataclass
class Route:
    source: str
    kind: str
    name: str | None = None
    points: list[Point] = field(default_factory=list)
    cruise_ft: float | None = None
    is_track: bool = False  # a log of positions, too dense to fly one by one
    notes: list[str] = field(default_factory=list)  # what was skipped or assumed

    def add(self, entry: int, **fields: Any) -> None:
        """Add the point of the file's `entry`, which is counted from 1."""
        given = {key: value for key, value in fields.items() if value is not None}
        self.points.append(Point.checked(given, self.place(entry, fields.get("name"))))

    def place(self, entry: int, name: str | None) -> str:
        return f"{self.source}: point {entry}" + (f" ({name})" if name else "")
