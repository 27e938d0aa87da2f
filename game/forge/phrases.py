"""The model's words and the player's, read into names and numbers that a scenario can hold."""

import re
import unicodedata
from collections.abc import Collection
from itertools import count

from game.base.text import MAX_STATE
from game.base.words import keywords, overlap, sentences, words
from game.mind.prompting.kind import Unusable
from game.venture.expressions import identifier
from game.venture.model import WAIT

TODAY = "Today I will"

_ONES = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: number for number, word in enumerate(f"{_ONES} {_TEENS}".split(), 1)}
_NUMBERS |= {word: 10 * number for number, word in enumerate(_TENS.split(), 2)} | {"a": 1}
_SPELT = rf"(?:{_TENS.replace(' ', '|')})[ -](?:{_ONES.replace(' ', '|')})|{'|'.join(_NUMBERS)}"
_MULTIPLES = {"dozen": 12, "hundred": 100, "thousand": 1000, "k": 1000}
_DAYS = {"day": 1, "week": 7, "fortnight": 14, "month": 30, "year": 365}
_NUMBER = rf"(?P<count>\d[\d,]{{0,9}}|\b(?:{_SPELT}))(?: ?(?P<times>{'|'.join(_MULTIPLES)}))?\b"
_SPAN = re.compile(rf"(?:{_NUMBER}|\bfirst|\bthis|\bthe)[ -](?P<unit>{'|'.join(_DAYS)})s?\b", re.IGNORECASE)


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
    first = re.split(r"[,;:]| and | so | to (?=(?:\w+ ){2})(?!the |a |my )", text.removeprefix(TODAY))[0]
    said = phrase(first, 10)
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


def read_days(text: str) -> int | None:
    """Six weeks are 42."""
    found = _SPAN.search(text)
    return (
        (_number(found) if found["count"] else 1) * _DAYS.get(found["unit"].casefold(), 1) if found else None
    )


def timeless(text: str) -> str:
    """Without its length of time, which a small model would take for the target."""
    return _SPAN.sub("a while", text)


def is_time(label: str) -> bool:
    return bool(keywords(label) & keywords(" ".join([*_DAYS, "time deadline"])))


def read_amount(text: str) -> int | None:
    """The largest number that is not a length of time."""
    numbers = map(_number, re.finditer(_NUMBER, _SPAN.sub("", text), re.IGNORECASE))
    return max((number for number in numbers if number > 1), default=None)


def _number(found: re.Match[str]) -> int:
    digits = re.sub(r"\D", "", found["count"])
    number = int(digits) if digits else sum(_NUMBERS.get(word, 0) for word in words(found["count"]))
    return number * _MULTIPLES.get((found["times"] or "").casefold(), 1)
