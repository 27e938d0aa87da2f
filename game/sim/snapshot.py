"""A whole town between two ticks, as it goes into a save."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from game.mind.commons import SharedState
from game.mind.memory.record import Memory
from game.mind.state import AnyState
from game.world.clock import Tick
from game.world.commands import Happening
from game.world.state import WorldState


@dataclass
class MindSnapshot:
    state: list[AnyState]
    memories: list[Memory]  # those still in the index
    recalled: list[Tick]  # when each was last recalled


@dataclass
class Snapshot:
    world: WorldState
    shared: SharedState
    state: list[AnyState]  # the town's
    minds: dict[str, MindSnapshot]
    happenings: list[Happening]  # still to come
    version: int  # of the content: how many times it has been revised


SNAPSHOT = TypeAdapter(Snapshot)
