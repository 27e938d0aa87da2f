"""The memory stream: one resident's records, with the arrays that retrieval scores."""

from collections import defaultdict
from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

from game.base.words import keywords
from game.llm.embedding import SIZE, Vector
from game.mind.memory.record import Memory
from game.world.clock import Tick


class Stream:
    def __init__(self) -> None:
        self.memories: list[Memory] = []
        self.rows_of: dict[str, list[int]] = {}  # by person involved
        self._rows_with: defaultdict[str, list[int]] = defaultdict(list)  # by keyword
        self._row: dict[int, int] = {}
        self._vectors = np.zeros((0, SIZE), np.float32)
        self._importance = np.zeros(0, np.float32)
        self._times = np.zeros((2, 0), np.int64)  # when made, and when last recalled

    def add(self, memory: Memory, vector: Vector, recalled: Tick | None = None) -> None:
        row = len(self.memories)
        if row == len(self._vectors):
            room = max(32, row // 2)
            self._vectors = np.pad(self._vectors, ((0, room), (0, 0)))
            self._importance = np.pad(self._importance, (0, room))
            self._times = np.pad(self._times, ((0, 0), (0, room)))
        self._vectors[row] = vector
        self._importance[row] = memory.importance
        self._times[:, row] = memory.tick, memory.tick if recalled is None else recalled
        self._index(memory)

    def __contains__(self, memory: int | None) -> bool:
        return memory in self._row

    def __getitem__(self, memory: int) -> Memory:
        return self.memories[self._row[memory]]

    def about(self, person: str) -> list[Memory]:
        return [self.memories[row] for row in self.rows_of.get(person, ())]

    def heard_twice(self) -> set[int | None]:
        """The stories that have reached them a second time, and so are all over town."""
        return {memory.story for memory in self.memories if memory.kind == "heard" and not memory.gist}

    def get(self, memory: int | None) -> Memory | None:
        """None once it has left the index."""
        return self.memories[self._row[memory]] if memory is not None and memory in self._row else None

    def vector_of(self, memory: int) -> Vector:
        vector: Vector = self._vectors[self._row[memory]]
        return vector

    def shared_words(self, wanted: frozenset[str]) -> NDArray[np.float32]:
        """The share of some keywords that each memory holds. The rarer a word is, the more it counts."""
        shares, total = np.zeros(len(self.memories), np.float32), 0.0
        for word in sorted(wanted):
            rows = self._rows_with.get(word, [])
            weight = float(np.log(1 + len(self.memories) / (1 + len(rows))))
            shares[rows] += weight
            total += weight
        return shares / np.float32(total or 1)

    def amend(self, memory: Memory) -> None:
        """Its rating or its gist has come. Its text never changes."""
        row = self._row[memory.id]
        self.memories[row], self._importance[row] = memory, memory.importance

    def touch(self, memory: int, now: Tick) -> None:
        self.recalled[self._row[memory]] = now

    def retire(self, memories: Collection[int]) -> None:
        """Takes records out of the index. The save keeps them."""
        rows = [row for row, memory in enumerate(self.memories) if memory.id not in memories]
        kept = [self.memories[row] for row in rows]
        self._vectors, self._importance = self._vectors[rows], self._importance[rows]
        self._times = self._times[:, rows]
        self.memories, self.rows_of, self._row = [], {}, {}
        self._rows_with.clear()
        for memory in kept:
            self._index(memory)

    def _index(self, memory: Memory) -> None:
        row = self._row[memory.id] = len(self.memories)
        self.memories.append(memory)
        for word in keywords(memory.text):
            self._rows_with[word].append(row)
        for person in memory.people:
            self.rows_of.setdefault(person, []).append(row)

    @property
    def vectors(self) -> NDArray[np.float32]:
        return self._vectors[: len(self.memories)]

    @property
    def importance(self) -> NDArray[np.float32]:
        return self._importance[: len(self.memories)]

    @property
    def made(self) -> NDArray[np.int64]:
        return self._times[0, : len(self.memories)]

    @property
    def recalled(self) -> NDArray[np.int64]:
        return self._times[1, : len(self.memories)]
