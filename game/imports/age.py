"""How old a text says someone is. Whoever has no age is taken for an adult, so a child's must be found."""

import re
from collections.abc import Iterable

from game.imports.subject import IS, Subject
from game.language.amounts import read_amount

_UNIT = r"(?:one|two|three|four|five|six|seven|eight|nine)\b"
_SPELT = re.compile(rf"(?i)\b(?:[a-z]+ty[- ](?={_UNIT}))?[a-z]+(?: hundred| thousand)?\b")
_FIGURES = "一二三四五六七八九"
_HAN = re.compile(
    rf"(?<![百千万零十{_FIGURES}])(?=[十{_FIGURES}])(?:([{_FIGURES}])?(十))?([{_FIGURES}])?(?=岁)"
)
_ONLY = r"(?:(?:only|just|barely|about|around|almost|nearly|now|still|currently) )?"
_YEARS = r"(\d{1,4})(?:[- ]?(?:years?|yrs?)[- ](?:old|of age)\b(?!'s)| ?y[./]?o\b|岁)"
_BARE = rf"{_ONLY}(\d{{1,3}})(?=[.,;!)](?!\d)|$| (?:and|but|now|this year|years?[- ]o)| years[.,])"
_AGED = r"(?:aged?|(?:who|and(?: s?he)?) (?:is|am)|(?:girl|boy) of)"
_LINK = r"(?:with|of|to|for|has|had|was|when|whose|and an?)\b"  # after which it may be another's age
_ADJECTIVES = (
    rf"(?:(?:an?|the) (?:\w+ing,? )?)?(?:(?!{_LINK}|(?:an?|the|in|on|at|who|\w+ing) )[\w'-]+,? ){{0,4}}?"
)
_DATE = r"(?i)\bborn\b[^()]*?\d{4}|\d+[-/.]\d+[-/.]\d+|\d{4}年(?:\d+[月日])*"
_OLDEST = 9999  # that a resident's file takes
_IN_YEARS = {"millenni": 1000, "centur": 100, "decade": 10, "month": 1 / 12}


def age_in_field(value: str) -> int | None:
    """The age in years that a field like "Age" gives. A date of birth is passed over."""
    text = re.sub(_DATE, "", in_figures(value)).replace(",", "").lower()
    found = re.findall(rf"(?a)\b(\d{{1,4}}(?:\.\d+)?)(?!\d) ?({'|'.join(_IN_YEARS)})?", text)
    ages = [min(int(float(number) * _IN_YEARS.get(unit, 1)), _OLDEST) for number, unit in found]
    return min(ages, key=lambda age: age in range(1900, 2100), default=None)  # those may be years


def age_in(told: Iterable[str], subject: Subject) -> int | None:
    """Not that of "a vet with a 9-year-old son", nor the age at which they did something."""
    who = subject.who
    forms = (
        rf"{who}(?:{IS}|[,:] | \(){_ADJECTIVES}{_YEARS}",
        rf"{who}(?:{IS}|[,:] | \(|(?: has| have)?(?: just| recently)? turned ){_BARE}",
        rf"{who}(?:{IS}|,| \()(?:(?!\b{_LINK}|'s ).)*?\b{_AGED} {_BARE}",
        rf"(?:{who}'s|My) age(?: is|:)? {_BARE}",
        rf"At (?:the age of )?{_BARE}[^,]{{0,14}}, (?:{who}|s?he) (?:am|are|(?!was)\w+s)\b",
        rf"(?:(?i:an?|the) )?{_YEARS} (?:\w+ (?:named |called )?)?{subject.called}(?!'s)",
        rf"{who}[，：]?(?:今年)?[是才]?(?:一?[个位名])?{_YEARS}",
    )
    found = (re.match(form, sentence) for sentence in map(in_figures, told) for form in forms)
    return next((int(each[1]) for each in found if each), None)


def in_figures(text: str) -> str:
    def figure(character: str | None) -> int:
        return _FIGURES.index(character) + 1 if character else 0

    text = _HAN.sub(lambda han: str(10 * (figure(han[1]) or bool(han[2])) + figure(han[3])), text)
    return _SPELT.sub(lambda word: str(read_amount(word[0]) or word[0]), text)
