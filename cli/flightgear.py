"""The options and the live display of the commands that use FlightGear."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from inspect import Signature, signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

if TYPE_CHECKING:
    from ..api.callouts import View
    from ..bridges.flightgear.session import Launch

Duration = Annotated[float | None, Option(help="Stop after this many simulated seconds.")]
Seed = Annotated[int, Option(min=0, help="With no mission: picks another random course.")]
Trace = Annotated[Path | None, Option(help="The trace to write. Default: a new name.")]

_PLAIN_EVERY_S = 20.0  # of flight, where there is no terminal to redraw


def _launch(
    attach: Annotated[bool, Option("--attach", help="Join a FlightGear that is running.")] = False,
    headless: Annotated[
        bool, Option("--headless", help="For tests: draw nothing, and end with the mission.")
    ] = False,
    speed_up: Annotated[int, Option(help="Run the simulation this many times faster.")] = 1,
    fgfs: Annotated[
        Path | None, Option(help="FlightGear's program, if it is not in a usual place.")
    ] = None,
    fg_option: Annotated[
        list[str] | None, Option(help="One for FlightGear itself, as --fg-option=--wind=270@15.")
    ] = None,
    host: Annotated[str, Option(help="With --attach: where FlightGear runs.")] = "127.0.0.1",
    port: Annotated[
        int | None, Option(help="The first of four ports. Default: 5501 to attach, else free ones.")
    ] = None,
) -> "Launch":
    from ..bridges.flightgear.session import Launch

    return Launch(attach, headless, speed_up, fgfs, fg_option or (), host, port)


def with_launch_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the options of `_launch`, which reach it as its parameter `launch`."""
    shared = signature(_launch).parameters
    own = [each for each in signature(command).parameters.values() if each.name != "launch"]

    @wraps(command)
    def launching(**given: Any) -> None:
        _end_tidily()
        command(_launch(**{name: given.pop(name) for name in shared}), **given)

    launching.__dict__["__signature__"] = Signature([*own, *shared.values()])
    launching.__annotations__ = {}
    return launching


def _end_tidily() -> None:
    """Take any signal to end as Ctrl-C, so that the stick is centred and FlightGear is closed."""
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)


@contextmanager
def live_display() -> Iterator[Callable[["View"], None]]:
    """Yields a `watch` that keeps the terminal up to date."""
    from rich.live import Live

    from .display import remark, remarks
    from .panel import panel

    if remarks.is_terminal:
        with Live(
            console=remarks, auto_refresh=False, transient=True, redirect_stdout=False
        ) as live:
            yield lambda view: live.update(panel(view), refresh=True)
        return
    due_s = 0.0

    def now_and_then(view: "View") -> None:
        nonlocal due_s
        if view.guidance and view.situation.state.time_s >= due_s:
            due_s = view.situation.state.time_s + _PLAIN_EVERY_S
            remark(view.guidance)

    yield now_and_then
