"""The memory stream: one resident's records, with the arrays that retrieval scores."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from game.llm.embedding import SIZE, Vector
from game.mind.memory import Memory
from game.world.clock import Tick


class Stream:
    def __init__(self) -> None:
        self.memories: list[Memory] = []
        self.rows_of: dict[str, list[int]] = {}  # by person involved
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

    def get(self, memory: int) -> Memory | None:
        """None once it has left the index."""
        return self.memories[self._row[memory]] if memory in self._row else None

    def vectors_of(self, memories: Collection[Memory]) -> NDArray[np.float32]:
        return self._vectors[[self._row[memory.id] for memory in memories]]

    def rate(self, memory: Memory, importance: float) -> Memory:
        row = self._row[memory.id]
        self.memories[row] = replace(memory, importance=importance)
        self._importance[row] = importance
        return self.memories[row]

    def touch(self, memory: int, now: Tick) -> None:
        self.recalled[self._row[memory]] = now

    def retire(self, memories: Collection[int]) -> None:
        """Takes records out of the index. The save keeps them."""
        rows = [row for row, memory in enumerate(self.memories) if memory.id not in memories]
        kept = [self.memories[row] for row in rows]
        self._vectors, self._importance = self._vectors[rows], self._importance[rows]
        self._times = self._times[:, rows]
        self.memories, self.rows_of, self._row = [], {}, {}
        for memory in kept:
            self._index(memory)

    def _index(self, memory: Memory) -> None:
        row = self._row[memory.id] = len(self.memories)
        self.memories.append(memory)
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
