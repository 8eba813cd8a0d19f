"""The turn onto each leg of a mission, and how much of it to make before the window."""

import math
from typing import NamedTuple

from ..aircraft.profile import Profile
from ..aircraft.units import clamp, wrap_deg
from .geodesy import lines_between
from .mission import Mission
from .performance import Turning
from .scoring import reach_ft

SWING_RADII = 3.0  # a turn that is begun early begins this far before its window
_ANY_TURN_CIRCLES = 1.3  # a leg this long can begin with any turn, even in a tailwind
_SPARE = 1.6  # room for that wind, and for a lead that is only partly made
_STEEPEST_ENTRY_RAD = 1.0
_LEAD_AFTER_GOING_ROUND_DEG = 45.0


class PlannedLeg(NamedTuple):
    length_ft: float
    course_deg: float
    airspeed_kt: float
    turning: Turning
    entry_deg: float  # the turn that is left to make as the leg begins, positive to the right
    lead_deg: float  # how much of the next turn to make before this leg's window

    @property
    def too_tight(self) -> bool:
        return self.length_ft < self.turning.room_ft(self.entry_deg)

    @property
    def goes_round(self) -> bool:
        """Whether it is too tight, but can be reached by turning away and coming back."""
        turning, entry_rad = self.turning, math.radians(abs(self.entry_deg))
        ahead_ft = self.length_ft * math.cos(entry_rad) - turning.speed_fps * turning.roll_s
        aside_ft = self.length_ft * math.sin(entry_rad)
        clear = can_turn_away(ahead_ft, aside_ft, turning.radius_ft, reach_ft(self.length_ft))
        return self.too_tight and clear


def can_turn_away(ahead_ft: float, aside_ft: float, radius_ft: float, within_ft: float) -> bool:
    """Whether a turn away from a window keeps too far from it to count as the one try."""
    return ahead_ft <= 0 or math.hypot(ahead_ft, radius_ft + aside_ft) > radius_ft + 1.2 * within_ft


def plan_legs(mission: Mission, profile: Profile) -> list[PlannedLeg]:
    """The legs in still air. Only a mission that follows its legs begins a turn early."""
    lines = lines_between([mission.start, *mission.waypoints])
    airspeed_kt = mission.start.airspeed_kt or profile.cruise.airspeed_kt
    heading_deg = mission.start.heading_deg
    legs: list[PlannedLeg] = []
    for line, waypoint in zip(lines, mission.waypoints, strict=True):
        airspeed_kt = waypoint.airspeed_kt or airspeed_kt
        turning = Turning.of(profile, mission.max_bank_deg, airspeed_kt, waypoint.alt_ft)
        turn_deg = wrap_deg(line.course_deg - heading_deg)
        leg = PlannedLeg(line.length_ft, line.course_deg, airspeed_kt, turning, turn_deg, 0.0)
        if legs:
            lead_deg = _lead_deg(legs[-1], leg) if mission.follow_legs else 0.0
            legs[-1] = legs[-1]._replace(lead_deg=lead_deg)
            made_deg = lead_deg or _overshoot_deg(legs[-1], mission.follow_legs)
            leg = leg._replace(entry_deg=wrap_deg(turn_deg - made_deg))
        legs.append(leg)
        heading_deg = line.arrival_deg
    return legs


def _overshoot_deg(leg: PlannedLeg, followed: bool) -> float:
    """How far off the leg's course a turn and then a straight line arrive at its window."""
    radius_ft, entry_rad = leg.turning.radius_ft, math.radians(abs(leg.entry_deg))
    if leg.goes_round or (followed and leg.length_ft > 2 * SWING_RADII * radius_ft):
        return 0.0
    if leg.too_tight:  # it goes by the window with part of its turn still to make
        rolled_ft = max(leg.length_ft - leg.turning.speed_fps * leg.turning.roll_s, 0)
        return math.copysign(math.degrees(rolled_ft / radius_ft), leg.entry_deg) - leg.entry_deg
    along_ft = leg.length_ft - radius_ft * math.sin(entry_rad)
    inside_ft = radius_ft * math.cos(entry_rad)
    tangent_rad = math.asin(radius_ft / max(math.hypot(along_ft, inside_ft), radius_ft))
    overshoot_deg = math.degrees(tangent_rad - math.atan2(inside_ft, along_ft))
    return math.copysign(overshoot_deg, leg.entry_deg)


def _lead_deg(leg: PlannedLeg, following: PlannedLeg) -> float:
    """The part of the turn onto `following` for which that leg is too short, if `leg` has room."""
    circles = following.length_ft / following.turning.room_ft(90)
    side, turn_deg = math.copysign(1, following.entry_deg), abs(following.entry_deg)
    if circles > _ANY_TURN_CIRCLES or (leg.too_tight and not leg.goes_round):
        return 0.0
    needed_deg = turn_deg - math.degrees(math.asin(circles / _SPARE))
    radii = leg.length_ft / leg.turning.radius_ft
    entry_rad = 0.0 if radii > SWING_RADII else math.radians(side * leg.entry_deg)
    entry_rad = clamp(entry_rad, -_STEEPEST_ENTRY_RAD, _STEEPEST_ENTRY_RAD)
    # The smoothest path between two headings ends with a curvature of (4 lead - 2 entry) / length.
    most_deg = math.degrees(2 * entry_rad + min(radii, SWING_RADII)) / 4
    if leg.goes_round:  # it can then come in from any side
        needed_deg, most_deg = turn_deg, _LEAD_AFTER_GOING_ROUND_DEG
    lead_deg = max(min(needed_deg, most_deg), 0.0)
    in_vain = following._replace(entry_deg=turn_deg - lead_deg).too_tight
    return 0.0 if in_vain else side * lead_deg
