"""Records as they lie in a save: streams of JSON, read into the game's classes."""

import json
from base64 import b64decode, b64encode
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Generic, Literal, TypeVar

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, TypeAdapter

from game.mind.memory.record import Memory
from game.questions.instincts import Asked, Odds
from game.sim.records import Answer, Call, Postpone, Schedule, SetDepth, SetFaculties
from game.store.records import event_log
from game.store.records.frames import Damaged, compress, expand
from game.world.clock import Tick
from game.world.commands import Command
from game.world.events import Event

_HALF = np.dtype("<f2")

T = TypeVar("T")


@dataclass(frozen=True)
class Stream(Generic[T]):
    """Records of one type. Each frame holds a JSON array of them."""

    name: str
    shape: Any

    def encode(self, records: Sequence[T]) -> bytes:
        # The standard library's JSON keeps lone surrogates and NaN, either of which a server can send.
        return compress(json.dumps(self._dump(records), separators=(",", ":")).encode())

    def decode(self, *frames: bytes) -> list[T]:
        try:
            return self._load(record for frame in frames for record in json.loads(expand(frame)))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            raise Damaged(f"its {self.name} cannot be read") from error

    def _dump(self, records: Sequence[T]) -> Any:
        return self._adapter.dump_python(list(records))

    def _load(self, stored: Iterable[Any]) -> list[T]:
        return self._adapter.validate_python(list(stored))

    @cached_property
    def _adapter(self) -> TypeAdapter[list[T]]:
        return TypeAdapter(list[self.shape])  # type: ignore[name-defined]


class _EventStream(Stream[Event]):
    def _dump(self, records: Sequence[Event]) -> Any:
        return [event_log.record_of(event) for event in records]

    def _load(self, stored: Iterable[Any]) -> list[Event]:
        return event_log.events_in(stored)


@dataclass(frozen=True)
class Revised:
    """Stands in the journal for a `Revise`, whose content is kept apart."""

    version: int
    kind: Literal["revise"] = "revise"


Entry = Annotated[
    Command | Answer | Postpone | Schedule | SetDepth | SetFaculties | Revised, Field(discriminator="kind")
]

JOURNAL = Stream[tuple[Tick, Entry]]("journal", tuple[Tick, Entry])
EVENTS = _EventStream("events", Event)
MEMORIES = Stream[Memory]("memories", Memory)
CALLS = Stream[Call]("calls", Call)
INSTINCTS = Stream[tuple[Asked, Odds]]("instincts", tuple[Asked, Odds])
VECTORS = Stream[tuple[str, str, str]]("vectors", tuple[str, str, str])  # embedder, text, `pack_vector`


def pack_vector(vector: NDArray[np.float32]) -> str:
    return b64encode(vector.astype(_HALF).tobytes()).decode()


def unpack_vector(packed: str) -> NDArray[np.float32]:
    return np.frombuffer(b64decode(packed), _HALF).astype(np.float32)
