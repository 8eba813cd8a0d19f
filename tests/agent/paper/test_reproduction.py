import json
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

from rpilot.agent.paper.reproduction import published
from rpilot.agent.paper.reproduction.findings import difference, estimate, verdict
from rpilot.agent.paper.reproduction.runs import QUICK, Run
from rpilot.agent.paper.reproduction.study import Study
from rpilot.agent.workers import Workers
from rpilot.aircraft.errors import Refusal, unreported
from rpilot.api.reproducing import reproduce


def test_the_published_tables_agree_with_each_other():
    for mission, by_goal in published.BY_GOAL.items():
        averages = [row[0] for row in published.BY_CONTENDER[mission]]
        assert np.mean(by_goal, axis=0)[2:] == pytest.approx(averages)


def test_intervals_are_students_and_welchs():
    first, second = [30, 34, 41, 28, 37], [10, 14]
    own, gap = estimate(first), difference(first, second)
    welch = stats.ttest_ind(first, second, equal_var=False).confidence_interval()
    assert (own.low, own.high) == pytest.approx(stats.ttest_1samp(first, 0).confidence_interval())
    assert (gap.low, gap.high) == pytest.approx(welch)
    assert verdict(gap, gain_claimed=True) == "reproduced"
    assert verdict(gap, gain_claimed=False) == "contradicted"
    assert verdict(difference(first, [20, 45]), gain_claimed=True).startswith("not reproduced")


def test_an_interrupted_reproduction_resumes_to_the_same_result(rpilot, t6, eight):
    def interrupt(work, done, total):
        if done == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        reproduce(quick=True, seeds=1, out="study", workers=1, progress=interrupt)
    begun = Path("study/experiment-1/seed-0/policy-after-0.yaml")
    written_ns = begun.stat().st_mtime_ns
    arguments = "--quick", "--seeds", 1, "--out", "study", "--workers", 1, "--json"
    found = json.loads(rpilot("reproduce", *arguments).stdout)
    assert begun.stat().st_mtime_ns == written_ns

    unbroken = Run(1, 0, QUICK, t6, eight, Path("unbroken"))
    for _ in range(QUICK.blocks):
        unbroken.train_block()
    assert unbroken.saved() == Run(1, 0, QUICK, t6, eight, Path("study")).saved()

    counts = {number: sum(each["r_actions"]) for number, each in found["experiments"].items()}
    assert counts["3"] < counts["1"] == counts["2"] < counts["4"] == counts["5"] == 1200
    assert found["tables"]["2"]["Average"]["10/100"]["published"] == 39.25
    page = Path(found["page"]).read_text()
    assert all(f'id="table-{number}"' in page for number in range(2, 6))
    assert page.count('class="plotly-graph-div"') == 6

    with pytest.raises(Refusal, match="another size"):
        reproduce(out="study")


def test_a_folder_of_other_files_is_left_alone(t6):
    Path("notes.txt").write_text("mine")
    with pytest.raises(Refusal, match="holds other files"):
        Study(Path(), QUICK, t6).complete(Workers(1), unreported)
