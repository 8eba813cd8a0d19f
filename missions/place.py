"""Places in the air."""

import unicodedata
from typing import Annotated

from pydantic import AfterValidator, Field

from ..aircraft.files import Document
from ..aircraft.profile import AirspeedKt, AltitudeFt


def one_line(text: str) -> str:
    """With no line breaks or control codes, which a terminal or a file's header would act on."""
    shown = (" " if unicodedata.category(each) == "Cc" else each for each in text)
    return unicodedata.normalize("NFC", " ".join("".join(shown).split()))


Name = Annotated[str, AfterValidator(one_line)]
HeadingDeg = Annotated[float, Field(ge=-360, le=360)]
LatitudeDeg = Annotated[float, Field(ge=-90, le=90)]
LongitudeDeg = Annotated[float, Field(ge=-360, le=360)]


class Place(Document):
    lat: LatitudeDeg
    lon: LongitudeDeg
    alt_ft: AltitudeFt


class Start(Place):
    name: Name | None = None
    heading_deg: HeadingDeg
    airspeed_kt: AirspeedKt | None = None  # the speed to hold; else the profile's


class Waypoint(Place):
    name: Name | None = None
    airspeed_kt: AirspeedKt | None = None  # the speed to hold from the leg that ends here onward
