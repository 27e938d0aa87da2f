"""The natures in the pack: what an object's state can be taken for."""

from game.language.pack import Language
from game.world.conditions import Nature


def nature(language: Language, name: str) -> Nature:
    return Nature(name, **language["natures"][name]["is"])


def offered(language: Language) -> dict[str, dict[str, str]]:
    """Those that a typed state can have. The others are only ever left behind."""
    return {name: entry for name, entry in language["natures"].items() if "label" in entry}
