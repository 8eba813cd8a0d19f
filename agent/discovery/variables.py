"""Choosing the goal and effect variables from traces."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

import numpy as np
from scipy.ndimage import uniform_filter1d

from ...aircraft.errors import Refusal
from ...aircraft.state import STICK
from ...bridges.simulator import DECISION_S
from ..rules.examples import Column, held
from .candidates import Candidates
from .statistics import Pick, links, stepwise

_CONTROLS = (*STICK, "throttle")  # the others are switched, not steered
_DELAYS_S = np.array([0.1, 0.2, 0.3, 0.4, 0.6, 0.8, 1.0, 1.3, 1.6, 2.0, 2.5, 3.0, 4.0, 5.0])
_RISEN = 0.63  # of its peak: the time constant of a first-order response
_REACTIONS_S = (0.2, 0.3, 0.5, 0.8)
_MEMORY_S = 0.4  # the pilot is still reacting to what happened this long ago
_DRIFT_S = 20.0  # slower changes are trim and fuel
_HORIZON_DELAYS = 1.7
_HORIZONS_S = (1.0, 6.0)
_LEAST_LINK = 0.1  # a partial correlation
_LEAST_SHARE = 0.03
_STEADY_S, _STEADY = 1.0, 0.6  # a goal keeps this much of its value for this long
_MOST_TOPICS = 3
_AT_ONCE = 8  # quantities, each with a column for every delay: this bounds the memory


@dataclass(frozen=True)
class Move:
    """What a control does to a quantity, apart from all that the flight was doing anyway."""

    quantity: str
    delay_s: float
    per_travel: float  # the peak change for a full travel, with the pilot's own correction
    strength: float  # the partial correlation


@dataclass(frozen=True)
class Role:
    """What one control is for."""

    control: str
    moves: list[Move]  # the clearest first
    goal: str | None = None  # the quantity that the pilot steers with it
    horizon_s: float | None = None
    cue: str | None = None  # what the wanted value follows; with none, it is zero
    relative: bool = False  # the cue gives a change from the present value
    watches: tuple[str, ...] = ()  # what else moves the goal; with no goal, what the pilot answers


class Chooser:
    def __init__(self, candidates: Candidates) -> None:
        self._candidates = candidates
        self._controls = [each for each in _CONTROLS if np.ptp(candidates.at(each)) > 1e-6]

    def roles(self) -> list[Role]:
        effects = {control: self._effects(control) for control in self._controls}
        roles: dict[str, Role] = {}
        for choose in (self._steering, self._holding):
            for control, (moves, sure) in effects.items():
                taken = {role.goal for role in roles.values()}
                free = [each for each in moves if each.quantity not in taken]
                steady = [each for each in free if self._steadiness(each.quantity) > _STEADY]
                if control not in roles and (role := choose(Role(control, sure), steady)):
                    roles[control] = replace(role, watches=self._watched(role))
        for control in effects.keys() - roles.keys():
            answered = tuple(pick.name for pick in self._answered(control, self._levels))
            roles[control] = Role(control, effects[control][1], watches=answered)
        for role in roles.values():
            if fooled := self._candidates.distractors & {role.goal, role.cue, *role.watches}:
                raise Refusal(
                    f"these traces cannot tell real variables from chance: '{min(fooled)}' seems to"
                    f" matter to the {role.control}. Give more flights, on different courses"
                )
        return [roles[control] for control in self._controls]

    def _effects(self, control: str) -> tuple[list[Move], list[Move]]:
        """On every quantity, and on those where the effect is sure.

        The part of a control that the state does not account for is an experiment that the pilot
        made without meaning to. What follows from that part is the control's doing.
        """
        at, states = self._candidates.at, self._candidates.states
        others = [*self._candidates.names, *(each for each in self._controls if each != control)]
        before = [at(name, -ago_s) for name in others for ago_s in (0, _MEMORY_S)]
        found = []
        for first in range(0, len(states), _AT_ONCE):
            names = states[first : first + _AT_ONCE]
            changes = np.column_stack(
                [at(n, delay_s) - at(n) for n in names for delay_s in _DELAYS_S]
            )
            batch = links(at(control), changes, before)
            found += zip(names, *(each.reshape(len(names), -1) for each in batch), strict=True)
        moves, sure = [], []
        for name, strength, slope, certain in found:
            clearest = np.abs(strength * (certain if certain.any() else 1)).argmax()
            response = slope * np.sign(slope[clearest]) * (certain if certain.any() else 1)
            delay_s = float(_DELAYS_S[(response >= _RISEN * response.max()).argmax()])
            peak, link = float(slope[response.argmax()]), float(abs(strength[clearest]))
            moves.append(Move(name, delay_s, peak, link))
            if certain.any() and link >= _LEAST_LINK:
                sure.append(moves[-1])
        sure.sort(key=lambda move: -move.strength)
        # No effect is believed that is weaker than one which cannot be real.
        distractors = self._candidates.distractors
        return moves, list(takewhile(lambda move: move.quantity not in distractors, sure))

    def _steering(self, role: Role, moves: list[Move]) -> Role | None:
        """The control answers a cue. Its goal is what it moves that the cue best foretells."""
        at, cue = self._candidates.at, self._cue(role.control)
        options = []
        for move in moves if cue else ():
            horizon_s = _horizon_s(move)
            rows = self._candidates.joined(lambda flight, h=horizon_s: flight.settled(h))
            seen = self._tamed(str(cue))[rows]
            for relative in (False, True):
                reached = (at(move.quantity, horizon_s) - relative * at(move.quantity))[rows]
                foretold = (seen @ reached) ** 2 / (seen @ seen * (reached @ reached) + 1e-12)
                goal = replace(role, goal=move.quantity, horizon_s=horizon_s, relative=relative)
                options.append((foretold * move.strength**0.5 * (move in role.moves), goal))
        merit, best = max(options, key=lambda option: option[0], default=(0, role))
        return replace(best, cue=cue) if merit else None

    def _holding(self, role: Role, moves: list[Move]) -> Role | None:
        """The pilot answers a quantity with the control that drives it back to zero."""
        by_quantity = {move.quantity: move for move in moves}
        for pick in self._answered(role.control, self._levels):
            if (move := by_quantity.get(pick.name)) and move.per_travel * pick.sign < 0:
                return replace(role, goal=move.quantity, horizon_s=_horizon_s(move))
        return None

    def _cue(self, control: str) -> str | None:
        candidates = self._candidates
        cues = {name: self._tamed(name) for name in sorted(candidates.cues) if self._signed(name)}
        states = [self._levels_of(candidates.at(name)) for name in candidates.states]
        picks = self._answered(control, {n: self._levels_of(c) for n, c in cues.items()}, states, 1)
        return picks[0].name if picks else None

    def _answered(
        self,
        control: str,
        inputs: dict[str, Column],
        fixed: list[Column] | None = None,
        most: int = _MOST_TOPICS,
    ) -> list[Pick]:
        """What the pilot moves a control in answer to, at the reaction time that fits best."""
        moved = self._levels_of(self._candidates.at(control))
        fits = []
        for reaction_s in _REACTIONS_S:
            later = np.roll(moved, -round(reaction_s / DECISION_S))
            later[np.isnan(self._candidates.at(control, reaction_s))] = np.nan
            fits.append(stepwise(later, inputs, fixed or [], most, _LEAST_SHARE))
        return min(fits, key=lambda picks: np.prod([1 - pick.share for pick in picks]))

    def _watched(self, role: Role) -> tuple[str, ...]:
        """The first sign that the control is acting, and what else foretells its goal's change."""
        goal, horizon_s, candidates = role.goal, role.horizon_s, self._candidates
        assert goal and horizon_s
        change = self._levels_of(candidates.at(goal, horizon_s) - candidates.at(goal))
        moved = self._levels_of(candidates.joined(lambda each: held(each[role.control], horizon_s)))
        inputs = {name: column for name, column in self._levels.items() if name != goal}
        signs = [move.quantity for move in role.moves if move.delay_s < horizon_s / 3]
        first = [name for name in signs if name in inputs][:1]
        picks = stepwise(change, inputs, [moved], _MOST_TOPICS, _LEAST_SHARE)
        if not role.cue:  # what the pilot allows for so well that it never shows in the goal
            picks += self._answered(role.control, self._levels)
        return tuple(dict.fromkeys([*first, *(pick.name for pick in picks if pick.name != goal)]))

    @cached_property
    def _levels(self) -> dict[str, Column]:
        """The aircraft's quantities that rest at zero, as the subject of a rule must."""
        columns = {name: self._candidates.at(name) for name in self._candidates.states}
        return {
            name: self._levels_of(column)
            for name, column in columns.items()
            if self._signed(name) or 0 <= np.quantile(column, 0.25) < 0.1 * column.std()
        }

    def _levels_of(self, column: Column) -> Column:
        """A column without its slow drift."""
        ends = np.cumsum([len(flight) for flight in self._candidates.flights])[:-1]
        width = round(_DRIFT_S / DECISION_S)
        drifts = [uniform_filter1d(np.nan_to_num(part), width) for part in np.split(column, ends)]
        return column - np.concatenate(drifts)

    def _signed(self, name: str) -> bool:
        low, high = np.quantile(self._candidates.at(name), [0.1, 0.9])
        return bool(low < 0 < high)

    def _tamed(self, name: str) -> Column:
        """Cues grow without bound as the window goes by."""
        column = self._candidates.at(name)
        return column.clip(*np.quantile(column, [0.02, 0.98]))

    def _steadiness(self, name: str) -> float:
        column = self._candidates.at(name)
        change = self._candidates.at(name, _STEADY_S) - column
        return float(1 - np.nanvar(change) / (2 * column.var()))


def _horizon_s(move: Move) -> float:
    return round(float(np.clip(_HORIZON_DELAYS * move.delay_s, *_HORIZONS_S)), 1)
