import json
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from rpilot import api
from rpilot.missions.scorecard import score_flight, scorecard
from rpilot.missions.trace_file import read_trace, write_trace


def test_evaluate_prints_the_score_of_the_traces_that_it_writes_and_they_clone(rpilot):
    card = json.loads(
        rpilot("evaluate", "--flights", 2, "--workers", 1, "--traces", "out", "--json").stdout
    )
    files = sorted(Path("out").glob("*.csv"))
    again = scorecard([score_flight(each, each.heading.mission) for each in map(read_trace, files)])
    assert (card["flights"], card["windows"], card["within_100_ft"]) == (2, 12, 1)
    assert again.median_miss_ft == pytest.approx(card["median_miss_ft"], abs=0.01)
    assert "already exists" in rpilot("evaluate", "--traces", "out", succeeds=False).stderr
    rpilot("clone", *files, "--out", "clone.yaml")
    assert "When window is right" in rpilot("explain", "clone.yaml").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("evaluate --weather stormy", "Choose from: calm, paper, rough"),
        ("evaluate --aircraft c172p --policy t6texan2", "learned for t6texan2, not c172p"),
        ("evaluate --aircraft pa28", "no policy is bundled for pa28"),
        ("evaluate --gust-fps 1e9", "gust_fps"),
        ("train --method tree", "Did you mean 'trees'"),
        ("train --protocol log.xml", "name the log too"),
        ("fit missing.csv --out .", ". is a folder"),
        (f"explain {'x' * 300}", "x: File name too long"),
        ("clone missing.csv", "missing.csv: No such file"),
    ],
)
def test_a_refusal_is_one_line_on_standard_error(rpilot, arguments, message):
    done = rpilot(*arguments.split(), succeeds=False)
    assert message in done.stderr
    assert (done.stdout, done.stderr.count("\n")) == ("", 1)
    assert not list(Path().iterdir())


def test_the_version_is_the_installed_one(rpilot):
    assert rpilot("--version").stdout == f"rpilot {version('rpilot')}\n"


def test_help_loads_no_heavy_library():
    probe = "import sys, rpilot.cli; rpilot.cli.build_app(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", probe], text=True).split()
    assert "typer" in loaded
    assert not {"numpy", "pydantic", "jsbsim"} & set(loaded)


def test_every_command_has_a_function_of_its_name():
    commands = Path(__file__).parents[2] / "cli" / "commands"
    assert {file.stem for file in commands.glob("[a-z]*.py")} < set(api.__all__)


def test_rules_print_in_a_locale_without_a_degree_sign(rpilot, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert "? right." in rpilot("explain").stdout


def test_a_file_name_that_is_not_utf_8_is_stored_as_text(rpilot, t6_lessons):
    latin = Path(os.fsdecode(b"caf\xe9.csv"))
    write_trace(latin, t6_lessons[0])
    rpilot("clone", latin, "--out", "clone.yaml")
    assert api.load_policy("clone.yaml").teachers[0].files == ["caf\ufffd.csv"]
    assert "caf\ufffd" in api.export([latin]).name
    mission = latin.with_suffix(".yaml")
    mission.write_text("legs: [{distance_ft: 3000}]")
    assert json.loads(rpilot("mission", mission, "--json").stdout)["name"] == "caf\ufffd"
