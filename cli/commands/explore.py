from typing import TYPE_CHECKING, Annotated

from typer import Option

from .. import flightgear, options

if TYPE_CHECKING:
    from ...api import Launch


@flightgear.with_launch_options
def explore(
    launch: "Launch",
    mission: options.Mission = None,
    aircraft: options.Aircraft = None,
    policy: Annotated[
        str | None,
        Option(help="A policy of --method paper. Default: a clone of the scripted instructor."),
    ] = None,
    in_flightgear: Annotated[
        bool,
        Option("--flightgear", help="Answer in FlightGear yourself. Else the instructor does."),
    ] = False,
    flights: Annotated[int, Option(min=1, help="The most to fly, if new ones keep coming.")] = 50,
    seed: options.Seed = 0,
    out: options.PolicyOut = None,
    overwrite: options.Overwrite = False,
    json: options.Json = False,
) -> None:
    """Fly on random r-actions, and ask the pilot wherever there is none."""
    from dataclasses import asdict

    from ... import api
    from .. import display

    result = api.explore(
        mission,
        aircraft=aircraft,
        policy=policy,
        launch=launch if in_flightgear or launch != api.Launch() else None,
        flights=flights,
        seed=seed,
        out=out,
        overwrite=overwrite,
        notify=display.remark,
    )
    counts = {control: len(task.r_actions) for control, task in result.policy.tasks.items()}
    if json:
        flown = [asdict(each) for each in result.flights]
        found = {"r_actions": counts, "flights": flown, "dried_up": result.dried_up}
        display.print_json(found | {"policy": str(result.policy_file)})
        return
    new = sum(each.new_r_actions for each in result.flights)
    state = "have dried up" if result.dried_up else "have not dried up yet"
    display.say(f"Found {new} new r-actions. New ones {state}")
    each_kind = " and ".join(f"{count} {control}" for control, count in counts.items())
    display.say(f"Wrote {each_kind} r-actions to {result.policy_file}")
