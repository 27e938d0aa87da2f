"""What the designer builds with. Each mechanism works on any venture, so also on one that has been edited."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from game.forge.phrases import name_for
from game.forge.sizes import capped, neat, scaled, target_of, with_action, with_gains
from game.venture.model import Action, Effect, Variable, Venture

Kind = Literal["money", "supply", "energy", "skill", "goodwill", "equipment"]
# Where a variable of each kind starts, and what a day's work adds to it. All but money run from 0 to 100.
SIZES: dict[Kind, tuple[int, int]] = {
    "money": (100, 80),
    "supply": (30, 40),
    "energy": (70, 45),
    "skill": (20, 15),
    "goodwill": (40, 20),
    "equipment": (40, 25),
}
INPUTS = ("talk", "mishaps", "footfall", "price")  # names that no variable may take


@dataclass(frozen=True)
class Factor:
    """Something that progress depends on."""

    label: str
    kind: Kind
    unit: str = ""


def depend_on(venture: Venture, factor: Factor) -> Venture:
    """Adds it as the last variable. Its kind says how it bears on the goal."""
    name = name_for(factor.label, [*venture.named, *(each.name for each in venture.inputs), *INPUTS])
    title, start = f"{factor.label} ({factor.unit})" if factor.unit else factor.label, SIZES[factor.kind][0]
    label = "" if title == name.replace("_", " ") else title[:40]
    variable = Variable(name, start, 0, 1000 if factor.kind == "money" else 100, label)
    venture, goal = replace(venture, variables=(*venture.variables, variable)), measure(venture)
    if factor.kind in ("energy", "goodwill", "skill"):
        weight = f"(0.5 + {name} / {2 * start})" if factor.kind == "skill" else f"({name} / {start})"
        venture = with_gains(venture, goal, lambda amount: scaled(amount, 1, weight))
    elif factor.kind == "equipment":  # a capacity, which no zeal or skill gets past
        venture = with_gains(venture, goal, lambda amount: capped(amount, f"{name} / 25"))
    for action in earners(venture):
        if factor.kind == "supply":
            venture = with_action(venture, cost(action, name, 10))
        elif factor.kind in ("energy", "equipment"):
            venture = with_action(venture, wear(action, name, 15 if factor.kind == "energy" else 5))
    if factor.kind in ("energy", "money"):  # sleep, and wages
        return nightly(venture, Effect(name, "+=", "4"))
    return spoil(venture, name, 0.95) if factor.kind == "goodwill" else venture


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


def cost(action: Action, variable: str, amount: float) -> Action:
    return replace(action, cost=action.cost | {variable: neat(amount)})


def wear(action: Action, variable: str, amount: float) -> Action:
    """Fatigue, of a person or a tool. Unlike a cost, it never stops anyone."""
    return replace(action, effects=(*action.effects, Effect(variable, "-=", neat(amount))))


def delay(action: Action, venture: Venture) -> Action:
    def late(gain: Effect) -> Effect:
        text = f"More {venture.named[gain.variable].title} came of my earlier work."
        return replace(gain, amount=scaled(gain.amount, 1.3), after=3, text=text)

    return regained(action, late)


def risk(action: Action, venture: Venture) -> Action:
    lucky = "I was in luck today."
    return regained(
        action, lambda gain: replace(gain, amount=scaled(gain.amount, 1.6), chance="0.6", text=lucky)
    )


def diminish(action: Action, venture: Venture) -> Action:
    def less(gain: Effect) -> Effect:
        goal, level = target_of(venture) or ("", 0)
        ceiling = 1.5 * level if gain.variable == goal else venture.named[gain.variable].max
        return replace(
            gain, amount=scaled(gain.amount, 1.5, f"max(0.1, 1 - {gain.variable} / {neat(ceiling)})")
        )

    return regained(action, less)


def priced(action: Action, demand: str) -> Action:
    """A high price earns more today, and drives custom away."""
    action = regained(action, lambda gain: replace(gain, amount=scaled(gain.amount, 1, "(price / 10)")))
    effects = (*action.effects, Effect(demand, "-=", "2 * (price - 9)"))
    text = f"{action.text}, with the price at {{price}}"
    return replace(action, text=text, parameters={"price": (7, 13)}, effects=effects)


def regained(action: Action, change: Callable[[Effect], Effect]) -> Action:
    return replace(
        action, effects=tuple(change(each) if each.op == "+=" else each for each in action.effects)
    )
