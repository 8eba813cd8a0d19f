import os
import signal
import subprocess
import sys

import pytest

from rpilot.agent.lessons import instructor_lessons
from rpilot.agent.methods import Schooling
from rpilot.agent.profiling import load_profile

# Without bytecode, every command that a test starts would compile its libraries again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# A shell's background job ignores Ctrl-C, and so would every command that a test interrupts.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def t6():
    return load_profile("t6texan2")


@pytest.fixture(scope="session")
def c172():
    return load_profile("c172p")


@pytest.fixture(scope="session")
def t6_lessons(t6):
    """Five flights by the scripted instructor."""
    return instructor_lessons(Schooling(t6))


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def rpilot():
    """Runs the real command, and checks that it ends as expected and with no traceback."""

    def run(*arguments, succeeds=True, timeout=300):
        command = [sys.executable, "-m", "rpilot.cli", *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, text=True, timeout=timeout)
        assert "Traceback" not in done.stderr, done.stderr
        assert (done.returncode == 0) == succeeds, done.stderr
        return done

    return run


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs every outside program, so there a skip means that something is broken."""
    report = yield
    if report.skipped and os.environ.get("RPILOT_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"a skip is a failure here: {report.longrepr[2]}"
    return report
