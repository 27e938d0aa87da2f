"""Ways to choose a day's action without a model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.venture.episodes import Episodes, Mask, Picks
from game.venture.expressions import DAY
from game.venture.model import WAIT, Venture, exact

Policy = Callable[[Episodes, Mask], Picks]  # the mask says what is legal, by episode and choice


def idle(episodes: Episodes, legal: Mask) -> Picks:
    return np.zeros(episodes.count, np.int64)


def at_random(episodes: Episodes, legal: Mask) -> Picks:
    picks: Picks = np.where(legal, episodes.rng.random(legal.shape), -1).argmax(axis=1)
    return picks


def repeat(choice: int) -> Policy:
    """It waits on the days when the choice is not legal."""
    return lambda _, legal: np.where(legal[:, choice], choice, 0)


def baselines(venture: Venture) -> dict[str, Policy]:
    repeated = {f"always {each.name}": repeat(index) for index, each in enumerate(venture.choices) if index}
    return {WAIT.name: idle, "random": at_random, **repeated}


@dataclass(frozen=True)
class Test:
    name: str  # a variable, or the day
    below: bool
    level: float

    def __str__(self) -> str:
        return f"{self.name} {'<' if self.below else '>='} {exact(self.level)}"


@dataclass(frozen=True)
class Rule:
    choice: int
    tests: tuple[Test, ...] = ()


@dataclass(frozen=True)
class Playbook:
    """A policy that a person can read: the first rule that holds and is legal, or else wait."""

    venture: Venture
    rules: tuple[Rule, ...]

    def __call__(self, episodes: Episodes, legal: Mask) -> Picks:
        return self._policy(episodes, legal)

    @cached_property
    def _policy(self) -> Policy:
        return side_by_side(self.venture, [self.rules])

    def lines(self) -> list[str]:
        return [
            *(
                f"if {' and '.join(map(str, rule.tests)) or 'possible'}: "
                + self.venture.choices[rule.choice].name
                for rule in self.rules
            ),
            f"otherwise: {WAIT.name}",
        ]


def side_by_side(venture: Venture, books: Sequence[tuple[Rule, ...]]) -> Policy:
    """Each list of rules plays an equal stretch of the episodes."""
    names, own = [*venture.named, DAY], np.arange(len(books))[:, None]
    most_tests = max((len(rule.tests) for rules in books for rule in rules), default=0)
    shape = (len(books), max(map(len, books)) + 1, most_tests)
    # The spare rules wait, and the spare tests always hold.
    choice, name = np.zeros(shape[:2], np.int64), np.zeros(shape, np.int64)
    below, level = np.full((*shape, 1), True), np.full((*shape, 1), np.inf)
    for book, rules in enumerate(books):
        for row, rule in enumerate(rules):
            choice[book, row] = rule.choice
            for column, test in enumerate(rule.tests):
                at = (book, row, column)
                name[at], below[at], level[at] = names.index(test.name), test.below, test.level

    def policy(episodes: Episodes, legal: Mask) -> Picks:
        values = [*(episodes.values[each] for each in venture.named), np.full(episodes.count, episodes.day)]
        tested = np.stack(values).reshape(len(names), len(books), -1)[name, own[..., None]]
        allowed = legal.T.reshape(legal.shape[1], len(books), -1)[choice, own]
        first = (((tested < level) == below).all(axis=2) & allowed).argmax(axis=1)
        picks: Picks = choice[own, first].ravel()
        return picks

    return policy
