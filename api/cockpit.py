"""A flight in FlightGear with a person aboard: who flies, and what they are told."""

import math
import time
from collections.abc import Callable

from ..agent.autopilot import autopilot
from ..agent.flight import Flight
from ..agent.guard import Guard
from ..agent.handover import Handover
from ..agent.pilot import EN_ROUTE, Pilot, Situation
from ..agent.policy import Policy
from ..aircraft.errors import Notify
from ..aircraft.state import State
from ..bridges.flightgear.screen import Screen
from ..bridges.flightgear.simulator import FlightGear
from ..missions.mission import Mission
from ..missions.navigator import Navigator
from ..missions.place import Start
from ..missions.trace import PERSON
from .callouts import View, guidance, verdict

Watch = Callable[[View], object]

_REFRESH_S = 0.25


def start_at(state: State) -> Start:
    return Start.model_construct(
        lat=state.lat_deg, lon=state.lon_deg, alt_ft=state.alt_ft, heading_deg=state.heading_deg
    )


class Cockpit:
    """With no policy, the person flies throughout."""

    def __init__(
        self,
        flight: Flight,
        simulator: FlightGear,
        screen: Screen,
        policy: Policy | None,
        notify: Notify,
        watch: Watch,
    ) -> None:
        self._flight, self._simulator, self._screen = flight, simulator, screen
        self._policy, self._notify, self._watch = policy, notify, watch
        self._shared, self._mission = simulator.shared, flight.mission
        self._has_goals = bool(flight.mission.waypoints or flight.mission.landing)
        self._guard: Guard | None = None
        self._pilot: Pilot | None = None
        self._holding: Navigator | None = None  # from a hand-back with no window left
        self._decided = False
        self._news: list[str] = []
        self._status = ""
        self._refresh_s = 0.0
        self._framed = -1
        self._repositions = simulator.repositions
        self._told_of_slow_motion = False
        self.finished = False

    def run(self, attached: bool, unattended: bool, limit_s: float = math.inf) -> str:
        """Fly until there is a reason to stop, and return the reason."""
        flight, simulator = self._flight, self._simulator
        self._situation = flight.reset()
        # Only a JSBSim model that rpilot has just started is known to be in trim.
        self._engage(smoothly=attached or bool(flight.profile.flightgear.aircraft))
        simulator.meanwhile = self._between_packets
        while self._situation.state.time_s < limit_s:
            self._step()
            if simulator.crashed:
                return "The aircraft crashed"
            if flight.over and self._has_goals and not self.finished:
                self.finished = True
                if unattended:
                    break
                self._news.append(self._after_the_mission())
            if self.finished and attached and self._policy and not self._shared.engaged:
                break
        self._between_packets()
        return "The mission is over" if self.finished else f"Stopped after {limit_s:g} s"

    def _step(self) -> None:
        flight, before = self._flight, self._situation
        if self._pilot and self._shared.engaged:
            pilot, self._decided = self._pilot, True
            situation = flight.step(pilot.decide(before), pilot.flown_by, pilot.stage)
        else:
            situation = flight.step(before.controls, PERSON, EN_ROUTE)
        for window in range(before.target.window, situation.target.window):
            self._news.append(verdict(self._mission, window, situation.state))
        self._situation = situation
        if self._simulator.repositions > self._repositions:
            self._repositions = self._simulator.repositions
            self._news.append("The aircraft was repositioned")
            if self._shared.engaged:
                self._engage(smoothly=False)
        self._aim()

    def _aim(self) -> None:
        if self._holding:
            level = self._holding.sight(self._situation.state)
            target = level._replace(window=self._situation.target.window)
            self._situation = self._situation._replace(target=target)

    def _engage(self, smoothly: bool) -> None:
        flight, state = self._flight, self._situation.state
        if not self._policy:
            return
        uses_runway = self._mission.runway and not self.finished
        if state.wheels_down and not uses_runway:
            self._shared.release()
            self._news.append("The autopilot engages only in the air: take off, then press Ctrl-E")
            return
        if flight.navigator.finished and state.time_s:
            here = start_at(state).but(airspeed_kt=self._situation.target.airspeed_kt)
            self._holding = Navigator(Mission(start=here), flight.profile)
            self._aim()
        self._guard = guard = autopilot(self._policy, flight.profile)
        trimmed = self._shared.centred._replace(throttle=flight.profile.cruise.throttle)
        self._pilot = Handover(guard, trimmed) if smoothly and not state.wheels_down else guard
        self._decided = False
        self._shared.engage()

    def _after_the_mission(self) -> str:
        if not self._policy:
            return "That was the whole mission. To stop recording, close FlightGear or press Ctrl-C"
        if self._situation.state.wheels_down:
            self._shared.centre()
            return "Stopped on the ground"
        if not self._shared.engaged:
            return "That was the last window"
        return "That was the last window: holding level flight until you take over or quit"

    def _between_packets(self) -> None:
        shared = self._shared
        if shared.hand_back_asked:
            shared.hand_back_asked = False
            self._engage(smoothly=True)
        if shared.engaged and shared.slow_motion and not self._told_of_slow_motion:
            self._told_of_slow_motion = True
            if self._simulator.way == "ctrls":
                self._news.append("Ctrls packets cannot carry slow motion: flying at normal speed")
        for line in self._news:
            self._notify(line)
        if self._news:
            self._screen.show(message=". ".join(self._news))
            self._news.clear()
        status, now_s = self._who_is_flying(), time.monotonic()
        if status != self._status:
            self._notify(status)
        elif now_s < self._refresh_s:
            return
        self._status, self._refresh_s = status, now_s + _REFRESH_S
        self._show(self._situation)

    def _show(self, situation: Situation) -> None:
        guard, engaged = self._guard, self._shared.engaged
        left_to_fly = self._has_goals and not self.finished
        way = guidance(self._mission, situation) if engaged or left_to_fly else ""
        self._screen.show(status=self._status, guidance=way)
        if situation.target.window != self._framed:
            self._framed = situation.target.window
            self._screen.show_windows(self._mission, self._framed)
        pilot = guard.pilot if guard and engaged and self._decided and not guard.danger else None
        self._watch(View(self._status, way, situation, pilot))

    def _who_is_flying(self) -> str:
        shared = self._shared
        if not self._policy:
            who = "YOU are flying, and rpilot is recording"
        elif not shared.engaged:
            who = "YOU are flying. Ctrl-E hands back to the autopilot"
        elif self._guard and self._guard.danger:
            who = f"The GUARD is flying ({self._guard.danger}). Move the stick to take over"
        else:
            kept = f", and you have the {' and '.join(sorted(shared.kept))}" if shared.kept else ""
            who = f"The AUTOPILOT is flying{kept}. Move the stick to take over"
        return f"Paused. {who}" if shared.paused else who
