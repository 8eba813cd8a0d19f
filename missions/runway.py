"""Runways."""

from pydantic import Field

from .place import HeadingDeg, Place


class Runway(Place):
    """A runway, placed by its threshold, with `alt_ft` the ground's elevation there."""

    heading_deg: HeadingDeg
    length_ft: float = Field(default=6000, ge=300, le=30_000)
    width_ft: float = Field(default=150, ge=10, le=1000)
    airport: str | None = None
    name: str | None = None
