"""A flight as a table with one row per decision."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from struct import Struct
from typing import Any, Literal, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ..aircraft.files import Versioned
from ..aircraft.state import Controls, State
from .mission import Mission

GUARD = "guard"
PERSON = "person"
POLICY = "policy"
UNKNOWN_PILOT = "unknown"
EN_ROUTE = "en_route"


class Row(NamedTuple):
    """A state, and the controls that were chosen in it."""

    state: State
    controls: Controls
    window: int
    flown_by: str
    stage: str


NUMBER_COLUMNS = (*State._fields, *Controls._fields, "window")
TEXT_COLUMNS = ("flown_by", "stage")
_packed = Struct(f"{len(NUMBER_COLUMNS)}d").pack
_BLOCK_ROWS = 2048  # as Python objects at once: they take several times the room of arrays

Log = Callable[[Row], object]


class Heading(Versioned):
    """What a trace says about itself."""

    source: Literal["scripted", "recorded", "policy", "imported"] = "imported"
    pilot: str | None = None
    aircraft: str | None = None
    simulator: str | None = None
    weather: str | None = None
    crashed: bool | None = None
    mission: Mission | None = None


@dataclass(frozen=True)
class Trace:
    heading: Heading
    columns: dict[str, NDArray[Any]]
    name: str = ""  # its file's, if it has one
    filled: frozenset[str] = frozenset()  # columns that the file lacked, so were worked out

    @classmethod
    def of_rows(cls, heading: Heading, rows: Iterable[Row]) -> "Trace":
        recording = Recording()
        for row in rows:
            recording.log(row)
        return recording.trace(heading)

    def __getitem__(self, column: str) -> NDArray[Any]:
        return self.columns[column]

    def __len__(self) -> int:
        return len(self["time_s"])

    @property
    def duration_s(self) -> float:
        return float(self["time_s"][-1] - self["time_s"][0])

    def select(self, rows: slice | NDArray[Any]) -> Self:
        return replace(self, columns={name: column[rows] for name, column in self.columns.items()})

    def values(self, names: Sequence[str]) -> Iterator[tuple[Any, ...]]:
        """Row by row, the values of some columns."""
        for first in range(0, len(self), _BLOCK_ROWS):
            block = (self[name][first : first + _BLOCK_ROWS].tolist() for name in names)
            yield from zip(*block, strict=True)

    def rows(self) -> Iterator[Row]:
        whole = {name: self[name].astype(int) for name in ("wheels_down", "window")}
        values = replace(self, columns=self.columns | whole).values
        states = map(State._make, values(State._fields))
        controls = map(Controls._make, values(Controls._fields))
        for state, moved, rest in zip(states, controls, values(Row._fields[2:]), strict=True):
            yield Row(state, moved, *rest)


class Recording:
    """A flight's rows, packed as they come."""

    def __init__(self) -> None:
        self._numbers = bytearray()
        self._texts: list[str] = []

    def log(self, row: Row) -> None:
        state, controls, window, flown_by, stage = row
        self._numbers += _packed(*state, *controls, window)
        self._texts += flown_by, stage

    def trace(self, heading: Heading) -> Trace:
        """This ends the recording, whose memory the trace takes over."""
        numbers = np.frombuffer(self._numbers).reshape(-1, len(NUMBER_COLUMNS)).T
        texts = np.array(self._texts[::2], str), np.array(self._texts[1::2], str)
        columns = dict(zip(NUMBER_COLUMNS + TEXT_COLUMNS, (*numbers, *texts), strict=True))
        return Trace(heading, columns | {"window": columns["window"].astype(int)})
