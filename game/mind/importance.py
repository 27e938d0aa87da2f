"""Making a memory, and asking the model how much it matters."""

from typing import Any

from game.llm.question import Question, Reply
from game.mind.asking import Kind, Primer, odds
from game.mind.memory import Memory, MemoryKind
from game.mind.mind import Mind

PRIMER = Primer(
    "Rate how big a piece of news this is in a small town, from 1 (routine) to 9 (huge).",
    (
        ("Someone is sweeping.", "1"),
        ("The bank was robbed.", "9"),
        ("I am knitting a scarf.", "3"),
        ("Ben is getting married.", "8"),
        ("The gate is muddy.", "2"),
        ("Nora lost her best customer.", "5"),
    ),
)
DIGITS = tuple("123456789")
# A small model's expected digit keeps to the middle of the scale. These two are stretched to 1 and 10.
SQUEEZED = (1.8, 6.6)
MINUTES = 40  # a rating can wait, so that ratings are asked in batches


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
        minutes = MINUTES * (1 + 4 * mind.chance(text) if kind == "seed" and guess < 7 else 1)
        mind.ask(RATE, PRIMER.choose((like or text)[:240], DIGITS), minutes, memory=memory.id)
    return memory


class Rate(Kind[float]):
    name = "rate"
    reusable = True

    def read(self, mind: Mind, question: Question, reply: Reply) -> float:
        expected = sum(int(digit) * chance for digit, chance in odds(question, reply).items())
        low, high = SQUEEZED if reply.odds and not mind.deep else (1, 9)
        return round(min(10.0, max(1.0, 1 + 9 * (expected - low) / (high - low))), 1)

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
