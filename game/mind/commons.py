"""What all minds share: the world, the desk and the books. None of it lets one mind read another."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

from game.llm.embedding import Vector
from game.mind.desk import Desk
from game.mind.memory import Memory
from game.mind.talk import Talk
from game.mind.tuning import Depth, Tuning
from game.words import words
from game.world.events import VISITOR
from game.world.world import World

VECTORS_KEPT = 4096  # texts whose vectors are at hand


@dataclass
class Books:
    """The part that goes into a save."""

    seed: int = 0
    depth: Depth = "light"
    desk: Desk = field(default_factory=Desk)
    talks: list[Talk] = field(default_factory=list)
    last_memory: int = 0
    last_talk: int = 0
    visitor_name: str = "Visitor"
    visitor_role: str = ""


class Commons:
    def __init__(self, world: World, books: Books, tuning: Tuning, embed: Callable[[str], Vector]) -> None:
        self.world = world
        self.books = books
        self.tuning = tuning
        self.embed = lru_cache(VECTORS_KEPT)(embed)
        self.written: list[tuple[Memory, Vector]] = []  # since the last page
        self.take_census()

    def take_census(self) -> None:
        self._called: dict[str, list[str]] = {}
        for name in self.world.bodies:
            if name != VISITOR:
                self._called.setdefault("".join(words(name)[:1]), []).append(name)

    def named_in(self, text: str) -> list[str]:
        """The residents whom a text names. A first name counts unless another surname follows it."""
        spoken = words(text)
        found: dict[str, None] = {}
        for index, word in enumerate(spoken):
            for name in self._called.get(word, ()):
                parts, written = words(name), name.split()[0]
                alone = len(self._called[word]) == 1 and written in text and not _other_surname(text, name)
                if alone or spoken[index : index + len(parts)] == parts:
                    found[name] = None
        return list(found)

    def talk_of(self, who: str) -> Talk | None:
        return next((talk for talk in self.books.talks if who in talk.speakers), None)


def _other_surname(text: str, name: str) -> bool:
    following = text.partition(name.split()[0] + " ")[2].split()[:1]
    return any(word.istitle() and len(word) > 2 and words(word)[0] not in words(name) for word in following)
