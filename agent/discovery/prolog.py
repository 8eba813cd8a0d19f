"""Clauses as Prolog."""

from collections.abc import Iterator, Sequence

import numpy as np

from ...bridges.simulator import DECISION_S
from ..clauses import regression
from ..clauses.background import PROLOG_GEOMETRY
from ..clauses.clause import NOW, VALUE, Clause, predicates_in, sensed_by
from ..clauses.predicates import PREDICATES, Point
from ..prolog import atom, number
from .observations import Observations


def clause_text(clause: Clause) -> str:
    literals = [f"stage({NOW}, {atom(clause.stage)})"] if clause.stage else []
    literals += [f"{atom(name)}({', '.join(arguments)})" for name, *arguments in clause.body]
    fit = "linear" if clause.linear else "regression_tree"
    literals.append(f"{fit}([{', '.join(clause.inputs)}], {clause.model.prolog()}, {VALUE})")
    text = f"{clause.name}({NOW}, {VALUE}) :-\n    " + ",\n    ".join(literals) + "."
    if not (evidence := clause.evidence):
        return text
    return (
        f"% Off by {evidence.error:g} on average in {evidence.held_out_s:g} s of held-out flight,"
        f" where a constant is off by {evidence.guess_error:g}.\n"
        f"% The best of {evidence.clauses_tried:,} clauses.\n{text}"
    )


def program(clauses: Sequence[Clause], observations: Observations) -> str:
    """The clauses, their background, and the first flight as facts, so that it can be queried."""
    sensed = sensed_by(clauses)
    undefined = [
        f":- dynamic {name}/{len(PREDICATES[name].takes) + 1}.  % defined only in Python"
        for name in predicates_in(clauses)
        if name not in sensed and not PREDICATES[name].prolog
    ]
    sections = [
        *map(clause_text, clauses),
        "% Background knowledge",
        *undefined,
        *filter(None, (each.prolog for each in PREDICATES.values())),
        PROLOG_GEOMETRY,
        *regression.PROLOG.values(),
        "% The first flight. Times are seconds from its start, in tenths.",
        *("\n".join(_facts(name, observations)) for name in ("stage", *sensed)),
    ]
    return "\n\n".join(sections) + "\n"


def _facts(name: str, observations: Observations) -> Iterator[str]:
    rows = np.arange(observations.lengths[0])
    if name == "stage":
        values = map(atom, observations.stages[rows].tolist())
    elif isinstance(column := observations.reader(rows)(name, 0), Point):
        values = (f"point({', '.join(map(number, p))})" for p in zip(*column, strict=True))
    else:
        values = map(number, column)
    for row, value in enumerate(values):
        yield f"{atom(name)}({row * DECISION_S:.1f}, {value})."
