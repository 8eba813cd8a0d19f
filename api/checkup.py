"""Checking that this machine can train, and fly in FlightGear."""

import socket
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, NamedTuple

import jsbsim

from ..aircraft.errors import Notify, Refusal, unreported
from ..aircraft.profile import Profile
from ..bridges.flightgear.installation import find_fgfs
from ..bridges.flightgear.launcher import has_screen
from ..bridges.flightgear.link import LOOPBACK, Address
from ..bridges.flightgear.scenery import missing_tiles
from ..bridges.flightgear.screen import Screen
from ..bridges.flightgear.session import Launch, attach_options, open_flightgear
from ..bridges.flightgear.simulator import FlightGear
from ..bridges.jsbsim.simulator import JSBSim
from ..missions.courses import Purpose
from ..missions.loading import load_mission
from ..missions.mission import Mission
from .fleet import AircraftChoice, choose_aircraft
from .flying import default_course

TRIED_VERSION = "2020.3"
SLOWEST_FPS = 10.0
_WATCH_S = 3.0
_ATTACH_S, _START_S = 10.0, 300.0
_TILES_SHOWN = 6


class Finding(NamedTuple):
    subject: str
    verdict: Literal["ok", "note", "fault"]
    text: str


@dataclass(frozen=True)
class Checkup:
    findings: list[Finding]
    options: list[str]  # for FlightGear's launcher, so that rpilot can attach
    start_options: list[str]  # the aircraft, and its place at the mission's start

    @property
    def healthy(self) -> bool:
        return all(finding.verdict != "fault" for finding in self.findings)


def doctor(
    mission: str | Path | None = None,
    *,
    aircraft: AircraftChoice = None,
    launch: Launch | None = None,
    notify: Notify = unreported,
) -> Checkup:
    """Check JSBSim, the ports and FlightGear, which is started for a few seconds or attached to."""
    profile, how = choose_aircraft(aircraft), launch or Launch()
    course = (
        load_mission(mission, profile, notify=notify)
        if mission
        else default_course(profile, Purpose.SCORING, 0)
    )
    address = Address.counted_from(how.port, how.host)
    findings = [_jsbsim(profile, course), _ports(address, how.attach)]
    try:
        if not how.attach:
            findings.append(Finding("Program", "ok", str(find_fgfs(how.fgfs))))
            how = replace(how, headless=how.headless or not has_screen(), port=None)
        patience_s = _ATTACH_S if how.attach else _START_S
        with open_flightgear(profile, course, how, notify=notify, patience_s=patience_s) as opened:
            findings.extend(_running(*opened, course, how))
    except Refusal as refusal:
        findings.append(Finding("FlightGear", "fault", str(refusal)))
    return Checkup(
        findings, address.options(profile.flightgear.input), attach_options(profile, course)
    )


def _jsbsim(profile: Profile, mission: Mission) -> Finding:
    version = f"version {jsbsim.__version__}"
    if not profile.model:
        return Finding("JSBSim", "ok", f"{version}; only FlightGear runs the {profile.name}")
    try:
        JSBSim(profile).reset(mission)
    except Refusal as refusal:
        return Finding("JSBSim", "fault", f"{refusal}. Change the mission's start")
    return Finding("JSBSim", "ok", f"{version}; the {profile.name} trims at the mission's start")


def _ports(address: Address, attached: bool) -> Finding:
    """A running FlightGear rightly holds the last two."""
    ports = dict.fromkeys((address.fdm_port, address.echo_port), socket.SOCK_DGRAM)
    if not attached:
        ports |= {address.input_port: socket.SOCK_DGRAM, address.web_port: socket.SOCK_STREAM}
    busy = []
    for port, kind in ports.items():
        with socket.socket(type=kind) as probe:
            try:
                probe.bind((address.own_host, port))
            except OSError:
                busy.append(str(port))
    if not busy:
        return Finding("Ports", "ok", f"{', '.join(map(str, ports))} are free")
    advice = "If FlightGear has them, pass --attach; otherwise choose others with --port"
    return Finding("Ports", "note", f"in use: {', '.join(busy)}. {advice}")


def _running(
    simulator: FlightGear, screen: Screen, mission: Mission, how: Launch
) -> Iterator[Finding]:
    simulator.reset(mission)
    simulator.shared.engage()  # sends the controls back as they stand, to see that they arrive
    frames, began_s = simulator.frames, time.monotonic()
    while time.monotonic() < began_s + _WATCH_S and not simulator.crashed:
        simulator.step(simulator.controls)
    frames = simulator.frames - frames
    simulator.shared.release()
    yield _frame_rate(frames / (time.monotonic() - began_s), how.headless)
    if simulator.shared.answered:
        yield Finding("Controls", "ok", f"FlightGear takes the {simulator.way} packets")
    else:
        yield Finding("Controls", "fault", "FlightGear ignores them: use the options below")
    yield _version(str(screen.get_property("/sim/version/flightgear")))
    if how.host == LOOPBACK:
        folders = screen.get_children("/sim", "fg-scenery")
        folders += screen.get_children("/sim/terrasync", "scenery-dir")
        yield _scenery(mission, [Path(each) for each in folders if each and isinstance(each, str)])


def _frame_rate(fps: float, headless: bool) -> Finding:
    text = f"{fps:.0f} frames a second" + (", drawing nothing" if headless else "")
    if fps >= SLOWEST_FPS:
        return Finding("Frame rate", "ok", text)
    advice = "Use a smaller window or lower View > Rendering Options, and close other programs"
    return Finding("Frame rate", "note", f"{text}; under {SLOWEST_FPS:.0f} is rough. {advice}")


def _version(version: str) -> Finding:
    if version.startswith(f"{TRIED_VERSION}."):
        return Finding("Version", "ok", version)
    return Finding("Version", "note", f"{version} sends the right packets, but has not been tried")


def _scenery(mission: Mission, folders: list[Path]) -> Finding:
    fetch = "Start FlightGear there once with TerraSync on, to download it"
    for runway in filter(None, (mission.takeoff, mission.landing)):
        if missing := missing_tiles([runway], folders):
            return Finding("Scenery", "fault", f"none under the runway, in {missing[0]}. {fetch}")
    if not (missing := missing_tiles([mission.start, *mission.waypoints], folders)):
        return Finding("Scenery", "ok", f"installed under '{mission.name}'")
    shown = ", ".join(missing[:_TILES_SHOWN]) + (" and more" if missing[_TILES_SHOWN:] else "")
    return Finding("Scenery", "note", f"none in {shown}, which will be sea. If it is land: {fetch}")
