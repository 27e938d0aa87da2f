"""The planner's outline of a story: its people, its place, and what is so as it starts."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from game.base.words import as_sentence, capitalised, keywords, listing, words
from game.forge.adviser import Adviser, needed
from game.forge.answers import Line, lines
from game.forge.brief import DAYS
from game.forge.casting import Casting
from game.language.amounts import amounts_in, read_days
from game.mind.persona import Persona
from game.questions.reading import Unusable
from game.world.town import Address, building

TOKENS = 120
_BEAT = re.compile(r"(?P<who>.+?) (?:(?P<verb>knows|wants|hides|attempts|hosts|stands)|on (?P<other>.+))")


@dataclass(frozen=True)
class Beat:
    """One thing that is so of one person."""

    who: Persona
    verb: str  # knows, wants, hides, attempts, hosts, stands, or on
    line: Line
    other: Persona | None = None  # whom a tie is to

    @property
    def text(self) -> str:
        return as_sentence(self.line.part(0))


@dataclass(frozen=True)
class Outline:
    sentence: str
    title: str
    topic: str  # the word by which talk of it is known
    beats: tuple[Beat, ...]  # the lead's first
    named: tuple[Persona, ...]  # in the sentence
    breakage: Line | None
    place: Address
    cast: tuple[str, ...]

    @property
    def lead(self) -> Persona:
        return self.beats[0].who

    def those(self, verb: str) -> list[Beat]:
        return [beat for beat in self.beats if beat.verb == verb]


def outline(sentence: str, casting: Casting, adviser: Adviser) -> Outline:
    plainer = adviser.language.text("outline.effort", story=sentence) if _is_effort(sentence) else sentence
    plan = needed(
        adviser.write("outline", partial(_read_whole, sentence, casting), TOKENS, story=sentence)
        or adviser.write("outline", partial(_read, sentence, casting), TOKENS, story=plainer),
        "outline the story",
    )
    company = listing([name for name in plan.cast if name != plan.lead.name]) or "nobody else"
    adviser.note(
        "planner", f'It is called "{plan.title}". {plan.lead.name} leads it, at {plan.place}, with {company}.'
    )
    for beat in plan.beats:
        adviser.note("planner", f"{beat.line.key}: {beat.line.part(0)}")
    return plan


def beats_in(answer: Iterable[Line], casting: Casting, someone: Persona) -> Iterator[Beat]:
    """`someone` stands in for anybody who is not of this town. A tie to such a person is left out."""
    for line in answer:
        if (found := _BEAT.fullmatch(line.key)) and keywords(line.part(0)):
            who = next(iter(casting.people_in(found["who"])), someone)
            other = next((each for each in casting.people_in(found["other"] or "") if each != who), None)
            if found["verb"] or other:
                yield Beat(who, found["verb"] or "on", line, other)


def _read_whole(sentence: str, casting: Casting, text: str) -> Outline:
    """Turns down an outline that has lost the sentence's numbers or people, and with them the point."""
    plan = _read(sentence, casting, text)
    if plan.those("attempts"):  # the designer of a venture reads the sentence itself
        return plan
    if _is_effort(sentence) and not (plan.those("hosts") or plan.those("stands")):
        raise Unusable("it makes news of weeks of work")
    if set(filter(str.isdigit, words(sentence))) - set(words(text)):
        raise Unusable("it leaves a number out")
    if plan.named and len(plan.beats) > 2 and not any(beat.who in plan.named for beat in plan.beats):
        raise Unusable("all of it is about somebody else")
    return plan


def _is_effort(sentence: str) -> bool:
    """Whether it gives an amount, and a week or more."""
    return bool(amounts_in(sentence)) and (read_days(sentence) or 0) >= DAYS[0]


def _read(sentence: str, casting: Casting, text: str) -> Outline:
    answer, named = list(dict.fromkeys(lines(text))), casting.people_in(sentence)
    by_key = {line.key.lower(): line for line in answer}
    breakage = by_key.get("breaks")
    site = casting.site_in(sentence) if breakage else casting.place_in(sentence)
    site = site or (casting.place_like(by_key["where"].part(0)) if "where" in by_key else None)
    hosts = any(line.key.endswith("hosts") for line in answer)
    beats = tuple(beats_in(answer, casting, casting.stand_in(sentence, named, site, hosts)))
    if not beats or "title" not in by_key:
        raise Unusable("it has no title, or nobody in it")
    lead = beats[0].who
    place = site or building(lead.work if beats[0].verb == "attempts" and lead.work else lead.home)
    cast = casting.company(
        list({each.name: each for each in (*(beat.who for beat in beats), *named)}.values()), place
    )
    meant = keywords(by_key["topic"].part(0) if "topic" in by_key else "") - keywords(" ".join(cast))
    topic = max(words(sentence), key=lambda word: (bool(keywords(word) & meant), len(word)))
    title = capitalised(by_key["title"].phrase(0))
    return Outline(sentence, title, topic, beats, tuple(named), breakage, place, tuple(cast))
