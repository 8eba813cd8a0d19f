"""Where to aim when it is not at the window: along a leg, or round again for room to turn.

Offsets over the ground are complex numbers, north + east j, so a phase is a true bearing.
"""

from cmath import phase, rect
from math import atan, atan2, copysign, degrees, hypot, radians, sin, tan

from ..aircraft.profile import Profile
from ..aircraft.state import State
from ..aircraft.units import GRAVITY_FPS2, clamp, true_airspeed_fps
from .geodesy import Landmark
from .performance import Turning, steepest_climb_deg
from .turns import SWING_RADII, can_turn_away

_LOOK_AHEAD_S = 15.0
_LOOK_AHEAD_RADII = 1.2  # any nearer, and the turn onto the leg would swing through it
_OUTBOUND_RADII = 3.0
_SWING_ENDS_S = (5.0, 14.0)  # before the window, so that the last seconds go to the window alone
_TIGHTER = 1.15  # than the circle through a window, so as to gain on it
_NEAR_MISS_FT = 30.0  # not worth going round for
_SWING_GAIN = 1.5  # 1 is a circle; more makes up for the end, where the swing fades
_MOST_LOWERING_RAD = 0.25
_LOST_TURN_WEIGHT = 3.0  # the swing yields to it generously
_SURE_RADII = 1.06  # a turn is judged this much wider, since later it is too late to turn away
_TURN_USED = (0.95, 0.75)  # of the tightest turn: where a swing stops, and begins to yield
_EASY_RADII = 1.3  # the tightest arc of a swing
_REVERSAL_ROLLS = 4.0  # the time to roll from one turn into the other, and to settle
_EASED_FT = 450.0  # the furthest from the flight path, which rounds off a change of slope
_BEYOND_S = 0.7  # aim this far through a window, or rules lunge at its last few feet
_ZOOM_SHARE = 0.2  # of its speed, that an aircraft may trade for height


def _ramp(value: float, none_at: float, all_at: float) -> float:
    return clamp((value - none_at) / (all_at - none_at), 0, 1)


