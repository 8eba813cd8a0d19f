import pytest

from rpilot.agent import paper
from rpilot.agent.methods import Schooling
from rpilot.missions.loading import load_mission


@pytest.fixture(scope="session")
def eight(t6):
    return load_mission("eight-goals", t6)


@pytest.fixture(scope="session")
def eight_lessons(t6):
    return paper.lessons(Schooling(t6))


@pytest.fixture(scope="session")
def printed(t6, eight_lessons):
    return paper.clone(eight_lessons, Schooling(t6, as_printed=True))


@pytest.fixture(scope="session")
def tuned(t6, eight_lessons):
    return paper.clone(eight_lessons, Schooling(t6))
