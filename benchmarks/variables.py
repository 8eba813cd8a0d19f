"""Policies on automatically chosen variables, against those on the built-in ones.

python -m benchmarks.variables [AIRCRAFT...]
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from rpilot import api

from .common import feet, percent, print_table

PRACTICE_FLIGHTS = 112
SCORED_FLIGHTS = 30


def rows(aircraft: str, folder: Path) -> Iterator[list[str]]:
    chosen = folder / f"{aircraft}.yaml"
    roles = api.variables(aircraft=aircraft, out=chosen).roles
    goals = ", ".join(f"`{role.goal}`" for role in roles if role.goal)
    for name, relations in {"built-in": None, f"chosen: {goals}": chosen}.items():
        policy = api.train(aircraft=aircraft, relations=relations, flights=PRACTICE_FLIGHTS)
        card = api.evaluate(aircraft=aircraft, policy=policy, flights=SCORED_FLIGHTS)
        shares = map(percent, (card.passed, card.within_10_ft))
        yield [aircraft, name, *shares, feet(card.median_miss_ft)]


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        fleet = sys.argv[1:] or ("c172p", "t6texan2", "737")
        print_table(
            ["Aircraft", "Goals", "Passed", "Within 10 ft", "Median miss, ft"],
            (row for aircraft in fleet for row in rows(aircraft, Path(scratch))),
        )
