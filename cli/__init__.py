"""The `rpilot` command: options, progress bars and messages around `rpilot.api`."""

import os
import sys
from importlib import import_module
from io import TextIOWrapper
from pkgutil import iter_modules
from typing import Annotated, cast

import typer

from ..aircraft.errors import Refusal
from . import commands


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"rpilot {version('rpilot')}")
        raise typer.Exit


def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


def build_app() -> typer.Typer:
    """Each module in `commands` holds one command, as a function of the module's name."""
    app = typer.Typer(
        help="An autopilot for FlightGear that you teach by flying. Start with: rpilot demo",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(_options)
    for module in iter_modules(commands.__path__):
        command = getattr(import_module(f".{module.name}", commands.__name__), module.name)
        app.command(short_help=command.__doc__.partition(". ")[0].rstrip("."))(command)
    return app


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the arrays are small; threads only spin
    cast(TextIOWrapper, sys.stdout).reconfigure(errors="replace")  # not every locale has a °
    try:
        build_app()(prog_name="rpilot")
    except Refusal as refusal:
        sys.exit(f"rpilot: {refusal}")
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}" if error.filename else error
        sys.exit(f"rpilot: {cause}")
