"""What one pack may put in the place of another's words. The English pack is the pattern for all."""

import unicodedata
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from difflib import get_close_matches
from functools import reduce
from operator import getitem
from string import Formatter
from typing import Any

Tables = dict[str, Any]
Path = tuple[str, ...]

LONGEST = 4000  # characters of one text
MOST = 500  # entries of one list

# These say what the engine does, and are no words.
_RULES = ("is", "look", "when", "exam")
# The keys of these tables are words too, so they are replaced whole. Each has the range of its numbers.
_WORD_KEYS = {
    ("calendar", "parts"): range(24),
    ("calendar", "halves"): range(24),
    ("calendar", "nearby"): range(-7, 8),
    ("calendar", "minutes"): range(1, 60),
    ("pet_names",): None,
    ("contractions",): None,
}
_BY_INSTINCT = "an instinct or the model judges that"
# Keys that a pack may have been written with, and that nothing reads. Each has what stands in its place.
_RETIRED: dict[Path, str] = {
    ("reply",): "[chat] and [cues] word a reply",
    ("gap",): "[chat] and [cues] word a reply",
    ("acts", "update"): "[wants] words how a want is going",
    ("forge",): "[outline], [design], [mend] and [critic] are the forge's questions",
    **{("crime", key): "[crime.reasons] words a motive" for key in ("spite", "motives")},
    **{("inquiry", key): "the victim names the suspects" for key in ("lead", "no_lead", "to_their_face")},
    ("line",): "[scene] and [cues] word a line",
    **{
        ("words", key): "speech is not checked by it"
        for key in ("everyday", "noises", "figures", "negations")
    },
    **{
        ("words", key): _BY_INSTINCT
        for key in ("meeting", "cancelled", "moved", "urgent", "chore", "ill", "good")
    },
    **dict.fromkeys(
        [("assent", "accept"), ("assent", "decline"), ("aim", "someone"), ("judge", "joint")], _BY_INSTINCT
    ),
}
# A pack may have been written for these with fields that are no longer filled in.
_REWORDED = (
    *(("crime", deed, key) for deed in ("taken", "spoiled") for key in ("loss", "news")),
    *(("inquiry", key) for key in ("elsewhere", "saw")),
)
# Each entry of these lists stands for one thing, so their lengths are fixed.
_COUNTED = ("weekdays", "months", "numbers", "days", "bearings", "two", "three", "many")


@dataclass(frozen=True)
class Fault:
    path: Path
    message: str  # with the cure
    is_outdated: bool = False  # it may have been right for an earlier release, so the town loads without it


def overlaid(under: Tables, over: Tables, path: Path = ()) -> Tables:
    """Key by key, in the order of the one beneath."""
    tables = dict(under)
    for key, value in over.items():
        inner = isinstance(value, dict) and key in under and (*path, key) not in _WORD_KEYS
        tables[key] = overlaid(under[key], value, (*path, key)) if inner else value
    return tables


def faults(own: Tables, english: Tables, path: Path = ()) -> Iterator[Fault]:
    for key, value in own.items():
        here = (*path, key)
        if here in _RETIRED:
            yield Fault(here, f"The game no longer uses this: {_RETIRED[here]}. Take it out.", True)
        elif key not in english:
            message = f"This is not a key of the language pack. {_hint(key, english)}"
            yield Fault(here, message, is_outdated=path == ("window",))  # whose keys are its sentences
        elif key in _RULES:
            yield Fault(here, "This is a rule of the game, which a pack cannot change. Take it out.")
        elif isinstance(english[key], dict) and isinstance(value, dict) and here not in _WORD_KEYS:
            yield from faults(value, english[key], here)
        elif message := _flaw(value, english[key], here):
            yield Fault(here, message, is_outdated=here in _REWORDED)


def usable(own: Tables, english: Tables) -> Tables:
    """A pack without its outdated keys. Raises ValueError for any other fault."""
    kept = deepcopy(own)
    for fault in faults(own, english):
        if not fault.is_outdated:
            raise ValueError(f"{'.'.join(fault.path)}: {fault.message}")
        del reduce(getitem, fault.path[:-1], kept)[fault.path[-1]]
    return kept


