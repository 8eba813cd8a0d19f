"""Scoring a policy in headless flight."""

from pathlib import Path

from ..agent.methods import Progress
from ..agent.trials import Entrant, Trial, trace_path
from ..agent.workers import Workers
from ..aircraft.errors import Notify, Refusal, unreported
from ..aircraft.files import claim
from ..bridges.weather import named_weather
from ..missions.loading import load_mission
from ..missions.scorecard import Scorecard
from .fleet import AircraftChoice, PolicyChoice, choose_aircraft_and_policy

DEFAULT_FLIGHTS = 20


def evaluate(
    mission: str | Path | None = None,
    *,
    aircraft: AircraftChoice = None,
    policy: PolicyChoice = None,
    weather: str = "paper",
    wind_kt: float | None = None,
    wind_from_deg: float | None = None,
    gust_fps: float | None = None,
    turbulence: int | None = None,
    delay_s: float | None = None,
    flights: int = DEFAULT_FLIGHTS,
    seed: int = 0,
    traces: str | Path | None = None,
    overwrite: bool = False,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Progress = unreported,
    notify: Notify = unreported,
) -> Scorecard:
    """Fly a mission, or a new random course each flight, and score the windows.

    `weather` is `calm`, `paper` or `rough`, and the five options after it replace parts of it.
    With `traces`, each flight is written to that folder.
    """
    if flights < 1:
        raise Refusal("the number of flights must be at least 1")
    air = named_weather(
        weather,
        wind_kt=wind_kt,
        wind_from_deg=wind_from_deg,
        gust_fps=gust_fps,
        turbulence=turbulence,
        delay_s=delay_s,
    )
    profile, chosen = choose_aircraft_and_policy(aircraft, policy)
    course = load_mission(mission, profile, notify=notify) if mission else None
    folder = Path(traces).resolve() if traces else None
    if folder:
        for number in range(flights):
            claim(trace_path(folder, number), overwrite)
    trial = Trial(Entrant.policy(chosen, profile), profile, air, course, seed, folder=folder)
    with Workers(workers, cluster) as pool:
        return trial.scorecard(flights, pool, progress)
