"""R-actions, for a person: one r-state a line."""

from collections.abc import Iterator, Mapping, Sequence

from ..relations import Relation
from .table import RState, Table


def explain_tables(relations: Mapping[str, Relation], tables: Sequence[Table]) -> Iterator[str]:
    yield "What the words mean"
    yield from (f"  {relation.definition(name)}" for name, relation in relations.items())
    for table in tables:
        moves = ", ".join(map("{} {:+.2g}".format, table.moves, table.offsets))
        yield ""
        yield f"The {table.control}'s moves, from trim: {moves}"
        yield "In each r-state, the move that is made; in brackets, others that apply, best first"
        for state, values in sorted(table.values.items()):
            best = table.best(state)
            others = [table.moves[m] for m in sorted(values, key=lambda m: -values[m]) if m != best]
            rest = f" [{', '.join(others)}]" if others else ""
            yield f"  {in_words(table, state, best)}{rest}"


def r_state_in_words(table: Table, state: RState) -> str:
    return ", ".join(f"{name} is {label}" for name, label in table.labels(state).items())


def in_words(table: Table, state: RState, move: int | None) -> str:
    action = "at trim, for want of an r-action" if move is None else table.moves[move]
    return f"if {r_state_in_words(table, state)}: {table.control} {action}"
