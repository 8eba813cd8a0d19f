"""Starting or joining a FlightGear for one flight."""

import math
import shlex
import subprocess
import sys
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from ...aircraft.errors import Notify, Refusal, unknown, unreported
from ...aircraft.profile import Profile
from ...aircraft.state import Controls
from ...missions.mission import Mission
from .hangar import build_aircraft
from .installation import find_fgfs
from .launcher import launch
from .link import DEFAULT_PORT, LOOPBACK, Address, Link
from .options import flight_options, longest_frame_s, start_options
from .screen import Screen
from .simulator import FlightGear

MAX_SPEED_UP = 32
_UNATTENDED_START_S = 600.0  # nobody is there to answer a dialog


@dataclass(frozen=True)
class Launch:
    """How to reach FlightGear."""

    attach: bool = False  # join one that is running, rather than start one
    headless: bool = False  # nobody watches: draw nothing, and end with the mission
    speed_up: int = 1
    fgfs: str | Path | None = None  # the program, if it is not in a usual place
    options: Sequence[str] = ()  # more of FlightGear's own, which override rpilot's
    host: str = LOOPBACK  # where an attached FlightGear runs
    port: int | None = None  # the first of four; else 5501 to attach, and free ones to start

    def __post_init__(self) -> None:
        if not 1 <= self.speed_up <= MAX_SPEED_UP:
            raise Refusal(f"--speed-up must be from 1 to {MAX_SPEED_UP} (found {self.speed_up})")
        if self.host != LOOPBACK and not self.attach:
            raise Refusal("--host needs --attach: rpilot starts FlightGear on this machine only")

    def address(self) -> Address:
        if self.attach or self.port is not None:
            return Address.counted_from(DEFAULT_PORT if self.port is None else self.port, self.host)
        return Address.free()


def command_line(options: Sequence[str]) -> str:
    quote = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return "\n".join(f"  {quote([option])}" for option in options)


@contextmanager
def open_flightgear(
    profile: Profile,
    mission: Mission | None,
    how: Launch,
    *,
    listen_only: bool = False,
    keep: Collection[str] = (),
    notify: Notify = unreported,
    patience_s: float | None = None,
) -> Iterator[tuple[FlightGear, Screen]]:
    """Yields a FlightGear whose physics are running, with the controls in the person's hands.

    One that is started is placed at the mission's start, or with no mission at its default
    airport. Afterwards the stick is neutral, and whatever was started has ended.
    """
    for name in set(keep) - set(Controls._fields):
        raise Refusal(f"--keep: {unknown('control', name, Controls._fields)}")
    address, way = how.address(), None if listen_only else profile.flightgear.input
    with ExitStack() as stack:
        link = stack.enter_context(closing(Link(address)))
        gone = None
        if how.attach:
            options = command_line(address.options(way))
            notify(
                f"Waiting for a FlightGear started with these options, in this order:\n{options}"
            )
        else:
            fgfs = find_fgfs(how.fgfs)
            scratch = Path(stack.enter_context(TemporaryDirectory(prefix="rpilot-")))
            options = [
                *_aircraft_options(profile, scratch),
                *(start_options(mission, profile) if mission else []),
                *flight_options(how.speed_up, how.headless),
                *address.options(way),
                *how.options,
            ]
            notify("Starting FlightGear, which can take a minute the first time")
            gone = stack.enter_context(launch(fgfs, options, how.headless, scratch / "log")).gone
        simulator = FlightGear(link, way, keep, gone)
        if not how.attach:
            simulator.longest_frame_s = longest_frame_s(how.headless)
        screen = stack.enter_context(closing(Screen(address)))
        stack.callback(simulator.let_go)
        simulator.wait_until_flying(
            patience_s or (_UNATTENDED_START_S if how.headless else math.inf)
        )
        if how.speed_up > 1:  # FlightGear forgets one given on its command line
            screen.set_properties("/sim", {"speed-up": how.speed_up})
        yield simulator, screen


def _aircraft_options(profile: Profile, hangar: Path) -> list[str]:
    if profile.model and not profile.flightgear.aircraft:
        return build_aircraft(profile, hangar)
    return [f"--aircraft={profile.flightgear.aircraft or profile.name}"]
