"""More lessons, made by rule from the written ones: loose typing, and rewordings that are spoilt."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from random import Random

from game.base.words import keywords
from teaching.instincts.lessons import Lesson

LOOSE, MISSPELT = 0.25, 0.1  # the shares of single texts that are typed so
_KINDRED = (
    "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
    "January February April June July August September October November December",
    "yesterday today tomorrow",
    "morning afternoon evening night",
    "two three four five six seven eight nine ten twelve twenty",
)
_HELPER = r"(is|are|was|were|has|have|will|can|could|would|did|does|do|am)"
# With one of these, two people may change places and the meaning stand.
_MUTUAL = re.compile(
    r"\b(and|or|nor|with|both|each|together|met|meets?|married|marry\w*|engaged|dating|kiss\w*|cousins?)\b"
)


def loosely_typed(lessons: Sequence[Lesson], dice: Random) -> list[Lesson]:
    """Each call gives other variations."""
    return [each if each.other else _typed(each, dice) for each in lessons]


def reworded(lessons: Sequence[Lesson], dice: Random) -> list[Lesson]:
    """With the wording first. The encoder has learnt whether the second of a pair follows from the first."""
    made = [
        lesson
        for source, group in groupby(lessons, lambda each: each.text)
        for lesson in _from_source(source, list(group), dice.choice(lessons).other, dice)
    ]
    return [turned(each) for each in (*lessons, *made)]


def turned(lesson: Lesson) -> Lesson:
    return replace(lesson, text=lesson.other, other=lesson.text)


def _typed(lesson: Lesson, dice: Random) -> Lesson:
    text = lesson.text
    if dice.random() < LOOSE:
        text = text.rstrip(".!?").replace("'", "").replace(",", "") or text
    if dice.random() < MISSPELT and (long := list(re.finditer(r"[a-z]{6,}", text))):
        word = dice.choice(long)
        at = dice.randrange(word.start() + 1, word.end())
        text = text[:at] + text[at + 1 :]
    return replace(lesson, text=text)


def _from_source(source: str, group: list[Lesson], stray: str, dice: Random) -> Iterator[Lesson]:
    kept = [each.other for each in group if each.labels["faithful"] == ["kept"]]
    changed = [each.other for each in group if each.labels["faithful"] == ["changed"]]
    if not (kept and changed):
        return
    wording, wrong = dice.choice([source, *kept]), dice.choice(changed)
    # A wrong wording is right for itself, so that no wording can be judged without its source.
    if dice.random() < 0.4:
        yield _pair("kept", *[dice.choice([source, wrong])] * 2)
    spoilt = [each for way in (_swapped, _negated, _shifted) if (each := way(source, wording, dice))]
    for each in spoilt:
        yield _pair("changed", source, each)
    if swapped := _swapped(source, source, dice):
        yield _pair("changed", swapped, dice.choice(kept))
    if negated := _negated(source, source, dice):
        yield _pair("changed", negated, dice.choice(kept))
        if twin := _negated(source, wording, dice):
            yield _pair("kept", negated, twin)
    if dice.random() < 0.2 and stray not in kept:
        yield _pair("changed", source, stray)


def _pair(label: str, source: str, wording: str) -> Lesson:
    return Lesson({"faithful": [label]}, source, wording)


def _swapped(source: str, wording: str, _: Random) -> str:
    """With its two people in each other's places."""
    ours, theirs = (re.findall(r"\b[A-Z][a-z]+\b", each) for each in (source, wording))
    everyday = " ".join(_KINDRED).split()
    names = [
        each for each in dict.fromkeys(ours) if each in theirs and keywords(each) and each not in everyday
    ]
    if len(names) != 2 or _MUTUAL.search(f"{source} {wording}") or " ".join(names) in source:
        return ""
    other = dict(zip(names, reversed(names), strict=True))
    return re.sub(rf"\b({'|'.join(names)})\b", lambda name: other[name[0]], wording)


def _negated(source: str, wording: str, _: Random) -> str:
    """With a "not" taken out or put in, where both have one and the same verb that could take it."""
    pattern = re.compile(rf"\b{_HELPER}( not|n't)?\b")
    ours, theirs = pattern.findall(source), pattern.findall(wording)
    if len(ours) != 1 or [verb for verb, _ in ours] != [verb for verb, _ in theirs]:
        return ""
    return pattern.sub(lambda verb: verb[1] if verb[2] else f"{verb[1]} not", wording)


def _shifted(source: str, wording: str, dice: Random) -> str:
    """With another day, time or number."""
    for word in re.findall(r"[^\W\d]+|\d+", source):
        kin = next((each.split() for each in _KINDRED if word in each.split()), [])
        others = [str(number) for number in range(2, 12)] if word.isdigit() else kin
        if others and len(re.findall(place := rf"\b{word}(?=\b|[ap]m)", wording)) == 1:
            return re.sub(place, dice.choice([each for each in others if each != word]), wording)
    return ""
