"""Section 4.1 of the paper: fly on random r-actions, and ask the pilot where there is none."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from ...aircraft.profile import Profile
from ...aircraft.state import Controls
from ...bridges.headless import headless
from ...bridges.weather import PAPER
from ...missions.courses import Purpose, chance
from ...missions.mission import Mission
from ...missions.trace import POLICY
from ..flight import fly
from ..instructor import Instructor, Manner
from ..pilot import EN_ROUTE, Situation
from ..policy import Teacher
from .inferring import inferred
from .pilot import PaperPilot
from .policy import PaperPolicy
from .sortie import SORTIE_HZ
from .table import RState, Table

EXPLORATORY_FLIGHTS = 20
_DRY_FLIGHTS = 3
_DRY_SHARE = 0.02  # of all r-actions, found in the last flights together
_GLARING_MOVES = 2  # the instructor lets a move pass that is nearer its own than this


class Question(NamedTuple):
    table: Table
    state: RState
    applicable: list[int]
    situation: Situation
    trim: Controls

    def move_in(self, controls: Controls) -> int:
        """The move that these controls make."""
        control, stick = self.table.control, self.table.task.stick
        return stick.move_at(getattr(controls, control) - getattr(self.trim, control))


class Adviser(Protocol):
    """The pilot who rides along. Moves are indices into the table's."""

    @property
    def name(self) -> str: ...

    def answer(self, question: Question) -> int:
        """The move for an r-state that has none. The flight waits for it."""
        ...

    def overrule(self, question: Question, drawn: int) -> int | None:
        """A move to make in place of the one drawn, if the pilot wants to."""
        ...


class ScriptedAdviser:
    """The scripted instructor, with time to think: no reaction time and a steady hand."""

    name = "instructor"

    def __init__(self, profile: Profile, rng: np.random.Generator) -> None:
        self._profile, self._rng = profile, rng

    def answer(self, question: Question) -> int:
        instructor = Instructor(self._profile, self._rng, Manner(reaction_s=0, unsteadiness=0))
        return question.move_in(
            instructor.decide(question.situation._replace(controls=question.trim))
        )

    def overrule(self, question: Question, drawn: int) -> int | None:
        own = self.answer(question)
        missing = own not in question.applicable
        return own if missing and abs(own - drawn) >= _GLARING_MOVES else None


@dataclass
class Findings:
    """Of one exploratory flight."""

    asked: int = 0
    overruled: int = 0
    new_r_actions: int = 0
    duration_s: float = 0.0


class Exploration:
    """A set of r-actions that grows over a series of flights."""

    def __init__(self, policy: PaperPolicy) -> None:
        self.base, self.tables = policy, policy.tables()
        self.flights: list[Findings] = []
        self._adviser = ""

    def pilot(self, adviser: Adviser, rng: np.random.Generator) -> "ExploringPilot":
        """The pilot of the next flight."""
        self._adviser = adviser.name
        self.flights.append(Findings())
        return ExploringPilot(self, adviser, rng)

    @property
    def dried_up(self) -> bool:
        recent = [each.new_r_actions for each in self.flights[-_DRY_FLIGHTS:]]
        known = sum(len(moves) for table in self.tables for moves in table.values.values())
        return len(recent) == _DRY_FLIGHTS and sum(recent) <= _DRY_SHARE * known

    def policy(self) -> PaperPolicy:
        teacher = Teacher(
            source="exploration",
            pilot=self._adviser,
            flights=len(self.flights),
            minutes=round(sum(each.duration_s for each in self.flights) / 60, 1),
        )
        policy = self.base.holding(self.tables).but(teachers=[*self.base.teachers, teacher])
        return policy if policy.as_printed else inferred(policy)

    def applicable(self, table: Table, state: RState) -> list[int]:
        """A move that was only inferred does not count: nobody has been asked about it."""
        moves = sorted(table.values.get(state, ()))
        return moves if self.base.as_printed else [m for m in moves if table.seen[state, m]]


class ExploringPilot:
    flown_by = POLICY
    stage = EN_ROUTE

    def __init__(
        self, exploration: Exploration, adviser: Adviser, rng: np.random.Generator
    ) -> None:
        self._exploration, self._findings = exploration, exploration.flights[-1]
        self._adviser, self._rng = adviser, rng
        policy = exploration.base
        self._hands = PaperPilot(
            exploration.tables, self._choose, policy.decision_s, policy.throttle
        )
        self._first: Situation | None = None

    def decide(self, situation: Situation) -> Controls:
        self._situation, self._first = situation, self._first or situation
        self._trim = self._first.controls
        self._findings.duration_s = situation.state.time_s - self._first.state.time_s
        return self._hands.decide(situation)

    def _choose(self, table: Table, state: RState) -> int:
        exploration, situation = self._exploration, self._situation
        applicable = exploration.applicable(table, state)
        question = Question(table, state, applicable, situation, self._trim)
        if applicable:
            drawn = applicable[self._rng.integers(len(applicable))]
            move = self._adviser.overrule(question, drawn)
            if move is None:
                return drawn
            self._findings.overruled += 1
        else:
            move = self._adviser.answer(question)
            self._findings.asked += 1
        self._findings.new_r_actions += move not in applicable
        table.show(situation, table.offsets[move])
        return move


def scripted_flights(
    exploration: Exploration, profile: Profile, mission: Mission, seed: int, flights: int
) -> Iterator[Findings]:
    """Explores headless in the paper's gusts, with the scripted instructor answering."""
    for number in range(flights):
        rng = chance(Purpose.TEACHING, seed, number, 1)
        simulator = headless(profile, PAPER, int(rng.integers(2**63)), SORTIE_HZ)
        fly(exploration.pilot(ScriptedAdviser(profile, rng), rng), simulator, mission, profile)
        yield exploration.flights[-1]


def explored(
    policy: PaperPolicy,
    profile: Profile,
    mission: Mission,
    seed: int,
    flights: int = EXPLORATORY_FLIGHTS,
) -> PaperPolicy:
    exploration = Exploration(policy)
    list(scripted_flights(exploration, profile, mission, seed, flights))
    return exploration.policy()
