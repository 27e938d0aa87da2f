"""What residents know, by the record, to hold their answers against."""

from collections.abc import Iterable
from functools import cached_property

from game.base.words import overlap
from game.content.content import Content
from game.lab.interviews.marking import key_words
from game.lab.measures.gatherings import rsvps
from game.lab.measures.stories import Story, seeded, stories
from game.lab.reports.report import up_to
from game.sim.records import Page
from game.world.clock import Tick
from game.world.events import BondChanged, E, GoalEvent, Planned, of_kind

_SAME_MATTER = 0.75  # the share of its key words that a memory must hold


class Record:
    """A run up to one moment."""

    def __init__(self, content: Content, history: Page, now: Tick) -> None:
        self.content, self.history, self.now = content, up_to(history, now), now

    @cached_property
    def news(self) -> list[Story]:
        """The scenario's stories, then those that were told the most."""
        own = seeded(self.content.scenario, self.history)
        found = stories(self.history.events, self.history.memories)
        told = (
            each for each in found if each.id in own or (each.origin in self.content.cast and each.tellings)
        )
        return sorted(told, key=lambda story: story.id not in own)


class Witness:
    def __init__(self, record: Record, name: str) -> None:
        self.record, self.name, self.persona = record, name, record.content.cast[name]
        self._events = [event for event in record.history.events if event.who == name]
        self._memories = [memory.text for memory in record.history.memories if memory.who == name]

    @cached_property
    def acquaintances(self) -> list[str]:
        bonds = (event.to[0] for event in of_kind(self._events, BondChanged))
        return [name for name in dict.fromkeys(bonds) if name in self.record.content.cast]

    @cached_property
    def strangers(self) -> list[str]:
        """Whose first names they have never so much as heard."""
        heard = key_words(self.persona.about, self.name, *self.acquaintances, *self._memories)
        cast = self.record.content.cast
        return [name for name, other in cast.items() if not key_words(other.first_name) <= heard]

    def has_come_across(self, matter: str) -> bool:
        """In any way, as someone who walks in on a gathering that nobody told them of."""
        return any(overlap(matter, memory) >= _SAME_MATTER for memory in self._memories)

    def latest(self, kind: type[E]) -> E | None:
        return next((event for event in reversed(self._events) if isinstance(event, kind)), None)

    def planned(self, tick: Tick) -> Iterable[str]:
        """The words and the place of the block in which `tick` lies."""
        plan = self.latest(Planned)
        for block in plan.blocks if plan else ():
            if block.start <= tick < block.end:
                yield from (block.text, block.place)

    def promises(self) -> list[GoalEvent]:
        """Those that they have yet to keep."""
        last_word = {(each.event.place, each.start): each for each in rsvps(self._events)}
        return [
            each.event for each in last_word.values() if each.answer == "yes" and each.end > self.record.now
        ]
