import pytest

from rpilot.agent.stages.instructor import Misjudgement
from rpilot.agent.trials import Entrant, Trial
from rpilot.bridges.weather import CALM
from rpilot.missions.courses import Purpose
from rpilot.missions.loading import load_mission


@pytest.fixture(scope="session")
def circuits(t6):
    """Three scripted flights; the last is too far right at first, and goes around."""
    mission, errors = load_mission("circuit", t6), (None, None, Misjudgement(right_ft=110))
    return [
        Trial(
            Entrant.instructor(t6, misjudgement=error), t6, CALM, mission, 0, Purpose.TEACHING
        ).fly(n)
        for n, error in enumerate(errors)
    ]
