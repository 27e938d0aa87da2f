"""What the benchmarks of single judgements share: their options, and putting a question to the model."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from game.llm.backend import Backend
from game.llm.connect import ModelChoice, connect
from game.llm.embedding import MiniLM
from game.llm.faithfulness import vetted
from game.llm.question import Question
from game.sim.records import Answer
from game.sim.simulation import Simulation


class Remembering(MiniLM):
    """An encoder for a benchmark that starts the same town many times, and so embeds the same texts."""

    embed = staticmethod(cache(MiniLM().embed))


@contextmanager
def paper(description: str | None) -> Iterator[tuple[list[list[str]], Backend | None]]:
    """The rows of the test set that the command names, and the model."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("rows", type=Path)
    parser.add_argument("--model")
    args = parser.parse_args()
    with connect(ModelChoice(args.model)) as model:
        yield [row.split("\t") for row in args.rows.read_text("utf-8").splitlines()], model.backend


def answer(sim: Simulation, question: Question, backend: Backend | None) -> None:
    sim.apply(Answer(question.id, backend and vetted(question, backend.ask(question))))


def settle(sim: Simulation, backend: Backend | None, *kinds: str) -> int:
    """Answers all that is waiting of these kinds, and gives how many there were."""
    count = 0
    while question := next((each for each in sim.pending.values() if each.kind in kinds), None):
        answer(sim, question, backend)
        count += 1
    return count
