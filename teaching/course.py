"""Folders of lessons, taught one after another. A stage that has been taught before is not taught again."""

import hashlib
import random
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, takewhile
from pathlib import Path

import torch

from game.base import folders
from game.base.errors import BadInput
from game.llm.adapter import Adapter
from game.llm.models import Importable
from teaching import lessons, training
from teaching.batches import Batch, batches
from teaching.lessons import Lesson
from teaching.network import Network
from teaching.tokens import Tokens

LESSONS = Path(__file__).parent / "lessons"
CORRECTIONS = sorted((Path(__file__).parent / "corrections").glob("[0-9]*"))
FIRST_RATE, LATER_RATE = 4e-4, 3e-4
REVISED = (
    0.35  # earlier lessons that are gone over again, as a share of a stage's text, so that no skill is lost
)


@dataclass(frozen=True)
class Stage:
    folder: Path
    steps: list[Batch]
    rate: float
    result: Path  # named after all that goes into it, so that an edited lesson is taught afresh


def plan(base: Importable, course: Sequence[Path], start: Path | None) -> list[Stage]:
    """`start` is an adapter to go on from."""
    tokens = Tokens(base)
    digest = hashlib.sha256(start.read_bytes() if start else base.name.encode())
    stages: list[Stage] = []
    for folder in course:
        dice, taught, is_first = random.Random(len(stages)), lessons.in_folder(folder), not (stages or start)
        if blank := next((turn for each in taught for turn in each.turns if not turn.reply), None):
            raise BadInput(
                f"A file in {folder} has no words in line {blank.line}. Write them, or rehearse it."
            )
        if not is_first:
            taught += _revision(folder, REVISED * sum(each.length for each in taught), dice)
        dice.shuffle(taught)
        steps = list(batches(taught, tokens.encode))
        digest.update(repr(steps).encode())
        result = folders.home() / "teaching" / f"{digest.hexdigest()[:16]}.safetensors"
        stages.append(Stage(folder, steps, FIRST_RATE if is_first else LATER_RATE, result))
    return stages


def _revision(folder: Path, length: float, dice: random.Random) -> list[Lesson]:
    """Some of the game's own lessons, of those that come before a folder."""
    before = takewhile(lambda each: each != folder.resolve(), (LESSONS, *CORRECTIONS))
    earlier = [lesson for each in before for lesson in lessons.in_folder(each)]
    dice.shuffle(earlier)
    return earlier[: bisect(list(accumulate(each.length for each in earlier)), length)]


def teach(
    base: Importable, stages: Sequence[Stage], start: Path | None
) -> Iterator[tuple[Stage, int, float]]:
    """Gives each step's number and loss. The last stage's result is then the adapter."""
    torch.manual_seed(0)
    network = Network(base)
    for stage in stages:
        if not stage.result.is_file():
            if start:
                network.take(Adapter.read(start))
            checkpoint = stage.result.with_suffix(".checkpoint")
            checkpoint.parent.mkdir(parents=True, exist_ok=True)
            for number, loss in training.train(network, stage.steps, stage.rate, checkpoint):
                yield stage, number, loss
            network.adapter().write(draft := checkpoint.with_suffix(".draft"))
            draft.replace(stage.result)
            checkpoint.unlink(missing_ok=True)
        start = stage.result
