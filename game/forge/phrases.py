"""The model's words and the player's, read into names that a scenario can hold."""

import re
import unicodedata
from collections.abc import Collection
from itertools import count

from game.base.text import MAX_STATE
from game.base.words import keywords, overlap, sentences, words
from game.questions.reading import Unusable
from game.venture.expressions import identifier
from game.venture.model import WAIT

TODAY = "Today I will"


def phrase(text: str, most: int = 8) -> str:
    """A few words, bare of quotes and stops."""
    bare = re.sub(r"[{}\"“”*]", "", "".join(sentences(text)[:1])).strip(" .,:;!-")
    if not keywords(bare) or len(bare.split()) > most or len(bare) > MAX_STATE:
        raise Unusable(f"it is not a phrase of at most {most} words")
    return bare


def fresh(text: str, taken: Collection[str], most: int) -> str:
    """A phrase that is not one of those in use, over again."""
    said = phrase(text, most)
    if any(min(overlap(said, other), overlap(other, said)) > 0.5 for other in taken):
        raise Unusable("it is in use")
    return said


def deed(text: str) -> str:
    """The first of the things that "Today I will" goes on to."""
    first = re.split(r"[,;:]| and | so ", text.removeprefix(TODAY))[0]
    said = phrase(first if len(first.split()) <= 10 else first.rpartition(" to ")[0], 10)  # less its purpose
    if len(said.split()) < 2 or said.split()[1] == "by":  # "start by ..." cannot be done every day
        raise Unusable("it is not a deed")
    return said[0].lower() + said[1:]


def name_for(label: str, taken: Collection[str] = ()) -> str:
    """What expressions call it."""
    plain = unicodedata.normalize("NFKD", " ".join(words(label))).encode("ascii", "ignore").decode()
    stem = "_".join(re.findall(r"[a-z][a-z0-9]*", plain)[-3:])[:30].rstrip("_") or "factor"
    names = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if name not in taken and _is_allowed(name))


def _is_allowed(name: str) -> bool:
    try:
        return identifier(name) == name != WAIT.name
    except ValueError:
        return False
