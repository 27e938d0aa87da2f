"""The names that a save stores: the fields of each class of record, and the words that a field may hold."""

import dataclasses
from enum import Enum
from typing import Annotated, Literal, get_args, get_origin, get_type_hints

from pydantic import BaseModel

from game.content.content import Content
from game.dialogue.verb import Verb
from game.mind.goals import Goal
from game.mind.query import Query
from game.mind.state import State
from game.rulebook import RULEBOOK
from game.sim.snapshot import Snapshot
from game.store.archive import SaveInfo
from game.store.codec import CALLS, JOURNAL, MEMORIES
from game.world.events import KINDS


def stored_names():
    """A line for each field, and for the names by which a save knows the rulebook's parts and verbs."""
    lines, seen = set(), {Verb}  # a verb is stored by its name alone

    def words_of(shape):
        if get_origin(shape) is Literal:
            return set(map(str, get_args(shape)))
        if isinstance(shape, type) and issubclass(shape, Enum):
            return {str(member.value) for member in shape}
        kind = get_origin(shape) or shape  # so that a generic class counts too
        if isinstance(kind, type) and kind not in seen:
            seen.add(kind)
            for name, inner in _fields(kind).items():
                lines.add(" ".join([f"{kind.__name__}.{name}", *sorted(words_of(inner))]))
        parts = get_args(shape)[:1] if get_origin(shape) is Annotated else get_args(shape)
        return {word for part in parts for word in words_of(part)}

    for root in (SaveInfo, Content, Snapshot, JOURNAL.shape, *KINDS.values(), MEMORIES.shape, CALLS.shape):
        words_of(root)
    for base in (State, Goal, Query):
        for name, part in RULEBOOK.classes(base).items():
            lines.add(f"{base.__name__} {name} is {part.__name__}")
            words_of(part)
    lines.add(" ".join(["Verb", *sorted(RULEBOOK.instances(Verb))]))
    return sorted(lines)


def _fields(kind):
    if dataclasses.is_dataclass(kind):
        hints = get_type_hints(kind)
        return {field.name: hints[field.name] for field in dataclasses.fields(kind)}
    if issubclass(kind, BaseModel):
        return {name: field.annotation for name, field in kind.model_fields.items()}
    return {}
