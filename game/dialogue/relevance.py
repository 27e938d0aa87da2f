"""What a resident knows that bears on the visitor's line."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from game.base.words import is_question, keywords, overlap, sentences, words
from game.dialogue import sheet, small_talk
from game.dialogue.sheet import Fact, Hidden
from game.dialogue.talk import Line
from game.dialogue.verbs import ASK
from game.llm.question import Recalled
from game.mind import places
from game.mind.memory.record import Memory
from game.mind.mentions import people_in
from game.mind.resident import Mind
from game.world.events import VISITOR
from game.world.town import Address, building

CONSIDERED = 5
WORDS = 0.25  # what sharing all of a line's keywords adds to the cosine
CONTEXT = 0.4  # what being just like the last exchange adds, for a follow-up
BEARING, MOST = 0.33, 3  # the match from which a fact may bear on a line, and how many can
STRONG = 0.62  # one that makes up for a word in the line that they have never come across
ROUTINE = 0.2  # what a memory of no importance loses, since a day holds so many that some always match
PASSABLE, CERTAIN = 0.5, 0.75  # one that is given as the answer when there is no model
RELATED = 0.36  # or, failing those, one from their own life, which they are glad of an excuse to tell
# A fact of their own life is worded as no question would be, so it matches less well than the rest of the
# sheet. Unless it is shown, the model denies it.
TOUCHES = 0.22


@dataclass(frozen=True)
class Grounds:
    considered: list[tuple[Memory, Recalled]]  # the best first
    bearing: list[Fact]  # the best first
    own: list[Fact]  # the fact of their own life that the line touches on most, if any
    at_issue: list[Fact]  # that fact, if the line is surely about it
    plain: str  # what is said with no model
    used: list[Fact]  # by either


def find(mind: Mind, lines: Sequence[Line], hide: Hidden, since: int) -> Grounds:
    """For the last of the lines. What has been said from the event `since` on needs no recalling."""
    text = lines[-1].text

    def fit(memory: Memory) -> bool:
        heard_again = memory.speaker not in ("", VISITOR) and memory.story is not None and not memory.gist
        return sheet.is_open_about(memory, hide) and not heard_again and sheet.is_before(memory, since)

    considered = mind.recall(text, CONSIDERED, fit, asked=True)
    recalled = [sheet.of_memory(mind, memory) for memory, _ in considered if memory.kind != "plan"]
    on_sheet = [*sheet.core(mind), *sheet.facts(mind, hide, since)]
    named = [name for name in people_in(mind, text) if name in mind.world.bodies and name != VISITOR]
    friends = [name for name in named if name in mind.persona.knows]
    people = [sheet.about_person(mind, name).under("named") for name in friends if "seed" not in hide]
    people += [sheet.tie_to(mind, name).under("named") for name in named if name not in friends and not hide]
    jobs = [fact for name in friends for fact in sheet.work_of(mind, name) if "seed" not in hide]
    subject = "" if mind.commons.faculties.retrieval else small_talk.subject_of(mind, text)
    way = sheet.about_place(mind, place) if (place := _place_meant(mind, text, subject)) else []
    kin = small_talk.kin(mind) if subject == "family" and "seed" not in hide else []
    facts = (*people, *jobs, *way, *kin, *recalled, *on_sheet)
    before = " ".join(line.text for line in lines[-3:-1]) if subject in small_talk.FOLLOW_UPS else ""
    direct = _ranked((_match(mind, text, fact.text, *fact.asks), fact) for fact in facts)
    matches = _ranked((match + _follows_on(mind, before, fact), fact) for match, fact in direct)
    if mind.commons.faculties.retrieval:  # a script's own choice stands
        matches = [(STRONG, fact) for fact in recalled[:2]] + matches
    said = " ".join(line.text for line in lines[:-1])
    # Only the place that was named has its hours told, and nobody wants the same news twice.
    fresh = [(match, fact) for match, fact in matches if not (fact.memory and fact.text in said)]
    answering = small_talk.answers(subject, way if subject == "hours" else [fact for _, fact in fresh])
    if subject == "more":
        answering = _source(mind, lines)
    elif subject in small_talk.BROAD:
        answering = _of_their_life(fresh, PASSABLE)[:1] or answering
    match = _best_match(mind, lines, matches)
    bearing = _bearing([*people[:1], *answering], matches)
    plain = small_talk.reply(mind, lines, subject, answering, match)
    own, at_issue = (_of_their_life(direct, least)[:1] for least in (TOUCHES, PASSABLE))
    used = [*bearing, *own, *(fact for fact in facts if fact.text in plain)]
    return Grounds(considered, bearing, own, at_issue, plain, used)


def _source(mind: Mind, lines: Sequence[Line]) -> list[Fact]:
    """All that they can add to hearsay that they have just passed on is who told them."""
    told = [mind.stream.get(line.act.claim.memory) for line in lines[-2:-1]]
    return [sheet.source_of(mind, each) for each in told if each and each.speaker not in ("", VISITOR)]


def _place_meant(mind: Mind, text: str, subject: str) -> Address:
    """A question about opening hours that names no place is about their own shop."""
    work = building(mind.persona.work or "")
    is_own_shop = subject == "hours" and work in places.venues(mind)
    return places.named_place(mind, text, VISITOR) or (work if is_own_shop else "")


def _ranked(matches: Iterable[tuple[float, Fact]]) -> list[tuple[float, Fact]]:
    return sorted(matches, key=lambda each: -each[0])


def _of_their_life(matches: list[tuple[float, Fact]], least: float) -> list[Fact]:
    return [fact for match, fact in matches if match >= least and fact.is_own_affair]


def _best_match(mind: Mind, lines: Sequence[Line], matches: list[tuple[float, Fact]]) -> Fact | None:
    """A fact that can be given as the answer with no model, as it stands."""
    text, said = lines[-1].text, [line.text for line in lines[:-1]]
    passable = [fact for match, fact in matches if _answers(text, fact, match)]
    passable += [fact for fact in _of_their_life(matches, RELATED) if fact.text not in said]
    # News of the very matter comes before whatever else mentions it.
    passable.sort(key=lambda fact: not (fact.memory and fact.memory.gist and overlap(text, fact.text) == 1))
    known = " ".join([mind.world.town.name, *said, *(fact.text for _, fact in matches)])
    unknown = _presumed(mind, text, known) if lines[-1].act.verb is ASK else ""
    is_sure = not unknown or (matches[0][0] >= STRONG and not unknown.istitle())
    return min(passable, key=lambda fact: fact.text in said, default=None) if is_sure else None


def _bearing(first: list[Fact], matches: list[tuple[float, Fact]]) -> list[Fact]:
    """Of two facts of which one includes the other, only the better is kept."""
    weighed = _ranked((match - ROUTINE * _is_routine(fact), fact) for match, fact in matches)
    best = [fact for match, fact in weighed if match >= BEARING]
    found: list[Fact] = []
    for fact in (*first, *best):
        repeats = any(fact.text[:-1] in each.text or each.text[:-1] in fact.text for each in found)
        if len(found) < MOST and not repeats:
            found.append(fact)
    return found


def _follows_on(mind: Mind, before: str, fact: Fact) -> float:
    """A follow-up like "How long?" says little itself, so what was said just before counts too."""
    is_new = before and fact.is_own_affair and fact.text not in before
    return CONTEXT * mind.likeness(before, fact.text) if is_new else 0


def _is_routine(fact: Fact) -> bool:
    memory = fact.memory
    return (
        memory is not None and memory.kind != "seed" and not memory.gist and memory.importance < sheet.NOTABLE
    )


def _answers(text: str, fact: Fact, match: float) -> bool:
    """With no model, a fact is given as it stands, so it has to cover most of what was asked."""
    covers = overlap(text, " ".join([fact.text, *fact.asks])) >= 0.5 and not _is_routine(fact)
    return match >= CERTAIN or (match >= PASSABLE and covers)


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
