"""Stand-ins for a mind's own retrieval, reflection and planning, which researchers supply."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from game.mind.activity import Block
from game.mind.memory.record import Memory
from game.world.clock import Tick
from game.world.town import Town


@dataclass(frozen=True)
class Faculties:
    """Each is given the resident's name first. Where one is None, the mind uses its own."""

    # From a query and the stream: memories' ids, the best first.
    retrieval: Callable[[str, str, Sequence[Memory]], Sequence[int]] | None = None
    # From the stream: insights, each with the ids of its evidence.
    reflection: Callable[[str, Sequence[Memory]], Sequence[tuple[str, tuple[int, ...]]]] | None = None
    # From a day's midnight, the stream and the map: what to do with the time off.
    planner: Callable[[str, Tick, Sequence[Memory], Town], Sequence[Block]] | None = None

    @property
    def names(self) -> tuple[str, ...]:
        """Of those that are replaced."""
        return tuple(name for name, own in vars(self).items() if own)

    def only(self, names: Collection[str]) -> "Faculties":
        return Faculties(**{name: own for name, own in vars(self).items() if name in names})


BUILT_IN = Faculties()
