"""A script's own retrieval, reflection and planner: they see rows as exported, and are checked."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import partial

from game.base.errors import StandInFailed
from game.base.text import MAX_TEXT, one_line
from game.content.reading.names import Names
from game.mind.activity import Block
from game.mind.faculties import Faculties
from game.mind.memory.record import Memory
from game.store.rows import Row, memory_row
from game.world.clock import DAY, Tick, moment, tick_of
from game.world.town import Town


@dataclass(frozen=True)
class Insight:
    text: str
    evidence: Sequence[Row]  # some of the memories that the reflection was given


@dataclass(frozen=True)
class Activity:
    start: datetime
    end: datetime
    text: str  # "read a novel"
    place: str = ""  # by default, the one that the text names or that has what it takes


Retrieval = Callable[[str, str, list[Row]], Iterable[Row]]
Reflection = Callable[[str, list[Row]], Iterable[Insight]]
Planner = Callable[[str, date, list[Row]], Iterable[Activity]]


def faculties(
    retrieval: Retrieval | None, reflection: Reflection | None, planner: Planner | None
) -> Faculties:
    return Faculties(
        partial(_retrieve, retrieval) if retrieval else None,
        partial(_reflect, reflection) if reflection else None,
        partial(_plan, planner) if planner else None,
    )


def _retrieve(own: Retrieval, who: str, query: str, memories: Sequence[Memory]) -> tuple[int, ...]:
    return _ids(own(who, query, _rows(memories)), memories, "retrieval")


def _reflect(own: Reflection, who: str, memories: Sequence[Memory]) -> list[tuple[str, tuple[int, ...]]]:
    insights = own(who, _rows(memories))
    return [
        (_text(each.text, "reflection"), _ids(each.evidence, memories, "reflection")) for each in insights
    ]


def _plan(own: Planner, who: str, day: Tick, memories: Sequence[Memory], town: Town) -> list[Block]:
    blocks, places = [], Names("place", town.places)
    for activity in own(who, moment(day).date(), _rows(memories)):
        start, end = tick_of(activity.start), tick_of(activity.end)
        if not day <= start < end <= day + 2 * DAY:
            raise StandInFailed(
                f"The planner gave {who} {activity.start} to {activity.end} on {moment(day).date()}. "
                "An activity must lie in the day that is planned, and end after it starts."
            )
        try:
            place = activity.place and places.find(activity.place)
        except ValueError as error:
            raise StandInFailed(f"The planner sent {who} to a place that the map lacks. {error}") from None
        blocks.append(Block(start, end, _text(activity.text, "planner"), place, "free"))
    return blocks


def _rows(memories: Sequence[Memory]) -> list[Row]:
    return [memory_row(memory) for memory in memories]


def _ids(rows: Iterable[Row], given: Sequence[Memory], faculty: str) -> tuple[int, ...]:
    known, ids = {memory.id for memory in given}, []
    for row in rows:
        if not isinstance(row, dict) or row.get("id") not in known:
            raise StandInFailed(f"The {faculty} gave {row!r:.80}. Give back only memories that it was given.")
        ids.append(row["id"])
    return tuple(dict.fromkeys(ids))


def _text(text: str, faculty: str) -> str:
    if len(text) > MAX_TEXT or not one_line(text):
        raise StandInFailed(f"The {faculty} gave a text of {len(text):,} characters. Give 1 to {MAX_TEXT:,}.")
    return one_line(text)
