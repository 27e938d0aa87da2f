"""How alive each day was: speed that is bought with silence does not count."""

from dataclasses import dataclass

from game.sim.records import Page
from game.world.clock import DAY, HOUR, Tick
from game.world.events import VISITOR, Said, of_kind


@dataclass(frozen=True)
class Day:
    start: Tick
    hours: float  # fewer than 24 if the run ended in it
    conversations: int  # among residents, with at least one line
    lines: int
    model_lines: int
    insights: int
    plans: int
    model_plans: int

    @property
    def model_lines_each(self) -> float:
        return self.model_lines / max(1, self.conversations)


def days(history: Page, start: Tick) -> list[Day]:
    """Each 24 hours from the start of the run. A conversation belongs to the day of its first line."""
    written = {call.id for call in history.calls if call.source == "model" and call.outcome == "used"}
    lines = of_kind(history.events, Said)
    with_visitor = {line.talk for line in lines if line.who == VISITOR}
    talks: dict[int, tuple[Tick, list[bool]]] = {}
    for line in lines:
        if line.talk not in with_visitor:
            talks.setdefault(line.talk, (line.tick, []))[1].append(line.call in written)
    insights = {memory.id: memory.tick for memory in history.memories if memory.kind == "reflection"}
    plans = [call for call in history.calls if call.kind == "plan" and call.outcome == "used"]

    found = []
    for begins in range(start, history.tick, DAY):
        today = range(begins, history.tick + 1 if begins + DAY >= history.tick else begins + DAY)
        spoken = [by_model for tick, by_model in talks.values() if tick in today]
        planned = [call.id in written for call in plans if call.tick in today]
        found.append(
            Day(
                start=begins,
                hours=min(DAY, history.tick - begins) / HOUR,
                conversations=len(spoken),
                lines=sum(map(len, spoken)),
                model_lines=sum(map(sum, spoken)),
                insights=sum(tick in today for tick in insights.values()),
                plans=len(planned),
                model_plans=sum(planned),
            )
        )
    return found
