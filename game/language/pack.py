"""A language pack: the TOML files of one folder, read as one table."""

import tomllib
from functools import cache, reduce
from operator import getitem
from typing import Any

from game import folders
from game.words import keywords, words


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        self._tables: dict[str, Any] = {}
        for path in sorted((folders.ASSETS / "languages" / code).glob("*.toml")):
            self._tables |= tomllib.loads(path.read_text("utf-8"))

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


@cache
def language(code: str = "en") -> Language:
    return Language(code)
