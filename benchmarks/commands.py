"""Wall time and peak memory of each command, on small and large inputs."""

import os
import shlex
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from rpilot.aircraft.files import write_text, yaml_text

from .common import Bench, print_table

LONG_TRACE = "long/flight-0001.csv"
RUNS = (
    ("", "--help"),
    ("", "demo"),
    ("1 flight", "evaluate --flights 1"),
    ("10 short flights", "evaluate short.yaml --flights 10"),
    ("10,000 short flights", "evaluate short.yaml --flights 10000"),
    ("8 waypoints", "mission 8.yaml"),
    ("5,000 waypoints", "mission 5000.yaml"),
    ("8 waypoints", "evaluate 8.yaml --flights 1"),
    ("5,000 waypoints, 11 hours", "evaluate 5000.yaml --flights 1 --traces long"),
    ("5 flights, with traces", "evaluate --flights 5 --traces five"),
    ("5 traces", "clone five/*"),
    ("500 traces", "clone many/*"),
    *(
        (size, command.format(trace))
        for command in (
            "clone {}",
            "coach {}",
            "report {}",
            "export {}",
            "explain --trace {} --at 100",
        )
        for size, trace in (("3 minutes", "five/flight-0001.csv"), ("11 hours", LONG_TRACE))
    ),
)


def run(_: Bench) -> None:
    rows = []
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        _write_missions(folder)
        for size, command in RUNS:
            if "many/" in command:
                _copy_traces(folder)
            took_s, memory_mb = _time(command, folder)
            rows.append([f"`{command.split()[0]}`", size, f"{took_s:.2f}", f"{memory_mb:.0f}"])
    print_table(["Command", "Input", "Seconds", "Peak MB"], rows)


def _write_missions(folder: Path) -> None:
    rng = np.random.default_rng(0)
    write_text(folder / "short.yaml", yaml_text({"legs": [{"distance_ft": 1000}]}))
    for count in (8, 5000):
        turns_deg, climbs_ft = rng.uniform(-8, 8, count), rng.uniform(-20, 20, count)
        legs = [
            {"distance_ft": 3000, "turn_deg": turn_deg, "climb_ft": climb_ft}
            for turn_deg, climb_ft in zip(turns_deg.tolist(), climbs_ft.tolist(), strict=True)
        ]
        write_text(folder / f"{count}.yaml", yaml_text({"legs": legs}))


def _copy_traces(folder: Path) -> None:
    (folder / "many").mkdir()
    for number, trace in enumerate(sorted(folder.glob("five/*")) * 100):
        shutil.copyfile(trace, folder / "many" / f"{number}.csv")


def _time(command: str, folder: Path) -> tuple[float, float]:
    arguments = [
        str(each)
        for word in shlex.split(command)
        for each in (sorted(folder.glob(word)) if "*" in word else [word])
    ]
    began_s = time.perf_counter()
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(
        [sys.executable, "-m", "rpilot.cli", *arguments], cwd=folder, stdout=quiet, stderr=quiet
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"rpilot {command} failed")
    return time.perf_counter() - began_s, usage.ru_maxrss / 1024
