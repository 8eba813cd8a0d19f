from random import Random

import pytest

from rpilot.agent.paper.rq import RQ, Constants

BACK, ON = 0, 1


def test_the_constants_are_the_papers():
    constants = Constants()
    assert (constants.epsilon, constants.gamma) == (0.1, 0.9)
    assert (constants.alpha, constants.lambda_) == (0.1, 0.9)


def learned_corridor(constants):
    """Four cells. Leaving the last earns 20, and every other step costs 1."""
    values, rng = {cell: {BACK: -1.0, ON: -1.0} for cell in range(4)}, Random(0)
    for _ in range(8000):
        learner, cell = RQ(values, constants, rng), rng.randrange(4)
        while cell < 4:
            cell = cell + 1 if learner.choose(cell) == ON else max(cell - 1, 0)
            learner.learn(*((20, None) if cell == 4 else (-1, cell)))
    return values


BEST = [11.87, 14.3, 17.0, 20.0]  # each is -1 + 0.9 times the next


@pytest.mark.parametrize("constants", [Constants(lambda_=0), Constants(cut_traces=True)])
def test_a_corridor_converges_to_its_known_values(constants):
    values = learned_corridor(constants)
    for cell in range(4):
        assert values[cell][ON] == pytest.approx(BEST[cell], abs=0.01)
        assert values[cell][BACK] == pytest.approx(-1 + 0.9 * BEST[max(cell - 1, 0)], abs=0.05)


def test_uncut_traces_converge_there_too():
    values = learned_corridor(Constants())
    assert [values[cell][ON] for cell in range(4)] == pytest.approx(BEST, abs=0.05)


def test_a_reward_reaches_earlier_steps_by_gamma_times_lambda():
    values = {cell: {ON: 0.0} for cell in range(3)}
    learner = RQ(values, Constants(), Random(0))
    for cell, reward, following in (0, 0, 1), (1, 0, 2), (2, 20, None):
        learner.choose(cell)
        learner.learn(reward, following)
    assert [values[cell][ON] for cell in range(3)] == pytest.approx([2 * 0.81**2, 2 * 0.81, 2])


def test_one_choice_in_ten_is_random():
    learner = RQ({0: {BACK: 0.0, ON: 1.0}}, Constants(), Random(0))
    assert [learner.choose(0) for _ in range(4000)].count(BACK) == pytest.approx(200, abs=45)
