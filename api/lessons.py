"""From the files that a user names to traces that can be cloned."""

from collections.abc import Sequence
from pathlib import Path

from ..aircraft.errors import Notify
from ..aircraft.profile import Profile
from ..missions.trace import Trace
from ..missions.trace_file import read_trace

TraceChoice = str | Path | Trace


def load_lessons(
    sources: Sequence[TraceChoice], profile: Profile, protocol: str | Path | None, notify: Notify
) -> list[Trace]:
    return [each if isinstance(each, Trace) else read_trace(Path(each)) for each in sources]
