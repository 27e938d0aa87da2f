"""Making a memory, and judging how much it matters."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from game.mind.judgement import Judgement
from game.mind.memory.record import Memory, MemoryKind
from game.mind.query import Filed
from game.questions.instincts import Odds
from game.questions.reading import is_certain
from game.world.events import Noticed

if TYPE_CHECKING:
    from game.mind.resident import Mind

# Three words are told apart far better than ten digits; their odds give the scale between.
WORTH = {"routine": 1.0, "minor": 3.0, "major": 10.0}
MINUTES = 40  # a rating can wait, so that ratings are asked in batches
SETTLING_IN = 22 * 60  # minutes over which the memories in residents' files are rated, most of them at night


def remember(
    mind: Mind, kind: MemoryKind, text: str, importance: float, rated_as: str = "", **fields: Any
) -> Memory:
    """The importance is final, unless the memory is `rated_as` some text: its own, or one for a whole class
    of routine memories, which then share an answer."""
    commons = mind.commons
    commons.shared.last_memory += 1
    id = commons.shared.last_memory
    if fields.get("gist") and fields.get("story") is None:
        fields["story"] = id
    named = [name for name in commons.named_in(text) if name != mind.name]
    people = tuple(dict.fromkeys([*fields.pop("people", ()), *named]))
    memory = Memory(id, mind.name, mind.now, kind, text, importance, people=people, **fields)
    vector = commons.embed(text)
    mind.stream.add(memory, vector)
    commons.written.append((memory, vector))
    if rated_as:
        delay = SETTLING_IN * mind.chance(text) ** 0.25 if kind == "seed" else 0
        Rate(memory=id).put(mind, rated_as[:240], minutes=MINUTES + delay)
    return memory


def class_of_doing(mind: Mind, verb: str, activity: str) -> str:
    """What is rated in an activity's place: its verb, unless that says nothing, as in "Someone is having"."""
    vague = verb in mind.language.words("words.light_verbs")
    return mind.language.text("classes.doing", doing=activity if vague else verb)


def notice(mind: Mind, cause: str, who: str, text: str, **fields: Any) -> Memory:
    """Remembers a sight that matters, and so is an event too."""
    memory = remember(mind, "observation", text, 6, **fields)
    mind.world.emit(Noticed(mind.name, mind.place, to=(who,), text=text, cause=cause, memory=memory.id))
    mind.thinking.unreflected += memory.importance
    note_company(mind, memory, (body.name for body in mind.world.company(mind.name, mind.tuning.vision)))
    return memory


def note_company(mind: Mind, memory: Memory, there: Iterable[str]) -> None:
    """Notes who else was there, to whom it is something to talk over and no news."""
    if memory.story and (known := mind.known(*there)):
        mind.sightings.shared[memory.story] = list(known)


def amend(mind: Mind, memory: Memory, **changes: Any) -> Memory:
    """Changes a memory, which is logged again under its id."""
    memory = replace(memory, **changes)
    mind.stream.amend(memory)
    mind.commons.written.append((memory, mind.stream.vector_of(memory.id).copy()))
    return memory


class Rate(Judgement[float]):
    name = "rate"
    head = "importance"
    sure = 0  # odds that are split only mean a rating in between
    memory: int

    def decide(self, mind: Mind, odds: Odds) -> float:
        memory = mind.stream.get(self.memory)
        first_guess = memory.importance if memory else 1.0
        if not odds:
            return first_guess
        rating = sum(WORTH[label] * share for label, share in odds.items())
        # Where the odds are all or nothing, the first guess gives the scale between the three words.
        return round((2 * rating + first_guess) / 3 if is_certain(odds) else rating, 1)

    def use(self, mind: Mind, question: Filed, answer: float) -> None:
        if memory := mind.stream.get(self.memory):
            if answer != memory.importance:
                amend(mind, memory, importance=answer)
            if memory.kind in ("observation", "heard"):
                mind.thinking.unreflected += answer
