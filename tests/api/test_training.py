import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from rpilot import api


def test_a_seed_fixes_the_policy_whatever_the_number_of_workers(t6_lessons):
    alone, shared = (api.train(t6_lessons[:2], flights=32, seed=3, workers=n) for n in (1, 2))
    assert alone == shared
    assert alone.seed == 3


def test_training_that_ends_unable_to_fly_fails_and_leaves_the_old_file(t6_lessons):
    lesson = t6_lessons[0]
    hands_off = replace(lesson, columns=lesson.columns | {"aileron": np.zeros(len(lesson))})
    out = Path("policy.yaml")
    out.write_text("mine")
    with pytest.raises(api.Refusal, match="cannot fly the t6texan2"):
        api.train([hands_off], flights=4, workers=1, out=out, overwrite=True)
    assert out.read_text() == "mine"


@pytest.mark.parametrize(
    ("options", "owner"),
    [({"as_printed": True}, "paper"), ({"method": "trees", "stick_travel": 0.1}, "rules")],
)
def test_another_learners_option_is_refused(options, owner):
    with pytest.raises(api.Refusal, match=f"only for --method {owner}"):
        api.train(**options)


def test_an_interrupted_training_keeps_its_best_policy():
    command = [sys.executable, "-m", "rpilot.cli", "train", "--flights", "99999", "--out", "p.yaml"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as training:
        try:
            while training.poll() is None and not Path("p.yaml").exists():
                time.sleep(0.1)
            training.send_signal(signal.SIGINT)
            said = training.communicate(timeout=60)[1]
        finally:
            training.kill()
    assert training.returncode != 0
    assert "The best policy so far is in p.yaml" in said
    assert "Traceback" not in said
    assert api.evaluate("four-goals", policy="p.yaml", flights=1).passed == 1
