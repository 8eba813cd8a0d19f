"""Wall time and peak memory of each command and its Python call, on small and large inputs."""

import json
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np

from rpilot.aircraft.files import write_text, yaml_text

from .common import Bench, print_table


class Run(NamedTuple):
    command: str
    size: str = ""
    argument: str | None = None  # a pattern stands for a list of traces
    options: dict[str, Any] = {}


_FOREIGN = "foreign-"  # copies of traces that claim an aircraft which only FlightGear runs
SHORT, LONG = "five/flight-0001.csv", "long/flight-0001.csv"
TRACES = {"3 minutes": "five/*1.csv", "11 hours": "long/*"}
MANY = {"5 traces": "five/*", "500 traces": "many/*"}
RUNS = (
    Run("demo"),
    Run("profile", "pa28", "pa28"),
    Run("evaluate", "1 flight", None, {"flights": 1}),
    Run("evaluate", "5 flights, with traces", None, {"flights": 5, "traces": "five"}),
    Run("evaluate", "10 short flights", "short.yaml", {"flights": 10}),
    Run("evaluate", "10,000 short flights", "short.yaml", {"flights": 10_000}),
    Run("evaluate", "8 waypoints", "8.yaml", {"flights": 1}),
    Run("evaluate", "5,000 waypoints, 11 hours", "5000.yaml", {"flights": 1, "traces": "long"}),
    Run("mission", "8 waypoints", "8.yaml"),
    Run("mission", "5,000 waypoints", "5000.yaml"),
    *(Run(name, *each) for name in ("clone", "train") for each in (MANY | TRACES).items()),
    *(
        Run(name, *each)
        for name in ("coach", "report", "export", "variables", "discover")
        for each in TRACES.items()
    ),
    *(Run("fit", size, f"{_FOREIGN}{pattern}") for size, pattern in TRACES.items()),
    Run("explain", "3 minutes", None, {"trace": SHORT, "at": 100}),
    Run("explain", "11 hours", None, {"trace": LONG, "at": 38_000}),
)

# A child starts with its parent's peak memory, so a small parent stands between.
_TIME_COMMAND = """
import resource, subprocess, sys, time
began_s = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - began_s, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""
_TIME_CALL = """
import json, sys, time
from rpilot import api
function, (arguments, options) = getattr(api, sys.argv[1]), json.loads(sys.argv[2])
began_s = time.perf_counter()
function(*arguments, **options)
print(time.perf_counter() - began_s)
"""


def run(_: Bench) -> None:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        _write_missions(folder)
        took_s, memory_mb = _command(["--help"], folder)
        rows = [["`--help`", "", f"{took_s:.2f}", "", f"{memory_mb:.0f}"]]
        rows += [_row(each, folder) for each in RUNS]
    print_table(["Command", "Input", "Seconds", "From Python", "Peak MB"], rows)


def _row(run: Run, folder: Path) -> list[str]:
    if run.argument == MANY["500 traces"]:
        _copy_traces(folder)
    if run.command == "fit":
        _relabel_traces(folder, str(run.argument))
    words = arguments = [run.argument] if run.argument else []
    if "*" in (run.argument or ""):
        words = [str(each) for each in sorted(folder.glob(words[0]))]
        arguments = [words]
    options = [f"--{name}={value}" for name, value in run.options.items()]
    took_s, memory_mb = _command([run.command, *words, *options], folder)
    again = {"overwrite": True} if "traces" in run.options else {}
    call = json.dumps([arguments, run.options | again])
    (call_s,) = _python(_TIME_CALL, [run.command, call], folder)
    return [f"`{run.command}`", run.size, f"{took_s:.2f}", f"{call_s:.2f}", f"{memory_mb:.0f}"]


def _command(arguments: Sequence[str], folder: Path) -> list[float]:
    return _python(_TIME_COMMAND, [sys.executable, "-m", "rpilot.cli", *arguments], folder)


def _python(program: str, arguments: Sequence[str], folder: Path) -> list[float]:
    command = [sys.executable, "-c", program, *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(done.stderr)
    return [float(each) for each in done.stdout.split()]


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
    (folder / "many").mkdir(exist_ok=True)
    for number, trace in enumerate(sorted(folder.glob("five/*")) * 100):
        shutil.copyfile(trace, folder / "many" / f"{number}.csv")


def _relabel_traces(folder: Path, pattern: str) -> None:
    for trace in folder.glob(pattern.removeprefix(_FOREIGN)):
        text = trace.read_text(encoding="utf-8").replace("t6texan2", "flightgear:t6", 1)
        copy = folder / f"{_FOREIGN}{trace.parent.name}" / trace.name
        copy.parent.mkdir(exist_ok=True)
        write_text(copy, text)
