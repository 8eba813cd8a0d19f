"""The whole job in one call."""

from dataclasses import dataclass
from pathlib import Path

from ..agent import rules
from ..agent.methods import Progress, Schooling
from ..agent.policy import Policy
from ..agent.trials import Entrant, Trial
from ..agent.workers import Workers
from ..aircraft.errors import unreported
from ..aircraft.files import claim, unused, write_text
from ..missions.courses import Purpose, chance, random_course
from ..missions.loading import load_mission
from ..missions.scorecard import Scorecard
from .fleet import DEFAULT_AIRCRAFT, AircraftChoice, choose_aircraft
from .report_page.page import report_html
from .report_page.series import Series
from .reporting import INSTRUCTOR
from .training import checked_out

_FLIGHTS = 5


@dataclass(frozen=True)
class Demo:
    policy: Policy
    policy_file: Path
    clone_file: Path  # the policy before practice
    report_file: Path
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

    Both policies and the report go in the folder `out`.
    """
    profile = choose_aircraft(aircraft)
    folder = Path(out) if out else unused(Path("rpilot-demo"))
    files = [folder / name for name in ("policy.yaml", "clone.yaml", "report.html")]
    for file in files:
        claim(file, overwrite)
    policy_file, clone_file, report_file = files
    if profile.name == DEFAULT_AIRCRAFT:
        mission = load_mission("four-goals", profile)
    else:
        mission = random_course(profile, chance(Purpose.SCORING, seed))
    with Workers(workers) as pool:
        schooling = Schooling(profile, seed, pool, flights=flights, progress=progress)
        cloned = rules.clone(rules.lessons(schooling), schooling)
        trained = checked_out(rules.improve(cloned, schooling), schooling)
        trained.save(policy_file)
        cloned.save(clone_file)
        entrants = {
            INSTRUCTOR: Entrant.instructor(profile),
            "clone": Entrant.policy(cloned, profile),
            "clone + practice": Entrant.policy(trained, profile),
        }
        series = [
            Series.flown(name, [Trial(each, profile, mission=mission, seed=seed)] * _FLIGHTS, pool)
            for name, each in entrants.items()
        ]
    write_text(report_file, report_html(series, trained, cloned=cloned))
    scorecards = {each.name: each.card for each in series}
    return Demo(trained, policy_file, clone_file, report_file, mission.name, scorecards)
