"""The steps of a favour that is asked of the visitor."""

from dataclasses import dataclass
from typing import Literal

from game.world.town import Address

FavourStatus = Literal["unasked", "asked", "promised", "declined", "done", "failed", "lapsed"]
TaskKind = Literal[
    "talk", "ask", "change", "apology", "recruit", "word", "guest", "buy", "bring", "mend", "report"
]


@dataclass(frozen=True)
class Task:
    kind: TaskKind
    text: str
    person: str = ""  # to speak to; with a `say` and no person, anyone will do
    place: Address = ""
    thing: Address = ""
    item: str = ""
    say: str = ""  # a line that would do it
    verb: str = ""  # of that line
    done: bool = False
