"""What the pilot would have done in each r-state, judged from all that they did.

The pilot's stick is modelled as a sum of one smooth effect for each relation. Where they flew
often their own mean counts, and where they never flew the model does. The move nearest that
estimate becomes an r-action, and every r-action starts with a value that falls away from it.
"""

import numpy as np

from .policy import PaperPolicy
from .table import INITIAL_VALUE, Table

_MODEL_EXAMPLES = 10  # the model counts for as much as this many examples in an r-state
_MOST_EXAMPLES = 50  # so that the few r-states of steady flight do not outweigh the rest
_SMOOTHNESS = 3.0
_COST_OF_ONE_MOVE = 0.3  # in units of a leg's reward


def inferred(policy: PaperPolicy) -> PaperPolicy:
    """Values that practice has already taught are kept."""
    tables = policy.tables()
    for table in tables:
        for state, usual in zip(table.r_states(), _usual_moves(table), strict=True):
            values = table.values.setdefault(state, {})
            if not policy.trained:
                table.values[state] = values = {
                    move: INITIAL_VALUE for move in values if table.seen[state, move]
                }
            table.add(state, round(usual), seen=0)
            for move, value in values.items():
                if value == INITIAL_VALUE:
                    values[move] = round(-_COST_OF_ONE_MOVE * (move - usual) ** 2, 4)
    return policy.holding(tables)


def _usual_moves(table: Table) -> list[float]:
    """For each r-state, a place among the moves: 2.5 lies between the third and the fourth."""
    from scipy.linalg import block_diag

    states, moves = table.r_states(), range(len(table.moves))
    seen = np.array([[table.seen[state, move] for move in moves] for state in states])
    positions = np.array(list(table.task.stick.moves.values()))
    counts, sums = seen.sum(axis=1), seen @ positions
    labels = [np.eye(len(relation.labels)) for relation in table.relations]
    design = np.hstack([each[held] for each, held in zip(labels, np.array(states).T, strict=True)])
    bending = _SMOOTHNESS * np.array(block_diag(*(np.diff(each, 2, axis=0) for each in labels)))
    weights = np.sqrt(np.minimum(counts, _MOST_EXAMPLES))
    effects = np.linalg.lstsq(
        np.vstack([design * weights[:, None], bending]),
        np.r_[weights * sums / np.maximum(counts, 1), np.zeros(len(bending))],
    )[0]
    estimates = (sums + _MODEL_EXAMPLES * design @ effects) / (counts + _MODEL_EXAMPLES)
    return np.interp(estimates, positions, moves).tolist()
