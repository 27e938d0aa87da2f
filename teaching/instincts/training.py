"""Passes over the lessons, all heads together."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from game.llm.encoder import LONGEST
from game.llm.heads import Reader
from teaching.instincts.lessons import Lesson
from teaching.instincts.pupil import Pupil

BATCH = 32
RATES = {"heads": 4e-3, "marks": 2e-3, "inputs": 1e-3, "outputs": 2e-3}  # by a part of a weight's name
WARM_UP = 0.05  # of all steps
DOUBT = 0.02  # the share of each label's credit that is spread over the others, so that none is ever certain

Read = tuple[Lesson, Tensor]  # with its tokens and their marks


def train(
    pupil: Pupil, reader: Reader, passes: Iterable[Sequence[Lesson]], pace: float
) -> Iterator[tuple[float, float]]:
    """Gives the share that is done and the loss, at each step. `pace` scales the rates."""
    dice = Random(0)
    steps = [batch for lessons in passes for batch in _batches(reader, lessons, dice)]
    groups = [
        {
            "params": [each for name, each in pupil.taught.items() if part in name.split(".")],
            "lr": pace * rate,
        }
        for part, rate in RATES.items()
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / len(steps) / WARM_UP, 1 - step / len(steps))
    )
    for number, batch in enumerate(steps, 1):
        total = _loss(pupil, batch)
        total.backward()
        torch.nn.utils.clip_grad_norm_(pupil.parameters(), 1)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        yield number / len(steps), total.item()


def _batches(reader: Reader, lessons: Sequence[Lesson], dice: Random) -> list[list[Read]]:
    """Lessons of about one length go together, which saves padding."""
    read = [(each, torch.tensor(reader.read(each.text, each.other)[:LONGEST])) for each in lessons]
    read.sort(key=lambda each: len(each[1]) + 3 * dice.random())
    batches = [read[start : start + BATCH] for start in range(0, len(read), BATCH)]
    dice.shuffle(batches)
    return batches


def _loss(pupil: Pupil, batch: Sequence[Read]) -> Tensor:
    padded = pad_sequence([read for _, read in batch], batch_first=True, padding_value=-1)
    with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
        senses = pupil(padded[..., 0], padded[..., 1])
    total = torch.zeros(())
    for head, labels in pupil.labels.items():
        rows, right, hidden = [], [], []
        for row, (lesson, _) in enumerate(batch):
            wanted = lesson.labels.get(head, ())
            for rank, label in enumerate(wanted):
                rows.append(row)
                right.append(labels.index(label))
                hidden.append([each in wanted[:rank] for each in labels])
        if rows:
            scores = pupil.scores(head, senses[rows])
            scores = torch.where(torch.tensor(hidden), scores.detach().amin(1, keepdim=True), scores)
            total = total + functional.cross_entropy(
                scores, torch.tensor(right), reduction="sum", label_smoothing=DOUBT
            )
    return total / len(batch)
