"""Telling a person's hand on a control from a joystick's jitter."""

from math import isclose

JITTER = 0.04
_DELIBERATE_RUN = 0.1  # small pushes one way, as a mouse gives, that add up to a move


class Hand:
    """Watches what is written to one control while the autopilot is flying it.

    A key or a mouse adds to the autopilot's position. A joystick writes its own, so its jitter
    looks like a leap to wherever it rests.
    """

    def __init__(self, key_step: float, rests: list[float]) -> None:
        self._key_step, self._rests = key_step, rests
        self._run = 0.0

    def moved(self, before: float, after: float) -> bool:
        push = after - before
        presses = round(push / self._key_step)
        if 0 < abs(presses) <= 3 and isclose(push, presses * self._key_step, abs_tol=1e-7):
            return True
        if any(abs(after - rest) <= JITTER for rest in self._rests):
            return False
        if abs(push) <= JITTER:
            self._run = push + (self._run if self._run * push > 0 else 0.0)
            return abs(self._run) >= _DELIBERATE_RUN
        if not self._rests:  # a lever rests anywhere, and this is the first sight of it
            self._rests.append(after)
            return False
        return True


def watch_hands(positions: dict[str, float]) -> dict[str, Hand]:
    """A stick springs back to the centre, unless it is worn and rests where it was let go."""
    return {
        name: Hand(0.01, []) if name == "throttle" else Hand(0.05, [0.0, position])
        for name, position in positions.items()
    }
