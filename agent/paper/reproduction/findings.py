"""The paper's tables and claims, beside what was measured. Intervals are 95 %, over seeds."""

from collections.abc import Sequence

import numpy as np
from scipy.special import stdtrit

from ....aircraft.files import Document
from ..space import CONTROLS
from .published import BY_CONTENDER, BY_GOAL, COMPARED, CONDITIONS, R_ACTIONS
from .runs import EXPERIMENTS, Setting
from .scoring import CONTENDERS, MISSIONS
from .study import Study


class Estimate(Document):
    """A percentage. One seed gives no interval, nor do seeds that all score alike."""

    mean: float
    low: float | None = None
    high: float | None = None
    published: float | None = None

    def __str__(self) -> str:
        interval = "" if self.low is None else f" ({self.low:.0f} to {self.high:.0f})"
        return f"{self.mean:.1f}{interval}"


class Claim(Document):
    claim: str
    compared: str
    first: Estimate
    second: Estimate
    difference: Estimate
    verdict: str


class Outcome(Document):
    """Of one experiment."""

    experiment: str
    seeds: int
    r_actions: list[float]  # aileron and elevator, the mean over seeds
    published_r_actions: list[int]
    in_training: Estimate
    scored: dict[str, Estimate]  # by mission, within 100 ft in full turbulence


Grid = dict[str, dict[str, Estimate]]  # by row and column


class Findings(Document):
    setting: Setting
    claims: list[Claim]
    experiments: dict[int, Outcome]
    tables: dict[int, Grid]  # by their numbers in the paper


def estimate(by_seed: Sequence[float], published: float | None = None) -> Estimate:
    """Student's interval."""
    mean, seeds = float(np.mean(by_seed)), len(by_seed)
    if len(set(by_seed)) < 2:
        return Estimate(mean=mean, published=published)
    return _interval(mean, _variance(by_seed), seeds - 1, least=0).but(published=published)


def difference(first: Sequence[float], second: Sequence[float]) -> Estimate:
    """Welch's interval. SciPy's own warns when one side's seeds all score alike."""
    gap, both = float(np.mean(first) - np.mean(second)), (first, second)
    if min(map(len, both)) < 2 or len(set(first)) == len(set(second)) == 1:
        return Estimate(mean=gap)
    variance = sum(map(_variance, both))
    freedom = variance**2 / sum(_variance(each) ** 2 / (len(each) - 1) for each in both)
    return _interval(gap, variance, freedom, least=-100)


def _variance(by_seed: Sequence[float]) -> float:
    """Of the mean."""
    return float(np.var(by_seed, ddof=1)) / len(by_seed)


def _interval(mean: float, variance: float, freedom: float, least: float) -> Estimate:
    margin = float(stdtrit(freedom, 0.975)) * variance**0.5
    return Estimate(mean=mean, low=max(mean - margin, least), high=min(mean + margin, 100))


def verdict(gap: Estimate, gain_claimed: bool) -> str:
    if gap.low is None or gap.high is None:
        return "too few seeds to judge"
    if not gain_claimed:
        return "contradicted" if gap.low > 0 else "agrees: no clear gain"
    if gap.low > 0:
        return "reproduced"
    return "contradicted" if gap.high < 0 else "not reproduced: no clear gain"


def findings(study: Study) -> Findings:
    eight, four = MISSIONS
    return Findings(
        setting=study.setting,
        claims=_claims(study),
        experiments={number: _outcome(study, number) for number in EXPERIMENTS},
        tables={
            2: _by_goal(study, eight),
            3: _by_contender(study, eight),
            4: _by_goal(study, four),
            5: _by_contender(study, four),
        },
    )


def _claims(study: Study) -> list[Claim]:
    """Each is judged on the evidence that the paper gave for it: a learning curve, or a table."""
    eight, four = MISSIONS

    def claim(text: str, how: str, one: list[float], other: list[float], gain: bool) -> Claim:
        gap = difference(one, other)
        return Claim(
            claim=text,
            compared=how,
            first=estimate(one),
            second=estimate(other),
            difference=gap,
            verdict=verdict(gap, gain),
        )

    def by_curves(text: str, one: int, other: int, gain: bool = True) -> Claim:
        how = f"experiments {one} and {other}, in the second half of training"
        return claim(text, how, study.settled(one), study.settled(other), gain)

    def by_table(text: str, mission: str, other: str) -> Claim:
        how = f"{COMPARED['midway']} and {COMPARED[other]}, on {mission}".lower()
        first, second = (study.passed(name, mission, 10, 100) for name in ("midway", other))
        return claim(text, how, first, second, gain=True)

    return [
        by_curves("Cloning beats all r-actions", 1, 4),
        by_curves("Exploration helps", 1, 3),
        by_table("Training in turbulence helps", eight, "calm"),
        by_curves("Seeding Q does not help", 5, 4, gain=False),
        by_table("The policy transfers", four, "random-cloned"),
    ]


def _outcome(study: Study, number: int) -> Outcome:
    name = next(n for n, each in CONTENDERS.items() if each[:2] == (number, 1))
    policies = [saved.policy for saved in study.trained[number]]
    counts = [[len(policy.tasks[control].r_actions) for control in CONTROLS] for policy in policies]
    return Outcome(
        experiment=EXPERIMENTS[number],
        seeds=len(policies),
        r_actions=np.mean(counts, axis=0).tolist(),
        published_r_actions=list(R_ACTIONS[number]),
        in_training=estimate(study.settled(number)),
        scored={mission: estimate(study.passed(name, mission, 10, 100)) for mission in MISSIONS},
    )


def _by_goal(study: Study, mission: str) -> Grid:
    rows = {f"Goal {goal + 1}": (goal, row) for goal, row in enumerate(BY_GOAL[mission])}
    average = None, np.mean(BY_GOAL[mission], axis=0).tolist()
    return {
        title: {
            f"{gusts}/{within}": estimate(study.passed("midway", mission, gusts, within, goal), was)
            for (gusts, within), was in zip(CONDITIONS, row, strict=True)
        }
        for title, (goal, row) in (rows | {"Average": average}).items()
    }


def _by_contender(study: Study, mission: str) -> Grid:
    return {
        f"{gusts}/{within}": {
            title: estimate(study.passed(name, mission, gusts, within), was)
            for (name, title), was in zip(COMPARED.items(), row, strict=True)
        }
        for (gusts, within), row in zip(CONDITIONS[2:], BY_CONTENDER[mission], strict=True)
    }
