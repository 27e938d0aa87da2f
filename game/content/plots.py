"""A scenario's `[mystery]` and `[election]`. `game.plots` plays them out."""

from dataclasses import dataclass

from game.world.clock import Tick


@dataclass(frozen=True)
class Mystery:
    valuables: tuple[str, ...] = ()  # what may be taken; by default, the language pack's
    hours: int = 36  # that the visitor has, once it is found out
    accusations: int = 2  # after so many that fail, the case is lost


@dataclass(frozen=True)
class Election:
    office: str
    at: Tick
    candidates: tuple[str, ...] = ()  # others may stand in the course of the story
