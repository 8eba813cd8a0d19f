import numpy as np
import pytest

from rpilot.agent.search import search
from rpilot.agent.workers import Workers

BEST = np.array([1.0, -2.0, 0.5])


def test_search_finds_a_known_minimum_through_noise_far_larger_than_the_signal():
    def cost(vector, episode):
        return ((vector - BEST) ** 2).sum() + 100 * np.random.default_rng(episode).normal()

    steps = search(cost, np.zeros(3), np.eye(3), 1600, np.random.default_rng(0), Workers(1))
    flights, found = list(steps)[-1]
    assert flights == 1600
    assert found == pytest.approx(BEST, abs=0.1)
