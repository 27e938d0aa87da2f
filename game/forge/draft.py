"""A scenario in the making, and its file as a modder would have written it."""

from dataclasses import dataclass, replace
from typing import Any

import tomli_w

from game.venture.model import Venture
from game.venture.writing import to_data

_REMARKS = {
    "memory": "What residents know as the story starts. They act on it, and pass it on.",
    "want": "What residents wish for. They plan round it, and may ask the player for help.",
    "secret": "What residents tell only to someone whom they trust.",
    "tie": "What one resident is to another.",
    "places": "What differs from the map.",
    "event": "What happens by itself.",
    "goal": "What the player is asked to do.",
    "venture": "One action is taken each morning. Each night, `daily` is worked out from top to bottom.",
    "venture.variables": "What is kept track of.",
    "venture.inputs": "What the town supplies each day. Where there is no town, `estimate` stands in.",
    "venture.actions": "What the owner, or the player, can do with a day.",
}
_ORDER = ("name", "owner", "place", "days", "aim", "ending", "goal", "reward", "daily", "variables", "inputs")
_WIDTH = 100


@dataclass(frozen=True)
class Draft:
    story: dict[str, Any]  # the scenario's keys, but for `venture`
    venture: Venture | None = None
    typed: str = ""  # a person's own text, which stands until the next change

    @property
    def text(self) -> str:
        venture = to_data(self.venture) if self.venture else {}
        venture = {key: venture[key] for key in _ORDER if key in venture} | venture
        data = self.story | ({"venture": venture} if venture else {})
        return self.typed or "\n".join(_table(data, "")) + "\n"

    def with_story(self, **story: Any) -> "Draft":
        return replace(self, story=self.story | story, typed="")

    def with_venture(self, venture: Venture) -> "Draft":
        return replace(self, venture=venture, typed="")


def _table(data: dict[str, Any], path: str) -> list[str]:
    """An action's cost and effects stay with it, on lines of their own."""
    keys, sections = [], []
    for key, value in data.items():
        inner = f"{path}.{_key(key)}".lstrip(".")
        remark = ["", f"# {_REMARKS[inner]}"] if inner in _REMARKS else [""]
        if isinstance(value, dict) and path.count(".") < 2:
            lines = _table(value, inner)
            sections += [*remark, *([f"[{inner}]", *lines] if not lines or lines[0] else lines[1:])]
        elif not path and isinstance(value, list) and value and all(isinstance(each, dict) for each in value):
            for index, entry in enumerate(value):
                sections += [*([""] if index else remark), f"[[{inner}]]", *map(_pair, entry.items())]
        else:
            keys.append(_pair((key, value)))
    return keys + sections


def _pair(pair: tuple[str, Any]) -> str:
    key, value = pair
    line = f"{_key(key)} = {_value(value)}"
    if isinstance(value, list) and len(line) > _WIDTH:
        return "\n".join([f"{_key(key)} = [", *(f"    {_value(each)}," for each in value), "]"])
    return line


def _key(key: str) -> str:
    return tomli_w.dumps({key: 0}).removesuffix(" = 0\n")


def _value(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{_key(key)} = {_value(each)}' for key, each in value.items())} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    return tomli_w.dumps({"x": value}).removeprefix("x = ").removesuffix("\n")
