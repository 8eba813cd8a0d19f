import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from rpilot import api
from rpilot.agent.policy import Checkpoint
from rpilot.agent.trials import Entrant, Trial
from rpilot.api import reporting
from rpilot.api.report_page.series import Series
from rpilot.api.reporting import report
from rpilot.missions.courses import cruise_start
from rpilot.missions.mission import Leg, Mission, lay_out
from rpilot.missions.scorecard import FlightScore

MARKUP = '</script><img src=x onerror="window.ran=1"><a href="#x">{{7*7}}</a>'


def series(flights):
    scores = [
        FlightScore(list(each), [False] * len(each), 100, 0, 0, 0, 0, False) for each in flights
    ]
    return Series("", "", None, scores)


@pytest.fixture(scope="module")
def lesson(c172):
    start = cruise_start(c172)
    legs = [Leg(distance_ft=3000, turn_deg=20, name=MARKUP), Leg(distance_ft=3000, climb_ft=80)]
    mission = Mission(name=MARKUP, start=start, waypoints=lay_out(start, legs))
    trace = Trial(Entrant.instructor(c172), c172, mission=mission).fly(0)
    return replace(trace, name=MARKUP, heading=trace.heading.but(pilot=MARKUP))


def test_the_medians_interval_holds_the_truth_even_when_a_flights_misses_go_together():
    rng, held = np.random.default_rng(1), 0
    for _ in range(40):
        flights = np.exp(rng.normal(size=(20, 1)) + 0.2 * rng.normal(size=(20, 8)))
        estimate = series(flights).median_miss_ft()
        assert estimate.value == series(flights).card.median_miss_ft
        assert estimate.high < 5 * estimate.low
        held += estimate.low <= 1 <= estimate.high
    assert held >= 35


def test_a_clean_sheet_is_not_called_certain_and_one_miss_has_no_interval():
    assert series([[1.0] * 20]).passed() == pytest.approx((1, 0.025 ** (1 / 20), 1))
    assert series([[3.0, 4.0]]).median_miss_ft(0) == (3.0, None, None)


def test_a_log_with_no_mission_or_aircraft_still_gets_its_path_and_controls(lesson):
    log = replace(lesson, heading=type(lesson.heading)(), name="log.csv")
    page = report([log]).read_text(encoding="utf-8")
    assert "<h2>Controls" in page and "<h2>Misses" not in page and "<h2>Learning" not in page


@pytest.mark.parametrize("legs_ft", [[3000] * 30, [90_000]])
def test_a_long_mission_is_flown_only_in_part_and_the_page_says_so(
    c172, lesson, monkeypatch, legs_ft
):
    monkeypatch.setattr(reporting, "_USUAL_FLYING_S", 120)
    start, flown_s, fly = cruise_start(c172), [], Trial.fly
    mission = Mission(start=start, waypoints=lay_out(start, [Leg(distance_ft=d) for d in legs_ft]))

    def timed(trial, number):
        trace = fly(trial, number)
        flown_s.append(trace.duration_s)
        return trace

    monkeypatch.setattr(Trial, "fly", timed)
    long = replace(lesson, heading=lesson.heading.but(mission=mission))
    page = report([long], workers=1).read_text(encoding="utf-8")
    assert flown_s == pytest.approx([60, 60], abs=10)
    assert "covers only the mission" in page


def test_an_existing_report_is_kept():
    Path("mine.html").write_text("mine")
    with pytest.raises(api.Refusal, match="already exists"):
        report(out="mine.html")
    assert Path("mine.html").read_text() == "mine"


@pytest.mark.chromium
def test_the_report_draws_everything_offline_and_keeps_names_as_text(lesson):
    playwright = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")
    curve = [Checkpoint(flights=0, median_miss_ft=9, passed=0.9), Checkpoint(flights=50, passed=1)]
    policy = api.load_policy("c172p").but(learning_curve=curve)
    path = report([lesson], policy=policy, flights=5, workers=1).resolve()
    errors, requests = [], []
    with playwright.sync_playwright() as driver:
        options = ["--enable-unsafe-swiftshader"]
        page = driver.chromium.launch(executable_path=chromium, args=options).new_page(offline=True)
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda said: said.type == "error" and errors.append(said.text))
        page.on("request", lambda request: requests.append(request.url))
        page.goto(path.as_uri(), timeout=120_000)
        page.wait_for_selector("#curve .point", timeout=120_000)
        assert page.inner_text("h1") == f"c172p: {MARKUP}"
        assert MARKUP in page.inner_text("#scores thead")
        assert MARKUP in page.text_content("#above .legend")
        assert page.locator("img, .legend a").count() == 0 and not page.evaluate("window.ran")
        assert page.locator("#solid canvas").count() and not page.locator(".no-webgl").count()
        assert page.locator("#above .scatterlayer .js-line").count() == 2
        assert page.locator("#above .scatterlayer .point").count() == 2
        assert page.locator("#misses .scatterlayer .yerror").count() == 3
        assert page.locator("#controls .scatterlayer .js-line").count() == 14
        assert policy.explain().strip() == page.text_content("#rules").strip()
    assert not errors and requests == [path.as_uri()]
