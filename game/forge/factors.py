"""The names in a venture. Each is one small question, which sees the story and at most a few variables."""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from game.base.words import listing, overlap, words
from game.forge.adviser import Adviser, needed
from game.forge.phrases import TODAY, deed, fresh, is_time, read_amount, read_days, timeless
from game.mind.prompting.kind import Primer, Unusable

DAYS = (7, 30, 365)  # the fewest, the usual and the most
TARGETS = (2, 1_000_000)
LONGEST_LABEL = 40

TARGET = Primer(
    "Name the number that must go up, and its target.",
    (
        ("Project: The farm's first year; make it pay", "profit: 2000"),
        ("Project: Save the chapel with a petition", "signatures: 300"),
        ("Project: Will Sid ever get clear of the bank?", "money repaid: 800"),
        ("Project: Nora writes her memoirs", "pages written: 200"),
    ),
)
UNIT = Primer(
    "Say what the target counts.",
    (
        ("Ada wants her choir to have 40 singers by June", "40 singers"),
        ("Raise $900 for the chapel roof", "900 dollars raised"),
        ("Nora has a week to knit twelve hats", "12 hats knitted"),
    ),
)
LEVERS = Primer(
    "List three things that must be kept high for success.",
    (
        ("Ben tries to make his farm pay", "soil health, herd health, reputation"),
        ("Raise $900 for the chapel in a month", "public sympathy, volunteer spirit, press interest"),
        ("Can Ada get good at chess?", "opening knowledge, focus, confidence"),
    ),
)
DEED = Primer(
    "Name one concrete thing to do today.",
    (
        ("Project: Ben's farm\nTo raise: soil health", f"{TODAY} spread compost on the fields."),
        ("Project: Save the chapel\nTo raise: press interest", f"{TODAY} phone the county paper."),
        ("Project: Ada learns chess\nTo raise: games won", f"{TODAY} enter a tournament."),
    ),
)
COUNTED_IN = Primer(
    "Name the unit.",
    (
        ("signatures", "signatures"),
        ("rent owed", "dollars"),
        ("distance walked", "miles"),
        ("takings", "dollars"),
    ),
)
UPWARDS = Primer(
    "Name what to count in its place, so that more is better.",
    (
        ("Project: Sid owes the bank\nBad: money owed", "money repaid"),
        ("Project: Ada tidies the churchyard\nBad: weeds", "weeds pulled"),
    ),
)
WANTED = Primer(
    "Say whether it is good or bad to have a lot of it.",
    (
        ("signatures gathered", "Having many signatures is good"),
        ("rent owed", "Owing a lot of rent is bad"),
        ("money repaid", "Having repaid a lot is good"),
        ("weeds", "Having many weeds is bad"),
    ),
)


@dataclass(frozen=True)
class Factors:
    measure: str  # what the goal counts
    target: int
    money: bool  # whether that is what actions are paid from
    days: int
    levers: tuple[str, ...]  # what progress depends on
    deeds: dict[str, str]  # for the measure and each lever, what raises it


def name_factors(sentence: str, adviser: Adviser) -> Factors:
    days = min(max(read_days(sentence) or DAYS[1], DAYS[0]), DAYS[2])
    target, measure = target_in(sentence, adviser) or (100, "percent done")
    target = min(max(target, TARGETS[0]), TARGETS[1])
    money = adviser.write(COUNTED_IN, measure, words) == ["dollars"]
    if adviser.write(WANTED, measure, lambda text: words(text)[-1:]) == ["bad"]:
        asked = f"Project: {sentence}\nBad: {measure}"  # progress always counts upwards
        measure = needed(adviser.write(UPWARDS, asked, _measure), "say what the venture is measured by")
    adviser.note("planner", f"The goal is to get {measure} up to {target:,} in {days} days.")

    found_levers = adviser.write(LEVERS, sentence, lambda text: _levers(text, measure), tokens=24)
    levers = needed(found_levers, "name what the venture depends on")
    adviser.note("planner", f"That depends on {listing(levers)}.")

    deeds: dict[str, str] = {}
    for label in (measure, *levers):
        if text := deed_for(sentence, label, deeds.values(), adviser):
            deeds[label] = text
            adviser.note("planner", f"To raise {label}: {text}.")
    return Factors(measure, target, money, days, tuple(levers), needed(deeds or None, "name an action"))


def target_in(sentence: str, adviser: Adviser) -> tuple[int, str] | None:
    """A number that the sentence gives is kept, and the model only says what it counts."""
    stated, sentence = read_amount(sentence), timeless(sentence)
    if stated:
        unit = adviser.write(
            UNIT, sentence, lambda text: _measure(text.removeprefix(str(stated))), str(stated)
        )
        if unit:
            return stated, unit
    found = adviser.write(TARGET, f"Project: {sentence}", _target)
    return found and (stated or found[0], found[1])


def deed_for(sentence: str, label: str, taken: Collection[str], adviser: Adviser) -> str | None:
    asked = f"Project: {sentence}\nTo raise: {label}"
    return adviser.write(DEED, asked, lambda text: fresh(deed(text), taken, 10), TODAY, tokens=24)


def label_of(text: str, taken: Collection[str]) -> str:
    label = fresh(text, taken, 4).lower()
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


def _levers(text: str, measure: str) -> list[str]:
    levers: list[str] = []
    for item in text.split(","):
        with suppress(Unusable):
            label = label_of(item.strip().removeprefix("and "), [measure, *levers])
            if all(max(overlap(label, other), overlap(other, label)) < 1 for other in levers):
                levers.append(label)
    if len(levers) < 2:
        raise Unusable("it lists too few")
    return levers[:3]
