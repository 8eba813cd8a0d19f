"""What rpilot shows in FlightGear's window, through its web server. data/rpilot.xml draws it."""

import json
from collections.abc import Mapping
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from threading import Condition, Thread
from typing import Any

from ...aircraft.errors import Refusal
from ...missions.geodesy import lines_between
from ...missions.mission import Mission
from .link import Address

FRAMES = 4  # as many as data/rpilot.xml declares; the first is marked as the next
_TIMEOUT_S = 30.0  # a frame can take this long while scenery loads
_RETRY_S = 1.0
_FAREWELL_S = 3.0
_NO_FRAMES = {f"alt{slot}": -50_000.0 for slot in range(FRAMES)}  # out of sight

Value = str | float | bool


class Screen:
    """`show` returns at once: a call takes FlightGear several frames, so a thread makes it."""

    def __init__(self, address: Address) -> None:
        self.address = address
        self._shown: dict[str, Value] = {}
        self._waiting: dict[str, Value] = {}
        self._changed = Condition()
        self._open = True
        self._thread = Thread(target=self._deliver, daemon=True)
        self._thread.start()

    def show(self, **values: Value) -> None:
        """Set properties under /rpilot."""
        if fresh := {name: v for name, v in values.items() if self._shown.get(name) != v}:
            self._shown |= fresh
            with self._changed:
                self._waiting |= fresh
                self._changed.notify()

    def show_windows(self, mission: Mission, first: int) -> None:
        """Stand a frame at each of the next windows, square to the leg that leads to it."""
        places = [mission.start, *mission.waypoints[:FRAMES]]
        if first:
            places = mission.waypoints[first - 1 : first + FRAMES]
        values: dict[str, Value] = dict(_NO_FRAMES)
        for slot, (window, leg) in enumerate(zip(places[1:], lines_between(places), strict=True)):
            values |= {f"lat{slot}": window.lat, f"lon{slot}": window.lon}
            values |= {f"alt{slot}": window.alt_ft, f"course{slot}": leg.arrival_deg}
        self.show(window_ft=mission.window_ft, **values)

    def pause(self, paused: bool) -> None:
        """Stop or restart the simulation, as the P key does."""
        self.set_properties("/sim/freeze", {"master": paused, "clock": paused})

    def set_properties(self, parent: str, values: Mapping[str, Value]) -> None:
        children = [{"name": name, "value": value} for name, value in values.items()]
        self._call("POST", parent, json.dumps({"children": children}))

    def get_property(self, path: str) -> Any:
        return self._call("GET", path).get("value")

    def get_children(self, parent: str, name: str) -> list[Any]:
        children = self._call("GET", parent).get("children", [])
        return [child.get("value") for child in children if child["name"] == name]

    def close(self) -> None:
        """A FlightGear that runs on must not go on saying that the autopilot is flying."""
        if self._shown:
            self.show(
                status="", guidance="", message="rpilot has stopped: YOU are flying", **_NO_FRAMES
            )
        with self._changed:
            self._open = False
            self._changed.notify()
        self._thread.join(_FAREWELL_S)

    def _call(self, method: str, path: str, body: str | None = None) -> dict[str, Any]:
        host, port = self.address.host, self.address.web_port
        connection = HTTPConnection(host, port, timeout=_TIMEOUT_S)
        try:
            connection.request(method, f"/json{path}", body and body.encode())
            return json.loads(connection.getresponse().read() or "{}")
        except (OSError, HTTPException, ValueError):
            raise Refusal(
                f"FlightGear does not answer: start it with --httpd={host}:{port}"
            ) from None
        finally:
            connection.close()

    def _deliver(self) -> None:
        undelivered: dict[str, Value] = {}
        while self._open or self._waiting:
            with self._changed:
                self._changed.wait_for(
                    lambda: self._waiting or not self._open, _RETRY_S if undelivered else None
                )
                undelivered, self._waiting = undelivered | self._waiting, {}
            with suppress(Refusal):  # the flight does not depend on the display
                if undelivered:
                    self.set_properties("/rpilot", undelivered)
                undelivered = {}
