"""A policy as a Prolog program, with r_action clauses in the paper's form."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from ..prolog import atom, number
from ..relations import Relation
from .space import printed_relations
from .table import Table

_CONTROLS = {"aileron": "al", "elevator": "el"}  # the paper's names
_PAPERS_OWN = frozenset(printed_relations())

_PREAMBLE = """\
% A State is a list of Quantity=Value. Ask for instance:
%   r_action(Num, al, State, Move)     every aileron r-action that applies
%   best_action(el, State, Move)       the elevator move that the policy makes
:- dynamic r_action/4, q_value/3.

best_action(Control, State, Move) :-
    findall(rank(Q, Seen, Early, Each),
            (r_action(Num, Control, State, Each), q_value(Num, Q, Seen), Early is -Num),
            Ranks),
    max_member(rank(_, _, _, Move), Ranks).
"""


def prolog_program(relations: Mapping[str, Relation], tables: Sequence[Table]) -> str:
    moves = dict.fromkeys(move for table in tables for move in table.moves)
    clauses, values, serials = [], [], count(1)
    for table in tables:
        for state, applicable in sorted(table.values.items()):
            held = table.labels(state).items()
            tests = [f"{_predicate(name)}(State, {atom(label)})" for name, label in held]
            for move, value in sorted(applicable.items()):
                serial, action = next(serials), f"move_stick({atom(table.moves[move])})"
                head = f"r_action({serial}, {_CONTROLS[table.control]}, State, {action}) :-"
                clauses.append(f"{head}\n    " + ",\n    ".join([*tests, action]) + ".")
                values.append(f"q_value({serial}, {number(value)}, {table.seen[state, move]}).")
    return "\n".join(
        [
            _PREAMBLE,
            *(line for name, each in relations.items() for line in _definition(name, each)),
            "",
            *(f"move_stick({atom(move)})." for move in moves),
            "",
            *clauses,
            "",
            "% q_value(Num, Value, TimesSeen)",
            *values,
        ]
    )


def _definition(name: str, relation: Relation) -> Iterator[str]:
    for index, label in enumerate(relation.labels):
        tests = [f"memberchk({atom(relation.quantity)}=X, State)"]
        tests += [f"X >= {number(low)}" for low in relation.thresholds[:index][-1:]]
        tests += [f"X < {number(high)}" for high in relation.thresholds[index : index + 1]]
        yield f"{_predicate(name)}(State, {atom(label)}) :- {', '.join(tests)}."


def _predicate(relation: str) -> str:
    """A user's relation is prefixed, so that its name can never call one of Prolog's own."""
    return relation if relation in _PAPERS_OWN else atom(f"relation_{relation}")
