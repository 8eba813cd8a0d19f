"""A flight as a table with one row per decision."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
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
    def of_rows(cls, heading: Heading, rows: Sequence[Row]) -> Self:
        states, controls, windows, *texts = zip(*rows, strict=True)
        numbers = [
            np.fromiter(chain.from_iterable(table), float).reshape(len(rows), -1).T
            for table in (states, controls)
        ]
        columns = [*numbers[0], *numbers[1], np.array(windows), *map(np.array, texts)]
        return cls(heading, dict(zip(NUMBER_COLUMNS + TEXT_COLUMNS, columns, strict=True)))

    def __getitem__(self, column: str) -> NDArray[Any]:
        return self.columns[column]

    def __len__(self) -> int:
        return len(self["time_s"])

    @property
    def duration_s(self) -> float:
        return float(self["time_s"][-1] - self["time_s"][0])

    def select(self, rows: slice | NDArray[Any]) -> Self:
        return replace(self, columns={name: column[rows] for name, column in self.columns.items()})

    def rows(self) -> Iterator[Row]:
        def values(names: Sequence[str]) -> Iterator[tuple[Any, ...]]:
            return zip(*(self[name].tolist() for name in names), strict=True)

        wheels = self["wheels_down"].astype(int).tolist()
        for state, wheels_down, controls, (window, flown_by, stage) in zip(
            values(State._fields[:-1]),
            wheels,
            values(Controls._fields),
            values(("window", *TEXT_COLUMNS)),
            strict=True,
        ):
            yield Row(
                State._make((*state, wheels_down)),
                Controls(*controls),
                int(window),
                flown_by,
                stage,
            )
