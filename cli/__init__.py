"""The `rpilot` command: options, progress bars and messages around `rpilot.api`."""

import os
import sys
from importlib import import_module
from io import TextIOWrapper
from pkgutil import iter_modules
from typing import cast

import typer

from ..aircraft.errors import Refusal
from . import commands


def build_app() -> typer.Typer:
    """Each module in `commands` holds one command, as a function of the module's name."""
    app = typer.Typer(
        help="An autopilot for FlightGear that you teach by flying. Start with: rpilot demo",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    for module in iter_modules(commands.__path__):
        app.command()(getattr(import_module(f".{module.name}", commands.__name__), module.name))
    return app


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the arrays are small; threads only spin
    cast(TextIOWrapper, sys.stdout).reconfigure(errors="replace")  # not every locale has a °
    try:
        build_app()(prog_name="rpilot")
    except (Refusal, OSError) as refusal:
        sys.exit(f"rpilot: {refusal}")
