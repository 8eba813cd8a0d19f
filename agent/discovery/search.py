"""The second half of the search: choosing the clause, and testing it on flight it has not seen."""

import gc
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.tree import DecisionTreeRegressor

from ...bridges.simulator import DECISION_S
from ..clauses.background import PLACES, named_predicate
from ..clauses.clause import Clause, Evidence, by_name, predicates_in, with_background
from ..clauses.predicates import PREDICATES, Predicate
from ..clauses.regression import Linear, Split
from ..relations import round_figures
from .observations import Observations, Rows
from .terms import LITERAL_COST, Bounds, Term, body_of, grow, needed, promise

LEAST_S = 60.0  # of flight, for a search

_PARTS = 12  # unbroken ones, dealt in turn to fitting, choosing, fitting and checking
_FITTING_ROWS, _CHOOSING_ROWS = 1000, 500
_TREE_LEAVES = (2, 4, 8)
_TREE_SUBJECTS = 3
_MOST_ERROR = 0.6  # of a constant guess's, on the checking parts
_SPELLS, _LEAST_WON = 12, 10  # chance wins this many of the checking spells one time in fifty
_STAGE_GAIN = 0.6  # a stage gets its own clause if that leaves at most this much of the error
_FIGURES = 4

Numbers = NDArray[np.float64]


@dataclass(frozen=True)
class Search:
    observations: Observations
    given: Sequence[str]  # the quantities that a clause may read
    known: Sequence[Clause]
    bounds: Bounds

    def explain(self, quantity: str) -> list[Clause]:
        """A clause for all flight, if there is one, and one for each stage that differs."""
        stages = list(dict.fromkeys(self.observations.stages.tolist()))
        general = self._best(quantity, None)
        found = [general] if general else []
        for stage in stages if len(stages) > 1 else ():
            if special := self._best(quantity, stage):
                rows = _dealt(self.observations.rows(stage))[2]
                if not general or (
                    self.errors(special, rows).mean()
                    < _STAGE_GAIN * self.errors(general, rows).mean()
                ):
                    found.append(special)
        return found

    def errors(self, clause: Clause, rows: Rows) -> Numbers:
        read = self.observations.reader(rows)
        return np.abs(clause.value(by_name(self.known), read) - read(clause.explains, 0))

    def _best(self, quantity: str, stage: str | None) -> Clause | None:
        rows = self.observations.rows(stage)
        if len(rows) * DECISION_S < LEAST_S:
            return None
        fitting, choosing, checking = _dealt(rows)
        fitting, choosing = _thinned(fitting, _FITTING_ROWS), _thinned(choosing, _CHOOSING_ROWS)
        read = self.observations.reader(np.r_[fitting, choosing])
        target = read(quantity, 0)
        if not np.isfinite(target).all() or np.ptp(target[: len(fitting)]) < 1e-9:
            return None
        background = self._background(quantity, stage)
        gc.collect()  # terms refer to themselves, so those of the last search are still held
        terms = grow(background, by_name(self.known), read, target, self.bounds)
        if not terms:
            return None
        fitter = _Fitter(terms, target, len(fitting), self.bounds)
        inputs, model = min(fitter.candidates(), key=fitter.cost)
        body, variables = body_of(inputs)
        clause = Clause(
            name=self._name(quantity, stage),
            explains=quantity,
            stage=stage,
            body=body,
            inputs=variables,
            linear=model if isinstance(model, Linear) else None,
            regression_tree=model if isinstance(model, Split) else None,
            otherwise=round_figures(float(np.median(target)), _FIGURES),
        )
        return self._checked(clause, checking, fitter.tried)

    def _checked(self, clause: Clause, rows: Rows, tried: int) -> Clause | None:
        """Only one clause meets these rows, so the number tried cannot make it look good."""
        errors = self.errors(clause, rows)
        guesses = np.abs(self.observations.reader(rows)(clause.explains, 0) - clause.otherwise)
        # Each spell holds as much to be explained, so that long straight legs do not outvote turns.
        spells = np.cumsum(guesses) / (guesses.sum() * 1.000001 + 1e-12) * _SPELLS
        won = (np.bincount(np.nan_to_num(spells).astype(int), guesses - errors) > 0).sum()
        if not (errors.mean() < _MOST_ERROR * guesses.mean() and won >= _LEAST_WON):
            return None
        evidence = Evidence(
            error=round_figures(float(errors.mean()), 3),
            guess_error=round_figures(float(guesses.mean()), 3),
            held_out_s=round(len(rows) * DECISION_S),
            clauses_tried=tried,
        )
        return clause.but(evidence=evidence)

    def _background(self, quantity: str, stage: str | None) -> list[Predicate]:
        """All that there is, but for whatever holds the answer."""
        withheld = {quantity} | {n for n, each in PREDICATES.items() if quantity in each.gives_away}
        learned = [
            clause.predicate
            for clause in self.known
            if clause.stage in (None, stage)
            and withheld.isdisjoint(predicates_in(with_background(clause, self.known)))
        ]
        names = [name for name in (*PLACES, *self.given, *PREDICATES) if name not in withheld]
        return [*learned, *filter(None, map(named_predicate, names))]

    def _name(self, quantity: str, stage: str | None) -> str:
        name = f"expected_{quantity}_in_{stage}" if stage else f"expected_{quantity}"
        name = re.sub(r"\W", "_", name, flags=re.ASCII)[:90]
        names = (f"{name}_{number}" if number > 1 else name for number in count(1))
        return next(each for each in names if each not in by_name(self.known))


