"""The last literal of a clause, whose numbers are fitted: a linear model or a regression tree."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from pydantic import Field

from ...aircraft.files import Document
from ..prolog import number

PROLOG = {
    "linear": """\
linear([], [], Y, Y).
linear([X|Xs], [Slope|Slopes], Intercept, Y) :-
    Sum is Intercept + Slope * X, linear(Xs, Slopes, Sum, Y).""",
    "regression_tree": """\
regression_tree(_, Y, Y) :- number(Y).
regression_tree(Xs, split(Input, At, Below, Above), Y) :-
    nth1(Input, Xs, X), (X =< At -> Branch = Below ; Branch = Above),
    regression_tree(Xs, Branch, Y).""",
}


class Linear(Document):
    slopes: list[float]
    intercept: float

    def __call__(self, inputs: Sequence[Any]) -> Any:
        return self.intercept + sum(a * b for a, b in zip(self.slopes, inputs, strict=True))

    @property
    def input_count(self) -> int:
        return len(self.slopes)

    size = input_count

    def prolog(self) -> str:
        return f"[{', '.join(map(number, self.slopes))}], {number(self.intercept)}"


class Split(Document):
    """A regression tree."""

    input: int = Field(ge=1)
    at: float
    below: "float | Split"
    above: "float | Split"

    def __call__(self, inputs: Sequence[Any]) -> Any:
        below, above = (
            each(inputs) if isinstance(each, Split) else each for each in (self.below, self.above)
        )
        return np.where(inputs[self.input - 1] <= self.at, below, above)

    @property
    def _subtrees(self) -> list["Split"]:
        return [each for each in (self.below, self.above) if isinstance(each, Split)]

    @property
    def input_count(self) -> int:
        return max([self.input, *(each.input_count for each in self._subtrees)])

    @property
    def size(self) -> int:
        return 1 + sum(each.size for each in self._subtrees)

    def prolog(self) -> str:
        below, above = (
            each.prolog() if isinstance(each, Split) else number(each)
            for each in (self.below, self.above)
        )
        return f"split({self.input}, {number(self.at)}, {below}, {above})"
