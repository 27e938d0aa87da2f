"""The planner's part of a venture. Each question is small, and sees at most a few variables."""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from game.base.words import words
from game.forge.adviser import Adviser, needed
from game.forge.mechanisms import SIZES, Factor, Kind
from game.forge.phrases import TODAY, deed, fresh
from game.language.amounts import is_time, read_amount, read_days, timeless
from game.questions.reading import Unusable

DAYS = (7, 30, 365)  # the fewest, the usual and the most
TARGETS = (2, 1_000_000)
LONGEST_LABEL, MOST = 40, 3  # characters; factors in a first draft


@dataclass(frozen=True)
class Brief:
    """What the planner hands to the designer."""

    measure: str  # what the goal counts
    target: int
    money: bool  # whether that is what actions are paid from
    days: int
    factors: tuple[Factor, ...]
    vital: str  # the factor whose running out loses the venture, if any
    deeds: dict[str, str]  # for the measure and each factor, what raises it


def plan_venture(sentence: str, adviser: Adviser) -> Brief:
    days = min(max(read_days(sentence) or DAYS[1], DAYS[0]), DAYS[2])
    target, measure = target_in(sentence, adviser) or (100, "percent done")
    target = min(max(target, TARGETS[0]), TARGETS[1])
    money = adviser.write("counted_in", measure, words) == ["dollars"]
    adviser.note("planner", f"The goal is to get {measure} up to {target:,} in {days} days.")

    needs = adviser.write("needs", sentence, lambda text: _needs(text, measure), tokens=36)
    factors: list[Factor] = []
    for label in needed(needs, "name what the venture depends on"):
        # Two of a kind would play alike.
        taken = [*(each.kind for each in factors if each.kind != "supply"), *["money"] * money]
        if len(factors) < MOST and kind_of(label, adviser) not in taken and is_boon(label, adviser):
            factors.append(factor := factor_of(label, adviser))
            adviser.note("planner", f"It depends on {label} ({factor.unit or factor.kind}).")
    frail = [each.label for each in factors if each.kind in ("money", "energy", "goodwill", "equipment")]
    vital = adviser.choose("vital", f"{sentence}\nOf: {', '.join(frail)}", ["none", *frail])
    if vital in frail:
        adviser.note("planner", f"It is lost if {vital} runs out.")

    work = _propose("work", f"Project: {sentence}\nCount: {measure}", measure, (), adviser)
    deeds = {measure: needed(work, "name an action")}
    for label in (each.label for each in factors):
        if text := deed_for(sentence, label, deeds.values(), adviser):
            deeds[label] = text
    return Brief(
        measure, target, money, days, tuple(each for each in factors if each.label in deeds), vital, deeds
    )


def kind_of(label: str, adviser: Adviser) -> Kind:
    kinds = {adviser.language["forge.kind.labels"][kind]: kind for kind in SIZES}
    return kinds[adviser.choose("kind", label, list(kinds))]


def is_boon(label: str, adviser: Adviser) -> bool:
    """What is bad to have cannot be built up."""
    return adviser.choose("boon", label, ("Good", "Bad")) == "Good"


def factor_of(label: str, adviser: Adviser) -> Factor:
    kind = kind_of(label, adviser)
    if kind != "supply":
        return Factor(label, kind)
    return Factor(label, kind, adviser.write("counted_in", label, partial(label_of, taken=[label])) or "")


def target_in(sentence: str, adviser: Adviser) -> tuple[int, str] | None:
    """A number that the sentence gives is kept, and the model only says what it counts."""
    stated, sentence = read_amount(sentence), timeless(sentence)
    if stated:
        unit = adviser.write(
            "unit", sentence, lambda text: _measure(text.removeprefix(str(stated))), str(stated)
        )
        if unit:
            return stated, unit
    found = adviser.write("target", f"Project: {sentence}", _target)
    return found and (stated or found[0], found[1])


def deed_for(
    sentence: str, label: str, taken: Collection[str], adviser: Adviser, bad: str = ""
) -> str | None:
    """`bad` is one that the critic has turned down. Unless it is told so, the model proposes it again."""
    name, wanted = ("remedy", f"Wanted: {label}\nNo use: {bad}") if bad else ("deed", f"To get more: {label}")
    return _propose(name, f"Project: {sentence}\n{wanted}", label, taken, adviser)


def _propose(name: str, asked: str, label: str, taken: Collection[str], adviser: Adviser) -> str | None:
    text = adviser.write(name, asked, lambda text: fresh(deed(text), taken, 10), TODAY, tokens=24)
    if text:
        adviser.note("planner", f"For more {label}: {text}.")
    return text


def label_of(text: str, taken: Collection[str]) -> str:
    label = re.sub(r"^(?:an?|the) ", "", fresh(text, taken, 5).lower())
    if len(label) > LONGEST_LABEL or not re.fullmatch(r"(?:[^\W\d_]|[ '’-])+", label):
        raise Unusable("it is not a label")
    return label


def _target(text: str) -> tuple[int, str]:
    label, _, number = text.partition(":")
    if (amount := read_amount(number)) is None:
        raise Unusable("it has no number")
    return amount, _measure(label)


def _measure(text: str) -> str:
    label = label_of(re.split(r"[,;]| (?:in|by|for|to|at|within|and|before) ", text)[0], ())
    if is_time(label):
        raise Unusable("time passes by itself")
    return label


def labels_in(text: str, taken: Collection[str]) -> list[str]:
    labels: list[str] = []
    for item in re.split(r",| and ", text):
        with suppress(Unusable):
            labels.append(label_of(item.strip(), [*taken, *labels]))
    return labels


def _needs(text: str, measure: str) -> list[str]:
    if len(needs := labels_in(text, [measure])) < 2:
        raise Unusable("it lists too few")
    return needs[:5]
