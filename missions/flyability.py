"""The legs of a mission that an aircraft cannot fly, and what would fix each."""

import math
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ..aircraft.profile import Profile
from ..aircraft.units import FEET_PER_NM, clamp
from .mission import Mission
from .performance import BANK_MARGIN_DEG, steepest_climb_deg
from .place import Place
from .turns import PlannedLeg, plan_legs

_SLOWEST_OVER_STALL = 1.2
_SLOWEST_TURN_OVER_STALL = 1.4

Fault = Literal["too tight", "too steep", "too high", "too slow", "too fast"]


class Problem(NamedTuple):
    leg: int  # counted from 1: leg n ends at waypoint n
    to: str | None
    fault: Fault
    cause: str
    fix: str

    def __str__(self) -> str:
        to = f" (to {self.to})" if self.to else ""
        return f"leg {self.leg}{to} is {self.fault}: {self.cause}. To fix it, {self.fix}"


_Finding = tuple[Fault, str, str]


def find_problems(mission: Mission, profile: Profile) -> list[Problem]:
    problems = []
    reached_ft, airspeed_kt = mission.start.alt_ft, None
    legs = zip(plan_legs(mission, profile), mission.waypoints, strict=True)
    for number, (leg, waypoint) in enumerate(legs, 1):
        lowest_ft, highest_ft = _reachable_ft(leg, reached_ft, waypoint, profile)
        findings = [
            *(_speed(leg.airspeed_kt, profile) if leg.airspeed_kt != airspeed_kt else ()),
            *_turn(leg, mission, profile),
            *_height(leg, reached_ft, waypoint, (lowest_ft, highest_ft), profile),
        ]
        problems += [Problem(number, waypoint.name, *finding) for finding in findings]
        reached_ft, airspeed_kt = clamp(waypoint.alt_ft, lowest_ft, highest_ft), leg.airspeed_kt
    return problems


def _speed(airspeed_kt: float, profile: Profile) -> Iterator[_Finding]:
    limits, asked = profile.limits, f"it asks for {airspeed_kt:.0f} kt"
    slowest_kt = math.ceil(_SLOWEST_OVER_STALL * limits.stall_kt)
    if airspeed_kt < slowest_kt:
        cause = f"{asked}, and the {profile.name} stalls at {limits.stall_kt:.0f} kt"
        yield "too slow", cause, f"set airspeed_kt to {slowest_kt} or more"
    elif airspeed_kt > limits.max_kt:
        cause = f"{asked}, and the {profile.name}'s limit is {limits.max_kt:.0f} kt"
        yield "too fast", cause, f"set airspeed_kt near {profile.cruise.airspeed_kt:.0f}"


def _turn(leg: PlannedLeg, mission: Mission, profile: Profile) -> Iterator[_Finding]:
    if not leg.too_tight:
        return
    room_ft, limits = leg.turning.room_ft(leg.entry_deg), profile.limits
    limit_deg = min(mission.max_bank_deg or 90.0, limits.bank_deg)
    cause = (
        f"turning {abs(leg.entry_deg):.0f}° at {leg.airspeed_kt:.0f} kt within {limit_deg:.0f}° of"
        f" bank takes {_nm(room_ft)}, and it has {_nm(leg.length_ft)}"
    )
    cause += ", so the aircraft will go round for it" if leg.goes_round else ""
    fixes = [f"lengthen it to {_nm(room_ft)}"]
    tighter = 0.9 * leg.length_ft / room_ft  # the roll into the turn does not shrink with it
    slower_kt = 5 * math.floor(leg.airspeed_kt * math.sqrt(tighter) / 5)
    if slower_kt >= _SLOWEST_TURN_OVER_STALL * limits.stall_kt:
        fixes.append(f"set airspeed_kt to {slower_kt}")
    steeper_rad = math.atan2(math.tan(math.radians(leg.turning.bank_deg)), tighter)
    steeper_deg = math.ceil(math.degrees(steeper_rad) + BANK_MARGIN_DEG)
    if steeper_deg <= limits.bank_deg:
        fixes.append(f"set max_bank_deg to {steeper_deg}")
    yield "too tight", cause, ", or ".join(fixes)


def _reachable_ft(
    leg: PlannedLeg, from_ft: float, to: Place, profile: Profile
) -> tuple[float, float]:
    climb_deg = steepest_climb_deg(profile, (from_ft + to.alt_ft) / 2)
    descent_ft = leg.length_ft * math.tan(math.radians(profile.limits.descent_deg))
    return from_ft - descent_ft, from_ft + leg.length_ft * math.tan(math.radians(climb_deg))


def _height(
    leg: PlannedLeg, from_ft: float, to: Place, reachable_ft: tuple[float, float], profile: Profile
) -> Iterator[_Finding]:
    ceiling_ft, nearest_ft = profile.limits.ceiling_ft, clamp(to.alt_ft, *reachable_ft)
    if ceiling_ft is not None and to.alt_ft > ceiling_ft:
        cause = f"it ends at {to.alt_ft:,.0f} ft, above the {profile.name}'s ceiling"
        yield "too high", cause, f"lower it to well under {ceiling_ft:,.0f} ft"
    elif abs(nearest_ft - to.alt_ft) > 1:
        asked_deg, most_deg = (
            math.degrees(math.atan2(abs(alt_ft - from_ft), leg.length_ft))
            for alt_ft in (to.alt_ft, nearest_ft)
        )
        climbs = to.alt_ft > from_ft
        cause = (
            f"it {'climbs' if climbs else 'descends'} at {asked_deg:.1f}° from {from_ft:,.0f} ft,"
            f" and the {profile.name} manages {most_deg:.1f}°"
        )
        within_ft = 10 * (math.floor if climbs else math.ceil)(nearest_ft / 10)
        fix = f"{'lower' if climbs else 'raise'} its end to {within_ft:,} ft"
        if nearest_ft != from_ft:
            longer = (to.alt_ft - from_ft) / (nearest_ft - from_ft)
            fix += f", or lengthen it to {_nm(leg.length_ft * longer)}"
        yield "too steep", cause, fix


def _nm(distance_ft: float) -> str:
    """Rounded up, so that a length given as a fix is enough."""
    decimals = 2 if distance_ft < 10 * FEET_PER_NM else 0
    return f"{math.ceil(distance_ft / FEET_PER_NM * 10**decimals) / 10**decimals:,.{decimals}f} nm"
