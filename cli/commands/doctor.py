from dataclasses import asdict
from typing import TYPE_CHECKING

from typer import Exit

from .. import flightgear, options

if TYPE_CHECKING:
    from ...api import Launch


@flightgear.with_launch_options
def doctor(
    launch: "Launch",
    mission: options.Mission = None,
    aircraft: options.Aircraft = None,
    json: options.Json = False,
) -> None:
    """Check JSBSim and FlightGear, say what to fix, and print FlightGear's options."""
    from ... import api
    from ...bridges.flightgear.session import command_line
    from .. import display

    found = api.doctor(mission, aircraft=aircraft, launch=launch, notify=display.remark)
    if json:
        findings = [finding._asdict() for finding in found.findings]
        display.print_json(asdict(found) | {"findings": findings, "healthy": found.healthy})
    else:
        for subject, verdict, text in found.findings:
            display.say(f"{verdict:6}{subject:12}{text}")
        display.say(
            "\nFor --attach, paste these into the launcher's Additional Settings, in order:"
        )
        display.say(command_line(found.options))
        display.say("and these to choose the aircraft and place it:")
        display.say(command_line(found.start_options))
    if not found.healthy:
        raise Exit(1)
