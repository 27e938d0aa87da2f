"""A language: a town's own words, over a shipped pack, over the English one."""

import tomllib
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache, reduce
from operator import getitem
from typing import Any

from game.base import folders
from game.base.errors import BadInput
from game.base.words import closed_up, is_unspaced, keywords, words
from game.language.overrides import Tables, overlaid, usable
from game.world.clock import DAY, HOUR, MINUTE, WEEK, Tick, moment
from game.world.town import Address, building, parent, short_name

ENGLISH = "en"
_PACKS = folders.ASSETS / "languages"


@dataclass(frozen=True)
class Language:
    """Only its fields go into a save. A save may come from anyone, so `own` is checked here too."""

    code: str = ENGLISH
    own: Tables = field(default_factory=dict, hash=False)  # from the town's `language` folder

    def __post_init__(self) -> None:
        usable(self.own, shipped(ENGLISH))

    def __getitem__(self, key: str) -> Any:
        """By a dotted key, like "memories.met"."""
        return reduce(getitem, key.split("."), self._tables)

    def text(self, key: str, /, **fields: object) -> str:
        return self.filled(self[key], **fields)

    def filled(self, wording: str, /, **fields: object) -> str:
        text = wording.format(**fields)
        for clumsy, right in self["contractions"].items():
            text = text.replace(clumsy, right)
        return closed_up(text)

    @property
    def taught_questions(self) -> dict[str, Any]:
        """The tables of questions that the game's own model needs no examples for."""
        tables = {name: table for name, table in self._tables.items() if isinstance(table, dict)}
        return {name: table for name, table in tables.items() if {"heading", "asks"} <= table.keys()}

    def without(self, key: str, text: str) -> str:
        """A text, less whichever of a list of openings it starts with."""
        opening = next((each for each in self[key] if text.lower().startswith(each.lower())), "")
        return text[len(opening) :].strip()

    def words(self, key: str) -> list[str]:
        return words(self[key])

    def mentions_exactly(self, key: str, text: str) -> bool:
        """Whether a text has any word of a list, which may be little words like "there"."""
        spaced, unspaced = _entries(self[key])
        return not set(words(spaced)).isdisjoint(words(text)) or any(each in text for each in unspaced)

    def mentions(self, key: str, text: str) -> bool:
        """Whether a text has any word of a list, in any of its forms."""
        spaced, unspaced = _entries(self[key])
        return bool(keywords(spaced) & keywords(text)) or any(each in text for each in unspaced)

    def mood_called(self, word: str) -> str:
        """The key under [moods] that has this wording, or an empty string."""
        return next((key for key, wording in self["moods"].items() if wording == word), "")

    def borrows(self, key: str, text: str, given: str) -> bool:
        """Whether a text has a word of a list that it was not given."""
        spaced, unspaced = _entries(self[key])
        taken = keywords(text) & keywords(spaced) - keywords(given)
        return bool(taken) or any(each in text and each not in given for each in unspaced)

    def time(self, tick: Tick) -> str:
        """5pm, 5:30pm"""
        hour, minute, halves = tick % DAY // HOUR, tick % HOUR // MINUTE, self["calendar.halves"]
        half = max(halves, key=lambda name: halves[name] if halves[name] <= hour else -1)
        minutes = self.text("calendar.minute", minute=f"{minute:02}") if minute else ""
        return self.text("calendar.time", hour=hour % 12 or 12, minutes=minutes, half=half)

    def weekday(self, tick: Tick) -> str:
        return str(self["calendar.weekdays"][tick % WEEK // DAY])

    def date(self, tick: Tick) -> str:
        """February 14"""
        when = moment(tick)
        return self.text("calendar.date", month=self["calendar.months"][when.month - 1], day=when.day)

    def day(self, tick: Tick, now: Tick) -> str:
        """tomorrow, on Friday, last Monday"""
        days = tick // DAY - now // DAY
        if abs(days) <= 1:
            return str(self["calendar.days"][days + 1])
        if abs(days) < 7:
            return self.text("calendar.coming" if days > 0 else "calendar.past", weekday=self.weekday(tick))
        return self.text("calendar.dated", date=self.date(tick))

    def place(self, address: Address) -> str:
        """As it is said aloud."""
        if not parent(address):
            return address or str(self["places.street"])
        return self.text("places.within", room=self.room(address), building=building(address))

    def room(self, address: Address) -> str:
        name = short_name(address)
        return name if name[:1].isupper() or not parent(address) else self.text("places.room", room=name)

    @cached_property
    def _tables(self) -> Tables:
        return overlaid(overlaid(shipped(ENGLISH), shipped(self.code)), usable(self.own, shipped(ENGLISH)))


@lru_cache(maxsize=512)
def _entries(listed: str) -> tuple[str, tuple[str, ...]]:
    """A list's words in scripts with spaces, and those that have to be looked for inside a text."""
    spaced = " ".join(each for each in listed.split() if not is_unspaced(each))
    return spaced, tuple(filter(is_unspaced, listed.split()))


@cache
def language(code: str = ENGLISH) -> Language:
    """As shipped. A town's is `Content.language`."""
    return Language(code)


def every_language() -> list[Language]:
    """For a map's `uses` and a routine's meals, which count in any of them."""
    return [language(code) for code in shipped_codes()]


@cache
def shipped_codes() -> list[str]:
    return sorted(path.name for path in _PACKS.iterdir() if path.is_dir())


@cache
def shipped(code: str) -> Tables:
    """The files of one pack, as one table. It is empty for a language that has no pack."""
    tables: Tables = {}
    for path in sorted((_PACKS / code).glob("*.toml")) if code in shipped_codes() else ():
        try:
            tables |= tomllib.loads(path.read_text("utf-8"))
        except tomllib.TOMLDecodeError as error:
            raise BadInput(f"{path}: {error}. Mend that line, and have each key only once.") from None
    return tables
