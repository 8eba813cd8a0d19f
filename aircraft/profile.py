"""An aircraft's profile: where it cruises, what its controls do, and its limits."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from .errors import Refusal
from .files import Document, Versioned, read_yaml, write_text, yaml_text
from .flight_model import FlightModel
from .units import GRAVITY_FPS2, true_airspeed_fps

BUNDLED_PROFILES = Path(__file__).parent / "profiles"
FLIGHTGEAR_PREFIX = "flightgear:"  # before the name of one of FlightGear's own aircraft
FITTED_PREFIX = "fg-"  # likewise, once it has a profile

AirspeedKt = Annotated[float, Field(ge=10, le=1500)]
AltitudeFt = Annotated[float, Field(ge=-1500, le=100_000)]
BankDeg = Annotated[float, Field(ge=5, le=85)]


class Cruise(Document):
    """The flight condition for training, and the size of random courses."""

    airspeed_kt: AirspeedKt
    alt_ft: AltitudeFt
    throttle: float = Field(ge=0, le=1)
    slope_deg: float = Field(ge=0, le=20)  # the steepest leg of a random course
    turn_room: float = Field(default=1.0, ge=1, le=20)  # stretches courses for a slow turner


class Response(Document):
    """What full travel of each control does at cruise, with the control's sign."""

    roll_rate_dps: float = Field(ge=-5000, le=5000)
    roll_lag_s: float = Field(ge=0.01, le=30)
    load_g: float = Field(ge=-200, le=200)
    load_lag_s: float = Field(ge=0.01, le=30)
    side_g: float = Field(ge=-200, le=200)
    acceleration_kt_per_s: float = Field(ge=0.01, le=500)


class Limits(Document):
    """The envelope, in clean configuration."""

    stall_kt: AirspeedKt
    stall_alpha_deg: float = Field(gt=0, le=60)
    max_kt: AirspeedKt
    bank_deg: BankDeg  # the steepest level turn that a policy may ask for
    max_load_g: float = Field(gt=1, le=12)
    min_load_g: float = Field(ge=-6, lt=1)
    climb_deg: float = Field(ge=0, le=90)  # the steepest steady climb, at cruise height
    descent_deg: float = Field(gt=0, le=90)  # the steepest steady descent, at idle
    ceiling_ft: AltitudeFt | None = None  # the highest level flight at cruise speed


class FlightGearSetup(Document):
    aircraft: str | None = None  # one of FlightGear's own, flown in place of the JSBSim model
    input: Literal["ctrls", "generic"] = "ctrls"


class Profile(Versioned):
    name: str
    model: str | None = None  # a JSBSim model's name or folder; none if only FlightGear runs it
    cruise: Cruise
    response: Response
    limits: Limits
    flightgear: FlightGearSetup = FlightGearSetup()
    flight_model: FlightModel | None = None  # stands in for a model that only FlightGear runs

    @model_validator(mode="after")
    def _can_fly(self) -> Self:
        if not (self.model or self.flight_model or self.flightgear.aircraft):
            raise ValueError("model: give the name or the folder of its JSBSim model")
        if not self.limits.stall_kt < self.cruise.airspeed_kt < self.limits.max_kt:
            raise ValueError("cruise: airspeed_kt must lie between stall_kt and max_kt")
        for name in ("roll_rate_dps", "load_g"):
            if abs(getattr(self.response, name)) < 0.01:
                raise ValueError(f"response: {name} must not be 0, or nearly so")
        return self

    @property
    def true_airspeed_fps(self) -> float:
        return true_airspeed_fps(self.cruise.airspeed_kt, self.cruise.alt_ft)

    @property
    def course_unit_ft(self) -> float:
        """The room that this aircraft needs to turn: random courses are measured in it."""
        speed_fps = self.true_airspeed_fps
        return max(speed_fps**2 / GRAVITY_FPS2, 12 * speed_fps) * self.cruise.turn_room

    @property
    def provisional(self) -> bool:
        return self.name.startswith(FLIGHTGEAR_PREFIX)

    def is_called(self, name: str) -> bool:
        """One of FlightGear's own is the same aircraft before and after it has a profile."""
        own = self.flightgear.aircraft
        aliases = (f"{FLIGHTGEAR_PREFIX}{own}", f"{FITTED_PREFIX}{own}") if own else ()
        return name == self.name or name.partition("@")[0] in aliases

    def require_measured(self) -> None:
        if self.provisional:
            raise Refusal(
                f"nothing is known yet of how {self.name} flies: record it, make its profile with"
                " 'rpilot fit TRACE --out PROFILE.yaml', then pass --aircraft PROFILE.yaml"
            )

    def save(self, path: Path) -> None:
        write_text(path, yaml_text(self.plain()))


def read_profile(path: Path) -> Profile:
    profile = Profile.checked(read_yaml(path), path)
    if profile.model and (beside := path.parent / profile.model).exists():
        return profile.but(model=str(beside.resolve()))
    return profile


def provisional_profile(name: str) -> Profile:
    """For `flightgear:NAME` or `flightgear:NAME@KNOTS`: enough to start it and record a flight."""
    found = re.fullmatch(rf"{FLIGHTGEAR_PREFIX}(\w[\w.+-]*)(?:@(\d{{2,3}}))?", name)
    if not found:
        raise Refusal(
            f"'{name}': write flightgear:NAME, or flightgear:NAME@KNOTS to give its cruise speed"
        )
    airspeed_kt = float(found[2] or 100)
    fields = {
        "name": name,
        "cruise": {"airspeed_kt": airspeed_kt, "alt_ft": 5000, "throttle": 0.75, "slope_deg": 2},
        "response": {
            "roll_rate_dps": 60,
            "roll_lag_s": 0.3,
            "load_g": -4,
            "load_lag_s": 0.4,
            "side_g": 0.3,
            "acceleration_kt_per_s": 4,
        },
        "limits": {
            "stall_kt": airspeed_kt / 2,
            "stall_alpha_deg": 15,
            "max_kt": 1.45 * airspeed_kt,
            "bank_deg": 55,
            "max_load_g": 3.5,
            "min_load_g": -1,
            "climb_deg": 5,
            "descent_deg": 6,
        },
        "flightgear": {"aircraft": found[1], "input": "generic"},
    }
    return Profile.checked(fields, name)
