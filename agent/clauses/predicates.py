"""Background knowledge as typed predicates. Files name them; only Python defines them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from inspect import signature
from typing import Annotated, Any, NamedTuple, TypeVar, get_args

from ...aircraft.errors import Refusal
from ..prolog import PLAIN_ATOM

# The kinds of value. In a search each is an array with one item per moment; in flight, a number.
Number = Annotated[Any, "Number"]  # as an argument, a number of any of the kinds below
Angle = Annotated[Any, "Angle"]  # degrees
Length = Annotated[Any, "Length"]  # feet
Radius = Annotated[Any, "Radius"]  # feet, positive for a path that bends right or up
Speed = Annotated[Any, "Speed"]  # knots
Load = Annotated[Any, "Load"]  # g
Time = Annotated[float, "Time"]  # seconds from the moment that the clause is about


class Point(NamedTuple):
    lat_deg: Any
    lon_deg: Any
    alt_ft: Any


NUMBER, TIME, POINT, CONSTANT = "Number", "Time", "Point", "Constant"
_KIND_OF_UNIT = {"deg": "Angle", "ft": "Length", "kt": "Speed", "g": "Load"}
_MOST_ARGUMENTS = 4
_RESERVED = ("linear", "regression_tree", "stage", "position", "window")

Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True)
class Predicate:
    """A function of its first arguments, whose result is its last argument."""

    name: str
    takes: tuple[str, ...]
    gives: str
    compute: Callable[..., Any] | None = None  # none if it is read from the flight, or learned
    constants: tuple[float, ...] = ()
    unordered: bool = False
    gives_away: tuple[str, ...] = ()
    prolog: str | None = None


PREDICATES: dict[str, Predicate] = {}


def predicate(
    *,
    constants: Sequence[float] = (),
    unordered: bool = False,
    gives_away: Sequence[str] = (),
    prolog: str | None = None,
) -> Callable[[Function], Function]:
    """Register a function as background knowledge, under its own name.

    Annotate its arguments and result with their kinds, and compute with NumPy. An argument
    annotated `float` is tried at each of `constants`. `unordered` spares the search from trying
    the same arguments in another order. It is withheld from a search for any quantity in
    `gives_away`. `prolog` is its definition, for printed programs.
    """

    def register(function: Function) -> Function:
        name, parts = function.__name__, signature(function, eval_str=True)
        if not re.fullmatch(PLAIN_ATOM, name) or name in _RESERVED:
            raise Refusal(f"predicate {name}: choose another name, starting with a small letter")
        takes = tuple(_kind(name, key, each.annotation) for key, each in parts.parameters.items())
        gives = _kind(name, "its result", parts.return_annotation)
        if not set(takes) - {CONSTANT} or len(takes) > _MOST_ARGUMENTS:
            raise Refusal(f"predicate {name}: needs 1 to {_MOST_ARGUMENTS} arguments with a kind")
        if (CONSTANT in takes) != bool(constants):
            raise Refusal(f"predicate {name}: a float argument and constants=[...] go together")
        PREDICATES[name] = Predicate(
            name,
            takes,
            NUMBER if gives == CONSTANT else gives,
            function,
            tuple(map(float, constants)),
            unordered,
            tuple(gives_away),
            prolog,
        )
        return function

    return register


def _kind(name: str, place: str, annotation: Any) -> str:
    if annotation in (Point, float):
        return POINT if annotation is Point else CONSTANT
    if annotation not in (Number, Angle, Length, Radius, Speed, Load, Time):
        raise Refusal(
            f"predicate {name}: annotate {place} as Number, Angle, Length, Radius, Speed, Load,"
            " Point, Time or float"
        )
    return get_args(annotation)[1]


def kind_of_quantity(name: str) -> str:
    unit = re.search(rf"_({'|'.join(_KIND_OF_UNIT)})(_in_\w+|_\d+)?$", name)
    return _KIND_OF_UNIT[unit[1]] if unit else NUMBER


def is_numeric(kind: str) -> bool:
    return kind not in (TIME, POINT, CONSTANT)


def suits(kind: str, wanted: str) -> bool:
    return kind == wanted or (wanted == NUMBER and is_numeric(kind))
