"""Text as a direction, so that memories can be found by meaning."""

import hashlib
import re
import unicodedata
from functools import cached_property, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from game import folders
from game.errors import ModelError
from game.words import keywords, words

SIZE = 384
MINILM = "Xenova/all-MiniLM-L6-v2"
MINILM_FILES = ("tokenizer.json", "onnx/model_quantized.onnx")

Vector = NDArray[np.float32]

# Chinese and Japanese leave no spaces, so each of their characters counts as a word.
_UNSPACED = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]")


class Embedder(Protocol):
    @property
    def name(self) -> str: ...

    def embed(self, text: str) -> Vector:
        """Of unit length, and unchanged by being stored as float16."""


class HashedWords:
    """Texts are alike when they share words. Needs no download."""

    name = "hashed-words"

    def embed(self, text: str) -> Vector:
        spaced = _UNSPACED.sub(r" \g<0> ", unicodedata.normalize("NFKC", text))
        telling = keywords(spaced) or words(spaced) or [""]
        return _storable(np.sum([_direction(stem) for stem in telling], axis=0))


class MiniLM:
    name = "all-MiniLM-L6-v2"

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def embed(self, text: str) -> Vector:
        tokenizer, session = self._loaded
        encoding = tokenizer.encode(text.encode(errors="ignore").decode())
        unpadded = encoding.ids[: sum(encoding.attention_mask)]  # the tokenizer cuts or pads to 128
        tokens = np.array([unpadded], dtype=np.int64)
        feed = {
            "input_ids": tokens,
            "attention_mask": np.ones_like(tokens),
            "token_type_ids": np.zeros_like(tokens),
        }
        return _storable(session.run(None, feed)[0][0].mean(axis=0))

    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        try:
            import onnxruntime
            from tokenizers import Tokenizer
        except ImportError as error:
            raise ModelError(
                f"The embedding model cannot be run ({error}).",
                "On Windows, install Microsoft's Visual C++ Redistributable. "
                f"To do without the model, delete {self._folder}.",
            ) from error

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1  # the cores are the language model's
        options.log_severity_level = 3
        words, weights = (str(self._folder / name) for name in MINILM_FILES)
        try:
            tokenizer = Tokenizer.from_file(words).compile()
            session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])
        except Exception as error:  # neither library has a class for a damaged file
            raise ModelError(
                f"The embedding model in {self._folder} is damaged.",
                "Delete that folder and run `smallville setup`.",
            ) from error
        return tokenizer, session


def minilm_folder() -> Path:
    return folders.home() / "embeddings" / MiniLM.name


def has_runtime() -> bool:
    """onnxruntime comes late to a new Python, and the game is then installed without it."""
    return find_spec("onnxruntime") is not None


def best_embedder() -> Embedder:
    folder = minilm_folder()
    complete = all((folder / name).is_file() for name in MINILM_FILES)
    return MiniLM(folder) if complete and has_runtime() else HashedWords()


def _storable(vector: NDArray[Any]) -> Vector:
    unit: NDArray[Any] = vector / np.linalg.norm(vector)
    return unit.astype(np.float16).astype(np.float32)


@lru_cache(maxsize=8192)
def _direction(stem: str) -> NDArray[np.int8]:
    # A sign on every axis, rather than one axis a word, so that no two words collide outright.
    digest = hashlib.shake_128(stem.encode(errors="ignore")).digest(SIZE // 8)
    return np.unpackbits(np.frombuffer(digest, dtype=np.uint8)).astype(np.int8) * np.int8(2) - np.int8(1)
