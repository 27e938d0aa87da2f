"""Stand-ins for a mind's own retrieval, reflection and planning, which researchers supply."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.mind.activity import Block
from game.mind.memory.record import Memory
from game.world.clock import Tick


@dataclass(frozen=True)
class Faculties:
    """Each is given the resident's name first. Where one is None, the mind uses its own."""

    # From a query and the stream: memories' ids, the best first.
    retrieval: Callable[[str, str, Sequence[Memory]], Sequence[int]] | None = None
    # From the stream: insights, each with the ids of its evidence.
    reflection: Callable[[str, Sequence[Memory]], Sequence[tuple[str, tuple[int, ...]]]] | None = None
    # From a day's midnight and the stream: what to do with the time off.
    planner: Callable[[str, Tick, Sequence[Memory]], Sequence[Block]] | None = None
