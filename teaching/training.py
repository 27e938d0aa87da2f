"""One pass over some batches, which can be broken off and taken up again."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor
from torch.nn import functional

from teaching.batches import Batch
from teaching.network import Network, attended

WARM_UP = 4  # steps
PREFERENCE = 0.5  # how much beating a wrong reply counts, beside learning the right one
SHARPNESS = 2.0  # of that contest, for each nat a token between the two
SAVE_EVERY = 5  # steps


def train(
    network: Network, steps: Sequence[Batch], rate: float, checkpoint: Path
) -> Iterator[tuple[int, float]]:
    """Gives the number and the loss of each step. It goes on from the checkpoint, if there is one."""
    optimiser = torch.optim.AdamW(network.parameters(), rate, betas=(0.9, 0.98), weight_decay=0, fused=True)
    done = _restore(network, optimiser, checkpoint) if checkpoint.is_file() else 0
    for number, batch in enumerate(steps[done:], done + 1):
        optimiser.param_groups[0]["lr"] = rate * min(number / WARM_UP, 1.05 - number / len(steps), 1)
        total = loss(network, batch)
        total.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimiser.step()
        optimiser.zero_grad()
        if number % SAVE_EVERY == 0:
            _save(network, optimiser, checkpoint)
        yield number, total.item()


def loss(network: Network, batch: Batch) -> Tensor:
    sees = torch.eye(len(batch.tokens), dtype=torch.bool)
    for token, parent in enumerate(batch.parents):
        if parent >= 0:
            sees[token] |= sees[parent]
    replies = list(dict.fromkeys([*batch.taught, *(reply for pair in batch.pairs for reply in pair)]))
    scored = [token for reply in replies for token in reply]
    tokens, before = torch.tensor(batch.tokens), torch.tensor(batch.parents)
    mask = sees.to(network.words).log()  # nought where it sees, and otherwise minus infinity
    logits = network(tokens, sees.sum(1) - 1, lambda _, q, k, v: attended(q, k, v, mask), before[scored])
    each = functional.cross_entropy(logits, tokens[scored].to(logits.device), reduction="none")
    surprise = dict(zip(replies, each.split([len(reply) for reply in replies]), strict=True))
    total = torch.cat([surprise[reply] for reply in batch.taught]).mean()
    for right, wrong in batch.pairs:
        behind = surprise[right].mean() - surprise[wrong].mean()
        total = total + PREFERENCE * functional.softplus(SHARPNESS * behind) / len(batch.taught)
    return total


def _save(network: Network, optimiser: torch.optim.Optimizer, checkpoint: Path) -> None:
    tensors = {
        f"{name}:{key}": value
        for name, weight in network.named_parameters()
        for key, value in (optimiser.state[weight] | {"weight": weight.detach()}).items()
    }
    save_file(tensors, draft := checkpoint.with_suffix(".draft"))
    draft.replace(checkpoint)


def _restore(network: Network, optimiser: torch.optim.Optimizer, checkpoint: Path) -> int:
    """Gives the number of steps that it holds."""
    weights = dict(network.named_parameters())
    for label, value in load_file(checkpoint, str(network.words.device)).items():
        name, _, key = label.partition(":")
        optimiser.state[weights[name]][key] = value.clone()
    for weight, state in optimiser.state.items():
        weight.data.copy_(state.pop("weight"))
    return int(state["step"])
