import pytest

from rpilot.agent.clauses.predicates import PREDICATES
from rpilot.agent.quantities import QUANTITIES
from rpilot.api.discovering import discover


@pytest.fixture(autouse=True)
def registries_left_as_found():
    before = [(registry, dict(registry)) for registry in (PREDICATES, QUANTITIES)]
    yield
    for registry, content in before:
        registry.clear()
        registry.update(content)


@pytest.fixture(scope="session")
def found(t6, t6_lessons, tmp_path_factory):
    """The folder that holds a search's results for bank and pitch."""
    folder = tmp_path_factory.mktemp("found")
    files = {"out": folder / "found.yaml", "prolog": folder / "found.pl"}
    discover(t6_lessons[:4], aircraft=t6, targets=["roll_deg", "pitch_deg"], **files)
    return folder
