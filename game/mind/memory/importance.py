"""Making a memory, and judging how much it matters."""

from dataclasses import replace
from typing import Any

from game.llm.question import Question
from game.mind.instincts import Odds
from game.mind.memory.record import Memory, MemoryKind
from game.mind.prompting.judgement import Judgement
from game.mind.prompting.kind import is_certain
from game.mind.resident import Mind

# Three words are told apart far better than ten digits; their odds give the scale between.
WORTH = {"routine": 1.0, "minor": 3.0, "major": 10.0}
MINUTES = 40  # a rating can wait, so that ratings are asked in batches
SETTLING_IN = 22 * 60  # minutes over which the memories in residents' files are rated, most of them at night


def remember(
    mind: Mind, kind: MemoryKind, text: str, guess: float, like: str | None = None, **fields: Any
) -> Memory:
    """`guess` stands until the rating comes. `like` is rated in the text's place, so that a whole class of
    routine memories shares one answer; if it is empty, the guess is final."""
    commons = mind.commons
    commons.books.last_memory += 1
    if fields.get("gist") and fields.get("story") is None:
        fields["story"] = commons.books.last_memory
    named = [name for name in commons.named_in(text) if name != mind.name]
    people = tuple(dict.fromkeys([*fields.pop("people", ()), *named]))
    memory = Memory(
        commons.books.last_memory, mind.name, mind.now, kind, text, guess, people=people, **fields
    )
    vector = commons.embed(text)
    mind.stream.add(memory, vector)
    commons.written.append((memory, vector))
    if like != "":
        minutes = MINUTES + SETTLING_IN * mind.chance(text) ** 0.25 * (kind == "seed")
        RATE.put(mind, (like or text)[:240], minutes=minutes, memory=memory.id)
    return memory


def class_of_doing(mind: Mind, verb: str, activity: str) -> str:
    """What is rated in an activity's place: its verb, unless that says nothing, as in "Someone is having"."""
    vague = verb in mind.language.words("words.light_verbs")
    return mind.language.text("classes.doing", doing=activity if vague else verb)


def notice(mind: Mind, cause: str, who: str, text: str, **fields: Any) -> Memory:
    """A sight that matters, and so is an event too."""
    memory = remember(mind, "observation", text, 6, "", **fields)
    place = mind.world.place_of(mind.name)
    mind.world.emit("notice", mind.name, place, to=(who,), text=text, cause=cause, memory=memory.id)
    mind.state.unreflected += memory.importance
    return memory


def amend(mind: Mind, memory: Memory) -> None:
    """A memory is logged again, under its id, when its rating or its gist comes."""
    mind.stream.amend(memory)
    mind.commons.written.append((memory, mind.stream.vector_of(memory.id).copy()))


class Rate(Judgement[float]):
    name = "rate"
    head = "importance"
    sure = 0  # odds that are split only mean a rating in between

    def decide(self, mind: Mind, question: Question, odds: Odds) -> float:
        memory = mind.stream.get(question.about["memory"])
        first_guess = memory.importance if memory else 1.0
        if not odds:
            return first_guess
        rating = sum(WORTH[label] * share for label, share in odds.items())
        # Where the odds are all or nothing, the first guess gives the scale between the three words.
        return round((2 * rating + first_guess) / 3 if is_certain(odds) else rating, 1)

    def use(self, mind: Mind, question: Question, answer: float) -> None:
        if memory := mind.stream.get(question.about["memory"]):
            if answer != memory.importance:
                amend(mind, replace(memory, importance=answer))
            if memory.kind in ("observation", "heard"):
                mind.state.unreflected += answer


RATE = Rate()
