"""A situation's `[[must]]` and `[[must_not]]` entries: patterns over the rows of `export events`."""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, get_args, get_type_hints

from game.content.content import Content
from game.content.reading import limits, times, values
from game.content.reading.names import Names, fold, fold_key
from game.content.reading.table import Table
from game.content.scenario.story import Story
from game.dialogue.verb import Verb
from game.mind.goals import Goal
from game.rulebook import RULEBOOK
from game.world.clock import Tick, iso
from game.world.events import DETAILS, KINDS, VISITOR
from game.world.town import lineage

_COMMON = ("who", "to", "place", "object", "text")
_KINDS = Names("kind of event", DETAILS)
_VERBS = Names("verb", tuple({**RULEBOOK.instances(Verb), **RULEBOOK.classes(Goal)}))
_RESULT_TYPES = [get_type_hints(kind).get("result") for kind in KINDS.values()]
_RESULTS = Names("result", dict.fromkeys(name for each in _RESULT_TYPES for name in get_args(each)))
# What to write in place of a kind that is no longer logged.
_RETIRED = {
    "promise": 'kind = "intend" and verb = "attend"',
    "withdraw": 'kind = "outcome", verb = "attend" and result = "dropped"',
    "decline": 'kind = "outcome", verb = "attend" and result = "refused"',
}


@dataclass(frozen=True)
class Wanted:
    """One value that a field may have."""

    shown: str
    fits: Callable[[Any], bool]


@dataclass(frozen=True)
class Pattern:
    must: bool  # or must not
    where: str  # its line in the file
    fields: tuple[tuple[str, tuple[Wanted, ...]], ...]  # each has to fit any one of its values
    first: Tick
    last: Tick
    after: int | None  # the index of a `must`, whose event has to come first
    text: str

    def fits(self, row: Mapping[str, Any]) -> bool:
        """Whatever its time."""
        return all(
            any(each.fits(value) for each in wanted for value in _listed(row.get(name)))
            for name, wanted in self.fields
        )


class Patterns:
    def __init__(self, content: Content, story: Story, end: Tick) -> None:
        self._story, self._start, self._end = story, content.scenario.start, end
        self._places = Names("place", content.town.places)
        things = Names("object", content.town.things)
        self._readers: dict[str, Callable[[object], Wanted]] = {
            **dict.fromkeys(("who", "to", "listener", "person", "teller", "host"), self._person),
            **dict.fromkeys(("place", "venue"), self._place),
            **dict.fromkeys(("start", "end", "until"), self._time),
            "verb": partial(_named, _VERBS),
            "kind": _kind,
            "object": partial(_named, things),
            "result": partial(_named, _RESULTS),
            "words": _words,
        }

    def read(self, musts: list[Table], must_nots: list[Table]) -> tuple[Pattern, ...]:
        return (
            *(self._pattern(table, True, earlier) for earlier, table in enumerate(musts)),
            *(self._pattern(table, False, len(musts)) for table in must_nots),
        )

    def _pattern(self, table: Table, must: bool, earlier: int) -> Pattern:
        kinds = table.need("kind", partial(self._any_of, "kind")) or ()
        # With no kind to go by, any kind's fields pass, so that one slip is reported once.
        details = (name for kind in [each.shown for each in kinds] or DETAILS for name in DETAILS[kind])
        known = ("kind", *_COMMON, "words", *details)
        table.allow(*known)
        if "move" in table:
            table.allow("move")
            table.spot("move").problem("A `say` no longer has `move`. Write `verb` instead.")
        names = [name for name in map(fold_key, table) if name in known]
        fields = {name: table.get(name, partial(self._any_of, name), ()) for name in names}
        first, last = table.get("from", self._moment, self._start), table.get("by", self._moment, self._end)
        if first > last:
            table.spot("by").problem("`by` is earlier than `from`. Swap them.")
        after = table.get("after", partial(_earlier_must, earlier), None)
        table.finish()

        parts = [f"{name} {' or '.join(each.shown for each in wanted)}" for name, wanted in fields.items()]
        parts += [f"{key} {iso(tick)}" for key, tick in (("from", first), ("by", last)) if key in table]
        if after is not None:
            parts.append(f"after must {after + 1}")
        tests = tuple(("text" if name == "words" else name, wanted) for name, wanted in fields.items())
        return Pattern(must, table.spot().where, tests, first, last, after, ", ".join(parts))

    def _any_of(self, name: str, value: object) -> tuple[Wanted, ...]:
        entries = value if isinstance(value, list) else [value]
        if not 0 < len(entries) <= limits.ENTRIES:
            raise ValueError(f"Give the list from 1 to {limits.ENTRIES:,} entries.")
        return tuple(map(self._readers.get(name, _plain), entries))

    def _person(self, value: object) -> Wanted:
        name = VISITOR if fold(str(value)) == VISITOR else self._story.person(value)
        return Wanted(name, lambda found: found == name)

    def _place(self, value: object) -> Wanted:
        place = self._places.find(values.text(value))
        return Wanted(place, lambda found: bool(found) and place in lineage(found))

    def _time(self, value: object) -> Wanted:
        time = iso(times.moment(value, self._start))
        return Wanted(time, lambda found: found == time)

    def _moment(self, value: object) -> Tick:
        if not self._start <= (tick := times.moment(value, self._start)) <= self._end:
            raise ValueError(
                f"{iso(tick)} is outside the situation, which runs from {iso(self._start)}"
                f" to {iso(self._end)}. Move one of them."
            )
        return tick


