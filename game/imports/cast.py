"""A checkout's personas as residents: their hours, work and ties are read out of their prose."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from rapidfuzz import fuzz, process

from game.base.words import comma_separated, given_name
from game.imports.checkout import Person
from game.imports.grammar import sentences_in
from game.imports.profile import description, pronoun_in
from game.imports.retelling import Reteller, memories, passages
from game.imports.subject import Subject
from game.language.dates import read_when
from game.language.pack import Language
from game.world.clock import DAY, HOUR, WEEK, digits

_CLAUSES = re.compile(r"[,，。;；]|\.(?: |$)|\b(?:and|until)\b|直到")
_NAMED = 75  # the likeness, out of 100, from which a text is taken to name a building


@dataclass
class Guess:
    person: Person
    fields: dict[str, Any]  # of their file
    seeds: list[str] = field(default_factory=list)
    opens: str = ""  # the hours of their workplace, if it is they who open it


def guess(
    person: Person,
    everyone: list[Person],
    venues: Collection[str],
    language: Language,
    reteller: Reteller | None,
) -> Guess:
    subject = Subject(person.name, is_addressed=True)  # there is no player for "you" to be
    learned, currently, plan = map(_sentences, (person.learned, person.currently, person.daily_plan))
    about, used_up = description(learned, subject)

    def own(told: list[str]) -> list[str]:
        fresh = (each for each in passages(told, subject) if each.text != used_up)
        return list(memories(fresh, subject, language, reteller))

    current = own(currently)
    seeds = [each for each in current if _starts_a_story(each, language)]
    told = [*own(learned), *current, *own(plan), *(" ".join(own(_sentences(m))) for m in person.memories)]
    fields: dict[str, Any] = {
        "name": person.name,
        "age": person.age,
        "pronoun": pronoun_in([*learned, *currently, *plan], subject, language),
        "traits": comma_separated(person.innate),
        "about": about or language["imports.about"],
        "home": ":".join(person.home),
        "wakes": _hour_of("wakes", person.lifestyle, language),
        "sleeps": _hour_of("sleeps", person.lifestyle, language),
        "memories": [each for each in told if each and each not in seeds],
        "knows": _ties(person, everyone, language),
    }
    work, times = _venue_in(person.daily_plan, venues), _working_times(person, language)
    shift = f"{digits(times[0])}-{digits(times[-1])}" if len(times) > 1 else ""
    if work and times:
        fields |= {"work": work, "shift": shift or f"{digits(times[0])}-{digits(times[0] + 4 * HOUR)}"}
    opens = shift if work and language.mentions("imports.opens", person.daily_plan) else ""
    return Guess(person, {key: value for key, value in fields.items() if value}, seeds, opens)


def _sentences(text: str) -> list[str]:
    return sentences_in(text.replace("*", "").replace("’", "'"))


def _working_times(person: Person, language: Language) -> list[int]:
    """A plan that gives only its start may end at a meal, whose hour is in their lifestyle."""
    times = _times(person.daily_plan)
    for names, usual in reversed(language["imports.meals"]) if len(times) == 1 else ():
        meal = re.compile("|".join(map(re.escape, names.split())), re.IGNORECASE)
        own = (
            time for each in _CLAUSES.split(person.lifestyle) if meal.search(each) for time in _times(each)
        )
        end = next(own, None) or max(_times(usual), default=0)
        if meal.search(person.daily_plan) and end > times[0]:
            return [times[0], end]
    return times


def _starts_a_story(sentence: str, language: Language) -> bool:
    return bool(_times(sentence)) or any(word in sentence for word in language["imports.plans"].split())


def _times(text: str) -> list[int]:
    clauses = _CLAUSES.split(re.sub("午夜|半夜", "12am", text))
    clocks = (re.search(r"(?i)\d\d?(?::\d\d)? ?[ap]m|midnight|\bnoon", each) for each in clauses)
    found = (
        read_when(clock[0] if clock else each, WEEK) for clock, each in zip(clocks, clauses, strict=True)
    )
    return [when[0] % DAY for when in found if when]


def _hour_of(what: str, lifestyle: str, language: Language) -> str:
    clauses = (each for each in _CLAUSES.split(lifestyle) if language.mentions(f"imports.{what}", each))
    return next((digits(time) for each in clauses for time in _times(each)), "")


def _venue_in(text: str, venues: Collection[str]) -> str:
    """The first that is named. Their spellings differ from the map's."""
    for clause in re.split("[,，。.]", text):
        long_enough = [name for name in venues if len(clause) >= 0.7 * len(name)]
        match = process.extractOne(clause, long_enough, scorer=fuzz.partial_ratio, processor=str.casefold)
        if match and match[1] >= _NAMED:
            return str(match[0])
    return ""


def _ties(person: Person, everyone: list[Person], language: Language) -> dict[str, str]:
    """Those under their roof, with the tie that stands just before a name: "his wife, Mei"."""
    kin = "|".join(f"{language['words.partners']} {language['words.family']}".split())
    ties = {}
    for other in (each for each in everyone if each is not person and each.home[:1] == person.home[:1]):
        named = rf"({kin})(?: of [\w ]+)?[,， ]*{re.escape(given_name(other.name))}"
        tie = re.search(named, f"{person.learned} {person.currently}")
        ties[other.name] = language.text("imports.tie", tie=tie[1]) if tie else language["imports.housemate"]
    return ties
