"""Who a story is about, where it happens, and who else is in it."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import TypeVar

from game.base.words import keywords, words
from game.content.content import Content
from game.content.reading.names import fold
from game.forge.adviser import Adviser
from game.language.pack import language
from game.llm.embedding import Embedder
from game.mind.opinions import first_feeling
from game.mind.persona import Persona
from game.questions.reading import Unusable
from game.world.hours import Hours
from game.world.town import Address, building, short_name

T = TypeVar("T")

CAST = 10  # a model's time grows with the cast, and news needs about this many to travel
MOST_NAMED = 4  # people whose part is asked about

UNKNOWN = "Unknown"


class Casting:
    def __init__(self, town: Content, adviser: Adviser, embedder: Embedder) -> None:
        self._cast, self._town = town.cast, town.town
        self._adviser, self._embed = adviser, cache(embedder.embed)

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

    def doer(self, sentence: str, named: list[Persona], sure: bool) -> Persona | None:
        """Which of those named sets it going. Unless that is `sure`, they may only be talked of."""
        if named and re.match(rf"\W*{re.escape(fold(named[0].first_name))}\b", fold(sentence)):
            return named[0]  # the subject of the sentence; the model doubts even that
        names = [each.first_name for each in named[:MOST_NAMED]]
        chances = self._adviser.weigh("doer", sentence, [*names, *[UNKNOWN] * (not sure)]) if names else {}
        if not names or chances.get(UNKNOWN, 0) > 0.5:
            return None
        return max(named[:MOST_NAMED], key=lambda each: chances[each.first_name])

    def is_for(self, sentence: str, named: list[Persona]) -> bool:
        return any(f"for {fold(each.first_name)}" in fold(sentence) for each in named)

    def joined(self, sentence: str, named: list[Persona]) -> list[Persona]:
        """Those who act together, as in "Ada and Ben fall out" and "Ada falls out with Ben"."""
        if len(named) < 2:
            return []
        one, other = (re.escape(fold(each.first_name)) for each in named[:2])
        together = re.match(rf"{one}(?: \w+)? and {other}\b|{one}\b.* with {other}\b", fold(sentence))
        return named[:2] if together else []

    def stand_in(self, sentence: str, named: list[Persona], place: Address | None, close: bool) -> Persona:
        """Who sets it going when the sentence does not say. `close` asks for someone dear to those named."""
        others = [each for each in self._cast.values() if each not in named] or named
        if close and (dear := [each for each in self.friends(named) if each in others]):
            return dear[0]
        others = [
            each for each in others if place in (building(each.work or ""), building(each.home))
        ] or others
        likely = self.nearest(sentence, others, lambda each: each.about)[:3]
        lines = "".join(f"{each.first_name}: {each.about[:120]}\n" for each in likely)
        name = self._adviser.choose("lead", f"{lines}Story: {sentence}", [each.first_name for each in likely])
        return next(each for each in likely if each.first_name == name)

    def setting(self, sentence: str, lead: Persona) -> Address:
        """For a sentence that names no place."""
        likely = self.nearest(sentence, self.venues, self._what_is_done)[:6]
        if not likely:
            return building(lead.home)

        def read(text: str) -> Address:
            if (place := self.place_in(text.rpartition(":")[2])) is None:
                raise Unusable("it is no place in town")
            return place

        asked = f"Places: {', '.join(likely)}\nStory: {sentence}"
        return self._adviser.write("setting", asked, read, tokens=28) or likely[0]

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
