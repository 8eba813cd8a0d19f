"""The rules beside their peers: `python -m benchmarks [SECTION...]`. Prints Markdown tables."""

import argparse
import os
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

SECTIONS = ("learning", "accuracy", "breadth", "style", "cost", "speed", "commands")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(SECTIONS)}; default: all")
    parser.add_argument("--workers", type=int)
    parser.add_argument("--keep", type=Path, help="a folder for finished pieces, to resume from")
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - set(SECTIONS):
        parser.error(f"no such section: {', '.join(unknown)}")
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # before numpy loads, so CPU time is one thread's
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
    from rpilot.agent.workers import Workers

    from .common import Bench

    with TemporaryDirectory() as scratch, Workers(arguments.workers) as workers:
        bench = Bench(workers, arguments.keep or Path(scratch))
        bench.folder.mkdir(parents=True, exist_ok=True)
        for section in arguments.sections or SECTIONS:
            print(f"## {section}\n", flush=True)
            import_module(f".{section}", __package__).run(bench)


if __name__ == "__main__":
    main()
