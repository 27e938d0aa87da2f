"""The model answers in lines like `key: words | more words`. This reads them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from game.base.text import MAX_STATE, one_line
from game.base.words import keywords
from game.questions.reading import Unusable

LONGEST = 300  # characters of a line


@dataclass(frozen=True)
class Line:
    key: str
    parts: tuple[str, ...]

    def part(self, number: int) -> str:
        """Empty if there are not so many."""
        return "".join(self.parts[number : number + 1])

    def phrase(self, number: int, most: int = 10) -> str:
        """A part that has to be a few words."""
        bare = self.part(number).strip(" .,:;!-")
        if not keywords(bare) or len(bare.split()) > most or len(bare) > MAX_STATE:
            raise Unusable(f"{bare!r} is not a phrase of at most {most} words")
        return bare


def lines(text: str) -> Iterator[Line]:
    for line in filter(str.strip, text.splitlines()):
        key, _, rest = re.sub(r'[{}"“”*]', "", one_line(line)[:LONGEST]).partition(":")
        yield Line(key.strip(" .-"), tuple(part.strip() for part in rest.split("|")))
