"""Regression for time series, in which neighbouring rows are no evidence for each other."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Table = NDArray[np.float64]

_SPELLS = 30  # unbroken ones, which are taken to be independent
_SURE = 4.5  # standard errors: hundreds of links are tried


class Links(NamedTuple):
    """Of one column to each of several, with what they share with some others taken out."""

    strength: Table  # the partial correlation
    slope: Table
    sure: NDArray[np.bool_]


def links(one: Table, several: Table, others: Sequence[Table]) -> Links:
    table = np.column_stack([one, several, *others])
    table = table[np.isfinite(table).all(axis=1)]
    table -= table.mean(axis=0)
    kept, shared = np.hsplit(table, [1 + several.shape[1]])
    shared /= np.linalg.norm(shared, axis=0) + 1e-12
    normal = shared.T @ shared + 1e-8 * np.eye(shared.shape[1])
    kept -= shared @ np.linalg.solve(normal, shared.T @ kept)
    sums = np.array([spell[:, 0] @ spell[:, 1:] for spell in np.array_split(kept, _SPELLS)])
    sizes, total = np.linalg.norm(kept, axis=0) + 1e-12, sums.sum(axis=0)
    sure = np.abs(total) > _SURE * sums.std(axis=0) * np.sqrt(_SPELLS)
    return Links(total / sizes[0] / sizes[1:], total / sizes[0] ** 2, sure)


class Pick(NamedTuple):
    name: str
    share: float  # of what was still unexplained
    sign: float


def stepwise(
    output: Table, inputs: Mapping[str, Table], fixed: Sequence[Table], most: int, least: float
) -> list[Pick]:
    """The inputs that, one after another, each explain at least the share `least` of the output."""
    picks: list[Pick] = []
    left = dict(inputs)
    while left and len(picks) < most:
        others = [*fixed, *(inputs[pick.name] for pick in picks)]
        found = links(output, np.column_stack(list(left.values())), others)
        shares = np.square(found.strength) * found.sure
        if shares[best := shares.argmax()] < least:
            break
        picks.append(Pick(list(left)[best], float(shares[best]), float(np.sign(found.slope[best]))))
        del left[picks[-1].name]
    return picks
