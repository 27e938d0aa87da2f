"""A whole town between two ticks, as it goes into a save."""

from dataclasses import dataclass, field

from pydantic import TypeAdapter

from game.mind.commons import Books
from game.mind.memory.record import Memory
from game.mind.state import MindState
from game.sim.business import Ledger
from game.sim.life.state import LifeState
from game.world.clock import Tick
from game.world.commands import Happening
from game.world.state import WorldState


@dataclass
class MindSnapshot:
    state: MindState
    memories: list[Memory]  # those still in the index
    recalled: list[Tick]  # when each was last recalled


@dataclass
class Snapshot:
    world: WorldState
    books: Books
    minds: dict[str, MindSnapshot]
    happenings: list[Happening]  # still to come
    version: int  # of the content: how many times it has been revised
    ledger: Ledger | None = None  # of the scenario's venture
    life: LifeState = field(default_factory=LifeState)


SNAPSHOT = TypeAdapter(Snapshot)
