"""Making a memory, and asking the model how much it matters."""

from dataclasses import replace
from typing import Any

from game.llm.question import Question, Reply
from game.mind.memory.record import Memory, MemoryKind
from game.mind.prompting.kind import Choice, is_certain
from game.mind.resident import Mind

# A small model tells three words apart far better than ten digits; their odds give the scale between.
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
        mind.ask(RATE, RATE.prompt(mind, (like or text)[:240]), minutes, memory=memory.id)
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


class Rate(Choice[float]):
    name = "rate"
    reusable = True

    def read(self, mind: Mind, question: Question, reply: Reply) -> float:
        chances = self.odds(mind, question, reply)
        rating = sum(WORTH[label] * chance for label, chance in chances.items())
        if is_certain(chances):  # the first guess then gives the scale between the three words
            rating = (2 * rating + self.fall_back(mind, question)) / 3
        return round(rating, 1)

    def fall_back(self, mind: Mind, question: Question) -> float:
        memory = mind.stream.get(question.about["memory"])
        return memory.importance if memory else 1.0

    def use(self, mind: Mind, question: Question, answer: float) -> None:
        if memory := mind.stream.get(question.about["memory"]):
            if answer != memory.importance:
                amend(mind, replace(memory, importance=answer))
            if memory.kind in ("observation", "heard"):
                mind.state.unreflected += answer


RATE = Rate()
