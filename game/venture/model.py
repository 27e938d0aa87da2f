"""What a venture is made of. Expressions stay text here; `expressions.py` gives them meaning."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import Literal

Counted = Literal["visitors", "trouble", "heard"]
Operator = Literal["+=", "-=", "*=", "="]


@dataclass(frozen=True)
class Variable:
    name: str
    start: float
    min: float
    max: float
    label: str = ""
    whole: bool = False
    shown: bool = True  # to the owner and the player; if not, it is only a step in the sums

    @property
    def title(self) -> str:
        return self.label or self.name.replace("_", " ")


@dataclass(frozen=True)
class Input:
    """Something that the town supplies each day."""

    name: str
    counts: Counted
    estimate: str  # stands in where there is no town
    place: str = ""  # if not the venture's own
    about: tuple[str, ...] = ()  # what has to be heard of
    new: bool = False  # only those that no earlier day has counted

    @property
    def title(self) -> str:
        return self.name.replace("_", " ")


@dataclass(frozen=True)
class Effect:
    variable: str
    op: Operator
    amount: str
    chance: str = "1"
    when: str = "1"
    after: int = 0  # days
    text: str = ""  # what the owner remembers if it happens


@dataclass(frozen=True)
class Action:
    name: str  # one word, with which the model answers
    text: str  # completes "I decided to"
    effects: tuple[Effect, ...] = ()
    cost: dict[str, str] = field(default_factory=dict)  # by variable
    needs: str = "1"
    parameters: dict[str, tuple[float, ...]] = field(default_factory=dict)
    cooldown: int = 0  # days
    news: str = ""
    open: str = ""  # the place's new hours
    capacity: int | None = None  # its new capacity; 0 is no limit
    lasts: int = 0  # days until the place's rules go back; 0 is for good


@dataclass(frozen=True)
class Choice:
    """An action with its parameters set."""

    action: Action
    settings: dict[str, float] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return " ".join([self.action.name, *map(exact, self.settings.values())])

    @property
    def text(self) -> str:
        return self.fill(self.action.text)

    def fill(self, text: str) -> str:
        for name, value in self.settings.items():
            text = text.replace(f"{{{name}}}", exact(value))
        return text


WAIT = Choice(Action("wait", "carry on as usual"))


@dataclass(frozen=True)
class Venture:
    name: str
    owner: str
    variables: tuple[Variable, ...]
    actions: tuple[Action, ...]
    reward: str
    goal: str
    inputs: tuple[Input, ...] = ()
    daily: tuple[Effect, ...] = ()
    days: int = 30
    discount: float = 1.0
    ruin: str = "0"
    aim: str = ""  # the goal in words
    ending: str = ""
    place: str = ""
    decides: int = 8 * 60  # minutes from midnight

    @cached_property
    def choices(self) -> tuple[Choice, ...]:
        """Waiting comes first, and is always allowed."""
        return WAIT, *(
            Choice(action, dict(zip(action.parameters, values, strict=True)))
            for action in self.actions
            for values in product(*action.parameters.values())
        )

    @property
    def shown(self) -> list[Variable]:
        return [variable for variable in self.variables if variable.shown]

    @cached_property
    def burdens(self) -> set[str]:
        """The variables of which less is better: the goal only caps them, or too much of one is ruin."""

        def compared(expression: str, sign: str) -> set[str]:
            return set(re.findall(rf"(?:^|\band |\bor )\(*(\w+) *{sign}", expression))

        capped = compared(self.goal, r"(?:<|== *0\b(?!\.))") | compared(self.ruin, ">")
        return capped - compared(self.goal, ">") - compared(self.ruin, "<")

    @cached_property
    def named(self) -> dict[str, Variable]:
        return {variable.name: variable for variable in self.variables}


def exact(number: float) -> str:
    return f"{number:.15g}"


def figure(number: float) -> str:
    """As one would say it: 1,250 or 6.5."""
    return f"{round(number, 0 if abs(number) >= 100 else 1 if abs(number) >= 1 else 2) + 0.0:,.15g}"