def _earlier_must(count: int, value: object) -> int:
    if not count:
        raise ValueError("There is no earlier [[must]] for this to come after. Take the line out.")
    try:
        return values.whole(value, 1, count) - 1
    except ValueError as error:
        raise ValueError(f"{error} It is the number of an earlier [[must]].") from None


def _kind(value: object) -> Wanted:
    if (name := fold(values.text(value))) in _RETIRED:
        raise ValueError(f'"{name}" is no longer a kind of event. Write {_RETIRED[name]} instead.')
    return _named(_KINDS, value)


def _named(names: Names, value: object) -> Wanted:
    name = names.find(values.text(value))
    return Wanted(name, lambda found: found == name)


def _words(value: object) -> Wanted:
    """From the start of a word, so that "art" is in "artist" and not in "party"."""
    typed = values.text(value)
    words = re.compile(f"(?<![a-z]){re.escape(fold(typed))}")
    return Wanted(f'"{typed}"', lambda found: bool(words.search(fold(found or ""))))


def _plain(value: object) -> Wanted:
    if isinstance(value, dict):
        return _between(value)
    if isinstance(value, bool):  # an event leaves out what is false or empty
        return Wanted(str(value).lower(), lambda found: bool(found) == value)
    if isinstance(value, int | float):
        return Wanted(str(value), lambda found: found == value)
    text = values.text(value)
    if text[0] in "<>":
        raise ValueError("Write a comparison like { above = 0.2 } or { below = -0.2 }.")
    return Wanted(f'"{text}"', lambda found: found is not None and fold(str(found)) == fold(text))


def _between(typed: dict[str, object]) -> Wanted:
    bounds = {fold(key): value for key, value in typed.items()}
    if not bounds or not set(bounds) <= {"above", "below"}:
        raise ValueError("Write { above = 0.2 }, { below = -0.2 }, or both with a comma between.")
    numbers = {key: values.number(value) for key, value in bounds.items()}
    low, high = numbers.get("above", -math.inf), numbers.get("below", math.inf)
    if low >= high:
        raise ValueError(f"No number is above {low:g} and below {high:g}. Swap them.")
    shown = " and ".join(f"{key} {number:g}" for key, number in numbers.items())
    return Wanted(shown, lambda found: isinstance(found, int | float) and low < found < high)


def _listed(value: Any) -> list[Any]:
    return (value or [None]) if isinstance(value, list) else [value]
