"""Rules as lookup tables, which is how they are flown."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from ..relations import Relation
from .schema import Rule

# For one piece of each of two relations, with values x and y: a + b y + x (c + d y).
Cell = list[float]

_ALWAYS = np.array([[[1.0], [0.0]]])  # the one piece of a missing condition


class Table(NamedTuple):
    """All the rules of a set that test the same relations."""

    relations: tuple[str, ...]
    cells: list[list[Cell]]


def with_mirrors(rules: list[Rule], relations: Mapping[str, Relation]) -> Iterator[Rule]:
    """Each rule, and its twin for the other side where none is written."""
    written = {frozenset(rule.when.items()) for rule in rules}
    for rule in rules:
        yield rule
        mirrored = {name: relations[name].opposite(label) for name, label in rule.when.items()}
        if frozenset(mirrored.items()) not in written:
            yield rule.but(when=mirrored, then=-rule.then)


def tabulate(rules: list[Rule], relations: Mapping[str, Relation]) -> Iterator[Table]:
    topics = defaultdict(list)
    for rule in with_mirrors(rules, relations):
        topics[tuple(rule.when)].append(rule)
    for names, topic in topics.items():
        first, second, *_ = [*(relations[name].pieces() for name in names), _ALWAYS, _ALWAYS]
        values = np.zeros((first.shape[-1], second.shape[-1]))
        for rule in topic:
            labels = (relations[name].labels.index(label) for name, label in rule.when.items())
            values[(*labels, 0, 0)[:2]] = rule.then
        cells = np.einsum("pxl,lm,qym->pqxy", first, values, second)
        yield Table(names, cells.reshape(len(first), len(second), 4).tolist())
