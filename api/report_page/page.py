"""Putting the report together."""

import math
from collections.abc import Sequence

from ...agent.explaining.differences import explain_differences
from ...agent.policy import Policy
from ...missions.mission import Mission
from ..pages import render_page
from . import figures
from .series import Estimate, Series


def report_html(
    series: Sequence[Series],
    policy: Policy | None,
    missions: Sequence[Mission] = (),
    cloned: Policy | None = None,
    remark: str = "",
) -> str:
    """`missions` are those that were flown, wholly or in part; by default the first series'."""
    drawn = min((each.shown for each in series), key=lambda trace: trace.heading.mission is None)
    heading = drawn.heading
    mission = missions[0] if missions else heading.mission
    one_mission = all(each.waypoints == missions[0].waypoints for each in missions)
    windows = mission.waypoints if mission else []
    singly = len(windows) if one_mission and len(windows) <= figures.MOST_WINDOWS else 0
    every = 1 + len(windows) // figures.MOST_MARKS
    subject = mission.name if mission else drawn.name
    return render_page(
        "report.html",
        ": ".join(filter(None, (heading.aircraft, subject))) or "Flight report",
        series=series,
        remark=remark,
        scores=_score_rows(series),
        one_mission=one_mission,
        above=figures.from_above(series, windows[::every]),
        solid=figures.in_three_dimensions(series, windows[::every]),
        every=every,
        misses=mission and windows and figures.misses(series, singly, mission.window_ft),
        controls=figures.over_time(series),
        thinned=any(len(each.shown) > figures.MOST_ROWS for each in series),
        policy=policy,
        curve=policy and policy.learning_curve and figures.learning(policy.learning_curve),
        changes=policy and cloned and explain_differences(cloned, policy),
    )


def _score_rows(series: Sequence[Series]) -> dict[str, list[str]]:
    columns = [_scores(each) for each in series]
    titles = dict.fromkeys(title for column in columns for title in column)
    return {title: [column.get(title, "") for column in columns] for title in titles}


def _scores(series: Series) -> dict[str, str]:
    card = series.card
    scores = {"Flights": f"{card.flights:,}"}
    if card.windows:
        scores["Windows"] = f"{card.windows:,}"
        scores["Passed"] = _with_interval(series.passed(), "{:.1%}")
        scores["Median miss, ft"] = _with_interval(series.median_miss_ft(), "{:,.1f}")
        scores["95 % miss, ft"] = _number(card.p95_miss_ft, "{:,.1f}")
    if card.landed is not None:
        scores["Landed"] = f"{card.landed:.0%}"
    if card.median_sink_fpm is not None:
        scores["Median sink, ft/min"] = f"{card.median_sink_fpm:.0f}"
    scores["Steepest bank"] = f"{card.max_bank_deg:.0f}°"
    if "aileron" not in series.shown.filled:
        scores["Stick travel per second"] = f"{card.stick_travel_per_s:.2f}"
    return scores | {"Guard acted": f"{card.guard_interventions}", "Crashes": f"{card.crashes}"}


def _with_interval(estimate: Estimate, form: str) -> str:
    value, low, high = (_number(each, form) for each in estimate)
    return value if estimate.low is None else f"{value} ({low} to {high})"


def _number(value: float | None, form: str) -> str:
    return "never near" if value is None or math.isinf(value) else form.format(value)
