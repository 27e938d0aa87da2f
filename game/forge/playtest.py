"""The critic's rollouts: the best policy that it can find, against random play and every repeated action."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from game.forge.flaws import Flaw
from game.venture.model import Venture, figure
from game.venture.policies import Playbook, Policy, baselines
from game.venture.rollouts import Rollouts, rollout
from game.venture.search import Aim, search

EPISODES = 300
GENERATIONS = (10, 30)  # the fewest and the most
SEARCH_DAYS = 600  # generations times days, so that a long venture takes no longer than it must
WINNABLE = 0.6  # the least share that the best policy should win
MINDLESS = 0.25  # the most that play without thought should
CLOSE = 0.8  # of the best policy's gain over waiting, at which another is as good


@dataclass
class Playtest:
    venture: Venture
    seed: int
    trial: int = 0  # sizes are fitted on trial 0, and each round is judged on a new one
    policies: dict[Aim, Playbook] = field(default_factory=dict)  # which all trials share

    @cached_property
    def best(self) -> Rollouts:
        return self._searched("reward")

    @cached_property
    def rivals(self) -> dict[str, Rollouts]:
        policies = baselines(self.venture).items()
        return {name: self._play(policy) for name, policy in policies}

    @cached_property
    def flaws(self) -> list[Flaw]:
        return [*self._of_goal(), *self._of_choices(), *self._of_variables()]

    @property
    def measures(self) -> dict[str, float]:
        repeated = [runs.win_rate for name, runs in self.rivals.items() if name != "random"]
        return {
            "best_wins": self.best.win_rate,
            "random_wins": self.rivals["random"].win_rate,
            "repeated_wins": max(repeated),
        }

    def _of_goal(self) -> Iterator[Flaw]:
        won = self.best.win_rate
        if won < WINNABLE:
            keen = self._searched("goal").win_rate
            if keen >= max(WINNABLE, won + 0.2):
                text = f"Play for the reward wins {won:.0%}, but play for the goal {keen:.0%}."
                yield Flaw("short-sighted", text, 10 + 20 * (keen - won))
            else:
                yield Flaw("unreachable", f"The best play found wins only {won:.0%}.", 40 - 40 * won)
        name, runs = max(self.rivals.items(), key=lambda rival: rival[1].win_rate)
        if runs.win_rate > MINDLESS:
            yield Flaw("trivial", f'Playing "{name}" wins {runs.win_rate:.0%}.', 30 * runs.win_rate)

    def _of_choices(self) -> Iterator[Flaw]:
        floor = self.rivals["wait"].mean
        room = self.best.mean - floor
        shares = {name: (runs.mean - floor) / room if room > 0 else 1.0 for name, runs in self.rivals.items()}
        choice = max(self.venture.choices[1:], key=lambda each: shares[f"always {each.name}"])
        if (share := min(shares[f"always {choice.name}"], 1)) >= CLOSE:
            text = f"To {choice.text} every day earns {share:.0%} of what the best play does."
            yield Flaw("dominant", text, 25 * share, choice.action.name)
        if (share := min(shares["random"], 1)) >= CLOSE - 0.2:
            yield Flaw("aimless", f"Random play earns {share:.0%} of what the best play does.", 15 * share)
        taken = self.best.shares()
        for action in self.venture.actions:
            if taken[action.name] < 0.005:
                yield Flaw("unused", f"It never pays to {action.text}.", 4, action.name)

    def _of_variables(self) -> Iterator[Flaw]:
        everything = [self.best, *self.rivals.values()]
        spent = {name for action in self.venture.actions for name in action.cost}
        for each in self.venture.variables:
            if all((runs.values[each.name] == each.start).all() for runs in everything):
                yield Flaw("unmoved", f"Nothing moves {each.title}.", 15, each.name)
            short = max(float(runs.overdrawn[each.name].mean()) for runs in everything)
            if each.name in spent and short > 0:
                text = f"Up to {figure(short)} {each.title} is spent that is not there."
                yield Flaw("overdrawn", text, 10, each.name)

    def _searched(self, aim: Aim) -> Rollouts:
        if aim not in self.policies:
            generations = min(max(SEARCH_DAYS // self.venture.days, GENERATIONS[0]), GENERATIONS[1])
            self.policies[aim] = search(self.venture, self.seed, aim, generations)
        return self._play(self.policies[aim])

    def _play(self, policy: Policy) -> Rollouts:
        return rollout(self.venture, policy, EPISODES, self.seed + 1 + self.trial)
