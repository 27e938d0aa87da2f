"""Whom a resident knows, and the reasons behind what they think of each."""

from dataclasses import dataclass, field
from typing import Literal
from zlib import crc32

from game.mind.state import State
from game.world.clock import DAY, Tick

TIE = "tie"  # the kind of the one reason that never fades
SAYINGS_KEPT = 60


@dataclass(frozen=True)
class Feeling:
    """What something does to an opinion. Its words are under [feelings] in the pack."""

    name: str
    liking: float = 0.0  # each of the three runs from -1 to 1
    trust: float = 0.0
    attraction: float = 0.0
    days: float = 7  # in which half of it fades; with none, it lasts
    second_hand: bool = False  # it starts no quarrel, or one feud would spread to the whole town
    kindness: bool = False  # they may go and thank someone for it
    is_private: bool = False  # they would not own to it in passing


@dataclass(frozen=True)
class Reason:
    """One cause of an opinion: a feeling, as strongly as it was felt."""

    kind: str  # the feeling's name
    text: str  # "Robin insulted me."
    tick: Tick
    memory: int | None = None
    liking: float = 0.0
    trust: float = 0.0
    attraction: float = 0.0
    days: float = 0.0
    second_hand: bool = False
    kindness: bool = False
    is_private: bool = False  # they would not give it as a reason

    def left(self, now: Tick) -> float:
        """The share of it that has not faded."""
        return float(0.5 ** ((now - self.tick) / DAY / self.days)) if self.days else 1.0

    def strength(self, now: Tick) -> float:
        return max(abs(self.liking), abs(self.trust), abs(self.attraction)) * self.left(now)

    def is_of(self, feeling: Feeling) -> bool:
        return self.kind == feeling.name


@dataclass
class Bond:
    """Someone known by name."""

    relation: str  # "my wife"
    reasons: list[Reason]  # the tie comes first
    standing: str = ""  # what they have since become: see `standings`

    @property
    def tie(self) -> Reason:
        return self.reasons[0]

    def of(self, *feelings: Feeling) -> list[Reason]:
        names = [feeling.name for feeling in feelings]
        return [each for each in self.reasons if each.kind in names]

    def total(self, axis: Literal["liking", "trust", "attraction"], now: Tick) -> float:
        """From -1 to 1."""
        felt: float = sum(getattr(each, axis) * each.left(now) for each in self.reasons)
        return round(max(-1.0, min(1.0, felt)), 2)


class Relationships(State):
    name = "relationships"
    bonds: dict[str, Bond] = field(default_factory=dict)
    told: dict[str, list[int]] = field(default_factory=dict)  # the stories that each is known to have heard
    met: dict[str, Tick] = field(default_factory=dict)  # the last talk with each
    said: dict[str, list[int]] = field(default_factory=dict)  # checksums of what they have told each lately
    talks_today: int = 0
    luck: list[tuple[Tick, float]] = field(default_factory=list)  # what has lately befallen them
    mood: str = "calm"  # as last announced

    @property
    def last_talk(self) -> Tick:
        return max(self.met.values(), default=0)

    def hearers(self, story: int | None) -> list[str]:
        return [name for name, stories in self.told.items() if story in stories]

    def has_said(self, listener: str, fact: str) -> bool:
        """Whether they have told someone this in the same words, even if it was another story then."""
        return crc32(fact.encode()) in self.said.get(listener, ())

    def note_said(self, listener: str, fact: str) -> None:
        self.said[listener] = [*self.said.get(listener, ()), crc32(fact.encode())][-SAYINGS_KEPT:]
