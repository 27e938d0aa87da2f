"""What all minds share: the world, the rulebook and the questions that wait. No mind can read another."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from game.base.plugins import Rulebook
from game.base.words import given_name, is_unspaced, keywords, words
from game.language.pack import Language
from game.llm.embedding import Embedder, Vector
from game.llm.question import Depth
from game.mind.faculties import BUILT_IN, Faculties
from game.mind.meanings import Meanings
from game.mind.memory.record import Memory
from game.mind.persona import Persona
from game.mind.query import Filed
from game.mind.state import State, States
from game.mind.tuning import Tuning
from game.questions.instincts import Instincts
from game.questions.pending import PendingQuestions
from game.world.clock import HOUR, Tick
from game.world.events import VISITOR
from game.world.world import World

VECTORS, VECTORS_EACH = 4096, 40  # texts whose vectors are at hand: in any town, and more for each resident
MILESTONE, MILESTONES = 3 * HOUR, 64  # how often the latest memory is dated, and how many dates are kept


@dataclass
class SharedState:
    """The part that goes into a save."""

    seed: int = 0
    depth: Depth = "light"
    own_faculties: tuple[str, ...] = ()  # the names of those that a script has replaced
    pending: PendingQuestions[Filed] = field(default_factory=PendingQuestions)
    last_memory: int = 0
    visitor_name: str = "Visitor"
    visitor_role: str = ""
    meanings: dict[str, str] = field(default_factory=dict)  # the sort of each activity
    milestones: list[tuple[int, Tick]] = field(default_factory=list)  # the last memory's id, every few hours


class Commons:
    language: Language
    tuning: Tuning
    cast: Mapping[str, Persona]  # for what anyone can tell: ages, and the hours of colleagues

    def __init__(
        self,
        world: World,
        rulebook: Rulebook,
        embedder: Embedder,
        shared: SharedState,
        state: Iterable[State],
    ) -> None:
        """Call `adopt` next."""
        self.world = world
        self.rulebook = rulebook
        self.shared = shared
        self.state = States(state)  # the town's, which belongs to no one resident
        self.supplied = BUILT_IN  # a script's functions, which no save can hold
        self.embed = lru_cache(VECTORS + VECTORS_EACH * len(world.bodies))(embedder.embed)
        self.instincts = Instincts(embedder.odds, self.embed)
        self.written: list[tuple[Memory, Vector]] = []  # since the last page

    @property
    def faculties(self) -> Faculties:
        """The script's functions that are in use so far. A replay takes each up when the first run did."""
        return self.supplied.only(self.shared.own_faculties)

    def adopt(
        self, language: Language, tuning: Tuning, cast: Mapping[str, Persona], plots: Collection[str]
    ) -> None:
        """Takes up a town's files, at the start and after each edit."""
        self.language, self.tuning, self.cast, self.plots = language, tuning, cast, plots
        self.meanings = Meanings(language, self.embed, self.instincts, self.shared.meanings)
        self.world.is_case_of = self.meanings.is_case_of
        self.take_census()

    @property
    def next_memory(self) -> int:
        """The id that the next memory will have, which is also that of a story that begins with it."""
        return self.shared.last_memory + 1

    def date_latest_memory(self) -> None:
        """Notes the time beside the latest memory's id, for `age_of`."""
        self.shared.milestones.append((self.shared.last_memory, self.world.now))
        del self.shared.milestones[:-MILESTONES]

    def age_of(self, story: int) -> Tick:
        """Roughly how long ago a story began, which people can tell. Its id is that of its first memory."""
        milestones = self.shared.milestones
        index = bisect_left(milestones, (story,))
        return self.world.now - milestones[index][1] if index < len(milestones) else 0

    def take_census(self) -> None:
        """Indexes residents by the words that their names start with."""
        self._called: dict[str, list[str]] = {}
        # A home is often called after its owner, so only public places count.
        public = (place for place in self.world.town.buildings if not self.world.rules[place].private)
        self._no_surnames = set(words(" ".join([*public, *self.language["calendar.weekdays"]])))
        for name in self.world.bodies:
            if name != VISITOR:
                for start in {"".join(words(each)[:1]) for each in (name, given_name(name))}:
                    self._called.setdefault(start, []).append(name)

    def named_in(self, text: str) -> list[str]:
        """The residents whom a text names. A first name counts unless another surname follows it."""
        spoken = words(text)
        found: dict[str, None] = {}
        for index, word in enumerate(spoken):
            for name in self._called.get(word, ()):
                parts = words(name)
                in_full = len(parts) > 1 and spoken[index : index + len(parts)] == parts
                alone = len(self._called[word]) == 1 or is_unspaced(name)
                if in_full or (alone and self._by_first_name(text, name)):
                    found[name] = None
        return list(found)

    def by_first_names(self, text: str) -> str:
        """The text with full names cut to first names, as the instincts were taught to read it."""
        for name in self.named_in(text):
            text = text.replace(name, given_name(name))
        return text

    def _by_first_name(self, text: str, name: str) -> bool:
        """A name that is also a small word, like Will, needs its capital."""
        first, tokens = given_name(name), text.split()
        if is_unspaced(name):
            return first in text
        for token, after in zip(tokens, [*tokens[1:], ""], strict=True):
            if words(token)[:1] == words(first)[:1] and (keywords(first) or first in token):
                runs_on = token[-1].isalpha() and "'" not in token
                if not (runs_on and self._is_surname(after)) or set(words(after)) <= set(words(name)):
                    return True
        return False

    def _is_surname(self, token: str) -> bool:
        """Not a word that has a capital for another reason, as in "Tell Ann Ben is late"."""
        word = "".join(words(token)[:1])
        return token.istitle() and len(token) > 2 and not (word in self._called or word in self._no_surnames)
