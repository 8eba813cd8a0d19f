"""The experiments of the 2004 paper, run again."""

from dataclasses import dataclass
from pathlib import Path

from plotly.graph_objects import Figure, Scatter

from ..agent.methods import Progress
from ..agent.paper.reproduction.findings import Findings, estimate, findings
from ..agent.paper.reproduction.runs import EXPERIMENTS, QUICK, Setting
from ..agent.paper.reproduction.scoring import MISSIONS
from ..agent.paper.reproduction.study import Study
from ..agent.paper.space import CONTROLS
from ..agent.trials import Entrant, Trial
from ..agent.workers import Workers
from ..aircraft.errors import unreported
from ..aircraft.files import write_text
from ..bridges.weather import PAPER
from ..missions.courses import Purpose
from ..missions.loading import load_mission
from .fleet import choose_aircraft
from .pages import COLOURS, render_page
from .report_page.figures import from_above, in_three_dimensions
from .report_page.series import Series


@dataclass(frozen=True)
class Reproduction:
    findings: Findings
    page: Path


def reproduce(
    *,
    quick: bool = False,
    seeds: int | None = None,
    out: str | Path | None = None,
    workers: int | None = None,
    progress: Progress = unreported,
) -> Reproduction:
    """Run the paper's five experiments into the folder `out`, or finish a run that is there.

    `seeds` is for every experiment, in place of five for the first and two for the rest.
    `quick` only shows that everything works: its figures mean nothing.
    """
    setting = QUICK if quick else Setting()
    if seeds is not None:
        counts = {"first_seeds": seeds, "other_seeds": seeds}
        setting = Setting.checked(setting.plain() | counts, "seeds")
    folder = Path(out or ("reproduction-quick" if quick else "reproduction"))
    study = Study(folder.resolve(), setting, choose_aircraft(None))
    with Workers(workers) as pool:
        study.complete(pool, progress)
    found, page = findings(study), folder / "reproduction.html"
    html = render_page(
        "reproduction.html",
        "Morales and Sammut (2004), run again",
        found=found,
        quick=quick,
        curves={control: _learning_curves(study, control) for control in CONTROLS},
        paths={mission: _paths(study, mission) for mission in MISSIONS},
    )
    write_text(page, html)
    return Reproduction(found, page)


def _learning_curves(study: Study, axis: str) -> Figure:
    setting, figure = study.setting, Figure()
    flights = [setting.flown_by(block + 1) for block in range(setting.blocks)]
    for number, colour in zip(EXPERIMENTS, COLOURS, strict=False):
        curves = study.curves(number, axis)
        points = [estimate(block) for block in zip(*curves, strict=True)]
        style = {
            "x": flights,
            "name": f"Exp. {number}",
            "legendgroup": number,
            "line_color": colour,
        }
        means = [point.mean for point in points]
        figure.add_trace(Scatter(y=means, hovertext=list(map(str, points)), line_width=3, **style))
        faint = {"mode": "lines", "opacity": 0.25, "showlegend": False, "hoverinfo": "skip"}
        figure.add_traces([Scatter(y=curve, line_width=1, **faint, **style) for curve in curves])
    figure.update_xaxes(title="training flights")
    return figure.update_yaxes(title="goals crossed, %", rangemode="tozero")


def _paths(study: Study, name: str) -> list[Figure]:
    """The first flight of the first seed, not a chosen one."""
    profile, entry = study.profile, study.entries["midway"][0]
    mission = load_mission(name, profile)
    lesson = Trial(Entrant.instructor(profile), profile, PAPER, mission, 0, Purpose.TEACHING).fly(0)
    series = [
        Series.recorded("scripted instructor", [lesson]),
        Series.recorded("learned policy", [entry.fly(entry.policy(), mission, PAPER.gust_fps, 0)]),
    ]
    return [draw(series, mission.waypoints) for draw in (from_above, in_three_dimensions)]
