"""The details that the 2004 paper leaves open: `python -m benchmarks.paper_details`.

Prints the share of goals crossed in the last 200 of 400 training flights, on seeds that the
reproduction does not use. Words as arguments choose the rows.
"""

import sys
from dataclasses import dataclass, replace

from rpilot.agent.lessons import instructor_lessons
from rpilot.agent.methods import Schooling
from rpilot.agent.paper.cloning import printed_space, taught
from rpilot.agent.paper.episodes import Episodes
from rpilot.agent.paper.exploring import explored
from rpilot.agent.paper.policy import PaperPolicy
from rpilot.agent.paper.rq import Constants
from rpilot.agent.profiling import load_profile
from rpilot.missions.loading import load_mission

from .common import print_table

SEEDS = (100, 101)
FLIGHTS, COUNTED = 400, 200
WATKINS = Constants(cut_traces=True)
T6 = load_profile("t6texan2")
MISSION = load_mission("eight-goals", T6)


@dataclass(frozen=True)
class Details:
    decision_s: float = 1.0
    constants: Constants = WATKINS
    shared_reward: bool = False
    stick_scale: float = 1.0
    from_nose: bool = False

    def space(self) -> PaperPolicy:
        policy = printed_space(T6)
        relations = dict(policy.relations)
        if not self.from_nose:
            for name, quantity in (
                ("orientation_goal", "window_bearing_deg"),
                ("elevation_goal", "window_elevation_deg"),
            ):
                relations[name] = relations[name].but(quantity=quantity)
        tasks = {
            control: task.but(stick=task.stick.but(scale=self.stick_scale))
            for control, task in policy.tasks.items()
        }
        return policy.but(decision_s=self.decision_s, relations=relations, tasks=tasks)


FIRST = Details()
UNCUT = Details(constants=Constants(cut_traces=False))
VARIANTS = {
    "none": FIRST,
    "decide every 0.2 s": replace(FIRST, decision_s=0.2),
    "decide every 0.5 s": replace(FIRST, decision_s=0.5),
    "decide every 1.5 s": replace(FIRST, decision_s=1.5),
    "traces never cut": UNCUT,
    "accumulating traces": replace(FIRST, constants=replace(WATKINS, accumulating=True)),
    "both learners need the whole window": replace(FIRST, shared_reward=True),
    "half the stick": replace(FIRST, stick_scale=0.5),
    "angles from the nose": replace(FIRST, from_nose=True),
    "every 1.5 s, traces never cut": replace(UNCUT, decision_s=1.5),
    "every 2 s, traces never cut": replace(UNCUT, decision_s=2.0),
    "from the nose, every 1.5 s": replace(FIRST, from_nose=True, decision_s=1.5),
    "from the nose, traces never cut": replace(UNCUT, from_nose=True),
}


def crossed(details: Details, seed: int) -> float:
    lessons = instructor_lessons(Schooling(T6, seed, mission=MISSION))
    policy = explored(taught(details.space(), lessons, T6), T6, MISSION, seed)
    episodes = Episodes(
        policy, T6, MISSION, seed, constants=details.constants, shared_reward=details.shared_reward
    )
    tables = policy.tables()
    flights = [episodes.fly(tables, number) for number in range(FLIGHTS)][-COUNTED:]
    passes = sum(max(misses) <= MISSION.window_ft for flight in flights for misses in flight)
    return passes / (COUNTED * len(MISSION.waypoints))


def row(name: str) -> list[str]:
    return [name, ", ".join(f"{100 * crossed(VARIANTS[name], seed):.1f}" for seed in SEEDS)]


if __name__ == "__main__":
    chosen = [name for name in VARIANTS if all(word in name for word in sys.argv[1:])]
    print_table(["Change from the first guess", "Two seeds, %"], map(row, chosen))
