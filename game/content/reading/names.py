"""Names and addresses, matched however they are typed."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz import fuzz, process

from game.content.reading.problems import quoted

_PLAIN = str.maketrans(
    {
        **dict.fromkeys("‘’ʼ`´", "'"),
        **dict.fromkeys("“”„", '"'),
        **dict.fromkeys("‐‑‒–—−", "-"),
        **dict.fromkeys("\u200b\u200e\u200f\u00ad\ufeff"),
    }
)

LIKELY = 60  # similarity, out of 100, that is worth a "did you mean"
MISSPELT = 80  # and that at which it is surely a slip, not another word


def fold(text: str) -> str:
    """The same for all spellings that a person would take for one."""
    plain = unicodedata.normalize("NFKC", text.translate(_PLAIN)).casefold()
    return re.sub(" ?: ?", ":", " ".join(plain.split()))


@lru_cache(maxsize=1024)
def fold_key(key: str) -> str:
    return re.sub("[ -]", "_", fold(key))


class Names:
    """All the names of one kind: the residents, the places, the keys of a table."""

    def __init__(self, kind: str, names: Iterable[str]) -> None:
        self.kind = kind
        self._names = {fold(name): name for name in names}

    def get(self, text: str) -> str | None:
        return self._names.get(fold(text))

    def find(self, text: str) -> str:
        if (name := self.get(text)) is None:
            raise ValueError(f"There is no {self.kind} {quoted(text)}. {self.hint(text)}")
        return name

    def starting_with(self, text: str) -> list[str]:
        """The full names of which `text` is the first name."""
        head = fold(text) + " "
        return [name for folded, name in self._names.items() if folded.startswith(head)]

    def ending_in(self, text: str) -> list[str]:
        """The addresses of which `text` is the last part, or parts."""
        tail = ":" + fold(text)
        return [name for folded, name in self._names.items() if folded.endswith(tail)]

    def nearest(self, text: str, cutoff: int = MISSPELT) -> str | None:
        match = process.extractOne(
            fold(text)[:300], list(self._names), scorer=fuzz.ratio, score_cutoff=cutoff
        )
        return self._names[match[0]] if match else None

    def hint(self, text: str) -> str:
        if len(alike := self.ending_in(text)) > 1:
            return f"Write its whole address: {' or '.join(map(quoted, alike[:8]))}."
        part = fold(text)
        holding = (name for folded, name in self._names.items() if len(part) > 2 and part in folded)
        if likely := self.nearest(text) or min(holding, key=len, default=None) or self.nearest(text, LIKELY):
            return f"Did you mean {quoted(likely)}?"
        if 0 < len(self._names) <= 30:
            return f"Choose from: {', '.join(self._names.values())}."
        return "`smallville check --json` lists what the town has."


class Unchecked(Names):
    """Stands in for the places of a map that cannot be read, so that one fault is not reported as fifty."""

    def __init__(self) -> None:
        super().__init__("place", ())

    def find(self, text: str) -> str:
        return text
