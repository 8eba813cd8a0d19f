"""Stable-Baselines3 PPO on the public Gymnasium environment."""

import time
from collections.abc import Iterator
from dataclasses import dataclass

import torch
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import DummyVecEnv, VecNormalize

from rpilot.agent.flight import PRACTICE_HZ
from rpilot.agent.pilot import EN_ROUTE, Situation
from rpilot.agent.trials import Entrant
from rpilot.aircraft.profile import Profile
from rpilot.aircraft.state import Controls
from rpilot.api.environment import Scaling, WindowsEnv
from rpilot.missions.trace import Heading


@dataclass(frozen=True)
class Settings:
    environments: int = 16
    steps: int = 128  # of each environment between updates
    batch: int = 256
    epochs: int = 10
    learning_rate: float = 1e-3
    gamma: float = 0.9
    log_std: float = -1.5
    decisions_per_step: int = 2


class NetworkPilot:
    flown_by = "ppo"
    stage = EN_ROUTE

    def __init__(self, model: PPO, profile: Profile, decisions_per_step: int) -> None:
        self._model, self._scaling, self._every = model, Scaling(profile), decisions_per_step
        self._trim: Controls | None = None
        self._decisions = 0

    def decide(self, situation: Situation) -> Controls:
        self._trim = self._trim or situation.controls
        self._decisions += 1
        if (self._decisions - 1) % self._every:
            return situation.controls
        observation = self._scaling.observation(situation, self._trim)
        action, _ = self._model.predict(observation, deterministic=True)
        return self._scaling.controls(action, self._trim)


def learn(profile: Profile, seed: int, settings: Settings) -> Iterator[tuple[float, Entrant]]:
    """Yields the CPU seconds spent on training and the pilot, after each update, without end."""
    torch.set_num_threads(1)
    torch.optim.Adam([torch.zeros(1)])  # the first optimiser imports much of torch
    began_s = time.process_time()

    def environment() -> WindowsEnv:
        return WindowsEnv(profile, None, "paper", settings.decisions_per_step, PRACTICE_HZ)

    environments = DummyVecEnv([environment] * settings.environments)
    model = PPO(
        "MlpPolicy",
        VecNormalize(environments, norm_obs=False, gamma=settings.gamma),
        n_steps=settings.steps,
        batch_size=settings.batch,
        n_epochs=settings.epochs,
        learning_rate=settings.learning_rate,
        gamma=settings.gamma,
        policy_kwargs={"log_std_init": settings.log_std},
        seed=seed,
        device="cpu",
    )
    entrant = Entrant(
        lambda *_: NetworkPilot(model, profile, settings.decisions_per_step),
        Heading(source="policy", pilot="ppo"),
    )
    spent_s = 0.0
    while True:
        model.learn(settings.environments * settings.steps, reset_num_timesteps=False)
        spent_s += time.process_time() - began_s
        yield spent_s, entrant
        began_s = time.process_time()
