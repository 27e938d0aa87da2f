"""What a scenario asks of the player. The lab checks these against a run's events."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from game.world.clock import Tick


@dataclass(frozen=True, kw_only=True)
class _Goal:
    text: str  # as the player reads it
    deadline: Tick | None = None  # lost if not won by then
    ending: str = ""  # shown on winning


@dataclass(frozen=True, kw_only=True)
class Gather(_Goal):
    """So many residents come to one event that the visitor started."""

    people: int
    kind: Literal["gather"] = "gather"


@dataclass(frozen=True, kw_only=True)
class Spread(_Goal):
    """A rumour that the visitor started reaches `to`, to whom the visitor has never spoken."""

    to: str
    about: tuple[str, ...] = ()  # the rumour holds one of these words, in any case; with none, any will do
    kind: Literal["spread"] = "spread"


@dataclass(frozen=True, kw_only=True)
class Trace(_Goal):
    """The visitor hears a rumour from `source`, who started it, after hearing it from someone else."""

    source: str
    about: tuple[str, ...] = ()  # as for Spread
    kind: Literal["trace"] = "trace"


Goal = Annotated[Gather | Spread | Trace, Field(discriminator="kind")]


def is_about(text: str, words: tuple[str, ...]) -> bool:
    """A key word may begin a longer one: "rat" is in "rats", but not in "celebrate"."""
    text = text.casefold()
    return not words or any(re.search(f"(?<![a-z]){re.escape(word.casefold())}", text) for word in words)
