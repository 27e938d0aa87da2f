"""The numbers in a venture's expressions, changed so that they stay readable."""

import re
from collections.abc import Callable
from dataclasses import replace

from game.venture.model import Action, Effect, Venture, exact

_FACTOR = r"(?:[\w.]+|\w*\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))"  # a name, a number, a call or a bracket
_PRODUCT = re.compile(rf"(\d+(?:\.\d+)?)((?: \* {_FACTOR})*)")


def neat(number: float) -> str:
    return exact(float(f"{number:.2g}"))


def target_of(venture: Venture) -> tuple[str, float] | None:
    """The variable and the level of a goal that is simply to raise one."""
    found = re.fullmatch(r"\s*(\w+)\s*>=?\s*(\d+(?:\.\d+)?)\s*", venture.goal)
    return (found[1], float(found[2])) if found and found[1] in venture.named else None


def scaled(amount: str, factor: float, weight: str = "") -> str:
    size, rest = _parts(amount)
    return f"{neat(size * factor)}{rest}{weight and f' * {weight}'}"


def capped(amount: str, limit: str) -> str:
    """The limit is a multiple of the amount's size, so it holds however that is scaled."""
    size, rest = _parts(amount)
    return f"{neat(size)} * min({rest.removeprefix(' * ') or 1}, {limit})"


def with_gains(venture: Venture, variable: str, change: Callable[[str], str]) -> Venture:
    """With every amount that is added to a variable changed."""

    def changed(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
        return tuple(
            replace(each, amount=change(each.amount))
            if (each.variable, each.op) == (variable, "+=")
            else each
            for each in effects
        )

    actions = tuple(replace(action, effects=changed(action.effects)) for action in venture.actions)
    return replace(venture, actions=actions, daily=changed(venture.daily))


def with_action(venture: Venture, action: Action, name: str = "") -> Venture:
    """In place of the one of that name, or else at the end."""
    actions = {each.name: each for each in venture.actions} | {name or action.name: action}
    return replace(venture, actions=tuple(actions.values()))


def _parts(amount: str) -> tuple[float, str]:
    """A product's leading number, and the rest of it."""
    found = _PRODUCT.fullmatch(amount)
    return (float(found[1]), found[2]) if found else (1, f" * ({amount})")
