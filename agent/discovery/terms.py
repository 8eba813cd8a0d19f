"""The first half of the search: everything that the background can say about a moment.

Predicates are applied level by level to the results of earlier ones, wherever the kinds agree.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, combinations, islice, product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...aircraft.errors import Refusal
from ..clauses.clause import NOW, Clause, Read
from ..clauses.predicates import CONSTANT, POINT, TIME, Point, Predicate, is_numeric, suits

LITERAL_COST = 0.04  # each must take this share off the error

_BINS = 12


@dataclass(frozen=True)
class Bounds:
    depth: int = 5  # of predicates applied to one another's results
    literals: int = 16  # in a body
    inputs: int = 3  # to the regression
    beam: int = 3  # the most telling numbers of each kind, which any other may be combined with
    terms: int = 20_000  # shared among the levels


@dataclass(eq=False)
class Term:
    """A variable, and the literal that binds it."""

    kind: str
    value: Any
    predicate: str = ""
    arguments: tuple["Term", ...] = ()
    level: int = 0
    relevance: float = 0.0
    needs: frozenset["Term"] = frozenset()  # those whose literals a clause must hold, and itself


def grow(
    background: Sequence[Predicate],
    known: Mapping[str, Clause],
    read: Read,
    target: NDArray[np.float64],
    bounds: Bounds,
) -> list[Term]:
    """The numeric terms that are defined at every moment and that vary, simplest first."""
    pool, seen = [Term(TIME, 0.0)], set()
    standard = (target - target.mean()) / target.std()
    for level in range(1, bounds.depth + 1):
        fresh: list[Term] = []
        usable = [each for each in background if each.gives != TIME or level == 1]
        for done, predicate in enumerate(usable):
            levels_left = bounds.depth - level + 1
            room = (bounds.terms - len(pool)) // levels_left - len(fresh)
            share = room if done + 1 == len(usable) else room // 2  # none may crowd out the rest
            for arguments in islice(_arguments(predicate, pool, level, bounds), max(share, 1)):
                value = _apply(predicate, arguments, known, read, target.shape)
                if (mark := _fingerprint(predicate.gives, value)) is None or mark in seen:
                    continue
                seen.add(mark)
                term = Term(predicate.gives, value, predicate.name, arguments, level)
                term.needs = needed(arguments) | {term}
                if is_numeric(term.kind):
                    term.relevance = _relevance(value, standard)
                fresh.append(term)
        pool += fresh
        pool.sort(key=_time_order)
    return sorted((each for each in pool if is_numeric(each.kind)), key=lambda t: len(t.needs))


def promise(term: Term) -> float:
    """Lower for a term that tells more about the target, in fewer literals."""
    return LITERAL_COST * len(term.needs) + np.log(1.001 - term.relevance) / 2


def needed(terms: Sequence[Term]) -> frozenset[Term]:
    return frozenset().union(*(term.needs for term in terms))


def body_of(inputs: Sequence[Term]) -> tuple[list[list[str]], list[str]]:
    """The literals that bind `inputs`, and the variables that hold them."""
    order: dict[Term, None] = {}

    def visit(term: Term) -> None:
        for argument in term.arguments:
            visit(argument)
        if term.predicate:
            order[term] = None

    for term in inputs:
        visit(term)
    names: dict[Term, str] = {}
    for term in sorted(order, key=_reading_order):
        number = 1 + sum(each.kind == term.kind for each in names)
        names[term] = f"{term.kind[0] if term.kind in (TIME, POINT) else term.kind}{number}"

    def name(term: Term) -> str:
        return str(term.value) if term.kind == CONSTANT else names.get(term, NOW)

    body = [[term.predicate, *map(name, term.arguments), name(term)] for term in names]
    return body, [name(term) for term in inputs]


def _reading_order(term: Term) -> tuple[int, float]:
    """Times first, then the positions at them: these depend on nothing else."""
    if term.kind == TIME:
        return 0, term.value
    return (1, _time_order(term)) if term.predicate == "position" else (2, 0.0)


def _time_order(term: Term) -> float:
    """Puts points in the order flown, which is the one that an unordered predicate is given."""
    if term.kind != POINT:
        return term.value if term.kind == TIME else 0.0
    return term.arguments[0].value if term.predicate == "position" else np.inf


def _arguments(
    predicate: Predicate, pool: Sequence[Term], level: int, bounds: Bounds
) -> Iterator[tuple[Term, ...]]:
    """Those not tried at an earlier level.

    Numbers are combined if they come from the same facts, or if at most one is outside the beam.
    """
    choices = [
        [Term(CONSTANT, constant) for constant in predicate.constants]
        if kind == CONSTANT
        else [each for each in pool if suits(each.kind, kind)]
        for kind in predicate.takes
    ]
    numeric = [place for place, kind in enumerate(predicate.takes) if is_numeric(kind)]
    for place in numeric:
        choices[place].sort(key=promise)
    if predicate.unordered and not numeric and len(set(predicate.takes)) == 1:
        tuples = combinations(choices[0], len(choices))
    elif len(numeric) < 2:
        tuples = product(*choices)
    else:
        tuples = chain(
            _from_same_facts(choices, numeric),
            _around_beam(choices, numeric, bounds.beam, predicate.unordered),
        )
    for arguments in tuples:
        if (
            max(each.level for each in arguments) == level - 1
            and len(set(arguments)) == len(arguments)
            and len(needed(arguments)) < bounds.literals
        ):
            yield arguments


def _from_same_facts(choices: list[list[Term]], numeric: list[int]) -> Iterator[tuple[Term, ...]]:
    groups: dict[frozenset[Term], list[list[Term]]] = defaultdict(
        lambda: [[] if place in numeric else each for place, each in enumerate(choices)]
    )
    for place in numeric:
        for term in choices[place]:
            facts = (each for each in term.needs if each.arguments[0].kind == TIME)
            groups[frozenset(facts)][place].append(term)
    return chain.from_iterable(product(*group) for group in groups.values())


def _around_beam(
    choices: list[list[Term]], numeric: list[int], beam: int, unordered: bool
) -> Iterator[tuple[Term, ...]]:
    narrow = [each[:beam] if place in numeric else each for place, each in enumerate(choices)]
    widened = (
        product(*narrow[:place], [term], *narrow[place + 1 :])
        for rank in range(beam, max(map(len, choices)))
        for place in (numeric[-1:] if unordered else numeric)
        for term in choices[place][rank : rank + 1]
    )
    return chain(product(*narrow), chain.from_iterable(widened))


def _apply(
    predicate: Predicate,
    arguments: Sequence[Term],
    known: Mapping[str, Clause],
    read: Read,
    shape: tuple[int, ...],
) -> Any:
    values = [each.value for each in arguments]
    if predicate.name in known:
        return known[predicate.name].value(known, read, *values)
    if not predicate.compute:
        return read(predicate.name, *values)
    try:
        with np.errstate(all="ignore"):
            value = predicate.compute(*values)
        if predicate.gives == POINT:
            return Point(*(np.broadcast_to(part, shape) for part in value))
        return float(value) if predicate.gives == TIME else np.full(shape, value, float)
    except (TypeError, ValueError) as error:
        raise Refusal(
            f"predicate {predicate.name}: it must take NumPy arrays and give one of their length"
            f" ({error})"
        ) from None


def _fingerprint(kind: str, value: Any) -> tuple[str, bytes] | None:
    """Equal for terms that say the same; none for one that is of no use."""
    numbers = np.ravel(value)
    if not np.isfinite(numbers.sum()) or (is_numeric(kind) and np.ptp(numbers) < 1e-9):
        return None
    sample = numbers[:: max(len(numbers) // 64, 1)]
    return kind, sample.astype(np.float32 if is_numeric(kind) else float).tobytes()


def _relevance(value: NDArray[np.float64], standard: NDArray[np.float64]) -> float:
    """The share of the target's variance that a line or a staircase in this value explains."""
    centred = value - value.mean()
    scaled = centred / np.sqrt(centred @ centred / len(value))
    steps = ((scaled + 2) * (_BINS / 4)).clip(0, _BINS - 1).astype(np.intp)
    staircase = np.square(np.bincount(steps, standard)) @ (1 / np.bincount(steps).clip(1))
    return max(float(scaled @ standard / len(value)) ** 2, float(staircase) / len(value))
