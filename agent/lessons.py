"""The scripted instructor's lessons, through windows and round circuits."""

from dataclasses import replace
from functools import partial

from ..aircraft.errors import Refusal
from ..aircraft.profile import Profile
from ..bridges.weather import CALM, PAPER, Weather
from ..missions.circuit import approach_speed_kt, circuit
from ..missions.courses import Purpose
from ..missions.mission import Mission
from ..missions.runway import Runway
from ..missions.scorecard import score_flight
from ..missions.trace import Trace
from .flight import PRACTICE_HZ
from .instructor import Manner
from .methods import Schooling
from .stages.instructor import Misjudgement
from .trials import Entrant, Trial

LESSON_COUNT = 5
WINDOW_LESSONS = 3
BRIEF_LESSONS, _BRIEF_LEGS = 2, 4
CIRCUIT_LESSONS = 12  # three go around, which makes 15 circuits


def has_runway(mission: Mission | None) -> bool:
    return bool(mission and mission.runway)


def lessons(schooling: Schooling, brief: bool = False) -> list[Trace]:
    """Flights through windows, and circuits too if the mission has a runway."""
    to_runway = has_runway(schooling.mission)
    airborne = replace(schooling, mission=None) if to_runway else schooling
    windows = instructor_lessons(airborne, BRIEF_LESSONS if brief else WINDOW_LESSONS, brief=brief)
    return windows + circuit_lessons(schooling) if to_runway else windows


def instructor_lessons(
    schooling: Schooling,
    count: int = LESSON_COUNT,
    manner: Manner | None = None,
    brief: bool = False,
) -> list[Trace]:
    """The scripted instructor's flights, in the paper's gusts.

    Brief ones have shorter random courses and the coarser physics of practice.
    """
    profile = schooling.profile
    entrant = Entrant.instructor(profile, manner)
    trial = Trial(entrant, profile, PAPER, schooling.mission, schooling.seed, Purpose.TEACHING)
    if brief:
        trial = replace(trial, physics_hz=PRACTICE_HZ, legs=_BRIEF_LEGS)
    traces = []
    for number in range(count):
        traces.append(trial.fly(number))
        schooling.progress("Scripted instructor", len(traces), count)
    return traces


def circuit_lessons(schooling: Schooling) -> list[Trace]:
    """Circuits of the mission's runway in light winds. Some approaches are spoiled on purpose."""
    assert schooling.mission
    runway = schooling.mission.landing or schooling.mission.takeoff
    assert runway
    fly, traces = partial(_circuit, schooling.profile, runway, schooling.seed), []
    for trace in schooling.workers.map(fly, range(CIRCUIT_LESSONS)):
        traces.append(trace)
        schooling.progress("Scripted circuits", len(traces), CIRCUIT_LESSONS)
    if (landed := sum(map(_landed, traces))) < CIRCUIT_LESSONS / 2:
        raise Refusal(
            f"the scripted instructor landed the {schooling.profile.name} in only {landed} of"
            f" {CIRCUIT_LESSONS} circuits here: record your own with 'rpilot record circuit',"
            " and train on those"
        )
    return [trace for trace in traces if not trace.heading.crashed]


def _landed(trace: Trace) -> bool:
    assert trace.heading.mission
    return bool(score_flight(trace, trace.heading.mission).landed)


def _circuit(profile: Profile, runway: Runway, seed: int, number: int) -> Trace:
    spoiled = {
        3: Misjudgement(right_ft=110),
        6: Misjudgement(high_ft=70),
        9: Misjudgement(fast_kt=0.3 * approach_speed_kt(profile)),
    }
    entrant = Entrant.instructor(profile, misjudgement=spoiled.get(number))
    from_deg = (runway.heading_deg + (-1) ** number * (30 + 5 * number)) % 360
    breeze = Weather(name="breeze", wind_kt=6, wind_from_deg=from_deg, turbulence=1)
    weather, mission = breeze if number % 3 else CALM, circuit(runway, profile)
    return Trial(entrant, profile, weather, mission, seed, Purpose.TEACHING).fly(number)
