"""A talk and its lines, and the talks that are going on in town."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from game.dialogue.act import Act, Claim, Destination, Goods
from game.dialogue.verb import AnyVerb, Verb
from game.mind.resident import Mind
from game.mind.state import State
from game.world.clock import Tick
from game.world.events import VISITOR
from game.world.world import World


@dataclass(frozen=True)
class Line:
    act: Act
    text: str
    event: int = 0
    hearers: tuple[str, ...] = ()
    prompted: str = ""  # the turn that asked the model for it, which later prompts repeat
    answer: AnyVerb | None = None  # what its listener has decided to answer with


@dataclass(frozen=True)
class Typed:
    """A line of the visitor's that has yet to be understood."""

    text: str
    hearers: tuple[str, ...]  # the one who is spoken to comes first
    verb: AnyVerb | None = None  # if the player chose it
    corrects: int | None = None  # the event in which it was taken wrongly


@dataclass(frozen=True)
class Utterance:
    """A typed line as its verb reads it."""

    text: str
    earlier: Sequence[Line] = ()
    certain: bool = False  # there is no doubt of its verb
    agreed: Act | None = None  # the resident's question, if it is a yes or a no to that


@dataclass
class Talk:
    id: int
    speakers: list[str]  # whoever began it comes first
    lines: list[Line] = field(default_factory=list)
    typed: list[Typed] = field(default_factory=list)  # each is answered in its turn
    queued: list[Act] = field(default_factory=list)  # what the resident will say to the visitor next
    asking: int | None = None  # the question that it is waiting for
    subject: int | None = None  # the line that raised what is being talked about
    last_word: Tick = 0
    attended: bool = False  # the player has it open, so the resident waits for them
    core: str = ""  # how its prompts begin, fixed so that the server reads it once
    ahead: list[str] = field(default_factory=list)  # the facts that come before the visitor's next line

    def others(self, who: str) -> list[str]:
        return [name for name in self.speakers if name != who]

    def lines_of(self, who: str) -> list[Line]:
        return [line for line in self.lines if line.act.speaker == who]

    def verbs_of(self, who: str) -> list[Verb]:
        return [line.act.verb for line in self.lines_of(who)]

    def subject_of(self, world: World) -> int:
        """The subject of the line that is about to be spoken. With none going, it raises its own."""
        self.subject = self.subject or world.state.last_event + 1
        return self.subject

    def add(self, line: Line, now: Tick) -> None:
        self.lines.append(line)
        self.asking, self.last_word = None, now

    @property
    def awaits_reply(self) -> bool:
        """Whether the visitor spoke last."""
        return bool(self.lines) and self.lines[-1].act.speaker == VISITOR

    @property
    def is_being_answered(self) -> bool:
        """Whether the visitor has something still to hear."""
        return bool(self.asking or self.typed or self.awaits_reply)


class Talks(State):
    name = "talks"
    going_on: list[Talk] = field(default_factory=list)
    last_id: int = 0

    def __post_init__(self) -> None:
        self.by_speaker = {name: talk for talk in reversed(self.going_on) for name in talk.speakers}

    def next_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def numbered(self, id: int) -> Talk | None:
        return next((talk for talk in self.going_on if talk.id == id), None)

    def attended(self) -> Talk | None:
        return next((talk for talk in self.going_on if talk.attended), None)

    def open(self, talk: Talk) -> None:
        self.going_on.append(talk)
        for name in talk.speakers:
            self.by_speaker.setdefault(name, talk)

    def close(self, talk: Talk) -> None:
        self.going_on = [each for each in self.going_on if each is not talk]
        for name in talk.speakers:
            self.by_speaker.pop(name, None)
        # A scenario can have the visitor in several talks at once.
        if other := next((each for each in self.going_on if VISITOR in each.speakers), None):
            self.by_speaker.setdefault(VISITOR, other)


def talk_of(mind: Mind) -> Talk | None:
    return mind.commons.state(Talks).by_speaker.get(mind.name)


def last_verb(mind: Mind) -> Verb | None:
    """What they last said in the talk that they are in."""
    talk = talk_of(mind)
    return next(reversed(talk.verbs_of(mind.name)), None) if talk else None


def answer_with(mind: Mind, verb: Verb, event: int | None) -> None:
    """Settles how they will answer a line, unless the talk has moved on."""
    lines = talk.lines if (talk := talk_of(mind)) else []
    if lines and (lines[-1].event, lines[-1].act.listener) == (event, mind.name):
        lines[-1] = replace(lines[-1], answer=verb)


def queue_reply(
    mind: Mind, verb: Verb, fact: str = "", payload: Destination | Goods | None = None, person: str = ""
) -> None:
    """Has them say this to the visitor in place of a free reply, if the visitor is still there."""
    if (talk := talk_of(mind)) and VISITOR in talk.speakers:
        talk.queued.append(Act(verb, mind.name, VISITOR, Claim(fact, person), payload))
