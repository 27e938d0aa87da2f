"""Has the pupil answer each turn whose R line has no words yet, and writes its answers in as P lines.

python -m teaching.rehearse mylessons --adapter pirates.safetensors
"""

import argparse
import sys
from collections.abc import Generator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import torch
from torch import Tensor

from game.base.errors import SmallvilleError
from game.llm import chatml, library, models
from game.llm.adapter import Adapter
from teaching import lessons
from teaching.lessons import Lesson
from teaching.network import Layer, Network, attended
from teaching.tokens import Tokens

AT_ONCE = 1500  # tokens that are read in one pass


@dataclass
class _Sitting:
    """One lesson that is being answered."""

    script: Generator[list[int], int, None]
    unread: list[int]
    read: int = 0
    kept: dict[Layer, tuple[Tensor, Tensor]] = field(default_factory=dict)  # the keys and values so far

    def attend(self, layer: Layer, queries: Tensor, *new: Tensor) -> Tensor:
        old = self.kept.get(layer) or tuple(each[:, :0] for each in new)
        keys, values = (torch.cat(pair, 1) for pair in zip(old, new, strict=True))
        self.kept[layer] = keys, values
        sees = queries.new_ones(queries.shape[1], keys.shape[1]).tril(self.read)
        return attended(queries, keys, values, sees.log())


def _script(lesson: Lesson, tokens: Tokens, said: dict[int, str]) -> Generator[list[int], int, None]:
    """Gives the tokens to read, and is sent the likeliest to follow. The pupil sees its own replies."""
    turns, text = list(lesson.turns), ""
    for number, turn in enumerate(turns):
        if turn.reply:
            continue
        prompt = replace(lesson, turns=tuple(turns)).prompt(number)
        whole, reply = chatml.spelt_out(prompt), list[int]()
        token = yield tokens.encode(whole.removeprefix(text))
        while token != tokens.end and len(reply) < prompt.max_tokens:
            reply.append(token)
            token = yield [token]
        said[turn.line] = " ".join(tokens.decode(reply).split()) or "…"
        turns[number], text = replace(turn, reply=said[turn.line]), whole + chatml.as_text(said[turn.line])


@torch.inference_mode()
def answer(network: Network, drafts: Sequence[Lesson]) -> list[dict[int, str]]:
    """Each lesson's replies, by line number. All are written together, which takes little longer than one."""
    tokens, answers = Tokens(network.base), [dict[int, str]() for _ in drafts]
    scripts = (_script(lesson, tokens, said) for lesson, said in zip(drafts, answers, strict=True))
    sittings = [_Sitting(script, next(script, [])) for script in scripts]
    while sittings := [each for each in sittings if each.unread]:
        counts = torch.tensor([len(each.unread) for each in sittings]).cumsum(0)
        going = sittings[: max(1, int((counts <= AT_ONCE).sum()))]
        for sitting, token in zip(going, _following(network, going), strict=True):
            sitting.read += len(sitting.unread)
            try:
                sitting.unread = sitting.script.send(token)
            except StopIteration:
                sitting.unread = []
    return answers


def _following(network: Network, sittings: list[_Sitting]) -> list[int]:
    counts = [len(each.unread) for each in sittings]

    def attend(layer: Layer, *heads: Tensor) -> Tensor:
        parts = zip(sittings, *(each.split(counts, 1) for each in heads), strict=True)
        return torch.cat([sitting.attend(layer, *own) for sitting, *own in parts], 1)

    unread = torch.tensor([token for each in sittings for token in each.unread])
    positions = torch.cat([each.read + torch.arange(len(each.unread)) for each in sittings])
    return list(network(unread, positions, attend, torch.tensor(counts).cumsum(0) - 1).argmax(-1).tolist())


def rehearse(network: Network, folder: Path) -> None:
    drafts = [(path, lesson) for path in lessons.files(folder) for lesson in lessons.in_file(path)]
    texts = {path: path.read_text("utf-8-sig").splitlines() for path, _ in drafts}
    for (path, _), said in zip(drafts, answer(network, [lesson for _, lesson in drafts]), strict=True):
        for number, reply in said.items():
            texts[path][number - 1] = f"P{texts[path][number - 1].strip()[1:]} {reply}"
    for path, lines in texts.items():
        path.write_text("\n".join([*lines, ""]), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--adapter", type=Path, default=models.ADAPTER, help="by default, the game's own")
    args = parser.parse_args()
    pupil = models.taught_by(args.adapter)
    lessons.in_folder(args.folder)  # so that a mistake is found before a long download
    library.download(pupil, lambda *_: None)
    network = Network(pupil)
    network.take(Adapter.read(args.adapter))
    rehearse(network, args.folder)


if __name__ == "__main__":
    try:
        main()
    except SmallvilleError as error:
        sys.exit(str(error))
