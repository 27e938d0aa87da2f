"""A small BERT, run from its published weights. The multilingual MiniLM comes in no other form."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

Matrix = NDArray[np.float32]
_WORDS = "embeddings.word_embeddings.weight"  # four fifths of the file, so it is read a row at a time


class Bert:
    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / "config.json").read_bytes())
        self._layers, self._heads = config["num_hidden_layers"], config["num_attention_heads"]
        file: Any = safe_open(folder / "model.safetensors", "numpy")
        self._words, names = file.get_slice(_WORDS), file.keys()
        self._weights: dict[str, Matrix] = {name: file.get_tensor(name) for name in names if name != _WORDS}

    def run(self, tokens: list[int]) -> Matrix:
        """One vector for each token."""
        state = np.concatenate([self._words[token : token + 1] for token in tokens])
        state += self._weights["embeddings.position_embeddings.weight"][: len(tokens)]
        state += self._weights["embeddings.token_type_embeddings.weight"][0]
        state = self._norm("embeddings", state)
        for layer in (f"encoder.layer.{index}" for index in range(self._layers)):
            heard = self._linear(f"{layer}.attention.output.dense", self._attend(layer, state))
            state = self._norm(f"{layer}.attention.output", state + heard)
            wide = self._linear(f"{layer}.intermediate.dense", state)
            wide *= (1 + np.tanh(0.7978846 * wide * (1 + 0.044715 * wide * wide))) / 2  # GELU
            state = self._norm(f"{layer}.output", state + self._linear(f"{layer}.output.dense", wide))
        return state

    def _attend(self, layer: str, state: Matrix) -> Matrix:
        queries, keys, values = (
            self._linear(f"{layer}.attention.self.{part}", state)
            .reshape(len(state), self._heads, -1)
            .swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        scores = queries @ keys.swapaxes(1, 2) / keys.shape[-1] ** 0.5
        shares = np.exp(scores - scores.max(-1, keepdims=True))
        heard: Matrix = (shares / shares.sum(-1, keepdims=True) @ values).swapaxes(0, 1).reshape(state.shape)
        return heard

    def _linear(self, name: str, state: Matrix) -> Matrix:
        return state @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _norm(self, name: str, state: Matrix) -> Matrix:
        plain: Matrix = (state - state.mean(-1, keepdims=True)) / np.sqrt(
            state.var(-1, keepdims=True) + 1e-12
        )
        return plain * self._weights[f"{name}.LayerNorm.weight"] + self._weights[f"{name}.LayerNorm.bias"]
