"""How each piece of news travelled: who knows it, since when, and by which chain of conversations."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from game.base.words import overlap
from game.content.content import Scenario
from game.mind.memory.record import Memory
from game.sim.records import Page
from game.world.clock import Tick
from game.world.commands import Say, Whisper
from game.world.events import VISITOR, Event, ObjectChanged, Said, Whispered, of_kind

BORNE_OUT = 0.75  # the share of a claim's words that a fact has to have
_DISPUTING = ("warn", "confront", "deny")  # such a line names a story, and does not tell it


@dataclass(frozen=True)
class Telling:
    tick: Tick
    teller: str
    hearer: str
    event: int | None  # the line that was spoken
    first: bool  # it was news to the hearer


@dataclass
class Story:
    id: int
    text: str
    origin: str  # who knew it first; the visitor, if they started it
    tick: Tick
    tellings: list[Telling] = field(default_factory=list)
    knowers: dict[str, Tick] = field(default_factory=dict)  # since when, in that order; the visitor too
    is_true: bool = True  # it began with someone who saw it or lived it, or repeats something that did

    @property
    def reach(self) -> int:
        """How many residents know it."""
        return len(self.knowers) - (VISITOR in self.knowers)

    def chain(self, who: str) -> list[Telling]:
        """From someone who knew it at first hand down to `who`."""
        told = {telling.hearer: telling for telling in self.tellings if telling.first}
        chain = []
        while telling := told.pop(who, None):
            chain.append(telling)
            who = telling.teller
        return chain[::-1]


def told_in(line: Said) -> int | None:
    """The story that a line passes on."""
    return None if line.verb in _DISPUTING else line.story


def stories(events: Sequence[Event], memories: Iterable[Memory]) -> list[Story]:
    """The most widely known first. A resident knows a story only if they have a memory of it."""
    lines = of_kind(events, Said)
    disputes = {line.id for line in lines if line.verb in _DISPUTING}
    latest = {
        each.id: each
        for each in memories
        if each.story is not None and not (each.kind == "heard" and each.source in disputes)
    }
    found: dict[int, Story] = {}
    # (tick, line, teller, hearer) by story; no teller means that they knew it at first hand.
    learnings: dict[int, list[tuple[Tick, int | None, str, str]]] = {}
    for _, memory in sorted(latest.items()):
        assert memory.story is not None
        teller = memory.speaker if memory.kind == "heard" else ""
        if memory.story not in found:
            origin, text = teller or memory.who, memory.gist or memory.text
            found[memory.story] = Story(memory.story, text, origin, memory.tick)
            found[memory.story].knowers[origin] = memory.tick
        learnings.setdefault(memory.story, []).append((memory.tick, memory.source, teller, memory.who))

    # The visitor has no memories, so what they heard is read from the lines.
    for said in lines:
        if VISITOR in said.to and (told := told_in(said)) in found:
            learnings[told].append((said.tick, said.id, said.who, VISITOR))

    for story in found.values():
        for tick, line, teller, hearer in sorted(learnings[story.id], key=lambda each: each[0]):
            if teller:
                story.tellings.append(Telling(tick, teller, hearer, line, hearer not in story.knowers))
            story.knowers.setdefault(hearer, tick)
    _mark_inventions(list(found.values()), of_kind(events, ObjectChanged))
    return sorted(found.values(), key=lambda story: (-story.reach, story.id))


def _mark_inventions(news: list[Story], changes: list[ObjectChanged]) -> None:
    """Residents tell what they have lived. The visitor's word needs something before it that bears it out."""
    facts = [(each.tick, each.text) for each in news if each.origin != VISITOR]
    facts += [(each.tick, f"{each.object} {each.text}") for each in changes]
    for story in (each for each in news if each.origin == VISITOR):
        story.is_true = any(
            tick <= story.tick and overlap(story.text, text) >= BORNE_OUT for tick, text in facts
        )


def seeded(scenario: Scenario, history: Page) -> set[int]:
    """The stories that a scenario began: with a `[[memory]]`, or with an event that says or whispers."""
    given = {(seed.who, seed.text) for seed in scenario.seeds}
    found = {
        each.story for each in history.memories if each.kind == "seed" and (each.who, each.text) in given
    }
    said = {each.command.text for each in scenario.happenings if isinstance(each.command, Say | Whisper)}
    for event in history.events:
        match event:
            case Whispered() if event.text in said:
                found.add(event.story)
            case Said() if event.who == VISITOR and event.text in said:
                found.add(event.story)
    return {story for story in found if story is not None}
