from dataclasses import asdict

from typer import Exit

from .. import flightgear, options


def doctor(
    mission: options.Mission = None,
    aircraft: options.Aircraft = None,
    attach: flightgear.Attach = False,
    headless: flightgear.Headless = False,
    fgfs: flightgear.Fgfs = None,
    fg_option: flightgear.FgOptions = None,
    host: flightgear.Host = "127.0.0.1",
    port: flightgear.Port = None,
    json: options.Json = False,
) -> None:
    """Check JSBSim and FlightGear, say what to fix, and print FlightGear's options."""
    from ...api import checkup
    from ...bridges.flightgear.session import Launch, command_line
    from .. import display

    flightgear.end_tidily()
    launch = Launch(attach, headless, 1, fgfs, fg_option or (), host, port)
    found = checkup.doctor(mission, aircraft=aircraft, launch=launch, notify=display.remark)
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
