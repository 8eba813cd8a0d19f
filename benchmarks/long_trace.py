"""Times reading and cleaning a trace of ten hours.

python benchmarks/long_trace.py
"""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from rpilot.agent.profiling import load_profile
from rpilot.agent.trials import Entrant, Trial
from rpilot.api.lessons import lessons_in
from rpilot.missions.trace import Trace
from rpilot.missions.trace_file import read_trace, write_trace

ROWS = 360_000


def main() -> None:
    profile = load_profile("t6texan2")
    flown = Trial(Entrant.instructor(profile), profile).fly(0)
    again = flown.select(np.arange(ROWS) % len(flown))
    columns = again.columns | {"time_s": np.arange(ROWS) / 10}
    with TemporaryDirectory() as folder:
        path = Path(folder) / "long.csv"
        write_trace(path, Trace(flown.heading.but(mission=None), columns))
        began_s = time.process_time()
        trace = read_trace(path)
        read_s = time.process_time()
        lessons = lessons_in([trace], profile, print)
        print(
            f"{path.stat().st_size / 1e6:.0f} MB read in {read_s - began_s:.1f} s, and cut into"
            f" {len(lessons)} lessons in {time.process_time() - read_s:.1f} s"
        )


if __name__ == "__main__":
    main()
