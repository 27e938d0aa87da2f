"""Playing a venture out many times, on estimated inputs."""

from dataclasses import dataclass

import numpy as np

from game.base.errors import BadInput
from game.venture.episodes import Episodes, Mask, Picks
from game.venture.functions import Numbers
from game.venture.model import Venture
from game.venture.policies import Policy

MOST_DAYS = 2_000_000  # in all episodes together, since each one is kept


@dataclass(frozen=True)
class Rollouts:
    """Arrays run by day, then by episode."""

    venture: Venture
    returns: Numbers
    won_on: Picks  # 0 if never
    ruined: Mask
    values: dict[str, Numbers]  # the start, then each night
    inputs: dict[str, Numbers]
    chosen: Picks  # -1 once ruined
    legal: Mask
    overdrawn: dict[str, Numbers]  # by how much effects would have gone below each variable's least

    @property
    def mean(self) -> float:
        return float(self.returns.mean())

    @property
    def error(self) -> float:
        """The standard error of the mean."""
        return float(self.returns.std() / np.sqrt(max(1, len(self.returns) - 1)))

    @property
    def win_rate(self) -> float:
        return float((self.won_on > 0).mean())

    @property
    def ruin_rate(self) -> float:
        return float(self.ruined.mean())

    def shares(self) -> dict[str, float]:
        """Of the days that were played, by action."""
        choices, played = self.venture.choices, self.chosen[self.chosen >= 0]
        shares = dict.fromkeys((choice.action.name for choice in choices), 0.0)
        for choice, count in zip(choices, np.bincount(played, minlength=len(choices)), strict=True):
            shares[choice.action.name] += int(count) / len(played)
        return shares


def rollout(venture: Venture, policy: Policy, episodes: int = 1000, seed: int = 0) -> Rollouts:
    if not 0 < episodes * venture.days <= MOST_DAYS:
        raise BadInput(f"Ask for 1 to {MOST_DAYS // venture.days:,} episodes of this venture.")
    runs = Episodes(venture, episodes, np.random.default_rng(seed))
    values, inputs, chosen, legal = [dict(runs.values)], [], [], []
    for _ in range(venture.days):
        legal.append(runs.legal())
        picks = policy(runs, legal[-1])
        chosen.append(np.where(runs.ruined, -1, picks))
        runs.act(picks)
        runs.close()
        values.append(dict(runs.values))
        inputs.append(runs.inputs)
        runs.dawn()
    return Rollouts(
        venture,
        runs.score,
        runs.won_on,
        runs.ruined,
        _by_name(values),
        _by_name(inputs),
        np.stack(chosen),
        np.stack(legal),
        runs.overdrawn,
    )


def _by_name(days: list[dict[str, Numbers]]) -> dict[str, Numbers]:
    return {name: np.stack([day[name] for day in days]) for name in days[0]}
