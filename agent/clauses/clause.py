"""Learned relations as first-order clauses: their file form, their checks and their value."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Self

import numpy as np
from pydantic import AfterValidator, Field, PrivateAttr, model_validator

from ...aircraft.errors import unknown
from ...aircraft.files import Document, Versioned, read_yaml, write_text, yaml_text
from ..prolog import PLAIN_ATOM
from ..quantities import known_quantity
from .background import PLACES, named_predicate
from .predicates import (
    CONSTANT,
    PREDICATES,
    TIME,
    Predicate,
    is_numeric,
    kind_of_quantity,
    suits,
)
from .regression import Linear, Split

NOW = "T"  # the variable for the moment that a clause is about
VALUE = "Value"  # and the one for its result
MOST_LITERALS = 40
_MOST_UNFOLDED = 400  # with each learned relation that a clause calls written out
_MOST_CLAUSES = 500

Read = Callable[[str, float], Any]  # a place or a quantity, so many seconds after the moment
Literal = Annotated[list[str], Field(min_length=3)]  # a predicate, its arguments and its result


class Evidence(Document):
    """How a clause did on flight that was used neither to fit it nor to choose it."""

    error: float  # the mean, in the quantity's unit
    guess_error: float  # likewise, of always guessing `otherwise`
    held_out_s: float
    clauses_tried: int


class Clause(Document):
    """`name(T, Value)`: the value that the quantity `explains` is expected to have at time T."""

    name: str = Field(pattern=f"^{PLAIN_ATOM}$")
    explains: Annotated[str, AfterValidator(known_quantity)]
    stage: str | None = None  # the one that it was learned in; else any
    body: list[Literal] = Field(min_length=1, max_length=MOST_LITERALS)
    inputs: list[str] = Field(min_length=1)  # the variables that the regression reads
    linear: Linear | None = None
    regression_tree: Split | None = None
    otherwise: float  # where the body has no solution
    evidence: Evidence | None = None

    # Held here, so that users' predicates go wherever the clause is sent: to workers, for one.
    _functions: dict[str, Callable[..., Any]] = PrivateAttr()

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if (self.linear is None) == (self.regression_tree is None):
            raise ValueError("needs either linear or regression_tree")
        count = self.model.input_count
        if count > len(self.inputs) or (self.linear and count < len(self.inputs)):
            raise ValueError(f"the regression reads {count} inputs, not {len(self.inputs)}")
        called = (named_predicate(literal[0]) for literal in self.body)
        self._functions = {each.name: each.compute for each in called if each and each.compute}
        return self

    @property
    def model(self) -> Linear | Split:
        model = self.linear or self.regression_tree
        assert model
        return model

    @property
    def quantities(self) -> tuple[str, str]:
        """Those that it gives a policy: the expected value, and the actual value less that."""
        return self.name, f"un{self.name}"

    @property
    def predicate(self) -> Predicate:
        return Predicate(self.name, (TIME,), kind_of_quantity(self.explains))

    def value(self, known: Mapping[str, "Clause"], read: Read, offset_s: float = 0.0) -> Any:
        """`known` holds the learned relations that the body calls."""
        bound: dict[str, Any] = {NOW: offset_s}
        functions = self._functions
        with np.errstate(all="ignore"):
            for name, *arguments, result in self.body:
                values = [bound[each] if each in bound else float(each) for each in arguments]
                if name in known:
                    bound[result] = known[name].value(known, read, *values)
                elif name in functions:
                    bound[result] = functions[name](*values)
                else:
                    bound[result] = read(name, *values)
            expected = self.model([bound[each] for each in self.inputs])
        return np.where(np.isfinite(expected), expected, self.otherwise)


def by_name(clauses: Sequence[Clause]) -> dict[str, Clause]:
    return {clause.name: clause for clause in clauses}


def with_background(clause: Clause, clauses: Sequence[Clause]) -> list[Clause]:
    """A clause, after those of `clauses` that it needs."""
    called, needed = {literal[0] for literal in clause.body}, [clause]
    for each in reversed(clauses):
        if each.name in called:
            needed.insert(0, each)
            called |= {literal[0] for literal in each.body}
    return needed


def predicates_in(clauses: Sequence[Clause]) -> list[str]:
    """Those that the clauses call and do not define."""
    defined = by_name(clauses)
    called = (literal[0] for clause in clauses for literal in clause.body)
    return [name for name in dict.fromkeys(called) if name not in defined]


def sensed_by(clauses: Sequence[Clause]) -> list[str]:
    """The places and quantities that the clauses read from the flight."""
    computed = {name for clause in clauses for name in clause._functions}
    return [name for name in predicates_in(clauses) if name not in computed]


def _in_order(clauses: list[Clause]) -> list[Clause]:
    """Each may call only those before it, so none can run for ever."""
    earlier: dict[str, Clause] = {}
    unfolded: dict[str, int] = {}
    for clause in clauses:
        try:
            if clause.name in earlier or named_predicate(clause.name):
                raise ValueError("this name is taken")
            _check_body(clause, earlier)
            unfolded[clause.name] = sum(unfolded.get(each[0], 0) + 1 for each in clause.body)
            if unfolded[clause.name] > _MOST_UNFOLDED:
                raise ValueError(f"has over {_MOST_UNFOLDED} literals, with those that it calls")
        except ValueError as error:
            raise ValueError(f"{clause.name}: {error}") from None
        earlier[clause.name] = clause
    return clauses


def _check_body(clause: Clause, earlier: Mapping[str, Clause]) -> None:
    kinds = {NOW: TIME}
    for name, *arguments, result in clause.body:
        called = earlier[name].predicate if name in earlier else named_predicate(name)
        if not called:
            names = [*PREDICATES, *PLACES, *earlier]
            raise ValueError(
                f"{unknown('predicate', name, names)}. One of your own must be registered first"
            )
        if len(arguments) != len(called.takes):
            raise ValueError(f"{name} takes {', '.join(called.takes)} and gives {called.gives}")
        for argument, wanted in zip(arguments, called.takes, strict=True):
            if wanted == CONSTANT:
                if not _is_among(argument, called.constants):
                    raise ValueError(f"{name}: {argument} is not one of {list(called.constants)}")
            elif argument not in kinds or not suits(kinds[argument], wanted):
                raise ValueError(f"{name}: {argument} is not a {wanted} from an earlier literal")
        if result in (*kinds, VALUE) or not re.fullmatch(r"[A-Z][a-zA-Z0-9]*", result):
            raise ValueError(f"{name}: its result, {result}, must be a new variable such as X1")
        kinds[result] = called.gives
    for variable in clause.inputs:
        if not is_numeric(kinds.get(variable, TIME)):
            raise ValueError(f"inputs: {variable} is not a number from the body")


def _is_among(text: str, constants: Sequence[float]) -> bool:
    try:
        return float(text) in constants
    except ValueError:
        return False


Clauses = Annotated[list[Clause], Field(max_length=_MOST_CLAUSES), AfterValidator(_in_order)]


class Discoveries(Versioned):
    """What a search found, after the relations that it was given."""

    aircraft: str
    clauses: Clauses = []

    def save(self, path: Path) -> None:
        write_text(path, yaml_text(self.plain()))


def read_discoveries(path: Path) -> Discoveries:
    return Discoveries.checked(read_yaml(path), path)
