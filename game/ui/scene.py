"""The town as its records tell it. The live window and the replay both draw from this, never from the sim."""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache
from operator import attrgetter
from typing import Self

from game.content.content import Content
from game.content.reading.hours import parse_hours
from game.dialogue.verb import Verb
from game.mind.goals import Goal
from game.mind.memory.record import Memory
from game.rulebook import RULEBOOK
from game.sim.records import Call, Page, Revise
from game.world.clock import Tick
from game.world.commands import Whisper
from game.world.events import (
    VISITOR,
    Acted,
    Alarmed,
    Arrived,
    BondChanged,
    CaseOpened,
    Departed,
    Entered,
    Event,
    Examined,
    FavourChanged,
    Gave,
    GoalEvent,
    Intended,
    Left,
    Lodged,
    MoodChanged,
    Moved,
    ObjectChanged,
    Outcome,
    Planned,
    Queued,
    Revised,
    Reworded,
    RulesPosted,
    Said,
    Stated,
    SummaryChanged,
    Suspected,
    TalkBegan,
    TalkEnded,
    Verdict,
    VotesCounted,
    Whispered,
)
from game.world.town import OUTDOORS, Address, Rules, Tile, lineage, parent

Point = tuple[float, float]  # in tiles; whole numbers are tiles

_AT_ONCE = [name for name, goal in RULEBOOK.classes(Goal).items() if goal.absorbing]

_when = attrgetter("tick")
_hours = lru_cache(maxsize=256)(parse_hours)


@dataclass
class Person:
    """A resident or the visitor. Each event here is the latest of its kind that still holds."""

    name: str
    label: str  # what to call them on screen
    role: str = ""
    place: Address = OUTDOORS
    move: Moved | None = None  # None while they are not in town
    act: Acted | None = None
    said: Said | None = None
    alarm: Alarmed | None = None
    wait: Queued | None = None
    plan: Planned | None = None
    summary: SummaryChanged | None = None
    mood: MoodChanged | None = None
    talk: int | None = None
    intentions: dict[int, Intended] = field(default_factory=dict)  # the open ones, by their events' ids
    bonds: dict[str, BondChanged] = field(default_factory=dict)
    feelings: dict[str, list[BondChanged]] = field(default_factory=dict)  # each bond's history
    memories: dict[int, Memory] = field(default_factory=dict)  # oldest first
    calls: list[Call] = field(default_factory=list)

    @property
    def use(self) -> str:
        return self.act.use if self.act else ""

    @property
    def asleep(self) -> bool:
        return self.use == "sleeping"

    @property
    def errand(self) -> Intended | None:
        """What they have agreed to do for the visitor as soon as they are not talking."""
        return next((each for each in self.intentions.values() if is_errand(each)), None)

    @property
    def wants_a_word(self) -> bool:
        """Whether they have something to say to the visitor."""
        return any(VISITOR in each.to and is_call(each) for each in self.intentions.values())

    def reasons(self, name: str) -> list[BondChanged]:
        """All that has moved their opinion of someone, apart from the tie itself."""
        changes = self.feelings.get(name, [])
        return [each for each in changes if each.reason not in ("", each.text)]


@dataclass
class Talk:
    place: Address
    speakers: tuple[str, ...]
    lines: list[Said] = field(default_factory=list)


