"""Counts broken norms from the events alone.

It shares no logic with the world's checker, so that a fault in one cannot hide in the other.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal

from game.base.words import words
from game.content.reading.hours import parse_hours
from game.language.pack import language
from game.world.clock import MINUTE, Tick
from game.world.events import Acted, Admitted, Entered, Event, Left, Moved, RulesPosted, Ushered
from game.world.hours import Hours
from game.world.town import Address, lineage

GRACE = 10 * MINUTE  # to leave a place whose rules were tightened

Norm = Literal["closed", "full", "private", "forbidden"]


@dataclass(frozen=True)
class Violation:
    tick: Tick
    who: str
    place: Address
    norm: Norm
    text: str  # "stayed after closing time"
    event: int  # the entry or the act


def audit(events: Iterable[Event]) -> list[Violation]:
    """In order of time. One stay breaks each norm at most once."""
    auditor = _Auditor()
    for event in events:
        auditor.read(event)
    return sorted(auditor.close(), key=lambda violation: violation.tick)


@dataclass
class _Stay:
    entry: Entered
    out_by: dict[Norm, Tick] = field(default_factory=dict)
    broken: set[Norm] = field(default_factory=set)


@dataclass
class _Ledger:
    """One place: its own rules, and who is in it in order of arrival."""

    hours: Hours | None = None
    capacity: int | None = None
    private: bool = False
    forbids: tuple[str, ...] = ()
    members: frozenset[str] = frozenset()
    inside: dict[str, _Stay] = field(default_factory=dict)
    thinned_by: Tick | None = None  # when a lowered capacity must be met

    def crowded(self) -> bool:
        return self.capacity is not None and len(self.inside) > self.capacity

    def closes_on(self, who: str, tick: Tick) -> Tick | None:
        return None if self.hours is None or who in self.members else self.hours.closes(tick)


class _Auditor:
    def __init__(self) -> None:
        self.places: defaultdict[Address, _Ledger] = defaultdict(_Ledger)
        self.admissions: defaultdict[str, list[Admitted]] = defaultdict(list)
        self.leaving: dict[str, Tick] = {}  # who is being shown out, and since when; they may pass anywhere
        self.found: list[Violation] = []
        self.now: Tick = 0

    def read(self, event: Event) -> None:
        self.now = event.tick
        if isinstance(event, RulesPosted | Entered | Left):
            self._find_overstays(self.places[event.place])
        match event:
            case RulesPosted():
                self._rule(event)
            case Entered():
                self._enter(event)
            case Left():
                self._leave(event)
            case Acted():
                self._act(event)
            case Ushered():
                self.leaving[event.who] = self.now
            case Moved() if self.leaving.get(event.who, self.now) < self.now:
                del self.leaving[event.who]
            case Admitted():
                for guest in event.to:
                    self.admissions[guest].append(event)

    def close(self) -> list[Violation]:
        for place in self.places.values():
            self._find_overstays(place)
        return self.found

    def _rule(self, event: RulesPosted) -> None:
        place = self.places[event.place]
        was_private, were_members = place.private, place.members
        place.hours = parse_hours(event.open) if event.open else None
        place.capacity = event.capacity
        place.private = event.private
        place.forbids = event.forbids
        place.members = frozenset(event.members)

        grace = self.now + GRACE
        place.thinned_by = (place.thinned_by or grace) if place.crowded() else None
        for who, stay in place.inside.items():
            before, closes = stay.out_by.pop("closed", None), place.closes_on(who, self.now)
            if closes is not None:
                # Grace never outlasts the time by which they had to be out already.
                stay.out_by["closed"] = max(closes, min(before or grace, grace))
            if self._welcome(who, event.place):
                stay.out_by.pop("private", None)
            elif not was_private or who in were_members:
                stay.out_by.setdefault("private", grace)

    def _enter(self, event: Entered) -> None:
        place = self.places[event.place]
        stay = place.inside[event.who] = _Stay(event)
        closes = place.closes_on(event.who, self.now)
        if event.who in self.leaving and (closes == self.now or not self._welcome(event.who, event.place)):
            stay.out_by["closed" if closes == self.now else "private"] = self.now + GRACE
            return
        if closes == self.now:
            self._break(stay, "closed", self.now, "came in while it was closed")
        elif closes is not None:
            stay.out_by["closed"] = closes
        if place.crowded():
            self._break(stay, "full", self.now, f"came in past its capacity of {place.capacity}")
        if not self._welcome(event.who, event.place):
            self._break(stay, "private", self.now, "came in uninvited")

    def _leave(self, event: Left) -> None:
        place = self.places[event.place]
        place.inside.pop(event.who, None)
        if not place.crowded():
            place.thinned_by = None

    def _act(self, event: Acted) -> None:
        for address in lineage(event.place):
            for doing in (event.use, *_plainly(event.text)):
                if any(_same_verb(doing, banned) for banned in self.places[address].forbids):
                    self.found.append(
                        Violation(self.now, event.who, address, "forbidden", f"was {doing}", event.id)
                    )
                    return

    def _find_overstays(self, place: _Ledger) -> None:
        for who, stay in place.inside.items():
            if (due := stay.out_by.get("closed", self.now)) < self.now:
                self._break(stay, "closed", due, "stayed after closing time")
            due = stay.out_by.get("private", self.now)
            if due < self.now and not self._admitted(who, stay.entry.place, due - GRACE):
                self._break(stay, "private", due, "stayed after it was made private")
        if place.thinned_by is not None and place.thinned_by < self.now:
            for stay in list(place.inside.values())[place.capacity :]:
                self._break(stay, "full", place.thinned_by, f"stayed past its capacity of {place.capacity}")

    def _welcome(self, who: str, address: Address) -> bool:
        place = self.places[address]
        return not place.private or who in place.members or self._admitted(who, address, self.now)

    def _admitted(self, who: str, address: Address, tick: Tick) -> bool:
        return any(
            admission.place == address and tick <= admission.until for admission in self.admissions[who]
        )

    def _break(self, stay: _Stay, norm: Norm, tick: Tick, text: str) -> None:
        if norm not in stay.broken:
            stay.broken.add(norm)
            self.found.append(Violation(tick, stay.entry.who, stay.entry.place, norm, text, stay.entry.id))


def _plainly(text: str) -> list[str]:
    """What an act's own words show it to be. The checker goes by likeness; this goes by nouns."""
    pack = language()
    verb, *rest = words(text) or [""]
    noun = list(takewhile(lambda word: word not in pack.words("words.name_ends"), rest))[-1:]
    light = verb in pack.words("words.light_verbs")
    return [
        sort for sort, entry in pack["activities"].items() if light and set(noun) & set(words(entry["nouns"]))
    ]


def _same_verb(use: str, banned: str) -> bool:
    """In any inflection: "running" is "run" and "runs", and "dancing" is "dance"."""
    doing, ban = use.casefold().split(), banned.casefold().split()
    return 0 < len(ban) <= len(doing) and all(_roots(a) & _roots(b) for a, b in zip(doing, ban, strict=False))


def _roots(word: str) -> set[str]:
    roots = {word}
    for ending in ("ing", "ed", "es", "s"):
        if word.endswith(ending) and len(root := word.removesuffix(ending)) > 1:
            roots |= {root, root + "e"}
            if root[-1] == root[-2]:
                roots.add(root[:-1])
            if root[-1] == "i":
                roots.add(root[:-1] + "y")
    return roots
