"""Relations: a named quantity divided into labelled ranges. Together they make up r-space."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Self

from pydantic import Field, model_validator

from ..aircraft.files import Document
from .discovery.clauses import Clauses
from .discovery.live import LiveClause
from .quantities import QUANTITIES, Quantity

Locate = Callable[[float], tuple[int, float]]


class Relation(Document):
    """Crisp: one label holds at a time, and the thresholds lie between the labels.

    Graded: each label holds fully at its own threshold and fades out toward its neighbours'.
    """

    quantity: str
    labels: list[str] = Field(min_length=2, max_length=99)
    thresholds: list[float]
    graded: bool = False
    learned: Clauses | None = None  # the last defines the quantity, and may call the others

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        needed = len(self.labels) - (not self.graded)
        if len(self.thresholds) != needed:
            raise ValueError(f"{len(self.labels)} labels need {needed} thresholds")
        if any(low >= high for low, high in pairwise(self.thresholds)):
            raise ValueError("thresholds must rise")
        if len(set(self.labels)) < len(self.labels):
            raise ValueError("a label is repeated")
        if self.learned and self.quantity not in (names := self.learned[-1].quantities):
            raise ValueError(f"the last learned clause gives only {' and '.join(names)}")
        return self

    def measure(self) -> Quantity | None:
        """How to read the quantity from a situation; none if it is neither registered nor learned.

        A learned one remembers the last few seconds, so each pilot asks for its own.
        """
        if self.learned:
            return LiveClause(self.learned, self.quantity)
        return QUANTITIES.get(self.quantity)

    @property
    def two_sided(self) -> bool:
        """Whether the labels mirror each other about zero, as left and right do."""
        return self.thresholds == [-threshold for threshold in reversed(self.thresholds)]

    def opposite(self, label: str) -> str:
        return self.labels[-1 - self.labels.index(label)] if self.two_sided else label

    def locator(self) -> Locate:
        """A function from a value to a label's index, and the degree to which the next holds."""
        thresholds, last = self.thresholds, len(self.thresholds) - 1
        if not self.graded:
            return lambda value: (bisect_right(thresholds, value), 0.0)
        widths = [high - low for low, high in pairwise(thresholds)]

        def locate(value: float) -> tuple[int, float]:
            index = bisect_right(thresholds, value) - 1
            if 0 <= index < last:
                return index, (value - thresholds[index]) / widths[index]
            return (last if index > 0 else 0), 0.0

        return locate

    def degrees(self, value: float) -> dict[str, float]:
        """The labels that hold at `value`, with degrees that sum to 1."""
        return self.labelled(*self.locator()(value))

    def labelled(self, index: int, onward: float) -> dict[str, float]:
        held = zip(self.labels[index : index + 2], (1 - onward, onward), strict=False)
        return {label: degree for label, degree in held if degree > 0}


def two_sided(
    quantity: str, negative: str, middle: str, positive: str, steps: dict[str, float]
) -> Relation:
    """A graded relation whose labels are each of `steps` (a prefix, and its size) on both sides."""
    sizes = [round_figures(size) for size in steps.values()]
    return Relation(
        quantity=quantity,
        labels=[*_prefixed(list(steps)[::-1], negative), middle, *_prefixed(list(steps), positive)],
        thresholds=[*(-size for size in reversed(sizes)), 0.0, *sizes],
        graded=True,
    )


def graded(quantity: str, peaks: dict[str, float]) -> Relation:
    thresholds = [round_figures(peak) for peak in peaks.values()]
    return Relation(quantity=quantity, labels=list(peaks), thresholds=thresholds, graded=True)


def round_figures(value: float, figures: int = 2) -> float:
    return float(f"{value:.{figures}g}")


def _prefixed(prefixes: Sequence[str], side: str) -> list[str]:
    return [f"{prefix}_{side}" if prefix else side for prefix in prefixes]
