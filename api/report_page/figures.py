"""The report's figures. Each pilot keeps one colour throughout."""

import math
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import Any

import numpy as np
import pymap3d
from numpy.typing import ArrayLike
from plotly.graph_objects import Figure, Scatter, Scatter3d
from plotly.subplots import make_subplots

from ...agent.policy import Checkpoint
from ...aircraft.units import FEET_PER_METRE, FEET_PER_NM
from ...missions.place import Waypoint
from ...missions.trace import Trace
from ..pages import COLOURS, label
from .series import Estimate, Series

MOST_ROWS = 4000
MOST_WINDOWS = 40  # that are numbered, and have a miss of their own drawn
MOST_MARKS = 200  # of windows; more would hide the path
_INK = "#1c2733"
_LOG_AXIS = {
    "type": "log",
    "tickvals": [step * 10.0**power for power in range(-2, 5) for step in (1, 2, 5)],
}
_LEAST_MISS_FT = 0.01  # a logarithmic axis has no zero
_OVER_TIME = {
    "aileron": "aileron",
    "elevator": "elevator",
    "rudder": "rudder",
    "throttle": "throttle",
    "roll_deg": "bank, °",
    "airspeed_kt": "airspeed, kt",
    "alt_ft": "altitude, ft",
}


def _drawn(series: Sequence[Series]) -> Iterator[tuple[Trace, dict[str, Any]]]:
    """Each pilot's first flight, thinned to what a screen can show, and its style."""
    for each, colour in zip(series, cycle(COLOURS)):
        rows = np.linspace(0, len(each.shown) - 1, min(len(each.shown), MOST_ROWS))
        name = label(each.name)
        style = {"name": name, "legendgroup": name, "mode": "lines", "line_color": colour}
        yield each.shown.select(rows.round().astype(int)), style


def _east_north_nm(lat_deg: ArrayLike, lon_deg: ArrayLike, origin: Trace) -> dict[str, Any]:
    start = origin["lat_deg"][0], origin["lon_deg"][0], 0
    east_m, north_m, _ = pymap3d.geodetic2enu(np.array(lat_deg), np.array(lon_deg), 0, *start)
    nm_per_metre = FEET_PER_METRE / FEET_PER_NM
    return {"x": east_m * nm_per_metre, "y": north_m * nm_per_metre}


def _window_marks(windows: Sequence[Waypoint], origin: Trace) -> dict[str, Any]:
    return {
        **_east_north_nm([each.lat for each in windows], [each.lon for each in windows], origin),
        "name": "windows",
        "mode": "markers+text" if len(windows) <= MOST_WINDOWS else "markers",
        "text": [str(number) for number in range(1, len(windows) + 1)],
        "textposition": "top center",
        "hovertext": [label(f"{each.name or 'window'}, {each.alt_ft:,.0f} ft") for each in windows],
        "hoverinfo": "text",
    }


def from_above(series: Sequence[Series], windows: Sequence[Waypoint]) -> Figure:
    figure, origin = Figure(), series[0].shown
    for trace, style in _drawn(series):
        path = _east_north_nm(trace["lat_deg"], trace["lon_deg"], origin)
        figure.add_trace(Scatter(**path, **style))
    if windows:
        marker = {"symbol": "square-open", "size": 11, "color": _INK}
        figure.add_trace(Scatter(**_window_marks(windows, origin), marker=marker))
    figure.update_xaxes(title="east of the start, nm")
    return figure.update_yaxes(title="north, nm", scaleanchor="x")


def in_three_dimensions(series: Sequence[Series], windows: Sequence[Waypoint]) -> Figure:
    figure, origin, spans_nm = Figure(), series[0].shown, np.full(2, 0.1)
    for trace, style in _drawn(series):
        path = _east_north_nm(trace["lat_deg"], trace["lon_deg"], origin)
        spans_nm = np.maximum(spans_nm, [np.ptp(path["x"]), np.ptp(path["y"])])
        figure.add_trace(Scatter3d(**path, z=trace["alt_ft"], line_width=4, **style))
    if windows:
        marker = {"symbol": "square-open", "size": 6, "color": _INK}
        heights_ft = [each.alt_ft for each in windows]
        figure.add_trace(Scatter3d(**_window_marks(windows, origin), z=heights_ft, marker=marker))
    east, north = np.maximum(spans_nm / spans_nm.max(), 0.25)
    return figure.update_scenes(
        xaxis={"title": "east, nm", "nticks": 5},
        yaxis={"title": "north, nm", "nticks": 5},
        zaxis={"title": "ft", "nticks": 5},
        aspectratio={"x": east, "y": north, "z": 0.45},
        camera={"eye": {"x": 0.6, "y": -1.35, "z": 0.7}, "center": {"z": -0.15}},
    )


def misses(series: Sequence[Series], window_count: int, window_ft: float) -> Figure:
    """The median miss at each of the first `window_count` windows, and over all windows."""
    figure = Figure()
    places = [*(str(number + 1) for number in range(window_count)), "all"]
    for each, colour in zip(series, cycle(COLOURS)):
        if not each.card.windows:
            continue
        estimates = [each.median_miss_ft(window) for window in [*range(window_count), None]]
        value, low, high = np.array([_drawable(estimate) for estimate in estimates]).T
        bars = {"symmetric": False, "array": high - value, "arrayminus": value - low, "width": 3}
        name, marker = label(each.name), {"color": colour, "size": 8}
        figure.add_trace(
            Scatter(x=places, y=value, error_y=bars, mode="markers", name=name, marker=marker)
        )
    edge = {"color": _INK, "dash": "dot", "width": 1}
    figure.add_hline(window_ft, line=edge, name="window's edge", showlegend=True)
    figure.update_layout(scattermode="group", scattergap=0.5)
    figure.update_xaxes(title="window", type="category")
    return figure.update_yaxes(title="median miss, ft", **_LOG_AXIS)


def _drawable(estimate: Estimate) -> list[float]:
    return [
        math.nan if each is None or math.isinf(each) else max(each, _LEAST_MISS_FT)
        for each in estimate
    ]


def over_time(series: Sequence[Series]) -> Figure:
    figure = make_subplots(len(_OVER_TIME), shared_xaxes=True, vertical_spacing=0.02)
    for trace, style in _drawn(series):
        elapsed_s = (trace["time_s"] - trace["time_s"][0]).astype("f4")
        for row, column in enumerate(_OVER_TIME, 1):
            if column not in trace.filled:
                line = Scatter(x=elapsed_s, y=trace[column].astype("f4"), line_width=1.2, **style)
                figure.add_trace(line.update(showlegend=column == "alt_ft"), row, 1)
    for row, title in enumerate(_OVER_TIME.values(), 1):
        figure.update_yaxes(title=title, row=row)
    return figure.update_xaxes(title="seconds", row=len(_OVER_TIME))


def learning(curve: Sequence[Checkpoint]) -> Figure:
    figure = make_subplots(cols=2, horizontal_spacing=0.1)
    flights = [each.flights for each in curve]
    style = {"mode": "lines+markers", "showlegend": False, "line_color": _INK}
    figure.add_trace(Scatter(x=flights, y=[each.median_miss_ft for each in curve], **style), 1, 1)
    figure.add_trace(Scatter(x=flights, y=[100 * each.passed for each in curve], **style), 1, 2)
    figure.update_yaxes(title="median miss, ft", col=1, **_LOG_AXIS)
    figure.update_yaxes(title="windows passed, %", range=[0, 105], col=2)
    return figure.update_xaxes(title="practice flights")