def clashes(tables: Tables, path: Path = ()) -> Iterator[Fault]:
    """Labels that are offered together, and that the model's first token would not tell apart."""
    entries = {key: each for key, each in tables.items() if isinstance(each, dict)}
    labels = {(*path, key, "label"): entry["label"] for key, entry in entries.items() if "label" in entry}
    if path[-1:] == ("labels",):
        labels = {(*path, key): label for key, label in tables.items()}
    for here, label in labels.items():
        others = (other for there, other in labels.items() if there != here)
        if twin := next((other for other in others if _start_alike(label, other)), None):
            yield Fault(here, f'"{label}" starts like the label "{twin}". Give each a word of its own.')
    for key, entry in entries.items():
        yield from clashes(entry, (*path, key))


def fields(template: str) -> set[str]:
    """Raises ValueError for anything but plain {names}, since `str.format` can reach into an object."""
    try:
        parts = [part for part in Formatter().parse(template) if part[1] is not None]
    except ValueError:
        raise ValueError("A brace is not closed. Write fields like {name}.") from None
    for _, name, layout, conversion in parts:
        if not (name and name.isidentifier()) or layout or conversion:
            raise ValueError("Only a plain name may stand between braces, like {name}.")
    return {name for _, name, _, _ in parts if name}


def _flaw(value: object, pattern: Any, path: Path) -> str:
    if isinstance(pattern, dict):
        if not isinstance(value, dict):
            return "This should be a table: its name in [brackets], then `key = value` lines."
        return _flaw_in_words(value, _WORD_KEYS[path])
    if isinstance(pattern, str):
        return _flaw_in_text(value, _fields_in(pattern), may_be_empty=not pattern or path[0] == "words")
    if not isinstance(value, list) or (pattern and not value):
        return 'This should be a list of at least one entry, like ["one", "two"].'
    if (path[-1] in _COUNTED or path[0] in ("tempers", "answers")) and len(value) != len(pattern):
        return f"This list should have {len(pattern)} entries, and has {len(value)}."
    if len(value) > MOST:
        return f"The list is over the limit of {MOST} entries."
    if pattern and isinstance(pattern[0], list):
        if not all(isinstance(pair, list) and len(pair) == 2 for pair in value):
            return 'Each example should be a pair: ["what is asked", "the answer"].'
        value = [text for pair in value for text in pair]
    return next(filter(None, (_flaw_in_text(entry, _fields_in(pattern)) for entry in value)), "")


def _flaw_in_words(table: Tables, numbers: range | None) -> str:
    if len(table) > MOST or (numbers and not table):
        return f"This table should have from 1 to {MOST} entries."
    for word, value in table.items():
        if numbers and not (type(value) is int and value in numbers):
            return f'"{word[:80]}" should be a whole number from {numbers[0]} to {numbers[-1]}.'
        if flaw := _flaw_in_text(word, set()) or ("" if numbers else _flaw_in_text(value, set())):
            return flaw
    return ""


def _flaw_in_text(text: object, allowed: set[str], may_be_empty: bool = False) -> str:
    if not isinstance(text, str):
        return "This should be text in quotes."
    if not (text.strip() or may_be_empty):
        return "This is empty. Write something in it, or take the line out."
    if len(text) > LONGEST:
        return f"This is over the limit of {LONGEST:,} characters. Shorten it."
    if any(unicodedata.category(char) in ("Cc", "Cs") and char != "\n" for char in text):
        return "This holds a control character. Take it out."
    try:
        unknown = sorted(fields(text) - allowed)
    except ValueError as error:
        return str(error)
    if not unknown:
        return ""
    known = ", ".join(f"{{{name}}}" for name in sorted(allowed))
    return f"{{{unknown[0]}}} is not filled in here. " + (
        f"Choose from: {known}." if known else "Take it out."
    )


def _fields_in(pattern: str | list[Any]) -> set[str]:
    return fields(pattern) if isinstance(pattern, str) else set().union(*map(_fields_in, pattern))


def _start_alike(label: str, other: str) -> bool:
    one, two = label.strip().casefold(), other.strip().casefold()
    return one.startswith(two) or two.startswith(one)


def _hint(key: str, table: Tables) -> str:
    if near := get_close_matches(key[:200], table, 1):
        return f'Did you mean "{near[0]}"?'
    return f"Choose from: {', '.join(table)}." if len(table) <= 30 else "The English pack has them all."
