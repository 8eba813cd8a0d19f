"""Flying r-actions. Nothing here knows which way any control should move."""

from collections.abc import Callable, Sequence

from ...aircraft.state import Controls
from ...aircraft.units import clamp
from ...missions.trace import POLICY
from ..pilot import EN_ROUTE, Situation
from .table import RState, Table
from .wording import in_words

# The move to make in an r-state; with none, the stick returns to trim.
Choose = Callable[[Table, RState], int | None]

_CLOCK_SLACK_S = 0.01


def best_move(table: Table, state: RState) -> int | None:
    return table.best(state) if state in table.values else None


def positioned(trim: Controls, aileron: float, elevator: float) -> Controls:
    return Controls(
        clamp(trim.aileron + aileron, -1, 1), clamp(trim.elevator + elevator, -1, 1), *trim[2:]
    )


class PaperPilot:
    """Makes a move on each axis every `decision_s`, and holds it in between."""

    flown_by = POLICY
    stage = EN_ROUTE

    def __init__(
        self, tables: Sequence[Table], choose: Choose, decision_s: float, throttle: float
    ) -> None:
        self._tables, self._choose = tables, choose
        self._interval_s, self._throttle = decision_s - _CLOCK_SLACK_S, throttle
        self._trim: Controls | None = None
        self._decided_s = 0.0
        self._states: list[RState] = []
        self._moves: list[int | None] = []

    def decide(self, situation: Situation) -> Controls:
        now_s = situation.state.time_s
        if self._trim is None or not 0 <= now_s - self._decided_s < self._interval_s:
            self._trim = self._trim or situation.controls
            self._decided_s = now_s
            self._states = [table.r_state(situation) for table in self._tables]
            self._moves = list(map(self._choose, self._tables, self._states))
            self._offsets = [
                0.0 if move is None else table.offsets[move]
                for table, move in zip(self._tables, self._moves, strict=True)
            ]
        trim, (_, _, rudder, _, *others) = self._trim, situation.controls
        standing = Controls(trim.aileron, trim.elevator, rudder, self._throttle, *others)
        return positioned(standing, *self._offsets)

    def r_state(self) -> dict[str, dict[str, float]]:
        """For each relation, the label that held at the last decision, to degree 1."""
        return {
            name: {label: 1.0}
            for table, state in zip(self._tables, self._states, strict=False)
            for name, label in table.labels(state).items()
        }

    def reasons(self) -> list[str]:
        """The r-actions of the last decision, in words."""
        return list(map(in_words, self._tables, self._states, self._moves))
