"""A language: a town's own words, over a shipped pack, over the English one."""

import tomllib
from dataclasses import dataclass, field
from functools import cache, cached_property, reduce
from operator import getitem
from typing import Any

from game import folders
from game.language.overrides import Tables, faults, overlaid
from game.words import keywords, words

ENGLISH = "en"
_PACKS = folders.ASSETS / "languages"


@dataclass(frozen=True)
class Language:
    """Only its fields go into a save. A save may come from anyone, so `own` is checked here too."""

    code: str = ENGLISH
    own: Tables = field(default_factory=dict, hash=False)  # from the town's `language` folder

    def __post_init__(self) -> None:
        if self.own and (fault := next(faults(self.own, shipped(ENGLISH)), None)):
            raise ValueError(f"{'.'.join(fault.path)}: {fault.message}")

    def __getitem__(self, key: str) -> Any:
        """By a dotted key, like "memories.met"."""
        return reduce(getitem, key.split("."), self._tables)

    def text(self, key: str, /, **fields: object) -> str:
        return str(self[key].format(**fields))

    def words(self, key: str) -> list[str]:
        return words(self[key])

    def mentions_exactly(self, key: str, text: str) -> bool:
        """Whether a text has any word of a list, which may be little words like "there"."""
        return bool(set(self.words(key)) & set(words(text)))

    def mentions(self, key: str, text: str) -> bool:
        """Whether a text has any word of a list, in any of its forms."""
        return bool(keywords(self[key]) & keywords(text))

    @cached_property
    def _tables(self) -> Tables:
        return overlaid(overlaid(shipped(ENGLISH), shipped(self.code)), self.own)


@cache
def language(code: str = ENGLISH) -> Language:
    """As shipped. A town's is `Content.language`."""
    return Language(code)


def shipped_codes() -> list[str]:
    return sorted(path.name for path in _PACKS.iterdir() if path.is_dir())


@cache
def shipped(code: str) -> Tables:
    """The files of one pack, as one table. It is empty for a language that has no pack."""
    tables: Tables = {}
    for path in sorted((_PACKS / code).glob("*.toml")) if code in shipped_codes() else ():
        tables |= tomllib.loads(path.read_text("utf-8"))
    return tables
