"""What every learner's policy file has in common."""

from abc import abstractmethod
from pathlib import Path

from ..aircraft.errors import Refusal
from ..aircraft.files import Document, Versioned, write_text, yaml_text
from ..missions.scorecard import Scorecard
from ..missions.trace import Trace
from .pilot import Pilot
from .relations import Relation


class Teacher(Document):
    """Traces that a policy was cloned from."""

    source: str
    pilot: str | None = None
    files: list[str] = []
    flights: int
    minutes: float


class Checkpoint(Document):
    """A point on the learning curve."""

    flights: int
    median_miss_ft: float | None = None
    passed: float


class Policy(Versioned):
    method: str
    aircraft: str
    teachers: list[Teacher] = []
    seed: int | None = None
    scores: dict[str, Scorecard] = {}  # on flights that training never saw
    relations: dict[str, Relation]
    learning_curve: list[Checkpoint] = []

    @property
    def trained(self) -> bool:
        """Whether it has been improved through windows, or is still a clone."""
        return bool(self.learning_curve)

    @abstractmethod
    def pilot(self) -> Pilot:
        """A fresh pilot that flies these rules and nothing else."""

    @abstractmethod
    def explain(self) -> str:
        """The rules, for a person."""

    def prolog(self) -> str:
        raise Refusal(
            f"only a policy of --method paper has r_action clauses; this is {self.method}"
        )

    @property
    @abstractmethod
    def rule_count(self) -> int: ...

    def save(self, path: Path) -> None:
        fields = self.plain()
        records = {key: fields.pop(key) for key in ("scores", "learning_curve")}
        write_text(path, yaml_text(fields | records))


def teachers_of(traces: list[Trace]) -> list[Teacher]:
    groups: dict[tuple[str, str | None], list[Trace]] = {}
    for trace in traces:
        groups.setdefault((trace.heading.source, trace.heading.pilot), []).append(trace)
    return [
        Teacher(
            source=source,
            pilot=pilot,
            files=sorted({trace.name for trace in group if trace.name}),
            flights=len(group),
            minutes=round(sum(trace.duration_s for trace in group) / 60, 1),
        )
        for (source, pilot), group in groups.items()
    ]
