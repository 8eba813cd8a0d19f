"""Relations: a named quantity divided into labelled ranges. Together they make up r-space."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, model_validator

from ..aircraft.files import Document
from .clauses.clause import Clauses
from .clauses.live import LiveClause
from .quantities import QUANTITIES, Quantity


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

    def definition(self, name: str) -> str:
        """What the labels mean, for a person."""
        pairs = list(zip(self.labels, self.thresholds, strict=False))
        if self.graded:
            shown = pairs[len(pairs) // 2 + 1 :] if self.two_sided else pairs
            meaning = ", ".join(f"{label} {peak:g}" for label, peak in shown)
        else:
            meaning = "".join(f"{label} < {bound:g} ≤ " for label, bound in pairs) + self.labels[-1]
        return f"{name.replace('_', ' ')} ({self.quantity}): {meaning.replace('_', ' ')}"

    def pieces(self) -> NDArray[np.float64]:
        """Each label's degree as a straight line of the value: [piece, intercept or slope, label].

        The thresholds cut the values into pieces, and `bisect_right` finds the one for a value.
        """
        pieces = np.zeros((len(self.thresholds) + 1, 2, len(self.labels)))
        if not self.graded:
            pieces[:, 0] = np.eye(len(self.labels))
            return pieces
        pieces[0, 0, 0] = pieces[-1, 0, -1] = 1
        for index, (low, high) in enumerate(pairwise(self.thresholds)):
            pieces[index + 1, :, index : index + 2] = np.array([[high, -low], [-1, 1]]) / (
                high - low
            )
        return pieces

    def degrees(self, value: float) -> dict[str, float]:
        """The labels that hold at `value`, with degrees that sum to 1."""
        intercepts, slopes = self.pieces()[bisect_right(self.thresholds, value)]
        held = zip(self.labels, (intercepts + slopes * value).tolist(), strict=True)
        return {label: degree for label, degree in held if degree > 1e-9}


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
