"""What the designer builds with. Each mechanism works on any venture, so also on one that has been edited."""

import re
import unicodedata
from collections.abc import Callable, Collection
from dataclasses import replace
from itertools import count

from game.base.words import words
from game.forge.brief import Kind
from game.forge.sizes import capped, neat, scaled, target_of, with_action, with_gains
from game.venture.expressions import identifier
from game.venture.model import WAIT, Action, Effect, Variable, Venture

# Where a variable of each kind starts, and what a day's work adds to it. All but money run from 0 to 100.
SIZES: dict[Kind, tuple[int, int]] = {
    "money": (100, 80),
    "supply": (30, 40),
    "energy": (70, 45),
    "skill": (20, 15),
    "goodwill": (40, 20),
    "equipment": (45, 25),
}
PURSE, CASH = 1000, 5  # the most money that is kept: as a need, and as a multiple of a goal that is in money
PRICE = 0.02  # of a deed that is paid for, as a share of that
INPUTS = ("talk", "mishaps", "footfall", "price")  # names that no variable may take


def depend_on(venture: Venture, label: str, kind: Kind) -> Venture:
    """Adds a need as the last variable. Its kind says how it bears on the goal."""
    name = name_for(label, [*venture.named, *(each.name for each in venture.inputs), *INPUTS])
    start, shown = SIZES[kind][0], "" if label == name.replace("_", " ") else label[:40]
    variable = Variable(name, start, 0, PURSE if kind == "money" else 100, shown)
    venture, goal = replace(venture, variables=(*venture.variables, variable)), measure(venture)
    if kind in ("energy", "goodwill", "skill"):
        weight = f"(0.5 + {name} / {2 * start})" if kind == "skill" else f"({name} / {start})"
        venture = with_gains(venture, goal, lambda amount: scaled(amount, 1, weight))
    elif kind == "equipment":  # a capacity, which no zeal or skill gets past
        venture = with_gains(venture, goal, lambda amount: capped(amount, f"{name} / 25"))
    for action in earners(venture):
        if kind == "supply":
            venture = with_action(venture, cost(action, name, 10))
        elif kind in ("energy", "equipment"):
            venture = with_action(venture, wear(action, name, 15 if kind == "energy" else 5))
    if kind in ("energy", "money"):  # sleep, and wages
        return nightly(venture, Effect(name, "+=", "4"))
    return spoil(venture, name, 0.95) if kind == "goodwill" else venture


def variable_of(venture: Venture, kind: Kind) -> Variable | None:
    """A file does not say what kind a variable is, so it is known by the sizes that it was given."""
    goal, level = target_of(venture) or ("", 0)
    if kind == "money" and goal and venture.named[goal].max == CASH * level:
        return venture.named[goal]
    sizes = SIZES[kind][0], PURSE if kind == "money" else 100
    return next(
        (each for each in venture.variables if (each.start, each.max) == sizes and each.name != goal), None
    )


def measure(venture: Venture) -> str:
    return (target_of(venture) or (venture.variables[0].name,))[0]


def earners(venture: Venture) -> list[Action]:
    """The actions that bring the goal nearer."""
    return [each for each in venture.actions if measure(venture) in raised_by(each)]


def raised_by(action: Action) -> list[str]:
    return [each.variable for each in action.effects if each.op == "+="]


def nightly(venture: Venture, *effects: Effect) -> Venture:
    return replace(venture, daily=(*venture.daily, *effects))


def spoil(venture: Venture, variable: str, kept: float = 0.85) -> Venture:
    return nightly(venture, Effect(variable, "*=", neat(kept)))


def make_scarce(venture: Venture, variable: str) -> Venture:
    """None of it comes by itself at night, and each deed uses up twice as much."""

    def hungrier(action: Action) -> Action:
        effects = tuple(
            replace(each, amount=scaled(each.amount, 2))
            if (each.variable, each.op) == (variable, "-=")
            else each
            for each in action.effects
        )
        dearer = {name: scaled(amount, 2) for name, amount in action.cost.items() if name == variable}
        return replace(action, effects=effects, cost=action.cost | dearer)

    daily = tuple(each for each in venture.daily if (each.variable, each.op) != (variable, "+="))
    return replace(venture, actions=tuple(map(hungrier, venture.actions)), daily=daily)


def cost(action: Action, variable: str, amount: float) -> Action:
    return replace(action, cost=action.cost | {variable: neat(amount)})


def wear(action: Action, variable: str, amount: float) -> Action:
    """Fatigue, of a person or a tool. Unlike a cost, it never stops anyone."""
    return replace(action, effects=(*action.effects, Effect(variable, "-=", neat(amount))))


def delay(action: Action, venture: Venture) -> Action:
    def late(gain: Effect) -> Effect:
        text = f"More {venture.named[gain.variable].title} came of my earlier work."
        return replace(gain, amount=scaled(gain.amount, 1.3), after=3, text=text)

    return with_each_gain(action, late)


def risk(action: Action, venture: Venture) -> Action:
    lucky = "I was in luck today."
    return with_each_gain(
        action, lambda gain: replace(gain, amount=scaled(gain.amount, 1.6), chance="0.6", text=lucky)
    )


def diminish(action: Action, venture: Venture) -> Action:
    def less(gain: Effect) -> Effect:
        goal, level = target_of(venture) or ("", 0)
        ceiling = 1.5 * level if gain.variable == goal else venture.named[gain.variable].max
        return replace(
            gain, amount=scaled(gain.amount, 1.5, f"max(0.1, 1 - {gain.variable} / {neat(ceiling)})")
        )

    return with_each_gain(action, less)


def priced(action: Action, demand: str) -> Action:
    """A high price earns more today, and drives custom away."""
    action = with_each_gain(action, lambda gain: replace(gain, amount=scaled(gain.amount, 1, "(price / 10)")))
    effects = (*action.effects, Effect(demand, "-=", "2 * (price - 9)"))
    text = f"{action.text}, with the price at {{price}}"
    return replace(action, text=text, parameters={"price": (7, 13)}, effects=effects)


def with_each_gain(action: Action, change: Callable[[Effect], Effect]) -> Action:
    return replace(
        action, effects=tuple(change(each) if each.op == "+=" else each for each in action.effects)
    )


def name_for(label: str, taken: Collection[str] = ()) -> str:
    """What expressions call it."""
    plain = unicodedata.normalize("NFKD", " ".join(words(label))).encode("ascii", "ignore").decode()
    stem = "_".join(re.findall(r"[a-z][a-z0-9]*", plain)[-3:])[:30].rstrip("_") or "factor"
    names = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if name not in taken and _is_allowed(name))


def _is_allowed(name: str) -> bool:
    try:
        return identifier(name) == name != WAIT.name
    except ValueError:
        return False
