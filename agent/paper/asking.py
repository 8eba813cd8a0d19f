"""A person in FlightGear as the adviser of an exploratory flight. They answer with the stick."""

from ...aircraft.errors import Notify
from ...bridges.flightgear.screen import Screen
from ...bridges.flightgear.simulator import FlightGear
from ...missions.trace import PERSON
from .exploring import Question
from .space import CONTROLS
from .wording import r_state_in_words

_EXPLORING = "rpilot is EXPLORING. Move the stick to overrule it"
_OVERRULING = "YOU are flying, and each move is noted. Ctrl-E hands back"


class PersonAdviser:
    name = PERSON

    def __init__(self, simulator: FlightGear, screen: Screen, notify: Notify) -> None:
        self._simulator, self._screen, self._notify = simulator, screen, notify
        self._shared = simulator.shared
        self._left_at = simulator.controls  # where exploration last had the stick
        self._taken: set[str] = set()  # the controls that the person has moved since
        self._status = ""
        simulator.meanwhile = self._between_packets
        self._shared.engage()

    def answer(self, question: Question) -> int:
        if self._shared.engaged:
            self._hold(question)
        return question.move_in(self._shared.controls)

    def overrule(self, question: Question, drawn: int) -> int | None:
        taken = question.table.control in self._taken
        return question.move_in(self._shared.controls) if taken else None

    def _hold(self, question: Question) -> None:
        """Pause FlightGear with the control at trim, until the person lets it go on."""
        simulator, shared, control = self._simulator, self._shared, question.table.control
        standing = shared.controls
        shared.command(standing._replace(**{control: getattr(question.trim, control)}), standing)
        shared.release()
        asking = f"What should the {control} do here? Set the stick, then press P"
        r_state = r_state_in_words(question.table, question.state)
        has_paused = False

        def move() -> str:
            return f"{control} {question.table.moves[question.move_in(shared.controls)]}"

        def while_asking() -> None:
            nonlocal has_paused
            if shared.paused:
                has_paused = True
                self._tell(asking, f": {r_state}")
                self._screen.show(message=f"{r_state}: {move()}")

        simulator.meanwhile = while_asking
        simulator.step(standing)  # a packet still on its way would undo the pause
        self._screen.pause(True)
        while not simulator.crashed and (shared.paused or not has_paused):
            simulator.step(standing)
        self._notify(f"Noted: {move()}")
        simulator.meanwhile = self._between_packets
        self._status, self._left_at = "", shared.controls
        shared.engage()

    def _between_packets(self) -> None:
        shared = self._shared
        if shared.hand_back_asked:
            shared.engage()
        stick = shared.controls
        if shared.engaged:
            self._left_at, self._taken = stick, set()
        else:
            self._taken |= {c for c in CONTROLS if getattr(stick, c) != getattr(self._left_at, c)}
        self._tell(_EXPLORING if shared.engaged else _OVERRULING)

    def _tell(self, status: str, detail: str = "") -> None:
        if status != self._status:
            self._status = status
            self._screen.show(status=status)
            self._notify(status + detail)
