"""The planner's outline of a story: its kind, its people, its place, and what they remember as it starts."""

import re
from dataclasses import dataclass
from typing import Literal

from game.base.words import as_sentence, keywords, listing, overlap, sentences, words
from game.forge.adviser import Adviser, Quiz, needed
from game.forge.casting import Casting
from game.forge.phrases import phrase
from game.lab.reports.wording import capitalised
from game.mind.persona import Persona
from game.mind.prompting.kind import Primer, Unusable
from game.world.town import Address, building

Kind = Literal["project", "gathering", "accident", "gossip"]  # only a project has a venture

# All else follows from the kind of story, so it is asked in two ways, which go wrong on different sentences.
REASONED = Primer(
    "Say what sort of story it is: project, gathering, gossip or accident.",
    (
        ("Ben tries to make his farm pay", "Running a farm takes weeks of effort: project"),
        ("A farewell dinner for Nora", "A dinner is attended by guests: gathering"),
        ("People whisper that Sid is a spy", "A secret is talked about: gossip"),
        ("Nora stands for the council", "A campaign takes weeks of effort: project"),
        ("The boiler bursts at the school", "A burst boiler needs repair: accident"),
        ("Sid reads his poems at the inn on Friday", "A reading is attended by guests: gathering"),
        ("Ada and Ben quarrel over a fence", "A quarrel is talked about: gossip"),
        ("Sid has to save for a boat by June", "Saving money takes weeks of effort: project"),
        ("Help Ada knit 20 hats before winter", "Reaching 20 hats takes weeks of effort: project"),
        ("Nora gets engaged to a sailor", "An engagement is talked about: gossip"),
    ),
)
OUTRIGHT = Quiz(
    "Is this a long-term project, a social gathering, an accident or just gossip?",
    (
        ('"A farewell dinner for Nora"', "social gathering"),
        ('"Nora stands for the council"', "long-term project"),
        ('"People whisper that Sid is a spy"', "just gossip"),
        ('"The boiler bursts at the school"', "accident"),
    ),
)
_LABELS: dict[Kind, str] = {
    "project": "long",
    "gathering": "social",
    "accident": "accident",
    "gossip": "just",
}
_OVERRULES = 0.65  # the odds at which the outright answer stands; never for a project, to which it leans
TITLE = Primer(
    "Give the story a short title.",
    (
        ("Ben tries to make his farm pay", "Ben's lean harvest"),
        ("People whisper that Sid is a spy", "The spy next door"),
    ),
)
TOPIC = Primer(
    "Give the story's one key noun.",
    (
        ("Ben's farm must pay its way by June", "farm"),
        ("People whisper that Sid is a spy", "spy"),
        ("A farewell dinner for Nora at the inn", "dinner"),
        ("Ada and Ben quarrel over a fence", "fence"),
    ),
)
MEMORY = Primer(
    "Say what the person tells the neighbours, in one sentence.",
    (
        ("Story: A rumour that Sid is a spy\nNora says:", "Sid is a spy."),
        ("Story: Ada and Ben quarrel over a fence\nBen says:", "I have quarrelled with Ada over a fence."),
        ("Story: The boiler bursts at the school\nAda says:", "The boiler has burst at the school."),
        ("Story: Sid claims he met a ghost at the mill\nSid says:", "I met a ghost at the mill."),
    ),
)
AMBITION = Primer(
    "Say what the person is trying to do.",
    (
        ("Story: The farm's first year; make it pay\nBen says:", "I am trying to make the farm pay."),
        ("Story: Nora stands for the council\nNora says:", "I am trying to get elected to the council."),
    ),
)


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
    kind = kind_of(sentence, adviser)
    site = casting.site_in(sentence) if kind == "accident" else casting.place_in(sentence)
    if kind == "accident" and site is None:
        kind = "gossip"  # it befalls nothing on the map, so it can only be talked about
    adviser.note("planner", f"Kind of story: {kind}. It needs {'a' if kind == 'project' else 'no'} venture.")

    named = casting.people_in(sentence)
    pair = casting.joined(sentence, named)
    # A project is that of whoever it names, unless it is "for" them.
    sure = kind == "accident" or (kind == "project" and not casting.is_for(sentence, named))
    doer = pair[0] if pair else casting.doer(sentence, named, sure)
    lead = doer or casting.stand_in(sentence, named, site, close=kind != "gossip")
    usual = {"project": lead.work or lead.home, "gossip": lead.home}.get(kind)
    place = site or building(usual or "") or casting.setting(sentence, lead)
    cast = casting.company([lead, *named], place)
    adviser.note("planner", f"{lead.name} leads it, at {place}, with {listing(cast[1:]) or 'nobody else'}.")

    people = keywords(" ".join(cast))
    topic = adviser.write(TOPIC, sentence, lambda text: _topic(text, sentence, people), tokens=8)
    topic = topic or max(words(sentence), key=len)
    title = adviser.write(TITLE, sentence, _title, tokens=20) or f"{lead.first_name} and the {topic}"
    adviser.note("planner", f'It is called "{title}".')
    others = tuple(each for each in named if each != lead)
    partner = pair[1] if pair else None
    return Outline(sentence, kind, title, topic, lead, doer is None, others, partner, place, tuple(cast))


def kind_of(sentence: str, adviser: Adviser) -> Kind:
    reasoned = needed(adviser.write(REASONED, sentence, _kind, tokens=30), "say what kind of story this is")
    odds = adviser.weigh(OUTRIGHT, f'"{sentence}"', list(_LABELS.values()))
    surer = (kind for kind, label in _LABELS.items() if kind != "project" and odds[label] >= _OVERRULES)
    return next(surer, reasoned)


def retold(story: str, person: Persona, adviser: Adviser, topic: str = "", aim: bool = False) -> str:
    """In their own words, which hold the topic, or failing that in the player's."""

    def read(text: str) -> str:
        said = as_sentence(sentences(text)[0].strip('"'))
        if overlap(said, story) < (0.1 if aim else 0.4) or not keywords(topic) <= keywords(said):
            raise Unusable("it strays from the story")
        return said

    own = re.search(rf"\b{re.escape(person.first_name)}\b(?!['’]s)", story, re.IGNORECASE)
    primer, opening = (AMBITION, "I am trying to") if aim else (MEMORY, "I" if own else "")
    asked = f"Story: {story}\n{person.first_name} says:"
    return adviser.write(primer, asked, read, opening, tokens=48) or as_sentence(story)


def _kind(text: str) -> Kind:
    said = [kind for kind in _LABELS if kind in words(text.rpartition(":")[2])]
    if len(said) != 1:
        raise Unusable("it names no one kind of story")
    return said[0]


def _title(text: str) -> str:
    return capitalised(phrase(re.split("[;:,] ", text)[0], 10))


def _topic(text: str, sentence: str, people: frozenset[str]) -> str:
    said = keywords(phrase(text, 3)) - people
    found = [word for word in words(sentence) if keywords(word) & said]
    if not found:
        raise Unusable("it is not in the sentence")
    return found[-1]