class Scene:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.rewinds = 0  # whoever keeps a place in `events` starts afresh when this changes
        self._history = Page(content.scenario.start)
        self._clear()

    @classmethod
    def at(cls, content: Content, history: Page, tick: Tick) -> Self:
        """A stored history as it stood at `tick`. `seek` goes on, or back, from there."""
        scene = cls(content)
        scene._history = Page(
            history.tick,
            events=history.events,
            memories=sorted(history.memories, key=_when),
            calls=sorted(history.calls, key=_when),
        )
        scene.seek(tick)
        return scene

    def seek(self, tick: Tick) -> None:
        if tick < self.tick:
            self._clear()
            self.rewinds += 1
        history, page = self._history, Page(tick)
        page.events = history.events[len(self.events) : bisect_right(history.events, tick, key=_when)]
        page.memories = history.memories[len(self.memories) : bisect_right(history.memories, tick, key=_when)]
        page.calls = history.calls[len(self.calls) : bisect_right(history.calls, tick, key=_when)]
        self.read(page)

    def read(self, page: Page) -> None:
        self.tick = page.tick
        for _, given in page.inputs:
            if isinstance(given, Revise):
                self.revise(given.content)
        self.events += page.events
        for event in page.events:
            self._fold(event)
        for memory in page.memories:
            self.memories[memory.id] = self.person(memory.who).memories[memory.id] = memory
        for call in page.calls:
            self.calls[call.id] = call
            if call.who in self.people:
                self.people[call.who].calls.append(call)

    def revise(self, content: Content) -> None:
        """Live pages bring their own new content; a replay passes it in when `version` changes."""
        self.content = content
        for name in content.cast:
            self.person(name)

    def person(self, name: str) -> Person:
        if name not in self.people:
            self.people[name] = Person(name, label=name)
        return self.people[name]

    def present(self) -> list[Person]:
        return [person for person in self.people.values() if person.move]

    def position(self, name: str, tick: float) -> Point | None:
        move = self.people[name].move if name in self.people else None
        if move is None:
            return None
        path = move.path
        # The visitor walks in real time, so their step is over even while the clock stands still.
        along = len(path) if name == VISITOR and len(path) <= 2 else max(tick - move.tick, 0)
        if along >= len(path) - 1:
            return path[-1]
        step, part = divmod(along, 1)
        (x, y), (next_x, next_y) = path[int(step)], path[int(step) + 1]
        return x + (next_x - x) * part, y + (next_y - y) * part

    def tile(self, name: str) -> Tile | None:
        point = self.position(name, self.tick)
        return (round(point[0]), round(point[1])) if point else None

    def state(self, thing: Address) -> str:
        if thing in self.states:
            return self.states[thing]
        things = self.content.town.things
        return things[thing].state if thing in things else ""

    def rules(self, place: Address) -> Rules:
        """The place's own, as they now stand."""
        if place in self._rules:
            return self._rules[place]
        places = self.content.town.places
        return places[place].rules if place in places else Rules()

    def is_open(self, place: Address) -> bool:
        hours = (self.rules(outer).open for outer in lineage(place))
        return all(each.is_open(self.tick) for each in hours if each)

    def is_private(self, place: Address) -> bool:
        return any(self.rules(outer).private for outer in lineage(place))

    def is_full(self, place: Address) -> bool:
        capacity = self.rules(place).capacity
        return capacity is not None and len(self.occupants[place]) >= capacity

    def event(self, id: int) -> Event | None:
        index = self._index_of(id)
        return None if index is None else self.events[index]

    def intention_of(self, deed: Event) -> Intended | None:
        """The intention that a deed serves, or that an outcome ends."""
        if not isinstance(deed, Acted | Said | Outcome):
            return None
        served = self.event(deed.intention or 0)
        return served if isinstance(served, Intended) else None

    def prompt_of(self, change: Intended | BondChanged) -> Event | None:
        """The event that led to a resolve or a feeling, at first hand or through a memory."""
        if isinstance(change, Intended) and change.source:
            return self.event(change.source)
        memory = self.memories.get(change.memory or 0)
        return self.event(memory.source or 0) if memory else None

    def is_void(self, memory: int | None) -> bool:
        """Whether a memory is of a line as it was wrongly taken, and so has been taken back."""
        return memory in self.memories and self.memories[memory or 0].source in self.corrected

    def is_own_whisper(self, event: Event) -> bool:
        """The player's, and not one that the story makes, which is for them to find out."""
        commands = (each.command for each in self.content.scenario.happenings)
        scripted = (each.text for each in commands if isinstance(each, Whisper))
        return isinstance(event, Whispered) and event.text not in scripted

    def _index_of(self, id: int) -> int | None:
        """Ids rise, but can have gaps."""
        index = bisect_right(self.events, id, key=attrgetter("id")) - 1
        return index if index >= 0 and self.events[index].id == id else None

    def _clear(self) -> None:
        self.tick = self.content.scenario.start
        self.version = 0  # of the content
        self.people = {name: Person(name, label=name) for name in self.content.cast}
        self.events: list[Event] = []
        self.memories: dict[int, Memory] = {}
        self.calls: dict[int, Call] = {}
        self.talks: dict[int, Talk] = {}  # the open ones
        self.corrected: set[int] = set()  # the visitor's lines that were taken wrongly, and heard again
        self.states: dict[Address, str] = {}  # only of objects that have been changed
        self.occupants: defaultdict[Address, set[str]] = defaultdict(set)  # a building's include its rooms'
        self._rules: dict[Address, Rules] = {}
        self.natures: dict[Address, str] = {}  # how each object's state was understood
        self.dangerous: set[Address] = set()
        self.pockets = self.content.scenario.pockets
        self.bed: Address = ""  # the visitor's
        self.requests: dict[int, FavourChanged] = {}  # the latest word on each, the oldest first
        self.heard: list[Said] = []  # the lines that the visitor spoke or heard
        self.case: CaseOpened | None = None
        self.clues: list[Suspected | Stated | Examined] = []
        self.verdicts: list[Verdict] = []
        self.count: VotesCounted | None = None

    def _fold(self, event: Event) -> None:
        match event:
            case ObjectChanged():
                self.states[event.object] = event.text
                self.natures[event.object] = event.nature
                for person in self.people.values():
                    if person.alarm and person.alarm.object == event.object:
                        person.alarm = None
            case RulesPosted():
                (self.dangerous.add if event.dangerous else self.dangerous.discard)(event.place)
                hours = _hours(event.open) if event.open else None
                self._rules[event.place] = Rules(hours, event.capacity, event.private, event.forbids)
            case TalkBegan():
                self.talks.setdefault(event.talk, Talk(event.place, ())).speakers = event.to
                for name in event.to:
                    self.person(name).talk = event.talk
            case TalkEnded():
                self.talks.pop(event.talk, None)
                for person in self.people.values():
                    if person.talk == event.talk:
                        person.talk = None
            case Gave():
                amount = -event.amount if event.who == VISITOR else event.amount
                self.pockets = self.pockets.plus(event.item, amount)
            case Lodged():
                self.bed = event.object
            case FavourChanged():
                self.requests[event.request] = event
            case CaseOpened():
                self.case = event
            case Suspected() | Stated() | Examined():
                self.clues.append(event)
            case Verdict():
                self.verdicts.append(event)
            case VotesCounted():
                self.count = event
            case Reworded():
                self._reword(event)
            case Revised():
                self.version = event.version
            case _ if event.who:
                self._fold_into(self.person(event.who), event)

    def _reword(self, words: Reworded) -> None:
        index = self._index_of(words.line)
        if index is not None and isinstance(line := self.events[index], Said):
            self.events[index] = words.applied_to(line)

    def _fold_into(self, person: Person, event: Event) -> None:
        match event:
            case Moved():
                person.move, person.wait = event, None
                if person.name == VISITOR:  # who gets up by walking off, and starts nothing else
                    person.act = None
            case Entered():
                person.place, person.wait = event.place, None
                self.occupants[event.place].add(person.name)
            case Left():
                self.occupants[event.place].discard(person.name)
                if event.place in lineage(person.place):
                    person.place = parent(event.place)
            case Acted():
                person.act = event
                if person.use != "fixing":
                    person.alarm = None
            case Said():
                person.said = event
                if VISITOR in (event.who, *event.to):
                    self.heard.append(event)
                if event.corrects:
                    self.corrected.add(event.corrects)
                if talk := self.talks.get(event.talk):
                    talk.lines.append(event)
            case Alarmed():
                person.alarm = event
            case Queued():
                person.wait = event
            case Planned():
                person.plan = event
            case SummaryChanged():
                person.summary = event
            case MoodChanged():
                person.mood = event
            case BondChanged():
                person.bonds[event.to[0]] = event
                person.feelings.setdefault(event.to[0], []).append(event)
            case Intended():
                person.intentions[event.id] = event
            case Outcome():
                person.intentions.pop(event.intention or 0, None)
            case Arrived():
                person.label, person.role = event.text, event.role
            case Departed():
                person.move, person.act, person.place = None, None, OUTDOORS
                for inside in self.occupants.values():
                    inside.discard(person.name)


def is_call(goal: GoalEvent) -> bool:
    """Whether it is to say something to someone."""
    return goal.verb in RULEBOOK.instances(Verb) and goal.verb not in _AT_ONCE


def is_errand(goal: GoalEvent) -> bool:
    return VISITOR in goal.to and goal.verb in _AT_ONCE
