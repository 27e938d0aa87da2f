"""The full-depth prompt for a line: the speaker's character, what they recall, and the talk so far."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.llm.question import Prompt, Recalled
from game.mind import bonds, occasions, schedule
from game.mind.asking import Primer
from game.mind.dates import MONTHS, day_phrase, read_period, read_when
from game.mind.hearsay import is_secret, quoted, recount
from game.mind.memory import Memory
from game.mind.mind import Mind
from game.mind.spatial import place_name
from game.mind.talk import Line, Move
from game.pronouns import second_person
from game.words import as_sentence, keywords, listing, overlap, words
from game.world.clock import WEEKDAYS, spoken, weekday
from game.world.events import VISITOR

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
CANDIDATES = 60
HISTORY = 6  # earlier lines that are shown
_ASKS_AFTER = re.compile(
    r"\b(?:(?:heard?|know)(?: anything)? (?:about|of)|(?:going|coming) to|tell me about|think (?:of|about)"
    r"|see|at|enjoy|is there|was there) ((?:the|a|an|any) [\w' -]{3,40}?)"
    r"(?= (?:at|in|on|last|this|to\w+|yesterday)\b|[?.,!]|$)",
    re.IGNORECASE,
)
_REFERS_BACK = re.compile(r"\b(?:that|it|he|she|they|him|her|them|more)\W*$|^why\b", re.IGNORECASE)
_COMMON_KNOWLEDGE = (*WEEKDAYS, *MONTHS, "town news weather day moment")
_ABOUT_PLANS = re.compile(
    r"\b(?:plans?|up to|doing (?:later|today|tonight|tomorrow)|your day|schedule)\b", re.IGNORECASE
)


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

    unknown = "" if move else _unknown(mind, heard, fit)
    answering = move is not None and move.name in ("accept", "confirm", "decline")
    cue = (move.news if move else "") or heard
    if _REFERS_BACK.search(heard) and len(lines) > 1:
        cue = f"{lines[-2].text} {cue}"
    found = [] if unknown or answering else _recall(mind, cue, fit)
    facts = [*_people(mind, heard, hide), *(_fact(mind, memory) for memory, _ in found)]
    facts = list(dict.fromkeys(facts if "plan" in hide or move else [*facts, *_plans(mind, heard)]))
    notes = [second_person(" ".join(facts))[: mind.tuning.context_budget]]
    if unknown:
        notes = [f"You have never heard of {unknown}."]

    them = mind.first_name_of(listener) if listener in mind.state.bonds else "Stranger"
    turns, said = [], _character(mind, listener, them, hide)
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
        prompt = PRIMER.write(*turns, opening=f"{me}: I don't know", tokens=24, stop=".")
        return Briefing(prompt, [], f"I don't know anything about {unknown}.")
    opening = f"{me}: {move.lead if move else ''}".strip()
    prompt = PRIMER.write(*turns, opening=opening, tokens=70 if mind.deep else 42, temperature=0.4)
    return Briefing(
        prompt, [scores for _, scores in found], move.plain if move else _plainly(mind, heard, facts)
    )


def _character(mind: Mind, listener: str, them: str, hide: frozenset[str]) -> str:
    persona = mind.persona
    age = f", {persona.age}" if persona.age else ""
    about = persona.about if "reflection" in hide else mind.summary
    sound = persona.voice or ", ".join(persona.traits) or "plain"
    doing = mind.body.doing or "on your way somewhere"
    return second_person(
        f"You are {persona.name}{age}. {about[:400]} You sound {sound[:120]}. It is {weekday(mind.now)} and "
        f"you are {doing}. You are talking to {them}, {bonds.describe(mind, listener)}.\n"
    )


def _recall(mind: Mind, cue: str, fit: Callable[[Memory], bool]) -> list[tuple[Memory, Recalled]]:
    """What best fits the words, however old or slight, and beside it what is most on their mind."""
    dated = read_period(cue, mind.now) is not None

    def telling(memory: Memory) -> bool:
        routine = not memory.gist and memory.kind not in ("seed", "reflection")
        return (
            fit(memory)
            and memory.kind != "plan"
            and (not routine or dated or overlap(cue, memory.text) >= 0.5)
        )

    count = mind.tuning.retrieved if mind.deep else min(3, mind.tuning.retrieved)
    ranked = mind.recall(cue, CANDIDATES, telling)
    fitting = sorted(ranked, key=lambda each: -each[1].relevance)[: (count + 1) // 2]
    return sorted(list(dict.fromkeys([*fitting, *ranked]))[:count], key=lambda each: each[0].id)


def _plainly(mind: Mind, heard: str, facts: list[str]) -> str:
    best = max(facts, key=lambda fact: overlap(heard, fact), default="")
    if overlap(heard, best) > 0:
        return best
    if heard.endswith("?") and {"who", "job", "work", "yourself"} & set(words(heard)):
        return f"I'm {mind.name}. {mind.persona.about}"
    return f"I'm {mind.body.doing or 'on my way somewhere'} just now." if heard.endswith("?") else "I see."


def _fact(mind: Mind, memory: Memory) -> str:
    for occasion in mind.state.occasions:
        if occasion.story == memory.story and not occasion.moved:
            undecided = occasion.host == mind.name or occasion.going is None or occasion.end <= mind.now
            verdict = "" if undecided else " I am going." if occasion.going else " I am not going."
            return occasions.describe(mind, occasion) + verdict
    return recount(memory, mind.now)


def _people(mind: Mind, text: str, hide: frozenset[str]) -> list[str]:
    named = [name for name in mind.commons.named_in(text) if name in mind.state.bonds and "seed" not in hide]
    return [f"{name} is {bonds.describe(mind, name)}." for name in named]


def _plans(mind: Mind, text: str) -> list[str]:
    when = read_when(text, mind.now)
    if when and "you" in words(text) and (block := schedule.block_at(mind, when[0])):
        tense = "will" if when[0] > mind.now else "went to"
        where = "" if " at " in block.text else f" at {place_name(block.place)}"
        return [
            as_sentence(f"{day_phrase(when[0], mind.now)} at {spoken(when[0])} I {tense} {block.text}{where}")
        ]
    if _ABOUT_PLANS.search(text):
        coming = [block for block in mind.state.plan if block.end > mind.now and block.notable]
        return (
            [f"Later I will {listing(list(dict.fromkeys(block.text for block in coming))[:3])}."]
            if coming
            else []
        )
    return []


def _unknown(mind: Mind, text: str, fit: Callable[[Memory], bool]) -> str:
    """A person or an event that a question asks about and that no memory holds. Left to itself, a small
    model would make something up."""
    if not re.search(r"\?|^(?:who|what|tell|do|did|have|are|is)\b", text, re.IGNORECASE):
        return ""
    names = re.findall(r"(?<![.!?] )(?<!^)\b[A-Z][a-z]+(?: [A-Z][a-z]+)*", text)
    subjects = [*names, *(found[1] for found in _ASKS_AFTER.finditer(text))]
    if not subjects:
        return ""
    town = mind.world.town
    common = " ".join([mind.name, mind.persona.about, mind.name_of(VISITOR), town.name, *_COMMON_KNOWLEDGE])
    sources = [common, *town.places, *(memory.text for memory in mind.stream.memories if fit(memory))]
    for subject in subjects:
        wanted = keywords(subject) - {"mr", "mrs", "ms", "dr"}
        if subject not in names:
            wanted = keywords(" ".join(words(subject)[-1:])) if len(wanted) < 3 else wanted
        needed = len(wanted) if subject in names else len(wanted) // 2 + 1
        if wanted and not any(len(wanted & keywords(source)) >= needed for source in sources):
            return subject
    return ""
