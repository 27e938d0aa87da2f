"""The full-depth prompt for a line: the speaker's character, what they recall, and the talk so far."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from game.llm.question import Prompt, Recalled
from game.mind import bonds, knowing, telling
from game.mind.asking import Primer
from game.mind.hearsay import is_secret, quoted
from game.mind.lines import lead_into
from game.mind.memory import Memory
from game.mind.mind import Mind
from game.mind.talk import Line, Move
from game.pronouns import second_person
from game.words import keywords, overlap, words
from game.world.clock import weekday

PRIMER = Primer(
    "Play a townsperson. Reply in character, in one short sentence or two, using only what you know.",
    (
        (
            "You are Nora Quill, 51. A baker who distrusts gadgets. You sound wry. "
            "You are talking to Ben, your friend.\n"
            "Your sourdough starter died. Your sister lives abroad.\n"
            "Ben: How are things?",
            "Nora: I'm in mourning, Ben. My sourdough starter died.",
        ),
        (
            "You have never heard of the regatta.\nBen: Are you going to the regatta?",
            "Nora: What regatta? That's the first I've heard of it.",
        ),
    ),
)
EXAMPLE_WORDS = keywords("Nora Quill Ben sourdough regatta mourning")
HISTORY = 6  # earlier lines that are shown
_REFERS_BACK = re.compile(r"\b(?:that|it|he|she|they|him|her|them|more)\W*$|^why\b", re.IGNORECASE)
_YES_OR_NO = re.compile(r"\b(?:(?:have|did|do) you (?:heard?|know)|is it true)\b", re.IGNORECASE)
_FIRST_WORDS = re.compile(r"^(?:[^:]{1,60}: )?\"?(\S+(?: \S+){,2})")  # after its source or its day


@dataclass(frozen=True)
class Briefing:
    prompt: Prompt
    recalled: list[Recalled]
    plain: str  # the reply with no model


def brief(
    mind: Mind,
    listener: str,
    lines: Sequence[Line],
    move: Move | None = None,
    hide: frozenset[str] = frozenset(),
) -> Briefing:
    """Changes nothing. What varies least comes first, so that the server has already read it."""
    me = mind.persona.first_name
    heard = lines[-1].text if lines and lines[-1].who != mind.name else ""
    present = {line.text for line in lines}

    def fit(memory: Memory) -> bool:
        in_this_talk = memory.kind == "heard" and quoted(memory) in present
        return memory.kind not in hide and not is_secret(memory) and not in_this_talk

    unknown = "" if move else knowing.unknown_in(mind, heard, fit)
    answering = move is not None and move.name in ("accept", "confirm", "decline")
    cue = (move.news if move else "") or heard
    if _REFERS_BACK.search(heard) and len(lines) > 1:
        cue = f"{lines[-2].text} {cue}"
    found = [] if unknown or answering else telling.recall_for(mind, cue, fit)
    facts = [*telling.of_people(mind, heard, hide), *(telling.of_memory(mind, memory) for memory, _ in found)]
    if not (move or "plan" in hide):
        facts += [plan for plan in telling.of_plans(mind, heard) if not any(plan in fact for fact in facts)]
    facts = list(dict.fromkeys(facts))
    lead = move.lead if move else ""
    matter = "" if move or mind.deep else knowing.matter_in(heard)
    if best := _answering(matter, facts):
        # Shown other memories too, a small model mixes up who did what.
        hedge = ["Yes,"] * bool(_YES_OR_NO.search(heard)) + ["I heard"] * (" told me: " in best)
        facts, lead = [best], lead_into(mind, " ".join(hedge), _FIRST_WORDS.findall(best)[0])
    notes = [second_person(" ".join(facts))[: mind.tuning.context_budget]]
    if unknown:
        notes = [f"You have never heard of {unknown}."]

    them = mind.first_name_of(listener) if listener in mind.state.bonds else "Q"
    turns, said = [], _character(mind, listener, hide)
    for line in lines[-HISTORY - 1 : -1] if heard else lines[-HISTORY:]:
        if line.who == mind.name:
            turns += [said.strip() or "...", f"{me}: {line.text[:200]}"]
            said = ""
        else:
            said += f"{them}: {line.text[:200]}\n"
    notes += [f"{them}: {heard[:500]}"] * bool(heard)
    if move:
        notes.append(f"({me} {move.direction}" + (f' {them}: "{move.news}")' if move.news else ")"))
    turns.append(said + "\n".join(filter(None, notes)))

    if unknown:  # one sentence, for in a second it would start to guess
        prompt = PRIMER.write(*turns, opening=f"{me}: {_denial(heard, unknown)}", tokens=24, stop=".")
        return Briefing(prompt, [], f"I don't know anything about {unknown.partition(':')[0]}.")
    opening, tokens = f"{me}: {lead}".strip(), 70 if mind.deep else 42
    prompt = PRIMER.write(*turns, opening=opening, tokens=tokens, temperature=0.4, stop="." if best else "\n")
    return Briefing(
        prompt, [scores for _, scores in found], move.plain if move else _plainly(mind, heard, facts)
    )


def _denial(heard: str, unknown: str) -> str:
    if re.search(r"\byou heard?\b", heard, re.IGNORECASE):
        return "No, I hadn't"
    return "I don't know" + " anything about" * unknown.startswith(("the ", "a ", "an "))


def _answering(matter: str, facts: list[str]) -> str:
    best = max(facts, key=lambda fact: overlap(matter, fact), default="")
    return best if overlap(matter, best) > 0.5 else ""


def _character(mind: Mind, listener: str, hide: frozenset[str]) -> str:
    persona = mind.persona
    age = f", {persona.age}" if persona.age else ""
    about = persona.about if "reflection" in hide else mind.summary
    sound = persona.voice or ", ".join(persona.traits) or "plain"
    doing = mind.body.doing or "on your way somewhere"
    them = f"{mind.first_name_of(listener)}, " * (listener in mind.state.bonds)
    return second_person(
        f"You are {persona.name}{age}. {about[:400]} You sound {sound[:120]}. It is {weekday(mind.now)} and "
        f"you are {doing}. You are talking to {them}{bonds.describe(mind, listener)}.\n"
    )


def _plainly(mind: Mind, heard: str, facts: list[str]) -> str:
    best = max(facts, key=lambda fact: overlap(heard, fact), default="")
    if overlap(heard, best) > 0:
        return best
    if heard.endswith("?") and {"who", "job", "work", "yourself"} & set(words(heard)):
        return f"I'm {mind.name}. {mind.persona.about}"
    return f"I'm {mind.body.doing or 'on my way somewhere'} just now." if heard.endswith("?") else "I see."
