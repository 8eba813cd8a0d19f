"""What each departure from the 2004 paper gains: `python -m benchmarks.paper_departures`.

Trains the tuned preset with one departure taken back at a time. Prints, for each mission, the share
of windows within 100 ft and the median miss, with no guard. Words as arguments choose the rows.
"""

import math
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from rpilot.agent.methods import Schooling
from rpilot.agent.paper.cloning import Example, examples, printed_space, shown
from rpilot.agent.paper.improving import LEG_FLIGHTS, improved_by_legs, improved_by_rq
from rpilot.agent.paper.inferring import inferred
from rpilot.agent.paper.method import REACTION_S, lessons
from rpilot.agent.paper.policy import PaperPolicy
from rpilot.agent.paper.tuning import tuned_space
from rpilot.agent.profiling import load_profile
from rpilot.agent.trials import Entrant, Trial
from rpilot.bridges.simulator import DECISION_S
from rpilot.missions.loading import load_mission
from rpilot.missions.mission import Mission
from rpilot.missions.scorecard import scorecard
from rpilot.missions.trace import Heading, Trace

from .common import percent, print_table

SEEDS = (0, 1)
SCORED_FLIGHTS = 10
T6 = load_profile("t6texan2")
NAMES = ("eight-goals", "four-goals")
MISSIONS = [load_mission(name, T6) for name in NAMES]
PRINTED = printed_space(T6)

Space = Callable[[list[Example]], PaperPolicy]


@cache
def taught(seed: int) -> list[Trace]:
    return lessons(Schooling(T6, seed))


def tuned(taken: list[Example]) -> PaperPolicy:
    return tuned_space(taken, T6)


def with_tasks(change: Callable[[str], dict[str, object]]) -> Space:
    def space(taken: list[Example]) -> PaperPolicy:
        policy = tuned(taken)
        return policy.but(tasks={c: task.but(**change(c)) for c, task in policy.tasks.items()})

    return space


def printed_bins(taken: list[Example]) -> PaperPolicy:
    """The paper's relations and thresholds, but with the angles from the flight path."""
    angles = {"orientation_goal": "window_bearing_deg", "elevation_goal": "window_elevation_deg"}
    relations = {
        name: relation.but(quantity=angles.get(name, relation.quantity))
        for name, relation in PRINTED.relations.items()
    }
    return with_distance(tuned(taken).but(relations=relations))


def with_distance(policy: PaperPolicy) -> PaperPolicy:
    return policy.but(
        relations=policy.relations | {"distance_goal": PRINTED.relations["distance_goal"]},
        tasks={
            control: task.but(relations=["distance_goal", *task.relations])
            for control, task in policy.tasks.items()
        },
    )


def plain_angles(taken: list[Example]) -> PaperPolicy:
    return with_distance(tuned_space(taken, T6, "window_bearing_deg", "window_elevation_deg"))


@dataclass(frozen=True)
class Variant:
    space: Space = tuned
    reaction_s: float = REACTION_S
    infer: Callable[[PaperPolicy], PaperPolicy] = inferred
    improve: Callable[[PaperPolicy, Mission, Schooling], PaperPolicy] = improved_by_legs

    def train(self, seed: int) -> PaperPolicy:
        schooling = Schooling(T6, seed, flights=LEG_FLIGHTS)
        traces = taught(seed)
        taken = list(examples(traces, T6, DECISION_S, self.reaction_s))
        cloned = self.infer(shown(self.space(taken), traces, taken))
        return self.improve(cloned, MISSIONS[0], schooling)


VARIANTS = {
    "Nothing": Variant(),
    "All practice: the clone alone": Variant(improve=lambda policy, *_: policy),
    "Credit by whole legs: rQ(λ) and the paper's rewards instead": Variant(improve=improved_by_rq),
    "Mirroring left and right": Variant(lambda taken: tuned(taken).but(mirrored=False)),
    "Angles to the goal per second left: plain angles and `distance_goal` instead": Variant(
        plain_angles
    ),
    "That, and 11 labels at quantiles of the traces: the printed thresholds instead": Variant(
        printed_bins
    ),
    "Starting values, and r-actions for unseen r-states, from a smooth fit to the traces": Variant(
        infer=lambda policy: policy
    ),
    "Pairing each state with the stick 0.3 s later": Variant(reaction_s=0),
    "Deciding every 0.2 s: every second instead": Variant(
        lambda taken: tuned(taken).but(decision_s=1.0)
    ),
    "Finer moves sized from the traces: the printed five instead": Variant(
        with_tasks(lambda control: {"stick": PRINTED.tasks[control].stick})
    ),
    "`plane_rol` for the elevator": Variant(
        with_tasks(
            lambda control: {"relations": ["elevation_goal"]} if control == "elevator" else {}
        )
    ),
}


def scored(policies: dict[int, PaperPolicy], mission: Mission) -> str:
    scores = []
    for seed, policy in policies.items():
        entrant = Entrant(lambda *_, policy=policy: policy.pilot(), Heading())
        trial = Trial(entrant, T6, mission=mission, seed=seed)
        scores += map(trial.score, range(SCORED_FLIGHTS))
    card = scorecard(scores)
    return f"{percent(card.within_100_ft)}, {card.median_miss_ft or math.inf:.1f} ft"


def row(name: str) -> list[str]:
    policies = {seed: VARIANTS[name].train(seed) for seed in SEEDS}
    return [name, *(scored(policies, mission) for mission in MISSIONS)]


if __name__ == "__main__":
    chosen = [name for name in VARIANTS if all(word in name for word in sys.argv[1:])]
    print_table(["Taken back", *NAMES], map(row, chosen))
