"""A policy as a Prolog program, with r_action clauses in the paper's form."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from re import fullmatch

from ..relations import Relation
from .space import printed_relations
from .table import Table

_CONTROLS = ("al", "el")  # the paper's names, in the order of the tables

_PREAMBLE = """\
% A State is a list of Quantity=Value. Ask for instance:
%   r_action(Num, al, State, Move)     every aileron r-action that applies
%   best_action(el, State, Move)       the elevator move that the policy makes
:- encoding(utf8).
:- dynamic r_action/4, q_value/3.

best_action(Control, State, Move) :-
    findall(rank(Q, Seen, Early, Each),
            (r_action(Num, Control, State, Each), q_value(Num, Q, Seen), Early is -Num),
            Ranks),
    max_member(rank(_, _, _, Move), Ranks).
"""


def prolog_program(relations: Mapping[str, Relation], tables: Sequence[Table]) -> str:
    moves = dict.fromkeys(move for table in tables for move in table.moves)
    clauses, values, numbers = [], [], count(1)
    for control, table in zip(_CONTROLS, tables, strict=True):
        for state, applicable in sorted(table.values.items()):
            held = zip(table.task.relations, table.labels(state), strict=True)
            tests = [f"{_predicate(name)}(State, {_atom(label)})" for name, label in held]
            for move, value in sorted(applicable.items()):
                number, action = next(numbers), f"move_stick({_atom(table.moves[move])})"
                head = f"r_action({number}, {control}, State, {action}) :-"
                clauses.append(f"{head}\n    " + ",\n    ".join([*tests, action]) + ".")
                values.append(f"q_value({number}, {_number(value)}, {table.seen[state, move]}).")
    return "\n".join(
        [
            _PREAMBLE,
            *(line for name, each in relations.items() for line in _definition(name, each)),
            "",
            *(f"move_stick({_atom(move)})." for move in moves),
            "",
            *clauses,
            "",
            "% q_value(Num, Value, TimesSeen)",
            *values,
        ]
    )


def _definition(name: str, relation: Relation) -> Iterator[str]:
    for index, label in enumerate(relation.labels):
        tests = [f"memberchk({_atom(relation.quantity)}=X, State)"]
        tests += [f"X >= {_number(low)}" for low in relation.thresholds[:index][-1:]]
        tests += [f"X < {_number(high)}" for high in relation.thresholds[index : index + 1]]
        yield f"{_predicate(name)}(State, {_atom(label)}) :- {', '.join(tests)}."


_PAPERS_OWN = frozenset(printed_relations())


def _predicate(relation: str) -> str:
    """A user's relation is prefixed, so that its name can never call one of Prolog's own."""
    return relation if relation in _PAPERS_OWN else _atom(f"relation_{relation}")


def _atom(text: str) -> str:
    if fullmatch(r"[a-z][a-z0-9_]*", text):
        return text
    escaped = (c if c.isalnum() or c in " _" else f"\\x{ord(c):x}\\" for c in text)
    return f"'{''.join(escaped)}'"


def _number(value: float) -> str:
    """Always a float, and never -0.0, which Prolog ranks below 0.0."""
    return repr(value + 0.0)
