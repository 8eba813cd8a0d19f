"""Starting FlightGear, and making sure that it ends."""

import ctypes
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...aircraft.errors import Refusal

_PR_SET_PDEATHSIG = 1
_GRACE_S = 3.0
_LOG_LINES = 4
HIDDEN_SCREEN = "1280x720x24"


@dataclass(frozen=True)
class Running:
    process: subprocess.Popen[bytes]
    log: Path

    def gone(self) -> str | None:
        """Why FlightGear has ended, or None while it runs."""
        status = self.process.poll()
        if not status:
            return None if status is None else "FlightGear was closed"
        lines = [line.strip() for line in self.log.read_text(errors="replace").splitlines()]
        last_words = [line for line in lines if line][-_LOG_LINES:]
        return "\n  ".join([f"FlightGear stopped with status {status}. It last said:", *last_words])


def _die_with_parent() -> None:
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


@contextmanager
def _child(command: Sequence[str | Path], **how: Any) -> Iterator[subprocess.Popen[Any]]:
    """In a session of its own, so that Ctrl-C reaches rpilot alone, which then ends it."""
    process = subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        start_new_session=True,
        preexec_fn=_die_with_parent if sys.platform == "linux" else None,
        **how,
    )
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(_GRACE_S)
        except subprocess.TimeoutExpired:
            pass
        finally:
            process.kill()
            process.wait()


def has_screen() -> bool:
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


@contextmanager
def hidden_screen() -> Iterator[str]:
    """An X display that nobody sees: FlightGear cannot run without one."""
    if not (xvfb := shutil.which("Xvfb")):
        raise Refusal("--headless needs Xvfb: 'sudo apt install xvfb libgl1-mesa-dri'")
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", HIDDEN_SCREEN]
    with _child(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout
        with process.stdout:
            if not (number := process.stdout.readline().decode().strip()):
                raise Refusal("Xvfb did not start")
            yield f":{number}"


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "rpilot"


def unattended_environment(display: str) -> dict[str, str]:
    """Software rendering, and settings kept apart from the user's own FlightGear."""
    home = Path(os.environ.get("FG_HOME") or cache_folder() / "flightgear")
    home.mkdir(parents=True, exist_ok=True)
    return {
        "DISPLAY": display,
        "FG_HOME": str(home),
        "DBUS_FATAL_WARNINGS": "0",
        "LIBGL_ALWAYS_SOFTWARE": "1",
        "LP_NUM_THREADS": "0",
    }


@contextmanager
def launch(fgfs: Path, options: Sequence[str], headless: bool, log: Path) -> Iterator[Running]:
    environment = dict(os.environ)
    with ExitStack() as stack:
        if headless:
            environment |= unattended_environment(stack.enter_context(hidden_screen()))
        elif not has_screen():
            raise Refusal("there is no screen for FlightGear's window: pass --headless")
        output = stack.enter_context(log.open("wb"))
        child = _child([fgfs, *options], env=environment, stdout=output, stderr=output)
        yield Running(stack.enter_context(child), log)
