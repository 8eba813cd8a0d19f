"""Results go to standard output; progress and remarks go to standard error."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from rich import box
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskID, TextColumn, TimeElapsedColumn
from rich.table import Table

from ..api import Scorecard

# Markup is off so that names from users' files stay text.
results = Console(markup=False, highlight=False, emoji=False)
remarks = Console(markup=False, highlight=False, emoji=False, stderr=True)

_ROWS: dict[str, tuple[str, str]] = {
    "flights": ("Flights", "{}"),
    "windows": ("Windows", "{}"),
    "passed": ("Passed", "{:.1%}"),
    "within_10_ft": ("Within 10 ft", "{:.1%}"),
    "median_miss_ft": ("Median miss", "{:.1f} ft"),
    "p95_miss_ft": ("95 % miss", "{:.1f} ft"),
    "max_bank_deg": ("Steepest bank", "{:.0f}°"),
    "stick_travel_per_s": ("Stick travel", "{:.2f} /s"),
    "landed": ("Landed", "{:.0%}"),
    "median_sink_fpm": ("Median sink", "{:.0f} ft/min"),
    "guard_interventions": ("Guard acted", "{}"),
    "crashes": ("Crashes", "{}"),
}


def remark(text: str) -> None:
    remarks.print(text, soft_wrap=True)


def say(text: str) -> None:
    results.print(text, soft_wrap=True)


def print_json(fields: Mapping[str, Any]) -> None:
    print(json.dumps(fields, allow_nan=False))


@contextmanager
def progress_bars() -> Iterator[Callable[[str, int, int], None]]:
    """Yields a callback that shows one bar for each piece of work that it is told of."""
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn()
    bars = Progress(*columns, console=remarks, redirect_stdout=False)
    tasks: dict[str, TaskID] = {}

    def report(work: str, done: int, total: int) -> None:
        if work not in tasks:
            bars.start()
            tasks[work] = bars.add_task(work)
        bars.update(tasks[work], completed=done, total=total)

    try:
        yield report
    finally:
        if tasks:
            bars.stop()


def print_scorecards(cards: Mapping[str, Scorecard], title: str | None = None) -> None:
    table = Table("", box=box.SIMPLE_HEAD)
    for name in cards:
        table.add_column(name, justify="right")
    for key, (label, form) in _ROWS.items():
        values = [getattr(card, key, None) for card in cards.values()]
        if key.endswith("miss_ft") or any(value is not None for value in values):
            table.add_row(label, *("-" if each is None else form.format(each) for each in values))
    if title:
        say(title)
    results.print(table)


def print_scorecard(card: Scorecard, as_json: bool) -> None:
    if as_json:
        print_json(card.model_dump())
    else:
        print_scorecards({"score": card})
