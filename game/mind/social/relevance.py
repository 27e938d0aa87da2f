"""What a resident knows that bears on the visitor's line, and what in it they have never come across."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import takewhile

from game.base.words import is_question, keywords, overlap, sentences, words
from game.language.pronouns import third_person
from game.language.speech import statement
from game.llm.question import Recalled
from game.mind.memory.places import named_place
from game.mind.memory.record import Memory
from game.mind.prompting import sheet
from game.mind.prompting.sheet import Fact, Hidden
from game.mind.resident import Mind
from game.mind.social.acts import Line
from game.mind.social.mentions import people_in
from game.world.events import VISITOR

CONSIDERED = 5
WORDS = 0.25  # what sharing all of a line's keywords adds to the cosine
STRONG = 0.62  # a match that is pointed out to the model, which works in whatever it is shown
REMINDING = 0.45  # one that they are reminded of, though the model has been shown it already
OWN = 0.15  # the same, for the visitor's own earlier words
PASSABLE, CERTAIN = 0.5, 0.75  # one that is given as the answer when there is no model


@dataclass(frozen=True)
class Grounds:
    considered: list[tuple[Memory, Recalled]]  # the best first
    strong: list[Fact]
    reminders: list[str]  # from the sheet, or from what the visitor said earlier in the talk
    people: list[Fact]  # the friends whom the line names
    best: Fact | None  # of those that have not just been said
    unknown: str


def find(mind: Mind, lines: Sequence[Line], hide: Hidden) -> Grounds:
    text, since = lines[-1].text, lines[0].event

    def fit(memory: Memory) -> bool:
        heard_again = memory.speaker not in ("", VISITOR) and memory.story is not None and not memory.gist
        in_this_talk = since and (memory.source or 0) >= since
        return sheet.is_open_about(memory, hide) and not heard_again and not in_this_talk

    considered = mind.recall(text, CONSIDERED, fit, asked=True)
    recalled = [sheet.of_memory(mind, memory) for memory, _ in considered if memory.kind != "plan"]
    on_sheet = sheet.facts(mind, hide, since)
    friends = [name for name in people_in(mind, text) if name in mind.persona.knows]
    people = [sheet.about_person(mind, name) for name in friends if "seed" not in hide]
    jobs = [fact for name in friends for fact in sheet.work_of(mind, name) if "seed" not in hide]
    way = sheet.about_place(mind, place) if (place := named_place(mind, text, VISITOR)) else []
    facts = {fact.text: fact for fact in (*recalled, *people, *jobs, *way, *on_sheet)}.values()
    matches = sorted(
        ((_match(mind, text, fact.text, *fact.asks), fact) for fact in facts), key=lambda each: -each[0]
    )
    if mind.commons.faculties.retrieval:  # a script's own choice stands
        matches = [(STRONG, fact) for fact in recalled[:2]] + matches
    said = [line.text for line in lines[:-1]]
    passable = [fact for match, fact in matches if _answers(text, fact, match)]
    # News of the very matter comes before whatever else mentions it.
    passable.sort(key=lambda fact: not (fact.memory and fact.memory.gist and overlap(text, fact.text) == 1))
    known = [mind.world.town.name, *said, *(fact.text for fact in (*facts, *sheet.venues(mind)))]
    return Grounds(
        considered,
        [fact for match, fact in matches[:2] if match >= STRONG],
        _reminders(mind, lines, on_sheet),
        people,
        min(passable, key=lambda fact: fact.text in said, default=None),
        _presumed(mind, text, " ".join(known)),
    )


def _answers(text: str, fact: Fact, match: float) -> bool:
    """With no model, a fact is given as it stands, so it has to cover most of what was asked."""
    return match >= CERTAIN or (match >= PASSABLE and overlap(text, " ".join([fact.text, *fact.asks])) >= 0.5)


def _reminders(mind: Mind, lines: Sequence[Line], on_sheet: list[Fact]) -> list[str]:
    """A visitor who asks about themselves is likely to mean something that they have just said."""
    text, name = lines[-1].text, mind.first_name_of(VISITOR)
    is_own = partial(mind.language.mentions_exactly, "words.own")
    said = (statement(line.text) for line in lines[:-1] if line.act.who == VISITOR)
    told = [each for each in said if is_own(each) and _match(mind, text, each) >= OWN]
    if told and lines[-1].act.verb == "ask" and is_own(text):
        # In the third person, or the model takes the visitor's "I" for its own.
        fact = " ".join(third_person(each, name) for each in told[-2:])
        return [mind.language.text("memories.told", name=name, fact=fact)]
    best = max((fact.text for fact in on_sheet), key=partial(_match, mind, text))
    return [best] if _match(mind, text, best) >= REMINDING else []


def _match(mind: Mind, text: str, *others: str) -> float:
    """By meaning and by words together."""
    return max(mind.likeness(text, each) + WORDS * overlap(text, each) for each in others)


def _presumed(mind: Mind, text: str, known: str) -> str:
    """A name, or a thing like "the regatta", that a line takes for granted and that they have no word of."""
    asked = [each for each in sentences(text) if is_question(each)]
    articles = mind.language.words("words.presuming")
    for tokens in map(str.split, asked or [text]):
        for at, token in enumerate(tokens):
            phrase = " ".join(takewhile(keywords, words(" ".join(tokens[at + 1 : at + 3]))))
            if token.lower() in articles and phrase and not overlap(phrase, known):
                return f"{token.lower()} {phrase}"
            if at and token.istitle() and keywords(token) and not overlap(token, known):
                return token.strip(",.!?")
    return ""
