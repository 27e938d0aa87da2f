"""What a reply is to rest on, and its first words where a small model would stray from it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.llm.question import Recalled
from game.mind import knowing, subjects, telling
from game.mind.hearsay import is_secret, quoted
from game.mind.lines import lead_into
from game.mind.memory import Memory
from game.mind.mind import Mind
from game.mind.talk import ANSWERING, Line, Move
from game.words import keywords, overlap

_REFERS_BACK = re.compile(r"\b(?:that|it|he|she|they|him|her|them|more)\b(?: \w+)?\W*$|^why\b", re.IGNORECASE)
_HEARD_IT = re.compile(r"\b(?:(?:have|did|do) you (?:heard?|know)|is it true)\b", re.IGNORECASE)
_TELL_ME = re.compile(r"\btell me (?:more )?about ", re.IGNORECASE)
_FAREWELL = re.compile(
    r"\b(?:(?:good)?bye|cya|see (?:you|ya)|gotta go|take care|good ?night)\b", re.IGNORECASE
)
_THEIR_PAST = re.compile(r"\b(?:how|where|when|why) (?:did|were) (?:\w+ ){,3}you\b", re.IGNORECASE)
_SOURCE = re.compile(r'^(?:[^:]{1,60}: )?"?')  # of a memory, or its day


@dataclass(frozen=True)
class Grounds:
    facts: list[str] = field(default_factory=list)
    recalled: list[Recalled] = field(default_factory=list)
    lead: str = ""
    unknown: str = ""  # what they were asked about and have never heard of


def find(mind: Mind, lines: Sequence[Line], move: Move | None, hide: frozenset[str]) -> Grounds:
    heard = lines[-1].text if lines and lines[-1].who != mind.name else ""
    present = {line.text for line in lines}
    said = " ".join(line.text for line in lines if line.who == mind.name)

    def fit(memory: Memory) -> bool:
        in_this_talk = memory.kind == "heard" and quoted(memory) in present
        return memory.kind not in hide and not is_secret(memory) and not in_this_talk

    def untold(memory: Memory) -> bool:
        return fit(memory) and overlap(memory.gist or memory.text, said) < 0.5

    if move and move.name in ANSWERING:
        return Grounds(lead=move.lead)
    if unknown := "" if move else knowing.unknown_in(mind, heard, fit):
        return Grounds(unknown=unknown)
    if _FAREWELL.search(heard) and not (move or mind.deep or knowing.is_question(heard)):
        return Grounds(lead=mind.pick("leave", ("Goodbye", "Take care", "See you around")))
    question = knowing.question_in(heard)
    whole = knowing.matter_in(heard) or len(keywords(question)) < 2
    cue = (move.news if move else "") or _TELL_ME.sub("", heard if whole else question)
    follows_up = bool(_REFERS_BACK.search(question)) and len(lines) > 1
    if follows_up:
        cue = f"{lines[-2].text} {cue}"
    found = telling.invitation_to(mind, knowing.matter_in(heard), fit) or telling.recall_for(mind, cue, fit)
    people = [] if "seed" in hide else mind.commons.named_in(heard)
    facts = [*telling.of_people(mind, people), *(telling.of_memory(mind, memory) for memory, _ in found)]

    asked = subjects.Asked(mind, question, " ".join(line.text for line in lines), hide, untold)
    point = "" if move else subjects.answer_to(asked)
    if not (point or move or people or follows_up) and knowing.is_question(question):
        apt = (memory for memory, _ in found if memory.kind == "seed" and untold(memory))
        point = next((memory for memory in apt if telling.bears_on(mind, cue, memory, telling.TELLING)), "")
    if isinstance(point, Memory):
        id, point = point.id, telling.of_memory(mind, point)
        found = mind.recall(cue, 1, lambda memory: memory.id == id) + found * mind.deep
    elif point and not mind.deep:
        found = []
    recalled = list(dict.fromkeys(scores for _, scores in found))
    if move or mind.deep:
        return Grounds(
            list(dict.fromkeys([*facts, point] if point else facts)), recalled, move.lead if move else ""
        )

    known = _answering(knowing.matter_in(heard), facts)
    if best := point or known:  # shown other memories too, a small model mixes up who did what
        hedge = ["Yes,"] * bool(not point and _HEARD_IT.search(heard)) + ["I heard"] * (" told me: " in best)
        hedge = ["Not bad."] * bool(subjects.HOW_ARE_YOU.search(question)) + hedge
        return Grounds([best], recalled, lead_into(" ".join(hedge), _first_words(best, bool(recalled))))
    if not facts and _THEIR_PAST.search(question):  # it would make one up
        return Grounds(lead="That's a story for")
    if not facts and len(lines) > 1 and knowing.is_question(question):  # it may be about their last words
        found = telling.recall_for(mind, lines[-2].text, fit)[:1]
        return Grounds([telling.of_memory(mind, memory) for memory, _ in found], [each for _, each in found])
    return Grounds(list(dict.fromkeys(facts)), recalled)


def _answering(matter: str, facts: list[str]) -> str:
    best = max(facts, key=lambda fact: overlap(matter, fact), default="")
    return best if overlap(matter, best) > 0.5 else ""


def _first_words(fact: str, remembered: bool) -> str:
    """Enough to hold the model to it, and never the whole."""
    said = (_SOURCE.sub("", fact) if remembered else fact).split()[:-1]
    return " ".join(said[: 2 if fact.startswith("I'm") else 5])
