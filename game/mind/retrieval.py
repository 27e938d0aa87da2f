"""Retrieval: recency + importance + relevance, each scaled from 0 to 1. It ranks and never filters."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.llm.embedding import Vector
from game.llm.question import Recalled
from game.mind.memory.stream import Stream
from game.mind.tuning import Tuning
from game.world.clock import HOUR, Tick

# Embeddings hardly tell one name or hour from another, so a match adds this much to the cosine.
NAMED = 0.1
DATED = 0.5
WORDS = 0.2  # what having all of the cue's keywords adds
# For an answer to a question, relevance counts this many times over, and the rest only breaks near ties.
ASKED = 12


@dataclass(frozen=True)
class Cue:
    """What is being looked for."""

    vector: Vector
    keywords: frozenset[str] = frozenset()
    people: tuple[str, ...] = ()
    period: tuple[Tick, Tick] | None = None
    asked: bool = False


def retrieve(stream: Stream, cue: Cue, now: Tick, tuning: Tuning, count: int) -> list[Recalled]:
    if not stream.memories:
        return []
    closeness = stream.vectors @ cue.vector + np.float32(WORDS) * stream.shared_words(cue.keywords)
    for person in cue.people:
        closeness[stream.rows_of.get(person, [])] += NAMED
    if cue.period:
        closeness[(stream.made >= cue.period[0]) & (stream.made <= cue.period[1])] += DATED

    hours = (now - stream.recalled).astype(np.float32) / HOUR
    recency = _scaled(np.exp(hours * np.float32(np.log(tuning.decay))))
    importance = _scaled(stream.importance)
    relevance = _scaled(closeness)
    score = (
        tuning.recency_weight * recency
        + tuning.importance_weight * importance
        + tuning.relevance_weight * relevance * (ASKED if cue.asked else 1)
    )

    # All that tie with the last place are kept until sorted, so that the newer always wins.
    cut = np.partition(score, -count)[-count] if count < len(score) else -np.inf
    rows = np.flatnonzero(score >= cut)
    best = rows[np.lexsort((-rows, -score[rows]))][:count]
    parts = (recency, importance, relevance)
    return [
        Recalled(stream.memories[row].id, *(round(float(part[row]), 3) for part in parts)) for row in best
    ]


def _scaled(values: NDArray[np.float32]) -> NDArray[np.float32]:
    low, high = values.min(), values.max()
    scaled: NDArray[np.float32] = (values - low) / (high - low) if high > low else np.full_like(values, 0.5)
    return scaled
