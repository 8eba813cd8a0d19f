"""One set of controls, shared between a person and the autopilot.

A packet that FlightGear receives overwrites whatever the person did, so every packet sent is
numbered. What comes back different from the packet of that number is the person's doing, and goes
into all later packets.
"""

import math
from collections.abc import Collection

from ...aircraft.state import STICK, Controls
from .hands import Hand, watch_hands
from .packets import HAND_BACK, SERIAL, Ctrls, controls_of, fields_for, position_of

_SERIAL_UNIT = 2.0**-40
_REMEMBERED = 256
_AXES = (*STICK, "throttle")


class SharedControls:
    """While `engaged`, the autopilot flies every control that is not `kept` by the person."""

    def __init__(self, always_kept: Collection[str] = ()) -> None:
        self._always_kept = frozenset(always_kept)
        self.kept = set(always_kept)
        self.engaged = False
        self.hand_back_asked = False
        self.answered = False
        self.unanswered = 0  # echoes in a row, while engaged, that show no packet taken
        self.ctrls: Ctrls = {}  # as they are meant to stand
        self._echo: Ctrls = {}
        self._sent: dict[float, Ctrls] = {}  # oldest first
        self._count = 0
        self._owed = False  # the person's last move, which a packet on its way will overwrite
        self._hands: dict[str, Hand] = {}

    @property
    def controls(self) -> Controls:
        return controls_of(self.ctrls)

    @property
    def centred(self) -> Controls:
        """The controls with the aileron and the rudder left to their trim."""
        return controls_of(self.ctrls | {"aileron": 0.0, "rudder": 0.0})

    @property
    def slow_motion(self) -> bool:
        return self.ctrls["speedup"] < 1

    @property
    def paused(self) -> bool:
        return bool(self.ctrls["freeze"]["master"])

    def engage(self) -> None:
        self.engaged, self.hand_back_asked, self.kept = True, False, set(self._always_kept)
        self._hands = watch_hands({name: position_of(self.ctrls, name) for name in _AXES})

    def release(self) -> None:
        """Leave the controls to the person, where they stand."""
        self._owed |= self.engaged
        self.engaged = False

    def centre(self) -> None:
        """Let go of the stick, if the autopilot has it."""
        if self.engaged:
            self.ctrls |= {name: 0.0 for name in STICK if name not in self.kept}
            self.release()

    def command(self, wanted: Controls, standing: Controls) -> None:
        """Move the controls that the autopilot wants changed from how it saw them standing."""
        if not self.engaged:
            return
        for name, value, before in zip(Controls._fields, wanted, standing, strict=True):
            if value != before and name not in self.kept and math.isfinite(value):
                self.ctrls |= fields_for(self.ctrls, name, value)

    def hear(self, echo: Ctrls) -> None:
        """Take in a packet of Ctrls out."""
        if not self._echo:
            self._echo, self.ctrls = echo, dict(echo)
            return
        if echo[SERIAL] < self._echo[SERIAL] and {echo[SERIAL], self._echo[SERIAL]} <= set(
            self._sent
        ):
            return  # overtaken on the way
        self.hand_back_asked |= echo[HAND_BACK] > self.ctrls[HAND_BACK]
        expected, self._echo = self._answered(echo) or self._echo, echo
        changes = {name: value for name, value in echo.items() if value != expected[name]}
        for name in _AXES:
            if name in changes and self.engaged and name not in self.kept:
                if self._hands[name].moved(position_of(expected, name), position_of(echo, name)):
                    self._give_up(name)
                else:
                    del changes[name]
        self.ctrls |= changes

    def outgoing(self) -> Ctrls | None:
        """The packet to send now, if any."""
        if not (self.engaged or self._owed):
            return None
        self._owed = False
        self._count += 1
        serial = self._count * _SERIAL_UNIT
        self._sent[serial] = self.ctrls | {SERIAL: serial}
        if len(self._sent) > _REMEMBERED:
            del self._sent[next(iter(self._sent))]
        return self._sent[serial]

    def _answered(self, echo: Ctrls) -> Ctrls | None:
        """The packet that FlightGear took since its last echo, if it took one."""
        if echo[SERIAL] in self._sent:
            answered = self._sent[echo[SERIAL]] if echo[SERIAL] != self._echo[SERIAL] else None
        else:  # some aircraft write to the copilot's brakes themselves, and so wipe the number
            alike = (
                sent
                for sent in reversed(self._sent.values())
                if all(sent[name] == echo[name] for name in STICK)
            )
            answered = next(alike, None) if self.engaged else None
        if answered:
            self.answered, self.unanswered = True, 0
        elif self.engaged:
            self.unanswered += 1
        return answered

    def _give_up(self, control: str) -> None:
        if control in STICK:
            self.release()
        else:
            self.kept.add(control)
