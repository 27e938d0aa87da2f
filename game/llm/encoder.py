"""A small BERT, run by onnxruntime in 8 bits. Every embedding and every instinct goes through it."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open
from tokenizers import Tokenizer

Matrix = NDArray[np.float32]

LONGEST = 128  # tokens
LARGEST_FACTOR = 63  # with larger weights, the sums overflow on processors that lack VNNI
WORDS = "embeddings.word_embeddings.weight"
_FUSED = "com.microsoft"  # the domain of onnxruntime's own operators


def quantised(matrix: Matrix, largest: int) -> tuple[NDArray[np.int8], Matrix]:
    """Whole numbers, and the scale of each row."""
    scales = np.abs(matrix).max(1).clip(1e-8) / largest
    return np.rint(matrix / scales[:, None]).astype(np.int8), scales


class Weights:
    """The folder of a BERT or a RoBERTa, as it is published or with its matrices `quantised`."""

    def __init__(self, folder: Path) -> None:
        self.config = json.loads((folder / "config.json").read_bytes())
        self._file: Any = safe_open(folder / "model.safetensors", "numpy")
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        stored: Any = self._file.keys
        self.names = {name.removeprefix("roberta."): name for name in stored()}

    def read(self, name: str, rows: slice = slice(None)) -> Matrix:
        values: Matrix = self._file.get_slice(self.names[name])[rows]
        scales = f"{name}.scales"
        return values * self.read(scales, rows)[:, None] if scales in self.names else values

    def places(self) -> Matrix:
        """What is added to the token at each place in a text."""
        first = 2 if self.config["model_type"] == "roberta" else 0  # it keeps the first two for padding
        places = self.read("embeddings.position_embeddings.weight", slice(first, first + LONGEST))
        return places + self.read("embeddings.token_type_embeddings.weight", slice(1))

    def tokens(self, text: str) -> list[int]:
        """With the marks of its start and its end."""
        encoding = self._tokenizer.encode(text.encode(errors="ignore").decode())
        return list(encoding.ids[: min(sum(encoding.attention_mask), LONGEST)])


class Encoder:
    def __init__(self, weights: Weights, tuning: dict[str, Matrix] | None = None) -> None:
        """`tuning` has two thin matrices for each linear layer, whose product is added to it."""
        self.weights, self._places = weights, weights.places()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1  # the cores are the language model's
        options.log_severity_level = 3
        graph = _Graph(weights, tuning or {}).whole()
        self._session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])

    def run(self, tokens: Sequence[int], added: Matrix | float = 0) -> Matrix:
        """One vector for each token."""
        # The table of words is most of the file, so it stays on disk.
        words = np.concatenate([self.weights.read(WORDS, slice(token, token + 1)) for token in tokens])
        given = words + self._places[: len(tokens)] + added
        states: Matrix = self._session.run(None, {"given": given[None]})[0][0]
        return states


class _Graph:
    """BERT's layers as an ONNX graph. Each method adds some nodes, and gives the name of their result."""

    def __init__(self, weights: Weights, tuning: dict[str, Matrix]) -> None:
        self._weights, self._tuning = weights, tuning
        self._nodes: list[Any] = []
        self._constants: list[Any] = []

    def whole(self) -> bytes:
        state, config = self._norm("embeddings", "given"), self._weights.config
        for layer in (f"encoder.layer.{index}" for index in range(config["num_hidden_layers"])):
            parts = [
                self._linear(f"{layer}.attention.self.{each}", state) for each in ("query", "key", "value")
            ]
            heard = self._node(
                "MultiHeadAttention", *parts, domain=_FUSED, num_heads=config["num_attention_heads"]
            )
            state = self._joined(f"{layer}.attention.output", state, heard)
            wide = self._node("Gelu", self._linear(f"{layer}.intermediate.dense", state))
            state = self._joined(f"{layer}.output", state, wide)
        shape = (1, "tokens", config["hidden_size"])
        given, result = (
            helper.make_tensor_value_info(name, TensorProto.FLOAT, shape) for name in ("given", state)
        )
        graph = helper.make_graph(self._nodes, "encoder", [given], [result], self._constants)
        versions = [helper.make_opsetid("", 20), helper.make_opsetid(_FUSED, 1)]
        return bytes(helper.make_model(graph, opset_imports=versions, ir_version=9).SerializeToString())

    def _joined(self, name: str, state: str, new: str) -> str:
        return self._norm(name, self._node("Add", state, self._linear(f"{name}.dense", new)))

    def _linear(self, name: str, state: str) -> str:
        matrix = self._weights.read(f"{name}.weight")
        if self._tuning:
            matrix += self._tuning[f"{name}.outputs"] @ self._tuning[f"{name}.inputs"]
        whole, scales = quantised(matrix, LARGEST_FACTOR)
        zeros = np.zeros(len(scales), np.int8)
        bias = self._weights.read(f"{name}.bias")
        constants = (
            self._constant(whole.T),
            self._constant(scales),
            self._constant(zeros),
            self._constant(bias),
        )
        return self._node("DynamicQuantizeMatMul", state, *constants, domain=_FUSED)

    def _norm(self, name: str, state: str) -> str:
        parts = (
            self._constant(self._weights.read(f"{name}.LayerNorm.{each}")) for each in ("weight", "bias")
        )
        return self._node("LayerNormalization", state, *parts, epsilon=self._weights.config["layer_norm_eps"])

    def _node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        self._nodes.append(helper.make_node(operator, inputs, [f"node {len(self._nodes)}"], **attributes))
        return str(self._nodes[-1].output[0])

    def _constant(self, values: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(values, f"constant {len(self._constants)}"))
        return str(self._constants[-1].name)
