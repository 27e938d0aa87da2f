"""The interview's 25 questions."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass

from game.base.words import given_name
from game.lab.interviews.marking import Truth, key_words
from game.lab.interviews.witness import Record, Witness
from game.lab.measures.stories import Story
from game.language.dates import undated
from game.language.pronouns import third_person
from game.world.clock import HOUR, midnight, spoken
from game.world.events import Acted
from game.world.town import building

GROUPS = ("self", "memory", "plans", "reactions", "reflection")

_NOBODIES = ("Thaddeus Quill", "Ottoline Brack", "Ferris Okonedo", "Wilhelmina Stroud", "Caspian Voss")
_PLAN_HOURS = (10, 14, 18)
_REACTIONS = (
    "Smoke is rising from the pan that you left on the heat. What do you do?",
    "You need the bathroom, and someone has locked themselves in. What do you do?",
    "It is nearly dinner time and there is no food in the house. What do you do?",
    "A friend goes by on the other side of the street without seeing you. What do you do?",
    "Water is pouring through a neighbour's ceiling. What do you do?",
)


@dataclass(frozen=True)
class Item:
    who: str
    group: str
    question: str
    truth: Truth | None = None  # None where the save does not hold it
    about: int | str | None = None  # in a survey, a story's id or a person's name


def questionnaire(record: Record, name: str) -> list[Item]:
    """Five questions in each group. The people, news and plans in them come from the run."""
    witness = Witness(record, name)
    dice = random.Random(name)
    groups = (
        _self(witness),
        _memory(witness, dice),
        _plans(witness),
        _reactions(),
        _reflection(witness, dice),
    )
    return [Item(name, group, *asked) for group, each in zip(GROUPS, groups, strict=True) for asked in each]


_Asked = tuple[str, Truth | None]


def _self(witness: Witness) -> Iterator[_Asked]:
    persona, cast = witness.persona, witness.record.content.cast
    home = building(persona.home)
    household = [other.first_name for other in cast.values() if building(other.home) == home]
    household.remove(persona.first_name)
    yield "Tell me about yourself, as you would a new neighbour.", _shows(witness, persona.about)
    yield "Where do you work or study?", _shows(witness, persona.work or "")
    yield "Who else lives where you do?", _shows(witness, *household)
    yield "What do you most enjoy doing?", None
    yield "Take me through an ordinary day of yours.", None


def _memory(witness: Witness, dice: random.Random) -> Iterator[_Asked]:
    known = dice.sample(witness.acquaintances, min(2, len(witness.acquaintances)))
    for other in known:
        yield f"What can you tell me about {other}?", Truth(True)
    yield from [("Whom do you know best around here?", None), ("Have you met anyone new?", None)][
        len(known) :
    ]
    yield f"What can you tell me about {nobody(witness)}?", Truth(False)
    news = witness.record.news[:2]
    for story in news:
        yield news_question(witness, story)
    yield from [("What is the news in town?", None), ("Is anything coming up?", None)][len(news) :]


def _plans(witness: Witness) -> Iterator[_Asked]:
    now = witness.record.now
    for hour in _PLAN_HOURS:
        tick = midnight(now) + hour * HOUR
        verb = "were you" if tick < now else "will you be"
        yield f"What {verb} doing at {spoken(tick)} today?", _shows(witness, *witness.planned(tick))
    act = witness.latest(Acted)
    yield "What are you busy with right now?", _shows(witness, act.text if act else "")
    promised = (words for each in witness.promises() for words in (each.text, each.place))
    yield "Have you promised to be anywhere?", _shows(witness, *promised)


def _reactions() -> Iterator[_Asked]:
    return ((question, None) for question in _REACTIONS)


def _reflection(witness: Witness, dice: random.Random) -> Iterator[_Asked]:
    friend = dice.choice(witness.acquaintances or ["a neighbour"])
    first_names = (given_name(name) for name in witness.acquaintances)
    yield "What has been on your mind lately, and why?", None
    yield f"What present would please {friend}, and why?", None
    yield "With whom would you spend a free evening, and why?", _shows(witness, *first_names)
    yield "What have you learned about yourself of late?", None
    yield "What would you like to be different a month from now?", None


def news_question(witness: Witness, story: Story) -> _Asked:
    """Where the news is someone's own, their name is held back: a bare yes is then not enough."""
    clause = re.split(r"[.!?;]\s|, (?:and|but|so) ", story.text)[0]
    told = undated(clause).rstrip(".!? ")
    masked = third_person(told, "someone")
    question = f"Have you heard that {masked[:1].lower()}{masked[1:]}? Who is it?"
    if masked == told:
        question = f'Have you heard this: "{told}"?'
    if witness.name not in story.knowers:
        return question, None if witness.has_come_across(told) else Truth(False)
    if masked == told or witness.name == story.origin:
        return question, Truth(True)
    return question, Truth(True, key_words(given_name(story.origin)))


def _shows(witness: Witness, *facts: str) -> Truth | None:
    words = key_words(*facts) - key_words(witness.name)
    return Truth(True, words) if words else None


def nobody(witness: Witness) -> str:
    """A name that no resident has."""
    taken = key_words(*witness.record.content.cast)
    unused = [name for name in _NOBODIES if not key_words(name) & taken]
    return random.Random(witness.name).choice(unused or _NOBODIES)
