"""What goes into a run and what comes out of it, as plain data."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, get_args

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from game.content.content import Content
from game.llm.question import Depth, Recalled, Reply
from game.mind.memory.record import Memory
from game.questions.instincts import Asked, Odds
from game.world.clock import Tick
from game.world.commands import Command, Happening
from game.world.events import Event

Source = Literal["model", "cache", "instinct", "fallback"]
SOURCES: tuple[Source, ...] = get_args(Source)


@dataclass(frozen=True)
class Answer:
    """Settles a pending question. With no reply it is settled from the cache, or else by its fallback."""

    question: int
    reply: Reply | None
    kind: Literal["answer"] = "answer"


@dataclass(frozen=True)
class Postpone:
    """Settles the wording of a line that nobody is there to hear, without waiting for the model."""

    question: int
    kind: Literal["postpone"] = "postpone"


@dataclass(frozen=True)
class Schedule:
    """Adds a scenario's events to a running town. Those in the past are left out."""

    happenings: tuple[Happening, ...]
    kind: Literal["schedule"] = "schedule"


@dataclass(frozen=True)
class SetDepth:
    depth: Depth
    kind: Literal["depth"] = "depth"


@dataclass(frozen=True)
class SetFaculties:
    """Names the faculties that a script's functions replace from now on."""

    own: tuple[str, ...]
    kind: Literal["faculties"] = "faculties"


@dataclass(frozen=True)
class Revise:
    """Swaps in an edited map or cast."""

    content: Content
    kind: Literal["revise"] = "revise"


# With the seed and the content, the inputs and their ticks fix a run.
Input = Annotated[
    Command | Answer | Postpone | Schedule | SetDepth | SetFaculties | Revise, Field(discriminator="kind")
]


@dataclass(frozen=True, slots=True)
class Call:
    """One question and what became of it."""

    id: int
    tick: Tick
    who: str
    kind: str
    source: Source
    prompt: str
    reply: str
    prompt_tokens: int = 0
    reply_tokens: int = 0
    seconds: float = 0.0
    prompt_seconds: float = 0.0
    recalled: tuple[Recalled, ...] = ()
    # "retried": unusable and asked again. "stale": its premise had gone by the time that it came.
    # "postponed": the line was said plainly, and a `reword` question took its place.
    outcome: Literal["used", "retried", "stale", "postponed"] = "used"
    fault: str = ""  # why the model's reply was unusable


@dataclass
class Page:
    """All that is new since the last page, up to and including `tick`."""

    tick: Tick
    inputs: list[tuple[Tick, Input]] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    memories: list[Memory] = field(default_factory=list)  # one comes again, under its id, once it is rated
    calls: list[Call] = field(default_factory=list)
    vectors: dict[str, NDArray[np.float32]] = field(default_factory=dict)  # of memories' texts
    instincts: dict[Asked, Odds] = field(default_factory=dict)