class LegAim:
    """The aim point on one leg: a little way along its line, and at last the window."""

    def __init__(
        self,
        profile: Profile,
        turning: Turning,
        origin: Landmark,
        window: Landmark,
        state: State,
        lead_deg: float = 0.0,
    ) -> None:
        self._profile, self._turning = profile, turning
        self._origin, self._window = origin, window
        self._radius_ft = turning.radius_ft
        self._look_ft = max(_LOOK_AHEAD_S * turning.speed_fps, _LOOK_AHEAD_RADII * self._radius_ft)
        self._lead = rect(1, radians(lead_deg))
        self._length_ft = max(hypot(*window.seen_from(state.lat_deg, state.lon_deg)), 1.0)
        self._rise_ft = window.alt_ft - state.alt_ft
        self._outbound_side = 0.0  # while flying away from the window: 1 on the right of the line
        self._gone_round = False

    def go_round_if_tight(self, state: State, window: complex, reach_ft: float) -> bool:
        """Start a racetrack if the window is inside the turn, and that spends no try at it."""
        ground = complex(state.north_fps, state.east_fps)
        if self._gone_round or abs(window) > 4 * self._radius_ft or not ground or not window:
            return False
        turning = self._turning
        radius_ft = _SURE_RADII * self._widest_radius_ft(state, window / abs(window))
        seen = window * abs(ground) / ground
        side = copysign(1, seen.imag)
        if seen.real > 0:
            seen *= rect(1, side * self._turn_lost_rad(state, abs(window)))
        aside_ft = abs(seen.imag)
        rolling_ft = abs(ground) * turning.roll_s
        rolled = clamp(side * state.roll_deg / turning.bank_deg, -1, 1)
        toward_ft, away_ft = (seen.real - rolling_ft * (1 + way) for way in (-rolled, rolled))
        if hypot(toward_ft, radius_ft - aside_ft) > radius_ft - _NEAR_MISS_FT:
            return False
        if not can_turn_away(away_ft, aside_ft, radius_ft, reach_ft):
            return False
        self._outbound_side, self._gone_round, self._rise_ft = -side, True, 0.0
        return True

    def bank_needed_deg(self, state: State, window: complex) -> float:
        """For a circle through the window, a little tightened; none while flying away from it."""
        ground = complex(state.north_fps, state.east_fps)
        seen = window * ground.conjugate()
        if self._outbound_side or seen.real <= 0:
            return 0.0
        sideways_fps2 = 2 * abs(ground) * abs(seen.imag) / abs(window) ** 2
        return degrees(atan(_TIGHTER * sideways_fps2 / GRAVITY_FPS2))

    def aim(self, state: State, window: complex) -> tuple[complex, float]:
        """The aim point's offset, and its height above the aircraft."""
        line = window - complex(*self._origin.seen_from(state.lat_deg, state.lon_deg))
        aim = self._over_ground(state, window, line / abs(line) if line else 1)
        height_ft = self._height_ft(state, abs(window), abs(aim))
        # Nearer on the same ray: rules are in no hurry about a point that is far away.
        ahead_ft = _LOOK_AHEAD_S * self._turning.speed_fps
        if abs(window) <= ahead_ft:
            ground = complex(state.north_fps, state.east_fps)
            return aim + _BEYOND_S * ground, height_ft - _BEYOND_S * state.down_fps
        nearer = ahead_ft / abs(aim)
        path_ft = -state.down_fps * ahead_ft / (hypot(state.north_fps, state.east_fps) + 1.0)
        return aim * nearer, clamp(height_ft * nearer, path_ft - _EASED_FT, path_ft + _EASED_FT)

    def _over_ground(self, state: State, window: complex, course: complex) -> complex:
        arrival = course * self._lead
        if self._gone_round:
            course = arrival
        along = window / course  # real: still to go; imaginary: how far right the line lies
        radius_ft, look_ft = self._radius_ft, self._look_ft
        if side := self._outbound_side:
            inbound_ft = max(_OUTBOUND_RADII * radius_ft, look_ft)
            if along.real < inbound_ft or -side * along.imag < 1.5 * radius_ft:
                return complex(-look_ft, along.imag + side * 2.2 * radius_ft) * course
            self._outbound_side = 0.0
        if abs(window) < SWING_RADII * radius_ft:
            return window * rect(1, self._swing_rad(state, window, arrival))
        return complex(look_ft, along.imag) * course if along.real > look_ft else window

    def _swing_rad(self, state: State, window: complex, arrival: complex) -> float:
        """How wide of the window to aim, for an arc that ends on the course of arrival."""
        distance_ft, speed_fps = abs(window), self._turning.speed_fps
        radius_ft = self._widest_radius_ft(state, arrival)
        reversing_ft = _REVERSAL_ROLLS * self._turning.roll_s * speed_fps
        widest_rad = max(distance_ft - reversing_ft, 0) / (2 * _EASY_RADII * radius_ft)
        widest_rad = max(
            widest_rad - _LOST_TURN_WEIGHT * self._turn_lost_rad(state, distance_ft), 0
        )
        # Rules lag behind their aim, so the swing also yields as the window nears the turn circle.
        off_rad = phase(window * complex(state.north_fps, -state.east_fps))
        turn_used = 2 * radius_ft * abs(sin(off_rad)) / max(distance_ft, 1.0)
        share = min(_ramp(distance_ft / speed_fps, *_SWING_ENDS_S), _ramp(turn_used, *_TURN_USED))
        return share * clamp(_SWING_GAIN * phase(window / arrival), -widest_rad, widest_rad)

    def _widest_radius_ft(self, state: State, course: complex) -> float:
        """Over the ground, in a turn onto `course` through the wind that the drift shows."""
        speed_fps, ground = self._turning.speed_fps, complex(state.north_fps, state.east_fps)
        air_fps = true_airspeed_fps(state.airspeed_kt, state.alt_ft)
        wind = ground - rect(air_fps, radians(state.heading_deg))
        fastest_fps = max(abs(ground), speed_fps + (wind / course).real)
        return self._radius_ft * (fastest_fps / speed_fps) ** 2

    def _turn_lost_rad(self, state: State, distance_ft: float) -> float:
        """Lowering the flight path toward the window unloads the wing, and so slows the turn."""
        path_rad = atan2(-state.down_fps, hypot(state.north_fps, state.east_fps))
        lowering_rad = path_rad - atan2(self._window.alt_ft - state.alt_ft, distance_ft)
        return clamp(lowering_rad, 0, _MOST_LOWERING_RAD) * tan(radians(self._turning.bank_deg))

    def _height_ft(self, state: State, window_ft: float, aim_ft: float) -> float:
        """On an even slope to the window; if that is out of reach, on the steepest steady one."""
        above_ft = self._window.alt_ft - state.alt_ft
        height_ft = above_ft - self._rise_ft * clamp((window_ft - aim_ft) / self._length_ft, 0, 1)
        zoom_ft = _ZOOM_SHARE * self._turning.speed_fps**2 / GRAVITY_FPS2
        if abs(height_ft) < zoom_ft:
            return height_ft
        up_deg = steepest_climb_deg(self._profile, state.alt_ft)
        slope = tan(radians(up_deg if height_ft > 0 else self._profile.limits.descent_deg))
        most_ft = slope * aim_ft
        if abs(above_ft) < slope * window_ft + zoom_ft:
            most_ft += zoom_ft * min(aim_ft / max(window_ft, 1.0), 1.0)
        return clamp(height_ft, -most_ft, most_ft)
