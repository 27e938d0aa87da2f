"""The encoder in PyTorch, with what teaching adds: a LoRA on each linear layer, the marks, and the heads."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn import functional

from game.llm.encoder import WORDS, Weights
from game.llm.heads import MARKS

ROOM = 12288  # the rank times the encoder's width, which keeps the file under 3 MB
DROPOUT = 0.05


class Pupil(nn.Module):
    def __init__(self, weights: Weights, labels: Mapping[str, Sequence[str]]) -> None:
        super().__init__()
        self.labels, self._config = labels, weights.config
        self._places = torch.from_numpy(weights.places())
        names = sorted(name for name in weights.names if not name.endswith(".scales"))
        self._frozen = {name: torch.from_numpy(weights.read(name)) for name in names}
        size = self._config["hidden_size"]
        rank = ROOM // size
        # By the name that the game reads each under, which a module's name cannot be.
        self.taught = {"marks": nn.Parameter(torch.zeros(2 * MARKS, size))}
        for name, matrix in self._frozen.items():
            if name.startswith("encoder") and matrix.ndim == 2:
                layer, (outputs, inputs) = name.removesuffix(".weight"), matrix.shape
                self.taught[f"{layer}.inputs"] = nn.Parameter(torch.randn(rank, inputs) / inputs**0.5)
                self.taught[f"{layer}.outputs"] = nn.Parameter(torch.zeros(outputs, rank))
        for head, some in labels.items():
            self.taught[f"heads.{head}.weight"] = nn.Parameter(torch.zeros(len(some), 2 * size))
            self.taught[f"heads.{head}.bias"] = nn.Parameter(torch.zeros(len(some)))
        self.all_taught = nn.ParameterList(self.taught.values())

    def forward(self, tokens: Tensor, marks: Tensor) -> Tensor:
        """The sense of each text. The shorter ones are padded with -1."""
        state = self._frozen[WORDS][tokens] + self.taught["marks"][marks]
        state = self._norm("embeddings", state + self._places[: tokens.shape[1]])
        real = tokens >= 0
        for layer in (f"encoder.layer.{index}" for index in range(self._config["num_hidden_layers"])):
            queries, keys, values = (
                self._linear(f"{layer}.attention.self.{part}", state)
                .unflatten(2, (self._config["num_attention_heads"], -1))
                .transpose(1, 2)
                for part in ("query", "key", "value")
            )
            heard = functional.scaled_dot_product_attention(queries, keys, values, real[:, None, None])
            state = self._joined(f"{layer}.attention.output", state, heard.transpose(1, 2).flatten(2))
            wide = functional.gelu(self._linear(f"{layer}.intermediate.dense", state))
            state = self._joined(f"{layer}.output", state, wide)
        mean = (state * real[..., None]).sum(1) / real.sum(1, keepdim=True)
        return torch.cat([mean, state.masked_fill(~real[..., None], -torch.inf).amax(1)], 1).float()

    def scores(self, head: str, senses: Tensor) -> Tensor:
        return functional.linear(
            senses, self.taught[f"heads.{head}.weight"], self.taught[f"heads.{head}.bias"]
        )

    def write(self, path: Path) -> None:
        halves = {name: values.detach().half() for name, values in self.taught.items()}
        save_file(halves, path, {"labels": json.dumps(self.labels)})

    def _linear(self, name: str, state: Tensor) -> Tensor:
        thin = functional.linear(state, self.taught[f"{name}.inputs"])
        known = functional.linear(state, self._frozen[f"{name}.weight"], self._frozen[f"{name}.bias"])
        return known + functional.linear(thin, self.taught[f"{name}.outputs"])

    def _joined(self, name: str, state: Tensor, new: Tensor) -> Tensor:
        return self._norm(name, state + functional.dropout(self._linear(f"{name}.dense", new), DROPOUT))

    def _norm(self, name: str, state: Tensor) -> Tensor:
        weight, bias = (self._frozen[f"{name}.LayerNorm.{each}"] for each in ("weight", "bias"))
        return functional.layer_norm(state, weight.shape, weight, bias, self._config["layer_norm_eps"])
