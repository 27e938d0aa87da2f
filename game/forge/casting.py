"""Who a story is about, where it happens, and who else is in it."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import TypeVar

from game.base.words import keywords, words
from game.content.content import Content
from game.content.reading.names import fold
from game.language.pack import language
from game.llm.embedding import Embedder
from game.mind.opinions import first_feeling
from game.mind.persona import Persona
from game.world.hours import Hours
from game.world.town import Address, building, short_name, within

T = TypeVar("T")

CAST = 10  # a model's time grows with the cast, and news needs about this many to travel
ALIKE = 0.55  # the likeness from which a thing on the map passes for the one that the story names


class Casting:
    def __init__(self, town: Content, embedder: Embedder) -> None:
        self._cast, self._town = town.cast, town.town
        self._embed = cache(embedder.embed)

    def people_in(self, text: str) -> list[Persona]:
        """In the order that it names them. A first name that two share means the first of them."""
        said, found = fold(text), dict[int, Persona]()
        for whole in (True, False):
            for each in self._cast.values():
                name = fold(each.name if whole else each.first_name)
                if keywords(name) and (match := re.search(rf"(?<!\w){re.escape(name)}(?!\w)", said)):
                    found.setdefault(match.start(), each)
        return list({each.name: each for _, each in sorted(found.items())}.values())

    def place_in(self, text: str) -> Address | None:
        """A public building goes by any word of its name or by a room that only it has; a home needs more."""
        said, rooms = keywords(text), [short_name(address) for address in self._town.places]
        people = keywords(" ".join(each.name for each in self.people_in(text)))

        def mentions(place: Address) -> float:
            shared = said & keywords(place)
            if place not in self.venues:
                kind = keywords(place.split()[-1])
                alone = sum(kind <= keywords(other) for other in self._town.buildings) == 1
                return len(shared) - 0.25 if len(shared) > 1 or (alone and shared == kind) else 0
            own = [room for room in map(short_name, self._town.rooms(place)[1:]) if rooms.count(room) == 1]
            return len(shared - people) or 0.5 * any(keywords(room) <= said for room in own)

        best = max(self._town.buildings, key=mentions, default=None)
        return best if best and mentions(best) else None

    def site_in(self, text: str) -> Address | None:
        """The place that it names, or else one with a thing that it names: theirs, or a public one."""
        things = (thing for thing in self._town.things if is_named(thing, text))
        own = [building(place or "") for each in self.people_in(text) for place in (each.home, each.work)]
        sites = list(dict.fromkeys(map(building, things)))
        ranked = (each for each in [*own, *self.venues, *sites] if each in sites)
        return self.place_in(text) or next(ranked, None)

    @property
    def venues(self) -> list[Address]:
        return [place for place in self._town.buildings if not self._town.places[place].rules.private]

    def hours_kept(self, person: Persona, place: Address) -> Hours | None:
        """Those of a public place, if they are one of its few staff. A student closes no college."""
        staff = self._staff(place)
        kept = place in self.venues and person in staff and len(staff) <= 3
        return self._town.places[place].rules.open if kept else None

    def stand_in(self, sentence: str, named: list[Persona], place: Address | None, close: bool) -> Persona:
        """Who sets it going when the sentence does not say. `close` asks for someone dear to those named."""
        others = [each for each in self._cast.values() if each not in named] or named
        dear = [each for each in self.friends(named) if each in others] if close else []
        there = [each for each in others if place in (building(each.work or ""), building(each.home))]
        return dear[0] if dear else self.nearest(sentence, there or others, lambda each: each.about)[0]

    def place_like(self, sort: str) -> Address | None:
        """The public place that is most like a sort of place, such as a pub. None for someone's home."""
        if language()["places.home"] in words(sort):
            return None
        return self.place_in(sort) or next(iter(self.nearest(sort, self.venues, self._what_is_done)), None)

    def thing_like(self, name: str, place: Address) -> Address | None:
        things = self.nearest(name, (each for each in self._town.things if within(each, place)), short_name)
        fitting = (
            each for each in things if is_named(each, name) or self.likeness(name, short_name(each)) >= ALIKE
        )
        return next(fitting, None)

    def company(self, principals: list[Persona], place: Address) -> list[str]:
        """The principals, the place's staff, their friends, and then those whom everyone meets."""
        everyone = list(self._cast.values())
        keepers = [each for each in everyone if building(each.work or "") in self.venues]
        ranked = [*principals, *self._staff(place)[:2], *self.friends(principals), *keepers, *everyone]
        return list(dict.fromkeys(each.name for each in ranked))[: max(CAST, len(principals))]

    def nearest(self, text: str, options: Iterable[T], describe: Callable[[T], str]) -> list[T]:
        return sorted(options, key=lambda option: -self.likeness(text, describe(option)))

    def likeness(self, one: str, other: str) -> float:
        return float(self._embed(one) @ self._embed(other))

    def _staff(self, place: Address) -> list[Persona]:
        return [each for each in self._cast.values() if building(each.work or "") == place]

    def _what_is_done(self, place: Address) -> str:
        uses = (use for thing in self._town.things_in(place) for use in thing.uses)
        return f"{place}: {', '.join(dict.fromkeys(uses))}"

    def friends(self, people: list[Persona]) -> list[Persona]:
        ties = [tie for each in people for tie in each.knows.items() if tie[0] in self._cast]
        return [
            self._cast[name]
            for name, _ in sorted(ties, key=lambda tie: -first_feeling(language(), tie[1]).liking)
        ]


def is_named(thing: Address, text: str) -> bool:
    """By whole words, so that "sinking" names no sink."""
    return {*words(short_name(thing))} <= {form for word in words(text) for form in (word, word.rstrip("s"))}
