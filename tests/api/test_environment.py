import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env

from rpilot import api


def test_the_environment_passes_gymnasiums_checker():
    check_env(api.WindowsEnv(), skip_render_check=True)


def test_flying_straight_reports_the_first_windows_miss():
    environment = gymnasium.make(
        "rpilot.api.environment:rpilot/Windows-v0", mission="eight-goals", weather="calm"
    )
    environment.reset(seed=0)
    infos = (environment.step(np.zeros(3, np.float32))[4] for _ in range(400))
    assert 190 < next(info for info in infos if info)["miss_ft"] < 210  # it is 200 ft higher
