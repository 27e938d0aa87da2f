"""Records as they lie in a save: JSON, in Zstandard frames whose checksums show any damage."""

import json
from base64 import b64decode, b64encode
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Generic, Literal, TypeVar

import numpy as np
import zstandard
from numpy.typing import NDArray
from pydantic import Field, TypeAdapter

from game.mind.instincts import Asked, Odds
from game.mind.memory.record import Memory
from game.sim.records import Answer, Call, Postpone, Schedule, SetDepth
from game.world.clock import Tick
from game.world.commands import Command
from game.world.events import Event

MAX_FRAME = 512 * 2**20  # bytes once unpacked; a few game hours of 25 residents come to about a thousandth

_HALF = np.dtype("<f2")

T = TypeVar("T")


class Damaged(Exception):
    """A part of a save is not as it was written."""


def compress(data: bytes, level: int = 1) -> bytes:
    return zstandard.ZstdCompressor(level=level, write_checksum=True).compress(data)


def expand(frame: bytes) -> bytes:
    try:
        if not 0 <= zstandard.frame_content_size(frame) <= MAX_FRAME:
            raise Damaged("a record claims an absurd size")
        return zstandard.decompress(frame)
    except (zstandard.ZstdError, TypeError) as error:
        raise Damaged("a record fails its checksum") from error


def merge(frames: Iterable[bytes], level: int) -> bytes:
    """One frame for a stream's many, so that all that they repeat is stored once."""
    return compress(b"[" + b",".join(expand(frame)[1:-1] for frame in frames) + b"]", level)


@dataclass(frozen=True)
class Stream(Generic[T]):
    """Records of one type. Each frame holds a JSON array of them."""

    name: str
    shape: Any

    def encode(self, records: Sequence[T]) -> bytes:
        # The standard library's JSON keeps lone surrogates and NaN, either of which a server can send.
        return compress(json.dumps(self._adapter.dump_python(list(records)), separators=(",", ":")).encode())

    def decode(self, frame: bytes) -> list[T]:
        try:
            return self._adapter.validate_python(json.loads(expand(frame)))
        except (ValueError, RecursionError) as error:
            raise Damaged(f"its {self.name} cannot be read") from error

    @cached_property
    def _adapter(self) -> TypeAdapter[list[T]]:
        return TypeAdapter(list[self.shape])  # type: ignore[name-defined]


@dataclass(frozen=True)
class Revised:
    """Stands in the journal for a `Revise`, whose content is kept apart."""

    version: int
    kind: Literal["revise"] = "revise"


Entry = Annotated[Command | Answer | Postpone | Schedule | SetDepth | Revised, Field(discriminator="kind")]

JOURNAL = Stream[tuple[Tick, Entry]]("journal", tuple[Tick, Entry])
EVENTS = Stream[Event]("events", Event)
MEMORIES = Stream[Memory]("memories", Memory)
CALLS = Stream[Call]("calls", Call)
INSTINCTS = Stream[tuple[Asked, Odds]]("instincts", tuple[Asked, Odds])
VECTORS = Stream[tuple[str, str, str]]("vectors", tuple[str, str, str])  # embedder, text, `pack_vector`


def pack_vector(vector: NDArray[np.float32]) -> str:
    return b64encode(vector.astype(_HALF).tobytes()).decode()


def unpack_vector(packed: str) -> NDArray[np.float32]:
    return np.frombuffer(b64decode(packed), _HALF).astype(np.float32)
