"""The air that a headless flight meets."""

from pydantic import Field

from ..aircraft.errors import Refusal, unknown
from ..aircraft.files import Document


class Weather(Document):
    name: str = "calm"
    wind_kt: float = Field(default=0, ge=0, le=200)
    wind_share_of_cruise: float = Field(default=0, ge=0, le=0.9)  # adds to `wind_kt`
    wind_from_deg: float | None = Field(default=None, ge=-360, le=360)  # else drawn per flight
    gust_fps: float = Field(default=0, ge=0, le=100)  # vertical, redrawn each second; half sideways
    turbulence: int = Field(default=0, ge=0, le=7)  # MIL-F-8785C severity
    delay_s: float = Field(default=0, ge=0, le=2)  # between a decision and its effect


CALM = Weather()
PAPER = Weather(name="paper", gust_fps=10)
ROUGH = Weather(name="rough", wind_share_of_cruise=0.1, turbulence=3, delay_s=0.2)
WEATHERS = {weather.name: weather for weather in (CALM, PAPER, ROUGH)}


def named_weather(name: str, **changes: float | None) -> Weather:
    """One of the named weathers, with any of its fields set singly."""
    if name not in WEATHERS:
        raise Refusal(unknown("weather", name, WEATHERS))
    given = {field: value for field, value in changes.items() if value is not None}
    if "wind_kt" in given:
        given["wind_share_of_cruise"] = 0
    return Weather.checked(WEATHERS[name].plain() | given, "weather")
