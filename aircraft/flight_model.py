"""A flight model fitted to traces, for an aircraft that only FlightGear can run."""

from typing import Any, Self

from pydantic import Field, model_validator

from .errors import unknown
from .files import Document

PITCH_TERMS = (
    "constant",
    "alpha",
    "alpha_squared",
    "pitch_rate",
    "weight",
    "elevator",
    "power",
    "power_by_speed",
)
ROLL_TERMS = (
    "constant",
    "sideslip",
    "roll_rate",
    "yaw_rate",
    "aileron",
    "rudder",
    "power",
    "alpha",
)
# Forces are in g, at the centre of gravity but for the two at the seat; moments in rad/s².
PITCH_EQUATIONS = ("forward_g", "upward_g", "seat_upward_g", "pitching")
ROLL_EQUATIONS = ("sideways_g", "seat_sideways_g", "rolling", "yawing")


def pitch_terms(
    pressure: Any, speed: Any, alpha: Any, pitch_rate: Any, weight: Any, elevator: Any, power: Any
) -> tuple[Any, ...]:
    """Of numbers or of arrays. Pressure and speed are 1 at cruise, and angles are in radians.

    `weight` is the share of the weight that acts through the floor: it stands in for the rate
    of change of alpha.
    """
    damping = pressure / speed
    return (
        pressure,
        pressure * alpha,
        pressure * alpha * alpha,
        damping * pitch_rate,
        damping * weight,
        pressure * elevator,
        power,
        power * (speed - 1),
    )


def roll_terms(
    pressure: Any,
    speed: Any,
    sideslip: Any,
    roll_rate: Any,
    yaw_rate: Any,
    aileron: Any,
    rudder: Any,
    power: Any,
    alpha: Any,
) -> tuple[Any, ...]:
    damping = pressure / speed
    return (
        pressure,
        pressure * sideslip,
        damping * roll_rate,
        damping * yaw_rate,
        pressure * aileron,
        pressure * rudder,
        power,
        pressure * alpha,
    )


class FlightModel(Document):
    """Each equation is a sum of terms. A term that it leaves out counts for nothing."""

    delay_s: float = Field(ge=0, le=1)  # from the stick to the surfaces
    engine_lag_s: float = Field(ge=0.05, le=30)
    equations: dict[str, dict[str, float]]
    explained: dict[str, float] = {}  # the share of each equation's variance in the traces

    @model_validator(mode="after")
    def _known_terms(self) -> Self:
        for names, terms in ((PITCH_EQUATIONS, PITCH_TERMS), (ROLL_EQUATIONS, ROLL_TERMS)):
            for name in names:
                if name not in self.equations:
                    raise ValueError(f"equations: there must be one called {name}")
                for term in self.equations[name].keys() - set(terms):
                    raise ValueError(f"equations: {name}: {unknown('term', term, terms)}")
        return self

    def rows(self, names: tuple[str, ...], terms: tuple[str, ...]) -> list[list[float]]:
        return [[self.equations[name].get(term, 0.0) for term in terms] for name in names]
