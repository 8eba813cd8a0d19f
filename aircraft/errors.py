"""The one error that users are meant to see, and the way to tell them lesser things."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches

Notify = Callable[[str], object]  # is told what was skipped, filled in or worth knowing


def unreported(*_: object) -> None:
    """Stands in for a callback that nobody listens to."""


class Refusal(Exception):
    """A request that cannot be met. The message names the cause and is shown as it is."""


def unknown(kind: str, name: str, valid: Iterable[str]) -> str:
    """The message for a mistyped name."""
    names = sorted(valid, key=str.lower)
    close = get_close_matches(name, names, n=1)
    guess = f" Did you mean '{close[0]}'?" if close else ""
    return f"unknown {kind} '{name}'.{guess} Choose from: {', '.join(names)}"
