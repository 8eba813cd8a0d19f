"""Policies on automatically chosen variables, against those on the built-in ones.

uv run python benchmarks/variables.py [AIRCRAFT...] [--practice N] [--flights N] [--workers N]
"""

from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from rpilot import api
from rpilot.api.discovering import variables


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("aircraft", nargs="*", default=["c172p", "t6texan2", "737"])
    parser.add_argument("--practice", type=int, default=112, help="flights, for each policy")
    parser.add_argument("--flights", type=int, default=30, help="to score each policy on")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int)
    given = parser.parse_args()
    for aircraft in given.aircraft:
        common = {"aircraft": aircraft, "seed": given.seed, "workers": given.workers}
        with TemporaryDirectory() as folder:
            chosen = Path(folder) / "chosen.yaml"
            roles = variables(aircraft=aircraft, seed=given.seed, out=chosen).roles
            print(aircraft, {role.control: (role.goal, role.cue) for role in roles})
            for name, relations in {"built-in": None, "chosen": chosen}.items():
                policy = api.train(relations=relations, flights=given.practice, **common)
                card = api.evaluate(policy=policy, flights=given.flights, **common)
                print(
                    f"  {name:9} {card.passed:.1%} passed, {card.within_10_ft:.1%} within 10 ft,"
                    f" median miss {card.median_miss_ft:.1f} ft, {policy.rule_count} rules",
                    flush=True,
                )


if __name__ == "__main__":
    main()
