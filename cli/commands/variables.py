from dataclasses import asdict
from pathlib import Path
from shlex import quote
from typing import Annotated

from typer import Argument, Option

from .. import options

_MOVES_SHOWN = 4


def variables(
    traces: Annotated[
        list[Path] | None, Argument(help="Traces or flight logs. Default: the scripted instructor.")
    ] = None,
    aircraft: options.Aircraft = None,
    protocol: options.Protocol = None,
    seed: options.Seed = 0,
    out: Annotated[Path | None, Option(help="Write the choice as a file for --relations.")] = None,
    overwrite: options.Overwrite = False,
    json: options.Json = False,
) -> None:
    """Find what each control moves, and what the pilot steers toward."""
    from ... import api
    from .. import display

    with display.progress_bars() as progress:
        found = api.variables(
            traces or (),
            aircraft=aircraft,
            protocol=protocol,
            seed=seed,
            out=out,
            overwrite=overwrite,
            progress=progress,
            notify=display.remark,
        )
    if out:
        display.remark(f"Wrote {out}. Give clone or train: --relations {quote(str(out))}")
    if json:
        display.print_json(asdict(found))
        return
    display.say(f"Chosen among {found.quantities} quantities and {found.distractors} distractors.")
    for role in found.roles:
        moves = [f"{move.quantity} after {move.delay_s:g} s" for move in role.moves[:_MOVES_SHOWN]]
        display.say(f"\n{role.control}\n  moves    {', '.join(moves) or 'nothing for sure'}")
        if role.cue:
            change = "a change" if role.relative else "a value"
            display.say(f"  steers   {role.goal} to {change} set by {role.cue}")
        elif role.goal:
            display.say(f"  holds    {role.goal} at zero")
        if role.watches:
            display.say(f"  {'watches' if role.goal else 'answers'}  {', '.join(role.watches)}")
    if found.alike:
        pairs = (" = ".join([name, *others]) for name, others in found.alike.items())
        display.say(f"\nThese traces cannot tell apart: {'; '.join(pairs)}")
