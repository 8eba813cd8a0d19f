import re
import shlex
from pathlib import Path

import pytest
from typer.main import get_command

from rpilot import api
from rpilot.agent import quantities
from rpilot.aircraft.profile import read_profile
from rpilot.cli import build_app

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.S)


@pytest.mark.parametrize("example", blocks(ROOT / "docs/python.md", "python"), ids=lambda _: "")
def test_the_python_examples_run(example, monkeypatch):
    monkeypatch.setitem(quantities.QUANTITIES, "wing_drop_dps", None)  # removed again afterwards
    exec(example, {"__name__": "example"})


def test_the_example_files_open():
    profile, policy = blocks(ROOT / "docs/formats.md", "yaml")
    Path("profile.yaml").write_text(profile)
    Path("policy.yaml").write_text(policy)
    assert read_profile(Path("profile.yaml")).limits.stall_kt == 83
    assert "When window is right: bank 60° right." in api.explain("policy.yaml")


def test_every_command_in_the_docs_parses():
    commands = get_command(build_app()).commands
    shown = set()
    for page in PAGES:
        for block in blocks(page, "sh"):
            for line in re.findall(r"\brpilot ([a-z].*)", block.replace("\\\n", " ")):
                name, *arguments = shlex.split(re.split(r" [|>] ", line)[0], comments=True)
                commands[name].make_parser(commands[name].context_class(commands[name])).parse_args(
                    arguments
                )
                shown.add(name)
    assert shown == set(commands)


def test_every_link_in_the_docs_leads_somewhere():
    for page in PAGES:
        for link in re.findall(r"\]\((?!http)([^)]+)\)", page.read_text(encoding="utf-8")):
            file, _, anchor = link.partition("#")
            target = page.parent / file if file else page
            assert target.exists(), f"{page.name}: {link}"
            if anchor:
                titles = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8").lower(), re.M)
                assert anchor in [
                    re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in titles
                ], link
