"""Making a memory, and asking the model how much it matters."""

from typing import Any

from game.llm.question import Question, Reply
from game.mind.asking import Kind, Primer, odds
from game.mind.memory import Memory, MemoryKind
from game.mind.mind import Mind

# A small model tells three words apart far better than ten digits; their odds give the scale between.
PRIMER = Primer(
    "Rate the news: Routine, Minor or Major.",
    (
        ("Someone is sweeping.", "Routine"),
        ("The bank was robbed.", "Major"),
        ("I am knitting a scarf.", "Minor"),
        ("Someone is queuing.", "Routine"),
        ("Ben is getting married.", "Major"),
        ("Nora burned a loaf.", "Minor"),
    ),
)
WORTH = {"Routine": 1.0, "Minor": 3.0, "Major": 10.0}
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
        mind.ask(RATE, PRIMER.choose((like or text)[:240], tuple(WORTH)), minutes, memory=memory.id)
    return memory


class Rate(Kind[float]):
    name = "rate"
    reusable = True

    def read(self, mind: Mind, question: Question, reply: Reply) -> float:
        return round(sum(WORTH[label] * chance for label, chance in odds(question, reply).items()), 1)

    def fall_back(self, mind: Mind, question: Question) -> float:
        memory = mind.stream.get(question.about["memory"])
        return memory.importance if memory else 1.0

    def use(self, mind: Mind, question: Question, answer: float) -> None:
        if memory := mind.stream.get(question.about["memory"]):
            if answer != memory.importance:
                mind.commons.written.append(
                    (mind.stream.rate(memory, answer), mind.commons.embed(memory.text))
                )
            if memory.kind in ("observation", "heard"):
                mind.state.stirred += answer


RATE = Rate()
