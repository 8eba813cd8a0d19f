"""FlightGear as a simulator for the flight loop."""

import math
import time
from collections.abc import Callable, Collection

from ...aircraft.errors import Refusal, unreported
from ...aircraft.state import Controls, State
from ...missions.mission import Mission
from ..simulator import DECISION_S
from .clock import elapsed_s
from .link import Link
from .packets import CTRLS, FDM, ctrls_packet, generic_packet, read_ctrls, read_state
from .sharing import SharedControls

SILENCE_S = 10.0  # a FlightGear that is not ours has quit; packets flow even in a pause
_POLL_S = 0.1
_LOPSIDED_PACKETS = 300  # of one kind with none of the other: an option is missing
_DEAF_PACKETS = 300
_LATEST_S = 1.0  # a packet further behind than this is a replay or a reposition, not a straggler
_BROKEN_PACKETS = 30  # in a row without numbers: the physics have failed
_MOTION = slice(State._fields.index("airspeed_kt"), None)
_NEAR_GROUND_FT = 10.0
_IMPACT_FPS = 25.0
_OVERTURNED_DEG = 60.0


class Closed(Refusal):
    """FlightGear has quit, or stopped sending."""


class FlightGear:
    """Follows a FlightGear in real time, and flies it while `shared.engaged`.

    `way` is the input that it was started with: `ctrls`, `generic`, or None to listen only.
    `gone` tells why a FlightGear that rpilot started has ended, or None while it runs.
    """

    def __init__(
        self,
        link: Link,
        way: str | None,
        keep: Collection[str] = (),
        gone: Callable[[], str | None] | None = None,
    ) -> None:
        self._link, self.way, self._gone = link, way, gone
        self._packet = ctrls_packet if way == "ctrls" else generic_packet
        self.shared = SharedControls(keep)
        self.meanwhile: Callable[[], object] = unreported  # slow work, done between packets
        self.longest_frame_s = 1.0  # of simulated time; FlightGear's own limit
        self.controls = Controls()
        self.crashed = False
        self.repositions = 0
        self.frames = 0
        self._state: State | None = None
        self._last_packet = b""
        self._heard_s = time.monotonic()
        self._due_s = self._frame_s = 0.0
        self._broken = self._echoes = 0
        self._flying = self._placed = False

    def wait_until_flying(self, timeout_s: float = math.inf) -> State:
        """Wait for FlightGear to start, and for its physics to run."""
        give_up_s = time.monotonic() + timeout_s
        while not (self._state and self._flying and self.shared.ctrls):
            if time.monotonic() > give_up_s:
                why = "is paused or still loading" if self.frames else "has sent nothing"
                raise Closed(f"FlightGear {why} after {timeout_s:.0f} s")
            self._listen()
            self._check_both_outputs()
            self.meanwhile()
        return self._state

    def reset(self, mission: Mission) -> State:
        """Take the aircraft as it is found: starting FlightGear is what places it."""
        self.wait_until_flying()
        self._listen()
        assert self._state
        self._state = self._state._replace(time_s=0.0)
        self._due_s = 0.0
        self.controls = self.shared.controls
        return self._state

    def step(self, controls: Controls) -> State:
        assert self._state
        self.shared.command(controls, self.controls)
        self._due_s = max(self._due_s + DECISION_S, self._state.time_s + DECISION_S / 2)
        decided_s, answered_frame = self._state.time_s, -1
        while not self.crashed:
            if self.frames > answered_frame:  # a stalled FlightGear is not sent a backlog
                answered_frame = self.frames
                self._send()
            self.meanwhile()
            self._listen()
            now_s = self._state.time_s
            if now_s > decided_s and now_s + self._frame_s / 2 >= self._due_s:
                break
        self.controls = self.shared.controls
        return self._state

    def let_go(self) -> None:
        """Centre the stick, unless the person has it: FlightGear keeps the last position."""
        self.shared.centre()
        if ctrls := self.shared.outgoing():
            for _ in range(3):  # nothing follows to make up for a lost packet
                self._link.send(self._packet(ctrls))

    def _send(self) -> None:
        if self.way and (ctrls := self.shared.outgoing()):
            self._link.send(self._packet(ctrls))
            if self.shared.unanswered > _DEAF_PACKETS:
                option = self._link.address.input_option(self.way)
                raise Refusal(f"FlightGear ignores the controls: start it with {option}")

    def _listen(self) -> None:
        echoes, packets = self._link.receive(_POLL_S)
        was_engaged, repositions = self.shared.engaged, self.repositions
        self._echoes += len(echoes)
        for echo in filter(None, map(read_ctrls, echoes)):
            self.shared.hear(echo)
        now_s = time.monotonic()
        if not packets:
            self._check_alive(now_s)
            return
        wall_s, self._heard_s = (now_s - self._heard_s) / len(packets), now_s
        self.frames += len(packets)
        for packet in packets:
            if packet != self._last_packet or self._broken:
                self._last_packet = packet
                self._follow(read_state(packet), wall_s)
        if was_engaged and self.repositions > repositions:
            self.shared.engage()  # FlightGear's own trim moved the stick, not a hand

    def _follow(self, state: State, wall_s: float) -> None:
        before = self._state
        if not math.isfinite(sum(state)) or abs(state.lat_deg) > 90:
            self._broken += 1
            self.crashed |= before is not None and self._broken > _BROKEN_PACKETS
            return
        self._broken = 0
        if not (state.load_g or state.north_fps or state.east_fps):
            return  # the physics have not started
        if before is None:
            self._state = state
            return
        if state[1:] == before[1:]:
            return  # paused
        guess_s = min(wall_s * (self.shared.ctrls.get("speedup") or 1), self.longest_frame_s)
        seconds = elapsed_s(before, state, guess_s)
        if state[_MOTION] == before[_MOTION] and (seconds is None or abs(seconds) > _LATEST_S):
            self._placed = True  # and the physics have yet to start again
            return
        if self._placed or seconds is None or seconds < -_LATEST_S:
            self.repositions += 1
            self._placed, seconds = False, DECISION_S
        elif seconds <= 0:
            return
        else:
            self._flying = True
            self.crashed |= _hit_the_ground(before, state)
        self._state, self._frame_s = state._replace(time_s=before.time_s + seconds), seconds

    def _check_alive(self, now_s: float) -> None:
        if self._gone:
            if why := self._gone():
                raise Closed(why)
        elif self._flying and now_s - self._heard_s > SILENCE_S:
            raise Closed(f"FlightGear has sent nothing for {SILENCE_S:.0f} s")

    def _check_both_outputs(self) -> None:
        for kind, heard, others in (
            (FDM, self.frames, self._echoes),
            (CTRLS, self._echoes, self.frames),
        ):
            if not heard and others > _LOPSIDED_PACKETS:
                option = self._link.address.output_option(kind)
                raise Refusal(f"FlightGear sends only one of its two outputs: add {option}")


def _hit_the_ground(before: State, state: State) -> bool:
    """With the gear up, many models sink through the ground and fly on."""
    if state.agl_ft >= _NEAR_GROUND_FT:
        return False
    stopped_fps = before.down_fps - state.down_fps
    return (
        state.agl_ft < -1
        or abs(state.roll_deg) > _OVERTURNED_DEG
        or (
            before.down_fps > _IMPACT_FPS
            and (state.wheels_down > 0 or stopped_fps > _IMPACT_FPS / 2)
        )
    )
