"""The window's own text, and the gazette's and the chronicle's, in the player's language.

The code is written in English, and each pack's `window` table gives the same in its own words.
A fixed text is looked up as it is drawn. One with blanks goes through `tr` first.
"""

from game.base.words import closed_up
from game.language.pack import Language, language

_current = language()


def speak(spoken: Language) -> None:
    global _current
    _current = spoken


def current() -> Language:
    return _current


def tr(text: str, /, **fields: object) -> str:
    """A field that is itself one of the window's texts is translated too."""
    table: dict[str, str] = _current["window"]
    if not fields:
        return table.get(text, text)
    filled = {
        name: table.get(value, value) if isinstance(value, str) else value for name, value in fields.items()
    }
    return closed_up(table.get(text, text).format(**filled))
