"""Lessons as tokens, several to a step."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from game.llm import chatml
from teaching.lessons import Lesson

STEP = 900  # tokens, from which a step is full
CONTESTED = 12  # tokens of a wrong reply that are taught against

Encode = Callable[[str], list[int]]


@dataclass
class Batch:
    """A forest of tokens. Each sees its ancestors, so a wrong reply can branch off beside the right one."""

    tokens: list[int] = field(default_factory=list)
    parents: list[int] = field(default_factory=list)  # -1 for the first of a lesson
    taught: list[range] = field(default_factory=list)  # the replies
    pairs: list[tuple[range, range]] = field(default_factory=list)  # the rest of a right and a wrong reply

    def add(self, lesson: Lesson, encode: Encode) -> None:
        text, last = "", -1
        for number, turn in enumerate(lesson.turns):
            prompt = chatml.spelt_out(lesson.prompt(number))
            asked = self._grow(last, encode(prompt.removeprefix(text)))[-1]
            said = chatml.as_text(turn.reply) + chatml.END
            right = self._grow(asked, encode(said))
            text, last = prompt + said, right[-1]
            if turn.is_taught:
                self.taught.append(right)
            if turn.wrong:
                self._branch(right, encode(chatml.as_text(turn.wrong) + chatml.END))

    def _branch(self, right: range, wrong: list[int]) -> None:
        """From where the two part, since what they share is not wrong."""
        for at, (token, other) in enumerate(zip(right, wrong, strict=False)):
            if self.tokens[token] != other:
                self.pairs.append((right[at:], self._grow(self.parents[token], wrong[at : at + CONTESTED])))
                return

    def _grow(self, parent: int, tokens: list[int]) -> range:
        grown = range(len(self.tokens), len(self.tokens) + len(tokens))
        self.tokens += tokens
        self.parents += [parent, *grown[:-1]]
        return grown


def batches(lessons: Sequence[Lesson], encode: Encode) -> Iterator[Batch]:
    batch = Batch()
    for lesson in lessons:
        batch.add(lesson, encode)
        if len(batch.tokens) >= STEP and batch.taught:
            yield batch
            batch = Batch()
    if batch.taught:
        yield batch
