"""The planner's outline of a story: its kind, its people, its place, and what they remember as it starts."""

import re
from dataclasses import dataclass
from typing import Literal, get_args

from game.base.words import as_sentence, keywords, listing, overlap, sentences, words
from game.forge.adviser import Adviser, needed
from game.forge.casting import Casting
from game.forge.phrases import phrase
from game.mind.persona import Persona
from game.narration.wording import capitalised
from game.questions.reading import Unusable
from game.world.town import Address, building

Kind = Literal["project", "gathering", "accident", "election", "quarrel", "secret", "wish", "gossip"]


@dataclass(frozen=True)
class Outline:
    sentence: str
    kind: Kind
    title: str
    topic: str  # the word by which talk of it is known
    lead: Persona  # who sets it going
    hidden: bool  # the sentence does not say who that is
    others: tuple[Persona, ...]  # whom else it names
    partner: Persona | None  # the one of those who takes part with the lead
    place: Address
    cast: tuple[str, ...]


def outline(sentence: str, casting: Casting, adviser: Adviser) -> Outline:
    kind = needed(adviser.write("sort", sentence, _kind, tokens=20), "say what kind of story this is")
    site = casting.site_in(sentence) if kind == "accident" else casting.place_in(sentence)
    named = casting.people_in(sentence)
    if kind == "accident" and site is None:  # nothing on the map can be damaged, so what is left is the talk
        angry = len(named) > 1 and adviser.choose("feud", sentence, ("Calm", "Angry")) == "Angry"
        kind = "quarrel" if angry else "gossip"
    adviser.note("planner", f"Kind of story: {kind}. It needs {'a' if kind == 'project' else 'no'} venture.")

    pair = casting.joined(sentence, named)
    # Most stories are those of whoever they name. A project may be "for" them.
    sure = kind not in ("gathering", "gossip") and not (kind == "project" and casting.is_for(sentence, named))
    doer = pair[0] if pair else casting.doer(sentence, named, sure)
    lead = doer or casting.stand_in(sentence, named, site, close=kind != "gossip")
    usual = {"project": lead.work or lead.home, "gathering": ""}.get(kind, lead.home)
    place = site or building(usual or "") or casting.setting(sentence, lead)
    cast = casting.company([lead, *named], place)
    adviser.note("planner", f"{lead.name} leads it, at {place}, with {listing(cast[1:]) or 'nobody else'}.")

    people = keywords(" ".join(cast))
    topic = adviser.write("topic", sentence, lambda text: _topic(text, sentence, people), tokens=8)
    topic = topic or max(words(sentence), key=len)
    title = adviser.write("title", sentence, _title, tokens=20) or f"{lead.first_name} and the {topic}"
    adviser.note("planner", f'It is called "{title}".')
    others = tuple(each for each in named if each != lead)
    partner = pair[1] if pair else None
    return Outline(sentence, kind, title, topic, lead, doer is None, others, partner, place, tuple(cast))


def retold(story: str, person: Persona, adviser: Adviser, topic: str = "", opening: str = "") -> str:
    """In their own words, which hold the topic, or failing that in the player's."""

    def read(text: str) -> str:
        said = as_sentence(sentences(text)[0].strip('"'))
        if overlap(said, story) < (0.1 if opening else 0.4) or not keywords(topic) <= keywords(said):
            raise Unusable("it strays from the story")
        return said

    own = re.search(rf"\b{re.escape(person.first_name)}\b(?!['’]s)", story, re.IGNORECASE)
    asked = f"Story: {story}\n{person.first_name} says:"
    said = adviser.write("memory", asked, read, opening or ("I" if own else ""), tokens=48)
    return said or as_sentence(story)


def _kind(text: str) -> Kind:
    said: list[Kind] = [kind for kind in get_args(Kind) if kind in words(text.rpartition(":")[2])]
    if len(said) != 1:
        raise Unusable("it names no one kind of story")
    return said[0]


def _title(text: str) -> str:
    if re.search(r"\d", text):
        raise Unusable("it has a figure, and a small model mixes those up")
    return capitalised(phrase(max(re.split("[;:,] ", text), key=len), 10))


def _topic(text: str, sentence: str, people: frozenset[str]) -> str:
    said = keywords(phrase(text, 3)) - people
    found = [word for word in words(sentence) if keywords(word) & said]
    if not found:
        raise Unusable("it is not in the sentence")
    return found[-1]
