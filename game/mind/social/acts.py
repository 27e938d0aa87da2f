"""An act, and a conversation made of them."""

from dataclasses import dataclass, field, fields, replace
from typing import Any

from game.world.clock import Tick
from game.world.events import Event
from game.world.town import Address


@dataclass(frozen=True)
class Act:
    """What a line does, whatever its words."""

    verb: str
    who: str
    listener: str
    fact: str = ""  # what it is about, as the speaker would put it
    story: int | None = None  # shared by every telling of that fact
    memory: int | None = None  # the speaker's own, of that fact
    person: str = ""  # whom it is about, or for
    teller: str = ""  # from whom the speaker has it
    venue: Address = ""
    start: Tick | None = None
    end: Tick | None = None
    what: str = ""  # the gathering: "a birthday party"
    host: str = ""
    public: bool = False  # others may be asked along to it
    reason: str = ""  # for a refusal
    introduces: bool = False  # the speaker gives their name first
    slant: int = 0  # whether the fact speaks ill (-1) or well (1) of `person`
    item: str = ""  # what is ordered or given
    count: int = 0
    unsure: bool = False  # it may have been misheard, so it is confirmed before it is done
    intention: int | None = None  # the event in which they resolved to say it

    def details(self) -> dict[str, Any]:
        """As a `say` event carries it."""
        return {name: value for name in _CARRIED if (value := getattr(self, name))}

    @classmethod
    def of(cls, event: Event) -> "Act":
        return cls(who=event.who, **{name: event.details[name] for name in _CARRIED if name in event.details})


_CARRIED = [each.name for each in fields(Act) if each.name not in ("who", "memory")]


@dataclass(frozen=True)
class Line:
    act: Act
    text: str
    event: int = 0
    hearers: tuple[str, ...] = ()
    prompted: str = ""  # the turn that asked the model for it, which later prompts repeat
    answer: str = ""  # the verb that its listener has decided to answer with


@dataclass(frozen=True)
class Typed:
    """A line of the visitor's that has yet to be understood."""

    text: str
    hearers: tuple[str, ...]  # the one who is spoken to comes first
    verb: str = ""  # if the player chose it
    corrects: int | None = None  # the event in which it was taken wrongly


@dataclass
class Talk:
    id: int
    speakers: list[str]  # whoever began it comes first
    lines: list[Line] = field(default_factory=list)
    typed: list[Typed] = field(default_factory=list)  # each is answered in its turn
    owed: list[Act] = field(default_factory=list)  # what the resident will say to the visitor next
    asking: int | None = None  # the question that it is waiting for
    last_word: Tick = 0
    attended: bool = False  # the player has it open, so the resident waits for them
    core: str = ""  # how its prompts begin, fixed so that the server reads it once
    ahead: list[str] = field(default_factory=list)  # the facts that come before the visitor's next line

    def others(self, who: str) -> list[str]:
        return [name for name in self.speakers if name != who]

    def settle(self, listener: str, event: int | None, answer: str) -> None:
        """Notes how the last line is to be answered, unless the talk has moved on."""
        if self.lines and (self.lines[-1].event, self.lines[-1].act.listener) == (event, listener):
            self.lines[-1] = replace(self.lines[-1], answer=answer)

    def last_verb_of(self, who: str) -> str:
        return next((line.act.verb for line in reversed(self.lines_of(who))), "")

    def lines_of(self, who: str) -> list[Line]:
        return [line for line in self.lines if line.act.who == who]
