"""A person in real FlightGear, played by key presses."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from threading import Timer

import pytest

from rpilot.agent.methods import load_policy
from rpilot.agent.paper.cloning import printed_space
from rpilot.agent.paper.space import RAction
from rpilot.bridges.flightgear.launcher import hidden_screen, unattended_environment
from rpilot.bridges.flightgear.options import UNATTENDED

SEARCHED = os.environ["PATH"] + os.pathsep + "/usr/games"
pytestmark = [
    pytest.mark.flightgear,
    pytest.mark.skipif(
        not all(shutil.which(program, path=SEARCHED) for program in ("fgfs", "Xvfb", "xdotool")),
        reason="needs FlightGear, Xvfb and xdotool",
    ),
]


def test_a_person_answers_in_a_pause_and_overrules_in_flight(t6):
    """The aileron has one r-state and no r-action, and the elevator only ever stays at trim."""
    policy = printed_space(t6)
    anywhere = policy.relations["distance_goal"].but(thresholds=[-2, -1])
    aileron, elevator = (task.but(relations=["distance_goal"]) for task in policy.tasks.values())
    elevator = elevator.but(r_actions=[RAction(when=("far",), move="nil")])
    tasks = {"aileron": aileron, "elevator": elevator}
    policy.but(relations={"distance_goal": anywhere}, tasks=tasks).save(Path("start.yaml"))
    Path("long.yaml").write_text("legs: [{distance_ft: 30000}]")
    command = [sys.executable, "-m", "rpilot.cli", "explore", "long.yaml", "--flightgear"]
    command += ["--policy", "start.yaml", "--json"]
    command += [f"--fg-option={option}" for option in UNATTENDED]
    command += ["--fg-option=--prop:double:/sim/frame-rate-throttle-hz=30"]
    with hidden_screen() as display:
        screen = os.environ | unattended_environment(display)
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, env=screen, **pipes) as process:
            watchdog = Timer(300, process.terminate)
            watchdog.start()

            def when_told(words, *keys):
                assert any(words in line for line in process.stderr), f"never said: {words}"
                if keys:
                    press = ["xdotool", "mousemove", "50", "50", "key", "--delay", "400", *keys]
                    subprocess.run(press, env=screen, check=True)

            try:
                when_told("What should the aileron do", "Right", "p")
                when_told("Noted: aileron right")
                when_told("EXPLORING", "Down", "Down", *["Shift_L"] * 10)
                when_told("YOU are flying", "ctrl+e")
                when_told("EXPLORING")
            finally:
                process.terminate()
                watchdog.cancel()
            report = json.loads(process.stdout.read())
    assert report["flights"][0]["asked"] == 1
    learned = load_policy(report["policy"]).tasks
    assert [each.move for each in learned["aileron"].r_actions] == ["right"]
    assert [each.move for each in learned["elevator"].r_actions] == ["up", "nil"]
