"""The whole job in one call."""

from dataclasses import dataclass
from pathlib import Path

from ..agent import rules
from ..agent.methods import Progress, Schooling
from ..agent.policy import Policy
from ..agent.trials import Entrant, Trial
from ..agent.workers import Workers
from ..aircraft.errors import unreported
from ..aircraft.files import claim, unused
from ..missions.courses import Purpose, chance, random_course
from ..missions.loading import load_mission
from ..missions.scorecard import Scorecard
from .fleet import DEFAULT_AIRCRAFT, AircraftChoice, choose_aircraft
from .training import checked_out

_FLIGHTS = 5


@dataclass(frozen=True)
class Demo:
    policy: Policy
    policy_file: Path
    mission_name: str
    scorecards: dict[str, Scorecard]  # of the instructor, the clone and the trained policy


def demo(
    *,
    aircraft: AircraftChoice = None,
    seed: int = 0,
    flights: int | None = None,
    workers: int | None = None,
    out: str | Path | None = None,
    overwrite: bool = False,
    progress: Progress = unreported,
) -> Demo:
    """Clone the scripted instructor, improve the clone, and score all three on an unseen mission.

    The results go in the folder `out`.
    """
    profile = choose_aircraft(aircraft)
    folder = Path(out) if out else unused(Path("rpilot-demo"))
    policy_file = folder / "policy.yaml"
    claim(policy_file, overwrite)
    if profile.name == DEFAULT_AIRCRAFT:
        mission = load_mission("four-goals", profile)
    else:
        mission = random_course(profile, chance(Purpose.SCORING, seed))
    with Workers(workers) as pool:
        schooling = Schooling(profile, seed, pool, flights=flights, progress=progress)
        cloned = rules.clone(rules.lessons(schooling), schooling)
        trained = checked_out(rules.improve(cloned, schooling), schooling)
        trained.save(policy_file)
        entrants = {
            "scripted instructor": Entrant.instructor(profile),
            "clone": Entrant.policy(cloned, profile),
            "clone + practice": Entrant.policy(trained, profile),
        }
        scorecards = {
            name: Trial(entrant, profile, mission=mission, seed=seed).scorecard(_FLIGHTS, pool)
            for name, entrant in entrants.items()
        }
    return Demo(trained, policy_file, mission.name, scorecards)
