"""A favour, as it goes into a save."""

from dataclasses import dataclass, field

from game.mind.state import State
from game.world.clock import Tick
from game.world.tasks import FavourStatus, Task


@dataclass
class Favour:
    asker: str
    title: str
    plea: str  # how they ask
    tasks: list[Task]
    end: Tick
    pay: int
    start: Tick = 0  # of the gathering that it is for
    id: int = 0  # the event in which they resolved to ask
    status: FavourStatus = "unasked"

    @property
    def matter(self) -> str:
        """The same for two that would be too much alike, such as two errands for one ware."""
        return self.tasks[0].item or self.title

    @property
    def is_open(self) -> bool:
        return self.status in ("asked", "promised")


class Favours(State):
    name = "favours"
    recent: list[Favour] = field(default_factory=list)  # ended ones too, for a few days
    paused: bool = False  # nobody thinks of a new one
