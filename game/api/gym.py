"""A scenario's venture as a Gymnasium environment, on estimated inputs. It needs the `gym` extra."""

from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from game.base.errors import BadInput
from game.content.loading.load import load
from game.venture.episodes import Episodes

Observation = NDArray[np.float64]


class VentureEnv(gymnasium.Env[Observation, np.int64]):
    """A step is a day. An action that is not legal that day counts as waiting."""

    def __init__(self, scenario: str | Path, town: str | Path | None = None) -> None:
        if (venture := load(town, scenario).scenario.venture) is None:
            raise BadInput(f"The scenario {scenario} has no [venture]. Choose one that has.")
        self._venture, shown = venture, venture.shown
        self.action_names = [choice.name for choice in venture.choices]
        self.observation_names = [*(each.name for each in shown), "day"]
        self.action_space = gymnasium.spaces.Discrete(len(venture.choices))
        least, most = [*(each.min for each in shown), 1], [*(each.max for each in shown), venture.days + 1]
        self.observation_space = gymnasium.spaces.Box(np.array(least), np.array(most), dtype=np.float64)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._run = Episodes(self._venture, 1, self.np_random)
        return self._observe()

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        run = self._run
        run.act(np.array([action if run.legal()[0, action] else 0]))
        reward = float(run.close()[0])
        run.dawn()
        seen, info = self._observe()
        return seen, reward, run.standing().is_over(self._venture), False, info

    def _observe(self) -> tuple[Observation, dict[str, Any]]:
        run = self._run
        seen = np.array([*(run.values[each.name][0] for each in self._venture.shown), run.day])
        outcome = run.standing().outcome(self._venture)
        return seen, {"action_mask": run.legal()[0].astype(np.int8), "outcome": outcome}


gymnasium.register("Venture-v0", f"{__name__}:VentureEnv")
