"""A conversation under way: only what its speakers can all hear."""

from dataclasses import dataclass, field

from game.world.clock import Tick

TELLING = ("tell", "pass on", "invite", "introduce", "update")  # the moves in which one speaks from memory
ANSWERING = ("accept", "confirm", "decline")  # an invitation


@dataclass(frozen=True)
class Move:
    """What a speaker means to do with their next line."""

    name: str  # "tell", "invite", "ask", "accept"...
    listener: str
    direction: str  # to the model: "asks about it"
    plain: str  # what is said with no model
    lead: str = ""  # the line's first words
    news: str = ""  # what the line has to get across
    memory: int | None = None
    story: int | None = None
    hello: str = ""  # their name, given first. It stays out of the prompt, where it confuses a small model


@dataclass(frozen=True)
class Line:
    who: str
    text: str
    move: str = ""
    hello: str = ""  # how `text` begins, if with an introduction
    story: int | None = None  # that it tells, or asks after
    listener: str = ""


@dataclass
class Talk:
    id: int
    speakers: list[str]  # whoever began it comes first
    lines: list[Line] = field(default_factory=list)
    asking: int | None = None  # the question for the line being thought of
    last_word: Tick = 0
    attended: bool = False  # the player has it open, so the resident waits for them

    def involves(self, who: str) -> bool:
        """Whether they have spoken, or been spoken to."""
        return any(who in (line.who, line.listener) for line in self.lines)

    def has_told(self, who: str) -> bool:
        return any(line.who == who and line.move in TELLING for line in self.lines)

    def others(self, who: str) -> list[str]:
        return [name for name in self.speakers if name != who]
