"""Single values as people type them. Each reader raises ValueError with the cure."""

import re
import unicodedata

from game.base.text import MAX_STATE, MAX_TEXT, one_line
from game.content.reading import limits
from game.content.reading.names import fold
from game.content.reading.problems import quoted
from game.venture.functions import LARGEST
from game.world.pockets import Ware

_YES = ("true", "yes", "y", "on", "1")
_NO = ("false", "no", "n", "off", "0", "")
_STRAIGHT = str.maketrans("‘’“”", "''\"\"", "\u200b")


def optional_text(value: object, limit: int = MAX_TEXT) -> str:
    if isinstance(value, list) and all(isinstance(part, str) for part in value):
        value = " ".join(value)
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise ValueError("This should be text in quotes.")
    if len(raw := str(value)) > 4 * limit or len(line := one_line(raw.translate(_STRAIGHT))) > limit:
        raise ValueError(f"{quoted(raw)} is over the limit of {limit:,} characters. Shorten or split it.")
    return line


def text(value: object, limit: int = MAX_TEXT) -> str:
    if not (line := optional_text(value, limit)):
        raise ValueError("This is empty. Write something in it.")
    return line


def label(value: object) -> str:
    """A name or a state."""
    return text(value, MAX_STATE)


def whole(value: object, least: int, most: int) -> int:
    digits = unicodedata.normalize("NFKC", str(value)).strip()
    match = re.fullmatch(r"\+?(\d{1,9})(?:[.,]0{1,2})?", digits)
    if not match or not least <= int(match[1]) <= most:
        raise ValueError(f"{quoted(value)} should be a whole number from {least} to {most:,}.")
    return int(match[1])


def number(value: object, least: float = -LARGEST, most: float = LARGEST, whole: bool = False) -> float:
    digits = unicodedata.normalize("NFKC", str(value)).strip().replace("−", "-")
    match = re.fullmatch(r"[-+]?(?:\d{1,20}\.?\d{0,20}|\.\d{1,20})(?:e[-+]?\d\d?)?", digits)
    if not match or not least <= float(digits) <= most or (whole and float(digits) % 1):
        kind = "whole number" if whole else "number"
        raise ValueError(f"{quoted(value)} should be a {kind} from {least:,.15g} to {most:,.15g}.")
    return float(digits)


def flag(value: object) -> bool:
    if (word := fold(str(value))) not in _YES + _NO:
        raise ValueError(f"{quoted(value)} should be true or false.")
    return word in _YES


def lines(value: object) -> tuple[str, ...]:
    """A list of sentences; or one string, with one on each line."""
    entries = value if isinstance(value, list) else value.splitlines() if isinstance(value, str) else [value]
    if len(entries) > limits.ENTRIES:
        raise ValueError(f"The list is over the limit of {limits.ENTRIES:,} entries.")
    return tuple(line for entry in entries if (line := optional_text(entry)))


def words(value: object) -> tuple[str, ...]:
    """A list of words or short phrases; or one string, with commas between them."""
    parts = (optional_text(part, MAX_STATE) for line in lines(value) for part in re.split("[,;，、]", line))
    return tuple(dict.fromkeys(part for part in parts if part))


def wares(value: object) -> tuple[Ware, ...]:
    """Like "coffee 3, cinnamon roll 4"."""
    found = []
    for entry in words(unicodedata.normalize("NFKC", str(value))):
        match = re.fullmatch(r"(.*?[^\W\d].*?)[\s:=]*(?<!-)[$€£¥]?(\d[\d.]*)\s*[$€£¥]?", entry)
        if not match:
            raise ValueError(f"{quoted(entry)} should be a name and then a whole price, like: coffee 3.")
        found.append(Ware(match[1], whole(match[2], 0, limits.MONEY)))
    return tuple(found)
