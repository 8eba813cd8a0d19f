"""One leg to a window in the learned dynamics, under every gust at once.

The aircraft is linear here, and so are the rules near straight flight. The covariance of the
state can then be carried down the leg exactly, which gives the expected cost without sampling;
carrying its sensitivity back up the leg gives the cost's gradient.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ...aircraft.profile import Profile
from ...aircraft.state import STICK, Controls, State
from ...bridges.simulator import DECISION_S
from ...missions.courses import LEG_UNITS
from ...missions.geodesy import distance_and_course
from ...missions.navigator import Navigator
from ..dynamics import COURSE_DEG, MOTION, MOVED, POSITION, SENSED, Dynamics, Matrix, straight_leg
from ..pilot import Situation
from ..quantities import QUANTITIES, Quantity
from .aims import RUDDER_COST, THROTTLE_COST, Aims, Tally
from .schema import Stage


class Doubt(NamedTuple):
    """An aircraft that the rules must also suit, so that they keep a margin."""

    delay_decisions: int
    control_strength: float
    weight: float


_REMEMBERED = 4  # decisions: enough for the longest delay

# The state: what is sensed, the motion a decision ago, past controls (newest first), the trim.
_SENSED, _CONTROLS = len(SENSED), len(MOVED)
_PAST = _SENSED + len(MOTION)
_TRIM = _PAST + _REMEMBERED * _CONTROLS
SIZE = _TRIM + _CONTROLS

_LONGEST_S = 20.0  # of a leg; the middle of a longer one is more of the same
_SAMPLES = 30
_TURN_DEG = 28.0  # a typical turn onto a leg
_MISTRIM = (1.5, 0.07)  # typical, as a roll rate in deg/s and a load in g
_MISTRIM_WANDER = 0.01  # the share of that variance added each decision, by turns and power
_MEAN_OF_ABSOLUTE = math.sqrt(2 / math.pi)  # of a normal variable, per standard deviation
_FULL_CONTROL_COST = 20.0
_FULL_THROTTLE_COST = 0.1
_BOLD_GOAL_COST = 2.0
_LATE_TURN_COST = 3.0
_LINING_UP = slice(-80, -40)  # decisions before the window
_SPEED_COST = 100.0


class LegModel:
    """Gains have one row per decision and, in it, one for each control and then each trim rate."""

    def __init__(
        self,
        dynamics: Dynamics,
        profile: Profile,
        stage: Stage,
        aims: Aims,
        doubts: Sequence[Doubt],
    ) -> None:
        self._dynamics, self._profile, self._aims, self._doubts = dynamics, profile, aims, doubts
        leg_s = float(np.mean(LEG_UNITS)) * profile.course_unit_ft / profile.true_airspeed_fps
        self.decisions = round(min(leg_s, _LONGEST_S) / DECISION_S)
        self._mission = straight_leg(profile, self.decisions * DECISION_S)
        start = self._mission.start
        ft_per_lon = 1e3 * distance_and_course(start.lat, start.lon, start.lat, start.lon + 1e-3)[0]
        self._position_ft = dynamics.spread[: len(POSITION)] * [ft_per_lon, 1]
        transitions = [self._transition(doubt) for doubt in doubts]
        self._free, self._forced = (np.array(each) for each in zip(*transitions, strict=True))
        # Kept between calls: fresh memory for these costs as much as the arithmetic.
        self._steps, self._carried = np.empty((2, self.decisions, *self._free.shape))
        self._outset, self._surprise = self._uncertainty(leg_s)
        self._watched, self._boldness_costs, self._powers = self._watch(stage)
        # A stretch from the middle stands in for the part of a long leg that is left out.
        self._per_s = np.full(self.decisions, 1 / leg_s)
        self._per_s[-120:-80] *= 1 + (leg_s / DECISION_S - self.decisions) / 40

    def linearise(self, measures: Mapping[str, Quantity]) -> dict[str, tuple[Matrix, Matrix]]:
        """Each quantity down the undisturbed leg, and its slope against the state."""
        start, window = self._mission.start, self._mission.waypoints[0]
        level = dict.fromkeys(State._fields, 0) | {
            name: self._dynamics.usual[SENSED.index(name)] for name in ("pitch_deg", "alpha_deg")
        }
        level |= {"lon_deg": start.lon, "alt_ft": start.alt_ft, "agl_ft": start.alt_ft, "load_g": 1}
        level |= {"heading_deg": COURSE_DEG, "airspeed_kt": self._profile.cruise.airspeed_kt}
        level |= {"north_fps": -self._profile.true_airspeed_fps}
        nudge = 1e-5
        nudges = zip(SENSED, (nudge * self._dynamics.spread).tolist(), strict=True)
        states = [level, *(level | {name: level[name] + size} for name, size in nudges)]
        navigator, readings = Navigator(self._mission, self._profile), []
        # Sampled more closely as the window nears, where the slopes change fastest.
        sampled = np.unique(self.decisions - np.geomspace(1, self.decisions, _SAMPLES).round())
        for lat in np.interp(sampled, [0, self.decisions], [start.lat, window.lat]).tolist():
            for fields in states:
                state = State._make((fields | {"lat_deg": lat}).values())
                situation = Situation(state, navigator.sight(state), Controls())
                readings.append([measure(situation) for measure in measures.values()])
        blend = np.array(
            [np.interp(range(self.decisions), sampled, each) for each in np.eye(len(sampled))]
        )
        table = blend.T @ np.reshape(readings, (len(sampled), len(states), -1)).transpose(2, 0, 1)
        slopes = np.zeros((*table.shape[:2], SIZE))
        slopes[..., :_SENSED] = (table[..., 1:] - table[..., :1]) / nudge
        return {name: (table[row, :, 0], slopes[row]) for row, name in enumerate(measures)}

    def cost(self, gains: Matrix) -> tuple[float, Matrix]:
        """The expected cost of the leg, and its gradient against the gains."""
        steps, carried, watched = self._steps, self._carried, self._watched
        np.matmul(self._forced, gains[:, None], out=steps)
        steps += self._free
        covariance, seen = self._outset, []
        for step, carry in zip(steps, carried, strict=True):
            covariance = np.matmul(step, covariance, out=carry) @ step.mT + self._surprise
            seen.append(watched @ covariance)
        cost, by_variance = self._judge((np.array(seen) * watched).sum(axis=-1))
        by_watched = watched.T * by_variance[:, :, None]
        gradient, later = np.empty_like(gains), 0.0
        for now in reversed(range(self.decisions)):
            later = later + by_watched[now] @ watched
            gradient[now] = 2 * (self._forced.mT @ later @ carried[now]).sum(axis=0)
            later = steps[now].mT @ later @ steps[now]
        return cost, gradient

    def _judge(self, variances: Matrix) -> tuple[float, Matrix]:
        """The cost of the variances [decision, doubt, watched], and its gradient against them."""
        misses, moves, boldness = np.split(
            variances, [len(POSITION), len(POSITION) + _CONTROLS], -1
        )
        gradient = np.zeros_like(variances)
        by_misses, by_moves, by_boldness = np.split(
            gradient, [len(POSITION), -boldness.shape[-1]], -1
        )
        move_sizes = np.sqrt(np.maximum(moves, 0) + 1e-8)
        travels = _MEAN_OF_ABSOLUTE * np.tensordot(self._per_s, move_sizes, 1)
        stick, others = np.array([1, 1, 0, 0]), np.array([0, 0, RUDDER_COST, THROTTLE_COST])
        weights, powers = self._boldness_costs, self._powers
        excesses = (weights[:, None] * boldness**powers).mean(axis=0).sum(axis=-1)
        total = 0.0
        for index, doubt in enumerate(self._doubts):
            travel = travels[index]
            tally = np.array(
                [misses[-1, index].sum(), travel @ stick, travel @ others + excesses[index]]
            )
            cost = self._aims.cost(Tally(*tally))
            nudged = tally + np.diag(1e-6 * (tally + 1e-3))
            by_miss, by_stick, by_other = doubt.weight * np.array(
                [(self._aims.cost(Tally(*row)) - cost) / (row - tally).sum() for row in nudged]
            )
            total += doubt.weight * cost
            by_misses[-1, index] = by_miss
            by_travel = _MEAN_OF_ABSOLUTE * (by_stick * stick + by_other * others)
            by_moves[:, index] = np.outer(self._per_s, by_travel) / (2 * move_sizes[:, index])
            by_power = weights * powers * boldness[:, index] ** (powers - 1)
            by_boldness[:, index] = by_other * by_power / self.decisions
        return total, gradient

    def _transition(self, doubt: Doubt) -> tuple[Matrix, Matrix]:
        """How the state moves on by itself, and how the rules' outputs move it."""
        free, forced = np.zeros((SIZE, SIZE)), np.zeros((SIZE, 2 * _CONTROLS))
        free[:_SENSED, :_SENSED] = np.eye(_SENSED)
        free[:_SENSED, len(POSITION) : _PAST] += self._dynamics.by_motion
        free[_SENSED:_PAST, len(POSITION) : _SENSED] = np.eye(len(MOTION))
        # Controls from the one being decided backward; the delay picks the two that now act.
        by_decision = np.zeros((SIZE, (_REMEMBERED + 1) * _CONTROLS))
        by_decision[_PAST:_TRIM, : _REMEMBERED * _CONTROLS] = np.eye(_REMEMBERED * _CONTROLS)
        acting = slice(doubt.delay_decisions * _CONTROLS, (doubt.delay_decisions + 2) * _CONTROLS)
        by_decision[:_SENSED, acting] = doubt.control_strength * self._dynamics.by_controls
        free[:, _PAST:_TRIM] = by_decision[:, _CONTROLS:]
        free[:, _TRIM:] = forced[:, :_CONTROLS] = by_decision[:, :_CONTROLS]
        free[_TRIM:, _TRIM:] = np.eye(_CONTROLS)
        forced[_TRIM:, _CONTROLS:] = DECISION_S * np.eye(_CONTROLS)
        return free, forced

    def _uncertainty(self, leg_s: float) -> tuple[Matrix, Matrix]:
        """The covariance at the start of the leg, and what each decision adds to it."""
        profile, flown_s = self._profile, self.decisions * DECISION_S
        # Scaled so that a shortened leg asks for the same bank and pull as a whole one.
        per_rad_ft = flown_s**2 / leg_s * profile.true_airspeed_fps
        aside_ft = per_rad_ft * np.radians([_TURN_DEG, profile.cruise.slope_deg])
        strengths = np.array([profile.response.roll_rate_dps, profile.response.load_g])
        outset, surprise = np.zeros(SIZE), np.zeros((SIZE, SIZE))
        outset[: len(POSITION)] = (aside_ft / self._position_ft) ** 2
        outset[_TRIM:] = np.square([*(np.array(_MISTRIM) / strengths), 0, 0.2])
        surprise[:_SENSED, :_SENSED] = self._dynamics.surprise
        surprise[_TRIM:, _TRIM:] = np.diag(_MISTRIM_WANDER * outset[_TRIM:])
        return np.diag(outset), surprise

    def _watch(self, stage: Stage) -> tuple[Matrix, Matrix, Matrix]:
        """Rows that read off the miss, each control's move, and each thing that must stay modest.

        The last are shares of their range, and come with a cost at each decision and a power.
        """
        unit, always = np.eye(SIZE), np.ones(self.decisions)
        newest, before = unit[_PAST:][:_CONTROLS], unit[_PAST + _CONTROLS :][:_CONTROLS]
        names = ("roll_deg", "climb_deg", "speed_excess_kt")
        roll, climb, speed = (
            slope[0]
            for _, slope in self.linearise({name: QUANTITIES[name] for name in names}).values()
        )

        def reach(goal: str, styled: float) -> float:
            ranged = stage.goals[goal].range[1] if goal in stage.goals else styled
            return max(min(ranged, 1.3 * styled), 0.7 * ranged, 1e-3)

        # A turn that lasts to the window leaves no bank in hand, and a sharper turn to follow.
        lining_up = np.zeros(self.decisions)
        lining_up[_LINING_UP] = self.decisions / len(lining_up[_LINING_UP])
        spare_throttle = max(1 - self._profile.cruise.throttle, 0.1)
        modest = [
            (row / max(stage.effects[control].range[1], 1e-3), _FULL_CONTROL_COST * always, 2)
            for control, row in zip(STICK, newest - unit[_TRIM:], strict=False)
            if control in stage.effects
        ] + [
            (roll / reach("roll_deg", self._aims.bank_deg), _BOLD_GOAL_COST * always, 2),
            (roll / reach("roll_deg", 90), _LATE_TURN_COST * lining_up, 1),
            (climb / reach("climb_deg", self._aims.climb_deg), _BOLD_GOAL_COST * always, 2),
            ((newest - unit[_TRIM:])[3] / spare_throttle, _FULL_THROTTLE_COST * always, 1),
            (speed / self._profile.cruise.airspeed_kt, _SPEED_COST * always, 1),
        ]
        rows, costs, powers = zip(*modest, strict=True)
        misses = unit[: len(POSITION)] * self._position_ft[:, None]
        return np.array([*misses, *(newest - before), *rows]), np.array(costs).T, np.array(powers)
