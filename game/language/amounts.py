"""Amounts and lengths of time in English, whether in figures or spelt out."""

import re
from decimal import Decimal
from itertools import takewhile

from game.base.words import keywords, words

_ONES = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: number for number, word in enumerate(f"{_ONES} {_TEENS}".split(), 1)}
_NUMBERS |= {word: 10 * number for number, word in enumerate(_TENS.split(), 2)} | {"a": 1}
_SPELT = rf"(?:{_TENS.replace(' ', '|')})[ -](?:{_ONES.replace(' ', '|')})|{'|'.join(_NUMBERS)}"
_TIMES = {"couple": 2, "pair": 2, "dozen": 12, "hundred": 100, "thousand": 1000, "k": 1000, "million": 10**6}
_DAYS = {"day": 1, "week": 7, "fortnight": 14, "month": 30, "year": 365}
_NUMBER = rf"(?P<count>\d[\d,]{{0,12}}(?:\.\d{{1,6}})?|\b(?:{_SPELT}))(?: ?(?P<times>{'|'.join(_TIMES)}))?\b"
_UNIT = rf"(?P<unit>{'|'.join(_DAYS)})s?\b(?P<past>[ -](?:old|ago)\b)?"
_SPAN = re.compile(rf"(?:{_NUMBER}|\bfirst|\bthis|\bthe)[ -]{_UNIT}", re.IGNORECASE)
_RATE = rf"{_NUMBER}(?: (?!(?:in|within|for|over) )\w+){{0,2}} (?:a|per|each|every) {_UNIT}"
_RATE_OR_PRICE = re.compile(rf"{_RATE}|[$£€]\d\d?(?:\.\d\d\b(?! ?million)|(?= \w+s\b| each))", re.IGNORECASE)
_AIMING = re.compile(
    r"(?i)\b(?:reach|rais|sav|earn|mak|sell|get|grow|win|collect|hit|need|owe|pay|repay|goal|target)\w{0,4} "
    r"(?:(?:\w+ ){0,3}to |(?:up|off|of|is|for an?|an?|at least|over|about) ){0,2}[$£€]?$"
)
_HALF_DOZEN = re.compile(r"half[ -](?:a )?dozen", re.IGNORECASE)


def read_days(text: str) -> int | None:
    """The longest length of time that a text gives, in days: six weeks are 42."""
    spans = (each for each in _SPAN.finditer(text) if not each["past"])
    return max((_number(each, _DAYS.get(each["unit"].casefold(), 1)) for each in spans), default=None)


def amounts_in(text: str) -> list[int]:
    """The numbers above one that are not lengths of time."""
    return [number for number in map(_number, _numbers(text)) if number > 1]


def read_amount(text: str) -> int | None:
    """The largest amount in a text."""
    return max(amounts_in(text), default=None)


def targets_in(text: str, measure: str) -> list[int]:
    """The amounts that stand beside a word of the measure or after a verb like "raise"."""

    def is_target(found: re.Match[str]) -> bool:
        before, after = found.string[: found.start()], re.split("[,.;:]", found.string[found.end() :])[0]
        beside = " ".join([*words(before)[-1:], *takewhile(keywords, words(after)[:2])])
        return bool(keywords(beside) & keywords(measure) or _AIMING.search(before))

    found = filter(is_target, _numbers(_RATE_OR_PRICE.sub(",", text)))
    return [number for number in map(_number, found) if number > 1]


def _numbers(text: str) -> list[re.Match[str]]:
    return list(re.finditer(_NUMBER, _HALF_DOZEN.sub("6", _SPAN.sub("", text)), re.IGNORECASE))


def _number(found: re.Match[str], unit: int = 1) -> int:
    count = found["count"] or "one"
    digits = re.sub(r"[^\d.]", "", count)
    number = Decimal(digits or sum(_NUMBERS.get(word, 0) for word in words(count)))
    return int(number * unit * _TIMES.get((found["times"] or "").casefold(), 1))
