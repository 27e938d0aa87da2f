"""An act: what a line does, whatever its words."""

from dataclasses import dataclass, replace
from typing import Any

from game.base.plugins import Rulebook
from game.dialogue.verb import AnyVerb, Verb
from game.language.dates import redate
from game.mind.goals import Excuse
from game.mind.memory.record import Memory
from game.mind.resident import Mind
from game.world.clock import Tick
from game.world.events import Said
from game.world.town import Address


@dataclass(frozen=True)
class Claim:
    """What a line says, and where the speaker has it from."""

    fact: str = ""  # as the speaker would put it
    person: str = ""  # whom it is about, or for
    slant: int = 0  # whether it speaks ill (-1) or well (1) of them
    story: int | None = None  # shared by every telling of it
    memory: int | None = None  # the speaker's own
    teller: str = ""

    @classmethod
    def recalled(cls, mind: Mind, memory: Memory, teller: str = "") -> "Claim":
        """A memory's news, with its days reworded for today."""
        fact = redate(mind.language, memory.gist, memory.tick, mind.now)
        return cls(fact, memory.about, memory.slant, memory.story, memory.id, teller)


# A payload's fields have the names that a `say` event gives them.


@dataclass(frozen=True)
class Occasion:
    what: str  # "a birthday party"
    venue: Address
    start: Tick
    end: Tick
    host: str
    public: bool  # others may be asked along


@dataclass(frozen=True)
class Destination:
    venue: Address


@dataclass(frozen=True)
class Goods:
    item: str
    count: int
    unsure: bool  # it may have been misheard, so it is confirmed before it is done


@dataclass(frozen=True)
class Response:
    """A yes or a no to a request."""

    what: str
    reason: str
    why: str

    @classmethod
    def to(cls, what: str, excuse: Excuse | None) -> "Response":
        return cls(what, excuse.text, excuse.why) if excuse else cls(what, "", "")


@dataclass(frozen=True)
class Act:
    verb: AnyVerb
    speaker: str
    listener: str
    claim: Claim = Claim()
    payload: Occasion | Destination | Goods | Response | None = None
    introduces: bool = False  # the speaker gives their name first
    intention: int | None = None  # the event in which they resolved to say it

    @classmethod
    def of(cls, line: Said, rulebook: Rulebook) -> "Act":
        """The act as its hearers have it, which is without the speaker's memory."""
        claim = Claim(line.fact, line.person, line.slant, line.story, None, line.teller)
        verb = rulebook.instances(Verb)[line.verb]
        return cls(verb, line.who, line.listener, claim, _payload(line), line.introduces, line.intention)

    def as_event(self, **fields: Any) -> Said:
        parts = vars(self.claim) | (vars(self.payload) if self.payload else {})
        del parts["memory"]
        line: dict[str, Any] = {
            "verb": self.verb.name,
            "listener": self.listener,
            "introduces": self.introduces,
        }
        return Said(self.speaker, intention=self.intention, **(line | parts | fields))

    def with_claim(self, **changes: Any) -> "Act":
        return replace(self, claim=replace(self.claim, **changes))

    def answered_with(self, verb: Verb, payload: Occasion | Response | None = None) -> "Act":
        claim = Claim(story=self.claim.story) if verb.disputes else Claim()
        return Act(verb, self.listener, self.speaker, claim, payload)

    @property
    def occasion(self) -> Occasion | None:
        return self.payload if isinstance(self.payload, Occasion) else None

    @property
    def venue(self) -> Address:
        return self.payload.venue if isinstance(self.payload, Occasion | Destination) else ""

    @property
    def what(self) -> str:
        return self.payload.what if isinstance(self.payload, Occasion | Response) else ""

    @property
    def reason(self) -> str:
        return self.payload.reason if isinstance(self.payload, Response) else ""


@dataclass(frozen=True)
class Heard:
    """A line that a resident has taken in."""

    act: Act
    line: Said
    memory: Memory  # theirs, of hearing it


def _payload(line: Said) -> Occasion | Destination | Goods | Response | None:
    if line.start and line.end:
        return Occasion(line.what, line.venue, line.start, line.end, line.host, line.public)
    if line.venue:
        return Destination(line.venue)
    if line.item or line.count:
        return Goods(line.item, line.count, line.unsure)
    return Response(line.what, line.reason, line.why) if line.what or line.reason else None
