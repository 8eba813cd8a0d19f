"""Flying the goal and effect rules of a whole flight."""

from collections.abc import Iterator, Mapping, Sequence

from ..relations import Relation
from ..stages.names import APPROACH
from ..stages.policy import Change, StagedPilot
from .pilot import Acting, RulesPilot
from .schema import Stage


class StagedRulesPilot(StagedPilot[RulesPilot]):
    """`wanted`, `r_state` and `acting` are those of the stage in force."""

    def __init__(
        self,
        changes: Sequence[Change],
        relations: Mapping[str, Relation],
        stages: Mapping[str, Stage],
        settings: Mapping[str, Mapping[str, float]],
    ) -> None:
        self._relations, self._stages, self._settings = relations, stages, settings
        super().__init__(changes)

    def pilot_for(self, stage: str, first: bool) -> RulesPilot:
        settings = {} if first else dict(self._settings.get(stage, {}))
        if self.stage == APPROACH:
            # What the approach had to trim out, such as another loading, is still there after it.
            usual = self._settings.get(APPROACH, {})
            for control in {"aileron", "elevator"} & settings.keys() & usual.keys():
                settings[control] += getattr(self.pilot.trim, control) - usual[control]
        return RulesPilot(self._relations, self._stages[stage], stage, settings)

    @property
    def wanted(self) -> dict[str, float]:
        return self.pilot.wanted

    def r_state(self) -> dict[str, dict[str, float]]:
        return self.pilot.r_state()

    def acting(self) -> Iterator[Acting]:
        return self.pilot.acting()
