"""The air that a headless flight meets."""

import numpy as np
from pydantic import Field

from ..aircraft.errors import Refusal, unknown
from ..aircraft.files import Document
from ..aircraft.units import FPS_PER_KNOT


class Weather(Document):
    name: str = "calm"
    wind_kt: float = Field(default=0, ge=0, le=200)
    wind_share_of_cruise: float = Field(default=0, ge=0, le=0.9)  # adds to `wind_kt`
    wind_from_deg: float | None = Field(default=None, ge=-360, le=360)  # else drawn per flight
    gust_fps: float = Field(default=0, ge=0, le=100)  # vertical, redrawn each second; half sideways
    turbulence: int = Field(default=0, ge=0, le=7)  # MIL-F-8785C severity
    delay_s: float = Field(default=0, ge=0, le=2)  # between a decision and its effect

    def wind(self, rng: np.random.Generator, cruise_fps: float) -> tuple[float, float]:
        """One flight's steady wind: its speed in ft/s, and where it blows from in degrees."""
        drawn_deg = rng.uniform(0, 360)  # always, so that the draws after it stay the same
        from_deg = drawn_deg if self.wind_from_deg is None else self.wind_from_deg
        return self.wind_kt * FPS_PER_KNOT + self.wind_share_of_cruise * cruise_fps, from_deg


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
