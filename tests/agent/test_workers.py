import pytest

from rpilot.agent.methods import load_policy
from rpilot.agent.quantities import QUANTITIES, quantity
from rpilot.agent.trials import Entrant, Trial
from rpilot.agent.workers import Workers
from rpilot.aircraft.errors import Refusal


@pytest.mark.parametrize("cluster", [None, "local"])
def test_processes_and_a_dask_cluster_fly_exactly_as_one_process_does(t6, cluster, monkeypatch):
    monkeypatch.setitem(QUANTITIES, "own_roll_rate_dps", None)

    @quantity
    def own_roll_rate_dps(situation):
        return situation.state.roll_rate_dps

    policy = load_policy("t6texan2")
    rolling = policy.relations["rolling"].but(quantity="own_roll_rate_dps")
    trial = Trial(
        Entrant.policy(policy.but(relations=policy.relations | {"rolling": rolling}), t6), t6
    )
    with Workers(2, cluster) as workers:
        assert trial.scores(3, workers) == trial.scores(3, Workers(1))


def test_a_refusal_in_a_worker_reaches_the_caller():
    def refuse(job):
        raise Refusal(f"job {job}")

    with Workers(2) as workers, pytest.raises(Refusal, match="job 0"):
        list(workers.map(refuse, range(2)))
