"""Tunes an encoder from its lessons, and writes what it has learnt into assets/encoder.

python -m teaching.instincts                # the instincts
python -m teaching.instincts --rewordings   # the check that a rewording keeps its meaning
"""

import argparse
import shutil
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from zlib import crc32

import torch
from safetensors.numpy import load_file, save_file

from game.base.errors import SmallvilleError
from game.llm import embedding, faithfulness, hub
from game.llm.encoder import LARGEST_FACTOR, LONGEST, WORDS, Weights, quantised
from game.llm.heads import Heads, Reader
from teaching.instincts import lessons, training, variations
from teaching.instincts.lessons import Lesson
from teaching.instincts.pupil import Pupil

BASE = "sentence-transformers/all-MiniLM-L6-v2"
HELD_OUT = 20  # one text in so many is kept back, to be examined on


@dataclass(frozen=True)
class Course:
    lessons: Path
    encoder: Path
    result: Path
    vary: Callable[[Sequence[Lesson], Random], list[Lesson]]
    passes: int
    pace: float


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rewordings", action="store_true")
    here = Path(__file__).parent
    if parser.parse_args().rewordings:
        hub.fetch(faithfulness.REPOSITORY, embedding.FILES, folder := faithfulness.folder())
        teach(Course(here / "rewordings", folder, faithfulness.TUNING, variations.reworded, 3, 0.35))
    else:
        if not (embedding.SHIPPED / "model.safetensors").is_file():
            shrink_base(embedding.SHIPPED)
        teach(
            Course(here / "lessons", embedding.SHIPPED, embedding.INSTINCTS, variations.loosely_typed, 8, 1)
        )


def teach(course: Course) -> None:
    torch.manual_seed(0)
    written, weights, dice = lessons.in_folder(course.lessons), Weights(course.encoder), Random(0)
    pupil = Pupil(weights, lessons.labels_of(written))
    taught = [each for each in written if not is_held_out(each)]
    passes = [course.vary(taught, dice) for _ in range(course.passes)]
    for step, (done, loss) in enumerate(training.train(pupil, Reader(weights), passes, course.pace)):
        if step % 100 == 0:
            print(f"{done:.0%}, loss {loss:.2f}", flush=True)
    pupil.write(course.result)
    examine(Heads(weights, course.result), course.vary(list(filter(is_held_out, written)), dice))


def is_held_out(lesson: Lesson) -> bool:
    return crc32(lesson.text.encode()) % HELD_OUT == 0


def shrink_base(folder: Path) -> None:
    """Downloads the encoder, and stores it in a quarter of the room."""
    with TemporaryDirectory() as download:
        hub.fetch(BASE, embedding.FILES, Path(download))
        shutil.copytree(download, folder, ignore=shutil.ignore_patterns(".*"), dirs_exist_ok=True)
    kept: dict[str, Any] = {}
    for name, values in load_file(folder / "model.safetensors").items():
        if name == WORDS or (name.startswith("encoder") and values.ndim == 2):
            kept[name], kept[f"{name}.scales"] = quantised(values, 127 if name == WORDS else LARGEST_FACTOR)
        elif not name.startswith("pooler") and not name.endswith("position_ids"):
            kept[name] = values[:LONGEST] if "position" in name else values
    save_file(kept, folder / "model.safetensors")


def examine(taught: Heads, paper: Sequence[Lesson]) -> None:
    """Prints each mistake on the lessons that were kept back, and each head's score."""
    asked, right = Counter[str](), Counter[str]()
    for lesson in paper:
        for head, (label, *_) in lesson.labels.items():
            odds = taught.odds(head, lesson.text, lesson.other) or {"too long": 1.0}
            answer = max(odds, key=odds.__getitem__)
            asked[head] += 1
            right[head] += answer == label
            if answer != label:
                print(
                    f"{head}: {label}, taken as {answer} ({odds[answer]:.2f}): {lesson.text} {lesson.other}"
                )
    print(", ".join(f"{head} {right[head]} of {count}" for head, count in sorted(asked.items())))


if __name__ == "__main__":
    try:
        main()
    except SmallvilleError as error:
        sys.exit(str(error))
