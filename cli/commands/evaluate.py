from pathlib import Path
from typing import Annotated

from typer import Option

from .. import options


def evaluate(
    mission: options.Mission = None,
    aircraft: options.Aircraft = None,
    policy: options.Policy = None,
    weather: Annotated[str, Option(help="calm, paper or rough.")] = "paper",
    wind_kt: Annotated[float | None, Option(help="A steady wind.")] = None,
    wind_from_deg: Annotated[float | None, Option(help="Its direction. Default: random.")] = None,
    gust_fps: Annotated[float | None, Option(help="The largest vertical gust.")] = None,
    turbulence: Annotated[int | None, Option(help="MIL-F-8785C severity, 0 to 7.")] = None,
    delay_s: Annotated[float | None, Option(help="From a decision to its effect.")] = None,
    flights: Annotated[int, Option(min=1)] = 20,
    seed: options.Seed = 0,
    traces: Annotated[Path | None, Option(help="A folder for one CSV per flight.")] = None,
    overwrite: options.Overwrite = False,
    workers: options.Workers = None,
    cluster: options.Cluster = None,
    json: options.Json = False,
) -> None:
    """Score a policy headless, on a mission or on random courses."""
    from ... import api
    from .. import display

    with display.progress_bars() as progress:
        card = api.evaluate(
            mission,
            aircraft=aircraft,
            policy=policy,
            weather=weather,
            wind_kt=wind_kt,
            wind_from_deg=wind_from_deg,
            gust_fps=gust_fps,
            turbulence=turbulence,
            delay_s=delay_s,
            flights=flights,
            seed=seed,
            traces=traces,
            overwrite=overwrite,
            workers=workers,
            cluster=cluster,
            progress=progress,
            notify=display.remark,
        )
    display.print_scorecard(card, json)
