"""A conversation under way: only what its speakers can all hear."""

from dataclasses import dataclass, field

from game.world.clock import Tick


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
    hello: str = (
        ""  # an introduction, said first. It stays out of the prompt, where it confuses a small model
    )


@dataclass(frozen=True)
class Line:
    who: str
    text: str
    move: str = ""
    cue: str = ""  # as the model was given it, so that the next prompt only appends
    hello: str = ""  # how `text` begins, if with an introduction
    memory: int | None = None  # of its speaker's, that it told
    listener: str = ""


@dataclass
class Talk:
    id: int
    speakers: list[str]  # whoever began it comes first
    channel: int = 0  # which set of examples cues it
    lines: list[Line] = field(default_factory=list)
    asking: int | None = None  # the question for the line being thought of
    last_word: Tick = 0
    attended: bool = False  # the player has it open, so the resident waits for them

    def others(self, who: str) -> list[str]:
        return [name for name in self.speakers if name != who]
