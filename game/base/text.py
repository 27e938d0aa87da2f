"""Text from players, mods and the model, made safe to store and show."""

import unicodedata

MAX_TEXT = 1000  # characters in a line, a whisper or a memory
MAX_STATE = 80  # characters in an object's state or the visitor's name and role

# Overrides reorder whatever is printed after them; joiners and marks are part of real writing and stay.
_REORDERING = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufeff")


def one_line(text: str) -> str:
    """Without control characters, lone surrogates or runs of space. Empty if nothing would show."""
    kept = "".join(
        " " if unicodedata.category(char) in ("Cc", "Cs") or char in _REORDERING else char for char in text
    )
    line = " ".join(unicodedata.normalize("NFC", kept).split())
    return line if any(unicodedata.category(char)[0] in "LNPS" for char in line) else ""
