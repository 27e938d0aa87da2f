"""The names that a save stores: the fields of each class of record, and the words that a field may hold."""

import dataclasses
from enum import Enum
from typing import Annotated, Literal, get_args, get_origin, get_type_hints

from pydantic import BaseModel

from game.content.content import Content
from game.sim.snapshot import Snapshot
from game.store.archive import SaveInfo
from game.store.codec import CALLS, EVENTS, JOURNAL, MEMORIES


def stored_names():
    """A line for each field."""
    lines, seen = set(), set()

    def words_of(shape):
        if get_origin(shape) is Literal:
            return set(map(str, get_args(shape)))
        if isinstance(shape, type) and issubclass(shape, Enum):
            return {str(member.value) for member in shape}
        if isinstance(shape, type) and shape not in seen:
            seen.add(shape)
            for name, inner in _fields(shape).items():
                lines.add(" ".join([f"{shape.__name__}.{name}", *sorted(words_of(inner))]))
        parts = get_args(shape)[:1] if get_origin(shape) is Annotated else get_args(shape)
        return {word for part in parts for word in words_of(part)}

    for root in (SaveInfo, Content, Snapshot, JOURNAL.shape, EVENTS.shape, MEMORIES.shape, CALLS.shape):
        words_of(root)
    return sorted(lines)


def _fields(kind):
    if dataclasses.is_dataclass(kind):
        hints = get_type_hints(kind)
        return {field.name: hints[field.name] for field in dataclasses.fields(kind)}
    if issubclass(kind, BaseModel):
        return {name: field.annotation for name, field in kind.model_fields.items()}
    return {}
