"""Looking for the best policy, by breeding playbooks. It finds a good one; it proves nothing."""

from dataclasses import replace
from random import Random
from typing import Literal

import numpy as np

from game.venture.episodes import Episodes
from game.venture.expressions import DAY
from game.venture.functions import Numbers
from game.venture.model import Venture
from game.venture.policies import Playbook, Rule, Test, at_random, side_by_side
from game.venture.rollouts import rollout

Aim = Literal["reward", "goal"]
Rules = tuple[Rule, ...]

POPULATION = 60
PARENTS = 10  # the best of a generation, who also live on in the next
TRIALS = 48  # episodes for each playbook in a generation
FINAL_TRIALS = 300
MOST_RULES = 7


def search(venture: Venture, seed: int = 0, aim: Aim = "reward", generations: int = 40) -> Playbook:
    """Judge the result on another seed."""
    breeder = _Breeder(venture, seed)
    simple: list[Rules] = [(), *((Rule(choice),) for choice in range(1, len(venture.choices)))]
    rng = np.random.default_rng([seed, 1])
    population = [*simple, *(breeder.stranger() for _ in range(POPULATION))]
    for _ in range(generations):
        parents = _ranked(venture, population, TRIALS, aim, rng)[:PARENTS]
        breeder.observe(parents[0])
        children = (breeder.child(parents) for _ in range(POPULATION - PARENTS))
        population = list(dict.fromkeys([*parents, *children]))
    best = _ranked(venture, [*simple, *population[:PARENTS]], FINAL_TRIALS, aim, rng)[0]
    return Playbook(venture, _pruned(venture, best, seed))


def _ranked(
    venture: Venture, population: list[Rules], trials: int, aim: Aim, rng: np.random.Generator
) -> list[Rules]:
    """All of them play at once, each in its own stretch of the episodes. Of equals, the shorter wins."""
    runs = Episodes(venture, len(population) * trials, rng)
    policy = side_by_side(venture, population)
    for _ in range(venture.days):
        runs.act(policy(runs, runs.legal()))
        runs.close()
        runs.dawn()
    scores = runs.score.reshape(-1, trials).mean(axis=1)
    wins = (runs.won_on > 0).reshape(-1, trials).mean(axis=1) * (aim == "goal")
    order = sorted(range(len(population)), key=lambda i: (-wins[i], -scores[i], len(population[i])))
    return [population[index] for index in order]


def _pruned(venture: Venture, rules: Rules, seed: int) -> Rules:
    """Without the rules and tests that change no choice."""

    def play(rules: Rules) -> bytes:
        return rollout(venture, Playbook(venture, rules), 100, seed).chosen.tobytes()

    whole = play(rules)
    for index in reversed(range(len(rules))):
        if play(shorter := rules[:index] + rules[index + 1 :]) == whole:
            rules = shorter
            continue
        for test in rules[index].tests:
            rule = replace(rules[index], tests=tuple(each for each in rules[index].tests if each != test))
            if play(looser := (*rules[:index], rule, *rules[index + 1 :])) == whole:
                rules = looser
    return rules


class _Breeder:
    def __init__(self, venture: Venture, seed: int) -> None:
        self._venture, self._seed, self._random = venture, seed, Random(seed)
        self._seen = [rollout(venture, at_random, 16, seed).values] * 2

    def observe(self, rules: Rules) -> None:
        """Levels are drawn from values that really occur, in random play and in the best so far."""
        if self._random.random() < 0.2:
            self._seen[1] = rollout(self._venture, Playbook(self._venture, rules), 16, self._seed).values

    def stranger(self) -> Rules:
        return tuple(self._rule() for _ in range(self._random.randint(1, 4)))

    def child(self, parents: list[Rules]) -> Rules:
        random = self._random
        rules = list(random.choice(parents))
        for _ in range(random.choice((1, 1, 2, 3))):
            roll, at = random.random(), random.randrange(len(rules) or 1)
            if roll < 0.25 or not rules:
                borrowed = random.choice(parents) if roll < 0.08 else ()
                rules.insert(random.randint(0, len(rules)), random.choice(borrowed or (self._rule(),)))
            elif roll < 0.37:
                del rules[at]
            elif roll < 0.47:
                rules.insert(random.randrange(len(rules)), rules.pop(at))
            elif roll < 0.57:
                rules[at] = replace(rules[at], choice=self._rule().choice)
            else:
                rules[at] = replace(rules[at], tests=self._varied(rules[at].tests))
        return tuple(rules[:MOST_RULES])

    def _varied(self, tests: tuple[Test, ...]) -> tuple[Test, ...]:
        random = self._random
        kept = random.sample(tests, len(tests))
        roll = random.random()
        if not kept or roll < 0.35:
            return (*kept[:1], self._test())
        if roll < 0.5:
            return tuple(kept[1:])
        towards = self._level(kept[0].name) - kept[0].level
        level = kept[0].level + towards * random.choice((1, 0.3, -0.3))
        return replace(kept[0], level=_round(level)), *kept[1:]

    def _rule(self) -> Rule:
        tests = tuple(self._test() for _ in range(self._random.choice((0, 1, 1, 1, 2))))
        return Rule(self._random.randrange(len(self._venture.choices)), tests)

    def _test(self) -> Test:
        name = self._random.choice([*(each.name for each in self._venture.shown), DAY])
        return Test(name, self._random.random() < 0.5, _round(self._level(name)))

    def _level(self, name: str) -> float:
        if name == DAY:
            return self._random.randint(1, self._venture.days)
        seen: Numbers = self._random.choice(self._seen)[name].ravel()
        return float(seen[self._random.randrange(len(seen))])


def _round(level: float) -> float:
    return float(f"{level:.2g}")
