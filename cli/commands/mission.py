from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from .. import options

if TYPE_CHECKING:
    from ...api.briefing import Briefing


def mission(
    file: options.Mission = None,
    aircraft: options.Aircraft = None,
    cruise_ft: Annotated[float | None, Option(help="Fly it all at this altitude.")] = None,
    airspeed_kt: Annotated[float | None, Option(help="Fly it all at this speed.")] = None,
    max_bank_deg: Annotated[float | None, Option(help="The steepest bank. Routes: 30.")] = None,
    out: Annotated[Path | None, Option(help="Write the mission here, as YAML.")] = None,
    overwrite: options.Overwrite = False,
    json: options.Json = False,
) -> None:
    """Show a route or mission as it would be flown, and the legs that cannot be."""
    from ... import api
    from .. import display

    result = api.mission(
        file,
        aircraft=aircraft,
        cruise_ft=cruise_ft,
        airspeed_kt=airspeed_kt,
        max_bank_deg=max_bank_deg,
        out=out,
        overwrite=overwrite,
    )
    if json:
        display.print_json(result.plain())
    else:
        display.say(_listing(result))
    remarks = [f"Note: {note}." for note in result.notes]
    remarks += [f"Warning: {problem}." for problem in result.problems]
    if not result.problems:
        remarks.append(f"The {result.aircraft} can fly every leg. Terrain is not checked.")
    if out:
        remarks.append(f"Wrote {out}")
    (display.remark if json else display.say)("\n".join(remarks))


def _listing(briefing: "Briefing") -> str:
    flown, legs = briefing.mission, briefing.legs()
    kind = briefing.route.kind if briefing.route else "mission"
    manner = "along each leg" if flown.follow_legs else "straight at each window"
    bank = f", banks within {flown.max_bank_deg:g}°" if flown.max_bank_deg else ""
    lines = [
        f"{flown.name} ({kind}): {len(legs):,} windows, {sum(nm for nm, _ in legs):,.1f} nm",
        f"Flown by the {briefing.aircraft} at {flown.start.airspeed_kt:g} kt, {manner}{bank}",
        "",
        f"{'leg':>5} {'lat':>10} {'lon':>11} {'alt ft':>7} {'course':>6} {'nm':>7}  name",
    ]
    ways = [f"{course_deg:6.0f} {length_nm:7.1f}" for length_nm, course_deg in legs]
    ways.insert(0, f"{flown.start.heading_deg:6.0f} {'':7}")
    for number, (place, way) in enumerate(zip([flown.start, *flown.waypoints], ways, strict=True)):
        position = f"{place.lat:10.5f} {place.lon:11.5f} {place.alt_ft:7,.0f}"
        lines.append(f"{number or 'start':>5} {position} {way}  {place.name or ''}".rstrip())
    return "\n".join([*lines, ""])
