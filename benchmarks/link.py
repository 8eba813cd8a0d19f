"""The time from a packet in to controls out, and memory over a long flight.

    python -m benchmarks.link [--latency-s 60] [--flight-s 3600]

The real `rpilot fly --attach` command flies the tests' stand-in for FlightGear, which times each
answer from outside. Latency is measured at 60 packets a second of wall time. Linux only.
"""

import argparse
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from rpilot.agent.profiling import load_profile
from tests.bridges.flightgear.stand_in import StandIn

PACKET_HZ = 60


def fly(stand_in: StandIn, seconds: float, watch: Callable[[int], object]) -> None:
    """`watch` is given the autopilot's process id after each of its answers."""
    with TemporaryDirectory() as folder, stand_in:
        command = [sys.executable, "-m", "rpilot.cli", "fly", "eight-goals", "--attach"]
        command += ["--port", str(stand_in.address.fdm_port), "--duration-s", str(seconds)]
        process = subprocess.Popen(
            command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        stand_in.on_input = lambda _: watch(process.pid)
        if process.wait():
            sys.exit("rpilot fly failed")


def latency(seconds: float) -> None:
    def keep_pace(_: StandIn) -> None:
        time.sleep(-time.monotonic() % (1 / PACKET_HZ))

    stand_in, delays_s = StandIn(load_profile("t6texan2"), PACKET_HZ, keep_pace), []
    fly(stand_in, seconds, lambda _: delays_s.append(stand_in.answered_s - stand_in.sent_s))
    median, p99 = 1000 * np.quantile(delays_s, [0.5, 0.99])
    print(f"{len(delays_s)} packets: median {median:.2f} ms, 99th percentile {p99:.2f} ms")


def memory(seconds: float) -> None:
    stand_in, resident_mb = StandIn(load_profile("t6texan2"), 10), []

    def weigh(pid: int) -> None:
        if stand_in.time_s >= (len(resident_mb) + 1) * seconds / 7:
            pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
            resident_mb.append(pages * 4096 / 1e6)

    fly(stand_in, seconds, weigh)
    sizes = ", ".join(f"{each:.1f}" for each in resident_mb[:6])
    print(f"resident MB at even steps through {stand_in.time_s:.0f} s of flight: {sizes}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--latency-s", type=float, default=60)
    parser.add_argument("--flight-s", type=float, default=3600)
    arguments = parser.parse_args()
    latency(arguments.latency_s)
    memory(arguments.flight_s)
