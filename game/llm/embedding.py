"""Text as a direction, so that memories can be found by meaning."""

import hashlib
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np
from numpy.typing import NDArray

from game.base import folders
from game.base.errors import ModelError
from game.base.words import keywords, words

if TYPE_CHECKING:
    from game.llm.encoder import Encoder
    from game.llm.heads import Heads

SIZE = 384
SHIPPED = folders.ASSETS / "encoder"
INSTINCTS = SHIPPED / "instincts.safetensors"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
FILES = ("config.json", "tokenizer.json", "model.safetensors")  # of any encoder
BY_WORDS = 0.6  # how much shared words count beside meaning, since that model finds all short texts alike

Vector = NDArray[np.float32]


class Embedder(Protocol):
    @property
    def name(self) -> str: ...

    def embed(self, text: str) -> Vector:
        """Of unit length, and unchanged by being stored as float16."""

    def odds(self, head: str, text: str, other: str = "") -> dict[str, float]:
        """An instinct's odds for each of its labels. They are empty if it has none for this text."""
        return {}


class HashedWords(Embedder):
    """Texts are alike when they share words. It stands in where no encoder can be had."""

    name = "hashed-words"

    def embed(self, text: str) -> Vector:
        plain = unicodedata.normalize("NFKC", text)
        telling = keywords(plain) or words(plain) or [""]
        return _storable(np.sum([_direction(stem) for stem in telling], axis=0))


class MiniLM(Embedder):
    """The encoder that ships with the game, which alone has instincts."""

    name = "all-MiniLM-L6-v2"

    def embed(self, text: str) -> Vector:
        return _storable(_meaning(SHIPPED, text))

    def odds(self, head: str, text: str, other: str = "") -> dict[str, float]:
        instincts = heads(SHIPPED, INSTINCTS)
        is_english = instincts.odds("tongue", text, other).get("english", 0) >= 0.5
        return instincts.odds(head, text, other) if is_english else {}


class Multilingual(Embedder):
    """For a town that is not in English, which is all that MiniLM knows."""

    name = "paraphrase-multilingual-MiniLM-L12-v2"

    def embed(self, text: str) -> Vector:
        meaning = _meaning(folder_of(MULTILINGUAL), text)
        return _storable(meaning / np.linalg.norm(meaning) + BY_WORDS * HashedWords().embed(text))


def folder_of(repository: str) -> Path:
    """Where set-up puts an encoder."""
    return folders.home() / "embeddings" / repository.partition("/")[2]


def is_installed(repository: str) -> bool:
    return all((folder_of(repository) / file).is_file() for file in FILES)


def has_runtime() -> bool:
    """onnxruntime comes late to a new Python, and the game is then installed without it."""
    return all(map(find_spec, ("onnxruntime", "onnx")))


def best_embedder(language: str = "en") -> Embedder:
    if not has_runtime():
        return HashedWords()
    return MiniLM() if language == "en" else Multilingual() if is_installed(MULTILINGUAL) else HashedWords()


def _meaning(folder: Path, text: str) -> Vector:
    encoder = _encoder(folder)
    meaning: Vector = encoder.run(encoder.weights.tokens(text)).mean(axis=0)
    return meaning


@cache
def _encoder(folder: Path) -> "Encoder":
    with _loading(folder):
        from game.llm.encoder import Encoder, Weights

        return Encoder(Weights(folder))


@cache
def heads(folder: Path, tuning: Path) -> "Heads":
    with _loading(folder):
        from game.llm.encoder import Weights
        from game.llm.heads import Heads

        return Heads(Weights(folder), tuning)


@contextmanager
def _loading(folder: Path) -> Iterator[None]:
    """The libraries are imported late, since they are slow to load and may be missing."""
    try:
        yield
    except ImportError as error:
        raise ModelError(
            f"The encoder cannot be run ({error}).",
            "On Windows, install Microsoft's Visual C++ Redistributable. "
            "To do without the encoder, uninstall onnxruntime.",
        ) from error
    except Exception as error:  # none of the libraries has a class for a damaged file
        cure = "Install the game again." if folder == SHIPPED else "Delete that folder and run set-up again."
        raise ModelError(f"The encoder in {folder} is damaged.", cure) from error


def _storable(vector: NDArray[Any]) -> Vector:
    unit: NDArray[Any] = vector / np.linalg.norm(vector)
    return unit.astype(np.float16).astype(np.float32)


@lru_cache(maxsize=8192)
def _direction(stem: str) -> NDArray[np.int8]:
    # A sign on every axis, rather than one axis a word, so that no two words collide outright.
    digest = hashlib.shake_128(stem.encode(errors="ignore")).digest(SIZE // 8)
    return np.unpackbits(np.frombuffer(digest, dtype=np.uint8)).astype(np.int8) * np.int8(2) - np.int8(1)
