"""The numbers in a venture's expressions, changed so that they stay readable."""

import ast
import re
from collections.abc import Callable
from dataclasses import replace

from game.venture.model import Action, Effect, Venture, exact


def neat(number: float) -> str:
    return exact(float(f"{number:.2g}"))


def target_of(venture: Venture) -> tuple[str, float] | None:
    """The variable and the level of a goal that is simply to raise one."""
    found = re.fullmatch(r"\s*(\w+)\s*>=?\s*(\d+(?:\.\d+)?)\s*", venture.goal)
    return (found[1], float(found[2])) if found and found[1] in venture.named else None


def scaled(amount: str, factor: float) -> str:
    """A product's leading number takes the factor, if it has one."""
    if (parts := _product(amount)) and (found := re.match(r"\d+(?:\.\d+)?(?= *(?:$|[*/](?!\*)))", parts[1])):
        return f"{parts[0]}{neat(float(found[0]) * factor)}{parts[1][found.end() :]}{parts[2]}"
    return f"{neat(factor)} * ({amount})"


def weighted(amount: str, weight: str) -> str:
    parts = _product(amount)
    return f"{parts[0]}{parts[1]} * {weight}{parts[2]}" if parts else f"({amount}) * {weight}"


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


def with_action(venture: Venture, action: Action) -> Venture:
    """In place of the one of that name."""
    actions = (action if each.name == action.name else each for each in venture.actions)
    return replace(venture, actions=tuple(actions))


def _product(amount: str) -> tuple[str, str, str] | None:
    """What comes before a product, the product, and what comes after it. A draw is scaled by its mean."""
    try:
        node = ast.parse(amount, mode="eval").body
    except SyntaxError:  # typed with signs that only a venture's reader knows
        return None
    match node:
        case ast.Call(func=ast.Name(id="poisson"), args=[mean]):
            return ("poisson(", ast.unparse(mean), ")") if _product(ast.unparse(mean)) else None
        case ast.Constant() | ast.Name() | ast.BinOp(op=ast.Mult() | ast.Div()):
            return "", ast.unparse(node), ""
    return None
