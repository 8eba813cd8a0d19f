"""The 2004 paper's exploration mode."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ..agent import paper
from ..agent.flight import Flight
from ..agent.methods import Schooling
from ..agent.paper.asking import PersonAdviser
from ..agent.paper.exploring import Exploration, Findings, scripted_flights
from ..agent.paper.method import training_mission
from ..agent.paper.policy import PaperPolicy
from ..aircraft.errors import Notify, Refusal, unreported
from ..aircraft.files import destination
from ..aircraft.profile import Profile
from ..bridges.flightgear.session import Launch, open_flightgear
from ..bridges.flightgear.simulator import Closed
from ..missions.courses import Purpose, chance
from ..missions.loading import load_mission
from ..missions.mission import Mission
from .callouts import guidance
from .cockpit import start_at
from .fleet import AircraftChoice, PolicyChoice, choose_aircraft, choose_aircraft_and_policy

MOST_FLIGHTS = 50


@dataclass(frozen=True)
class Explored:
    policy: PaperPolicy
    policy_file: Path
    flights: list[Findings]
    dried_up: bool


def explore(
    mission: str | Path | None = None,
    *,
    aircraft: AircraftChoice = None,
    policy: PolicyChoice = None,
    launch: Launch | None = None,
    flights: int = MOST_FLIGHTS,
    seed: int = 0,
    out: str | Path | None = None,
    overwrite: bool = False,
    notify: Notify = unreported,
) -> Explored:
    """Fly on random r-actions and ask the pilot for more, until new ones dry up.

    The scripted instructor answers, headless; with a `launch`, a person in FlightGear does.
    With no `policy`, it begins from the instructor's flights in the paper's own r-space.
    Every answer is kept in `out`, also on Ctrl-C or when FlightGear is closed.
    """
    if flights < 1:
        raise Refusal("the number of flights must be at least 1")
    profile, base = (
        choose_aircraft_and_policy(aircraft, policy)
        if policy
        else (choose_aircraft(aircraft), None)
    )
    if base and not isinstance(base, PaperPolicy):
        raise Refusal(f"only a policy of --method paper has r-actions; this is {base.method}")
    course = training_mission(
        profile, load_mission(mission, profile, None, notify) if mission else None
    )
    path = destination(out, "explored.yaml", overwrite)
    if base is None:
        notify("No policy is given: beginning from five flights by the scripted instructor")
        schooling = Schooling(profile, seed, mission=course, as_printed=True)
        base = paper.clone(paper.lessons(schooling), schooling)
    exploration = Exploration(base)
    if launch:
        flown = _with_a_person(exploration, profile, mission, course, launch, seed, notify)
    else:
        flown = scripted_flights(exploration, profile, course, seed, flights)
    try:
        for number, found in zip(range(1, flights + 1), flown, strict=False):
            exploration.policy().save(path)
            notify(
                f"Flight {number}: asked {found.asked} times, overruled {found.overruled} times,"
                f" {found.new_r_actions} new r-actions"
            )
            if exploration.dried_up:
                break
    except KeyboardInterrupt:
        notify("Interrupted")
    except Closed as closed:
        if not exploration.flights:
            raise
        notify(str(closed))
    finally:
        if exploration.flights:
            exploration.policy().save(path)
    if not exploration.flights:
        raise Refusal("no flight began, so nothing was written")
    return Explored(exploration.policy(), path, exploration.flights, exploration.dried_up)


def _with_a_person(
    exploration: Exploration,
    profile: Profile,
    named: str | Path | None,
    mission: Mission,
    launch: Launch,
    seed: int,
    notify: Notify,
) -> Iterator[Findings]:
    """FlightGear is started afresh for each flight; an attached one flies on from where it is."""
    while True:
        with open_flightgear(profile, mission, launch, notify=notify) as (simulator, screen):
            state = simulator.wait_until_flying()
            if state.wheels_down:
                raise Refusal("exploration begins in the air: take off first")
            if launch.attach and named:
                mission = load_mission(named, profile, start_at(state))
            flight = Flight(simulator, mission, profile)
            situation, framed = flight.reset(), None
            rng = chance(Purpose.TEACHING, seed, len(exploration.flights), 1)
            pilot = exploration.pilot(PersonAdviser(simulator, screen, notify), rng)
            while not flight.over:
                screen.show(guidance=guidance(mission, situation))
                if situation.target.window != framed:
                    screen.show_windows(mission, framed := situation.target.window)
                situation = flight.step(pilot.decide(situation))
        yield exploration.flights[-1]
        if launch.attach and simulator.crashed:
            return
