"""Starting or joining a FlightGear for one flight."""

import math
import re
import shlex
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from ...aircraft.errors import Notify, Refusal, unknown, unreported
from ...aircraft.profile import Profile
from ...aircraft.state import Controls
from ...missions.mission import Mission
from .hangar import AIRCRAFT, build_aircraft
from .installation import find_fgfs
from .launcher import cache_folder, launch
from .link import LOOPBACK, Address, Link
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
        if self.attach and (self.fgfs or self.options):
            raise Refusal("--fgfs and --fg-option are for starting FlightGear: leave out --attach")

    def address(self) -> Address:
        if self.attach or self.port is not None:
            return Address.counted_from(self.port, self.host)
        return Address.free()


def command_line(options: Sequence[str]) -> str:
    """One a line, quoted as both a shell and FlightGear's launcher understand."""
    return "\n".join("  " + re.sub(r"(?s)(?<==).*", _quoted, option) for option in options)


def _quoted(value: re.Match[str]) -> str:
    if re.search(r'[$`"!]', value[0]):  # a shell acts on these even between double quotes
        return shlex.quote(value[0])
    return f'"{value[0]}"' if re.search(r"[^\w@%+=:,./\\-]", value[0]) else value[0]


def attach_options(profile: Profile, mission: Mission) -> list[str]:
    """The aircraft and its start, for a FlightGear that the user starts."""
    hangar = cache_folder() / "hangars" / re.sub(r"\W", "_", profile.name)
    return [*_aircraft_options(profile, hangar), *start_options(mission, profile)]


@contextmanager
def open_flightgear(
    profile: Profile,
    mission: Mission,
    how: Launch,
    *,
    listen_only: bool = False,
    keep: Collection[str] = (),
    notify: Notify = unreported,
    patience_s: float | None = None,
) -> Iterator[tuple[FlightGear, Screen]]:
    """Yields a FlightGear whose physics are running, with the controls in the person's hands.

    One that is started is placed at the mission's start. Afterwards the stick is neutral, and
    whatever was started has ended.
    """
    for name in set(keep) - set(Controls._fields):
        raise Refusal(f"--keep: {unknown('control', name, Controls._fields)}")
    address, way = how.address(), None if listen_only else profile.flightgear.input
    with ExitStack() as stack:
        link = stack.enter_context(closing(Link(address)))
        if how.attach:
            notify(
                "Waiting for a FlightGear started with these options, in this order:\n"
                f"{command_line(address.options(way))}\n"
                f"and, unless it already has the {profile.name} in the air, with these:\n"
                f"{command_line(attach_options(profile, mission))}"
            )
            simulator = FlightGear(link, way, keep)
        else:
            fgfs = find_fgfs(how.fgfs)
            scratch = Path(stack.enter_context(TemporaryDirectory(prefix="rpilot-")))
            options = [
                *_aircraft_options(profile, scratch),
                *start_options(mission, profile),
                *flight_options(how.speed_up, how.headless),
                *address.options(way),
                *how.options,
            ]
            notify("Starting FlightGear, which can take a minute the first time")
            running = stack.enter_context(launch(fgfs, options, how.headless, scratch / "log"))
            simulator = FlightGear(link, way, keep, running.gone)
            simulator.longest_frame_s = longest_frame_s(how.headless)
        screen = stack.enter_context(closing(Screen(address)))
        stack.callback(simulator.let_go)
        simulator.wait_until_flying(
            patience_s or (_UNATTENDED_START_S if how.headless else math.inf)
        )
        if how.attach:
            _check_aircraft(screen, profile, notify)
        if how.speed_up > 1:  # FlightGear forgets one given on its command line
            screen.set_properties("/sim", {"speed-up": how.speed_up})
        yield simulator, screen


def _aircraft_options(profile: Profile, hangar: Path) -> list[str]:
    if profile.model and not profile.flightgear.aircraft:
        return build_aircraft(profile, hangar)
    return [f"--aircraft={profile.flightgear.aircraft or profile.name}"]


def _check_aircraft(screen: Screen, profile: Profile, notify: Notify) -> None:
    try:
        found = screen.get_property("/sim/aircraft")
        if found == AIRCRAFT:
            found = screen.get_property("/sim/aero")
    except Refusal as refusal:
        notify(f"{refusal}, to see the windows and who is flying")
        return
    if found != (profile.flightgear.aircraft or Path(profile.model or profile.name).stem):
        notify(f"Warning: FlightGear is flying the {found}, but --aircraft is {profile.name}")
