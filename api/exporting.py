"""Traces, for other programs."""

from collections.abc import Sequence
from pathlib import Path

from ..aircraft.errors import Notify, Refusal, unreported
from ..aircraft.files import destination, write_lines
from ..missions.tacview import tacview_lines
from .lessons import TraceChoice, load_traces


def export(
    traces: Sequence[TraceChoice],
    *,
    protocol: str | Path | None = None,
    out: str | Path | None = None,
    overwrite: bool = False,
    notify: Notify = unreported,
) -> Path:
    """Write flights as one Tacview recording, side by side, and return its path."""
    if not traces:
        raise Refusal("name at least one trace to export")
    if out and Path(out).suffix.lower() != ".acmi":
        raise Refusal(f"{out}: Tacview needs a name that ends in .acmi")
    flights = load_traces(traces, protocol, notify)
    path = destination(out, f"{Path(flights[0].name or 'flight').stem}.acmi", overwrite)
    write_lines(path, tacview_lines(flights))
    return path
