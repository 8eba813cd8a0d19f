"""Places in the air."""

from typing import Annotated

from pydantic import Field

from ..aircraft.files import Document
from ..aircraft.profile import AirspeedKt, AltitudeFt

HeadingDeg = Annotated[float, Field(ge=-360, le=360)]
LatitudeDeg = Annotated[float, Field(ge=-90, le=90)]
LongitudeDeg = Annotated[float, Field(ge=-360, le=360)]


class Place(Document):
    lat: LatitudeDeg
    lon: LongitudeDeg
    alt_ft: AltitudeFt


class Start(Place):
    name: str | None = None
    heading_deg: HeadingDeg
    airspeed_kt: AirspeedKt | None = None  # the speed to hold; else the profile's


class Waypoint(Place):
    name: str | None = None
    airspeed_kt: AirspeedKt | None = None  # the speed to hold from the leg that ends here onward