def _dealt(rows: Rows) -> tuple[Rows, Rows, Rows]:
    """Neighbouring moments are nearly the same, so long parts are held out, not single rows."""
    parts = np.array_split(rows, _PARTS)
    return np.concatenate(parts[::2]), np.concatenate(parts[1::4]), np.concatenate(parts[3::4])


def _thinned(rows: Rows, most: int) -> Rows:
    return rows[np.linspace(0, len(rows) - 1, min(most, len(rows))).astype(int)]


Candidate = tuple[list[Term], Linear | Split]


class _Fitter:
    """Fits regressions to the first `fitted` rows of the terms, and costs them on the others."""

    def __init__(self, terms: list[Term], target: Numbers, fitted: int, bounds: Bounds) -> None:
        self._terms, self._target, self._fitted, self._bounds = terms, target, fitted, bounds
        self._table = np.array([term.value[:fitted] for term in terms])
        self._table -= self._table.mean(axis=1, keepdims=True)
        self._table /= np.sqrt(np.vecdot(self._table, self._table))[:, None] + 1e-300
        self._floor = 1e-3 * float(target.std())  # below this, a smaller error earns no literal
        self._tries: dict[tuple[frozenset[Term], int], int] = {}  # by inputs, and leaves if any

    @property
    def tried(self) -> int:
        return sum(self._tries.values())

    def cost(self, candidate: Candidate) -> float:
        inputs, model = candidate
        expected = model([term.value[self._fitted :] for term in inputs])
        error = np.abs(expected - self._target[self._fitted :]).mean()
        return np.log(error + self._floor) + LITERAL_COST * (len(needed(inputs)) + model.size)

    def candidates(self) -> Iterator[Candidate]:
        telling = sorted(self._terms, key=promise)
        for term in telling[:_TREE_SUBJECTS]:
            yield from self._trees([term])
        inputs: list[Term] = []
        for _ in range(self._bounds.inputs):
            inputs = self._extended(inputs)
            for _ in inputs[1:]:  # an early choice may no longer be the best partner
                inputs = self._extended(inputs[1:])
            yield inputs, self._linear(inputs)
            yield from self._trees(inputs)

    def _extended(self, inputs: list[Term]) -> list[Term]:
        """With the term that does most, for its literals, in a linear model beside `inputs`."""
        basis = np.linalg.qr(self._design(inputs))[0]
        residual = self._target[: self._fitted] - basis @ (basis.T @ self._target[: self._fitted])
        novelty = 1 - np.square(self._table @ basis).sum(axis=1)
        gain = np.square(self._table @ residual) / novelty.clip(1e-9)
        error = np.sqrt((residual @ residual - gain).clip(0) / self._fitted)
        held = needed(inputs)
        literals = np.array([len(held | term.needs) for term in self._terms])
        costs = np.log(error + self._floor) + LITERAL_COST * literals
        costs[(novelty < 1e-6) | (literals > self._bounds.literals)] = np.inf
        self._tries[frozenset(inputs), 0] = int(np.isfinite(costs).sum())
        if np.isinf(costs.min()):
            return inputs or self._terms[:1]
        return [*inputs, self._terms[costs.argmin()]]

    def _design(self, inputs: Sequence[Term]) -> Numbers:
        return np.column_stack([np.ones(self._fitted), *(t.value[: self._fitted] for t in inputs)])

    def _linear(self, inputs: Sequence[Term]) -> Linear:
        design, target = self._design(inputs), self._target[: self._fitted]
        slopes = [round_figures(each, _FIGURES) for each in np.linalg.lstsq(design, target)[0][1:]]
        intercept = float((target - design[:, 1:] @ slopes).mean())
        return Linear(slopes=slopes, intercept=round_figures(intercept, _FIGURES))

    def _trees(self, inputs: list[Term]) -> Iterator[Candidate]:
        readable = self._design(inputs)[:, 1:].clip(-1e30, 1e30)  # scikit-learn uses float32
        for leaves in _TREE_LEAVES:
            tree = DecisionTreeRegressor(max_leaf_nodes=leaves, min_samples_leaf=10, random_state=0)
            self._tries[frozenset(inputs), leaves] = 1
            root = _branch(tree.fit(readable, self._target[: self._fitted]).tree_, 0)
            if isinstance(root, Split):
                yield inputs, root


def _branch(tree: Any, node: int) -> float | Split:
    if tree.children_left[node] < 0:
        return round_figures(tree.value[node].item(), _FIGURES)
    return Split(
        input=int(tree.feature[node]) + 1,
        at=round_figures(tree.threshold[node], _FIGURES),
        below=_branch(tree, tree.children_left[node]),
        above=_branch(tree, tree.children_right[node]),
    )
