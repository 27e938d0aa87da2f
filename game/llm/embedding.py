"""Text as a direction, so that memories can be found by meaning."""

import hashlib
import unicodedata
from functools import cached_property, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from game.base import folders
from game.base.errors import ModelError
from game.base.words import keywords, words

SIZE = 384
MINILM = "Xenova/all-MiniLM-L6-v2"
MINILM_FILES = ("tokenizer.json", "onnx/model_quantized.onnx")
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
MULTILINGUAL_FILES = ("config.json", "tokenizer.json", "model.safetensors")
BY_WORDS = 0.6  # how much shared words count beside meaning, since that model finds all short texts alike

Vector = NDArray[np.float32]


class Embedder(Protocol):
    @property
    def name(self) -> str: ...

    def embed(self, text: str) -> Vector:
        """Of unit length, and unchanged by being stored as float16."""


class HashedWords:
    """Texts are alike when they share words. Needs no download."""

    name = "hashed-words"

    def embed(self, text: str) -> Vector:
        plain = unicodedata.normalize("NFKC", text)
        telling = keywords(plain) or words(plain) or [""]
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
            raise _damaged(self._folder) from error
        return tokenizer, session


class Multilingual:
    """For a town that is not in English, which is all that MiniLM knows."""

    name = "paraphrase-multilingual-MiniLM-L12-v2"

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def embed(self, text: str) -> Vector:
        tokenizer, bert = self._loaded
        encoding = tokenizer.encode(text.encode(errors="ignore").decode())
        meaning = bert.run(encoding.ids[: min(sum(encoding.attention_mask), 128)]).mean(axis=0)
        return _storable(meaning / np.linalg.norm(meaning) + BY_WORDS * HashedWords().embed(text))

    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        from tokenizers import Tokenizer

        from game.llm.bert import Bert

        try:
            return Tokenizer.from_file(str(self._folder / "tokenizer.json")).compile(), Bert(self._folder)
        except Exception as error:
            raise _damaged(self._folder) from error


def folder_of(name: str) -> Path:
    return folders.home() / "embeddings" / name


def has_runtime() -> bool:
    """onnxruntime comes late to a new Python, and the game is then installed without it."""
    return find_spec("onnxruntime") is not None


def best_embedder(language: str = "en") -> Embedder:
    if language == "en" and _is_installed(MiniLM.name, MINILM_FILES) and has_runtime():
        return MiniLM(folder_of(MiniLM.name))
    if language != "en" and _is_installed(Multilingual.name, MULTILINGUAL_FILES):
        return Multilingual(folder_of(Multilingual.name))
    return HashedWords()


def _is_installed(name: str, files: tuple[str, ...]) -> bool:
    return all((folder_of(name) / file).is_file() for file in files)


def _damaged(folder: Path) -> ModelError:
    cure = "Delete that folder and run `smallville setup`."
    return ModelError(f"The embedding model in {folder} is damaged.", cure)


def _storable(vector: NDArray[Any]) -> Vector:
    unit: NDArray[Any] = vector / np.linalg.norm(vector)
    return unit.astype(np.float16).astype(np.float32)


@lru_cache(maxsize=8192)
def _direction(stem: str) -> NDArray[np.int8]:
    # A sign on every axis, rather than one axis a word, so that no two words collide outright.
    digest = hashlib.shake_128(stem.encode(errors="ignore")).digest(SIZE // 8)
    return np.unpackbits(np.frombuffer(digest, dtype=np.uint8)).astype(np.int8) * np.int8(2) - np.int8(1)
