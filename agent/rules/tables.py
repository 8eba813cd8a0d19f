"""Rules as lookup tables, which is how they are flown."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..relations import Relation
from .schema import Rule


class Table(NamedTuple):
    """All the rules of a set that test the same relations. It has a spare row and column."""

    relations: tuple[str, ...]
    values: list[list[float]]


def with_mirrors(rules: list[Rule], relations: Mapping[str, Relation]) -> Iterator[Rule]:
    """Each rule, and its twin for the other side where none is written."""
    written = {frozenset(rule.when.items()) for rule in rules}
    for rule in rules:
        yield rule
        mirrored = {name: relations[name].opposite(label) for name, label in rule.when.items()}
        if frozenset(mirrored.items()) not in written:
            yield rule.but(when=mirrored, then=-rule.then)


def tabulate(rules: list[Rule], relations: Mapping[str, Relation]) -> list[Table]:
    tables: dict[tuple[str, ...], Table] = {}
    for rule in with_mirrors(rules, relations):
        names = tuple(rule.when)
        if names not in tables:
            rows, columns, *_ = [len(relations[name].labels) for name in names] + [1, 1]
            tables[names] = Table(names, [[0.0] * (columns + 1) for _ in range(rows + 1)])
        indices = [relations[name].labels.index(label) for name, label in rule.when.items()]
        row, column, *_ = [*indices, 0, 0]
        tables[names].values[row][column] = rule.then
    return list(tables.values())
