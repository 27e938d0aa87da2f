"""The full-depth prompt for a line: the speaker's character, what they recall, and the talk so far."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from game.llm.question import Prompt, Recalled
from game.mind import bonds, grounding
from game.mind.asking import Primer
from game.mind.knowing import is_question
from game.mind.lines import to_the_point, without_made_up_figures
from game.mind.mind import Mind
from game.mind.talk import Line, Move
from game.pronouns import second_person
from game.words import keywords, overlap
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
        ("Ben: Hello again! Nice shop. Had it long?", "Nora: Long enough to know every creak in the floor."),
    ),
)
EXAMPLE_WORDS = keywords("Nora Quill Ben creak sourdough regatta mourning")
HISTORY = 6  # earlier lines that are shown
_DENIAL_ENDS = (".", " but", " though", ";")


@dataclass(frozen=True)
class Briefing:
    prompt: Prompt
    recalled: list[Recalled]
    plain: str  # the reply with no model
    denies: bool = False  # all knowledge of what was asked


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
    grounds = grounding.find(mind, lines, move, hide)
    unknown = grounds.unknown
    notes = [second_person(" ".join(grounds.facts))[: mind.tuning.context_budget]]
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

    if unknown:  # one clause, for in a second it would start to guess
        prompt = PRIMER.write(
            *turns, opening=f"{me}: {_denial(heard, unknown)}", tokens=24, stop=_DENIAL_ENDS
        )
        return Briefing(prompt, [], f"I don't know anything about {unknown.partition(':')[0]}.", denies=True)
    opening, plain = f"{me}: {grounds.lead}".strip(), move.plain if move else _plainly(heard, grounds)
    if mind.deep:
        prompt = PRIMER.write(*turns, opening=opening, tokens=70, temperature=0.4)
    else:
        stop = "." if grounds.lead else "\n"  # a line that was led makes its point at once
        prompt = PRIMER.write(
            *turns, opening=opening, tokens=42 if grounds.lead else 36, temperature=0.2, stop=(stop,)
        )
    return Briefing(prompt, grounds.recalled, plain)


def trim(mind: Mind, prompt: Prompt, reply: str) -> str:
    """What a small model's reply to a briefing can be trusted for. Raises Unusable."""
    shown = " ".join([*prompt.turns[2 * len(PRIMER.examples) :], prompt.opening])
    return reply if mind.deep else without_made_up_figures(to_the_point(mind, reply), shown)


def _denial(heard: str, unknown: str) -> str:
    if re.search(r"\byou heard?\b", heard, re.IGNORECASE):
        return "No, I hadn't"
    return "I don't know" + " anything about" * unknown.startswith(("the ", "a ", "an "))


def _character(mind: Mind, listener: str, hide: frozenset[str]) -> str:
    persona = mind.persona
    age = f", {persona.age}" if persona.age else ""
    about = persona.about if "reflection" in hide else mind.summary
    sound = persona.voice or ", ".join(persona.traits) or "plain"
    doing = mind.body.doing or "on your way somewhere"
    them = f"{mind.first_name_of(listener)}, " * (listener in mind.state.bonds)
    return second_person(
        f"You are {persona.name}{age}. {about[:400]} You sound {sound[:120]}. It is {weekday(mind.now)} in "
        f"{mind.world.town.name} and you are {doing}. "
        f"You are talking to {them}{bonds.describe(mind, listener)}.\n"
    )


def _plainly(heard: str, grounds: grounding.Grounds) -> str:
    if grounds.facts:
        return max(grounds.facts, key=lambda fact: overlap(heard, fact))
    return "I couldn't say, offhand." if is_question(heard) else "I see."
