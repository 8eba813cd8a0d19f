from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .. import options


def profile(
    model: Annotated[str, Argument(help="A JSBSim model's name or folder.")],
    airspeed_kt: Annotated[float | None, Option(min=10, max=1500, help="Cruise speed.")] = None,
    alt_ft: Annotated[float | None, Option(min=100, max=100_000, help="Cruise height.")] = None,
    slope_deg: Annotated[float | None, Option(help="The steepest leg of random courses.")] = None,
    out: Annotated[Path | None, Option(help="The profile to write.")] = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Test-fly an aircraft model and print its profile. Unset figures are chosen to suit it."""
    from ... import api
    from ...aircraft.files import yaml_text

    measured = api.profile(
        model,
        airspeed_kt=airspeed_kt,
        alt_ft=alt_ft,
        slope_deg=slope_deg,
        out=out,
        overwrite=overwrite,
    )
    print(yaml_text(measured.plain()), end="")
