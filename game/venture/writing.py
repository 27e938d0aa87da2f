"""A venture as the data of a scenario's `[venture]` table."""

from dataclasses import MISSING, fields
from typing import Any

from game.venture.model import Action, Effect, Input, Variable, Venture


def to_data(venture: Venture) -> dict[str, Any]:
    """What is at its default is left out."""
    data = _table(venture)
    if "decides" in data:
        data["decides"] = f"{venture.decides // 60:02}:{venture.decides % 60:02}"
    for key in ("variables", "inputs", "actions"):
        if key in data:
            data[key] = {entry.pop("name"): entry for entry in data[key]}
    return data


def _statement(effect: Effect) -> str:
    return f"{effect.variable} {effect.op} {effect.amount}"


def _table(part: Venture | Variable | Input | Action | Effect) -> dict[str, Any]:
    return {
        each.name: _plain(getattr(part, each.name))
        for each in fields(part)
        if getattr(part, each.name)
        != (each.default if each.default_factory is MISSING else each.default_factory())
    }


def _plain(value: object) -> object:
    match value:
        case Effect():
            extras = {
                key: each for key, each in _table(value).items() if key not in ("variable", "op", "amount")
            }
            return {"do": _statement(value), **extras} if extras else _statement(value)
        case Variable() | Input() | Action():
            return _table(value) | ({"capacity": "none"} if getattr(value, "capacity", None) == 0 else {})
        case tuple() | list():
            return [_plain(each) for each in value]
        case dict():
            return {key: _plain(each) for key, each in value.items()}
        case float() if value.is_integer():
            return int(value)
    return value
