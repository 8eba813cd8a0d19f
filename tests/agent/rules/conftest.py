import pytest

from rpilot.agent import rules
from rpilot.agent.methods import Schooling


@pytest.fixture(scope="session")
def t6_clone(t6, t6_lessons):
    return rules.clone(t6_lessons, Schooling(t6))
