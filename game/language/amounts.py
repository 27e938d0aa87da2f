"""Amounts and lengths of time in English, whether in figures or spelt out."""

import re

from game.base.words import keywords, words

_ONES = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: number for number, word in enumerate(f"{_ONES} {_TEENS}".split(), 1)}
_NUMBERS |= {word: 10 * number for number, word in enumerate(_TENS.split(), 2)} | {"a": 1}
_SPELT = rf"(?:{_TENS.replace(' ', '|')})[ -](?:{_ONES.replace(' ', '|')})|{'|'.join(_NUMBERS)}"
_MULTIPLES = {"couple": 2, "pair": 2, "dozen": 12, "hundred": 100, "thousand": 1000, "k": 1000}
_DAYS = {"day": 1, "week": 7, "fortnight": 14, "month": 30, "year": 365}
_NUMBER = rf"(?P<count>\d[\d,]{{0,9}}|\b(?:{_SPELT}))(?: ?(?P<times>{'|'.join(_MULTIPLES)}))?\b"
_SPAN = re.compile(rf"(?:{_NUMBER}|\bfirst|\bthis|\bthe)[ -](?P<unit>{'|'.join(_DAYS)})s?\b", re.IGNORECASE)
_HALF_DOZEN = re.compile(r"half[ -](?:a )?dozen", re.IGNORECASE)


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


def amounts_in(text: str) -> list[int]:
    """The numbers above one that are not lengths of time."""
    numbers = map(_number, re.finditer(_NUMBER, _HALF_DOZEN.sub("6", _SPAN.sub("", text)), re.IGNORECASE))
    return [number for number in numbers if number > 1]


def read_amount(text: str) -> int | None:
    """The largest of them."""
    return max(amounts_in(text), default=None)


def _number(found: re.Match[str]) -> int:
    digits = re.sub(r"\D", "", found["count"])
    number = int(digits) if digits else sum(_NUMBERS.get(word, 0) for word in words(found["count"]))
    return number * _MULTIPLES.get((found["times"] or "").casefold(), 1)
