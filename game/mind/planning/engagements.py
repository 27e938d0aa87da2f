"""Goals that take up part of the day: for now, at a set time, or every day."""

from typing import Any, ClassVar, Self

from game.mind import places
from game.mind.activity import Block
from game.mind.goals import Excuse, Goal, stop_spreading
from game.mind.memory.record import Memory
from game.mind.planning import schedule
from game.mind.resident import Mind
from game.world.clock import DAY, HOUR, MINUTE, Tick
from game.world.town import building

PREPARING = 45 * MINUTE  # that getting ready for an occasion takes
PROJECT = 75 * MINUTE  # that is given each day to something that they have taken up


class Engagement(Goal):
    """It keeps them from `start` to `end`, so their other commitments can rule it out."""

    def obstacle(self, mind: Mind) -> Excuse | None:
        if excuse := super().obstacle(mind):
            return excuse
        for other in mind.agenda.open(Appointment):
            if other.start < self.end and self.start < other.end:
                return mind.excuse("clash", what=other.text)
        if self.start + HOUR // 2 > schedule.day_of(mind, self.start) + mind.persona.sleeps:
            return mind.excuse("asleep", time=mind.language.time(mind.persona.sleeps))
        return None

    def bar(self, mind: Mind) -> str | None:
        """What would keep them out of its place."""
        return mind.world.norms.barred(mind.name, self.place, self.start + schedule.QUARTER)

    def is_in_working_hours(self, mind: Mind) -> bool:
        """Whether most of it would be time away from their work."""
        shift = schedule.shift_on(mind, schedule.day_of(mind, self.start))
        if shift is None or building(shift.place) == building(self.place):
            return False
        return min(shift.end, self.end) - max(shift.start, self.start) > (self.end - self.start) / 2


class Appointment(Engagement):
    """Being somewhere at a set time."""

    came: bool = False
    forgotten: bool = False  # only where commitments are switched off

    def obstacle(self, mind: Mind) -> Excuse | None:
        if excuse := super().obstacle(mind):
            return excuse
        if self.bar(mind) == "closed":
            return mind.excuse("closed", place=building(self.place))
        return mind.excuse("work") if self.is_in_working_hours(mind) else None

    def take_on(self, mind: Mind) -> None:
        super().take_on(mind)
        _replan(mind, self, days=1)

    def lay_out(self, mind: Mind, blocks: list[Block], day: Tick) -> list[Block]:
        if self.forgotten:
            return blocks
        outing = Block(self.start, self.end, self.activity(mind), self.place, "outing", self.event)
        return schedule.paint(schedule.paint(blocks, _lead_up(mind, blocks, outing)), outing)

    def on_arrival(self, mind: Mind) -> None:
        self.came |= self.start - schedule.QUARTER <= mind.now < self.end and self.is_there(mind)

    def is_there(self, mind: Mind) -> bool:
        return mind.world.is_in(mind.name, building(self.place))

    def expire(self, mind: Mind) -> None:
        if self.came or self.is_there(mind):
            self.finish(mind)
        else:
            self.drop(mind, "missed")
        self.look_back(mind)
        stop_spreading(mind, self.memory)

    def look_back(self, mind: Mind) -> None:
        """Its time is over, whether or not they came."""

    def after_ending(self, mind: Mind) -> None:
        if self.end > mind.now:
            _replan(mind, self, days=1)
        else:
            super().after_ending(mind)


class Project(Goal):
    """It shapes the days from now until its `end`."""

    layer = 1
    daily: ClassVar[bool] = False  # it gets the first free stretch of each day, at its place or a public one
    lasts: ClassVar[Tick]

    @classmethod
    def of(cls, mind: Mind, text: str, thought: Memory) -> Self:
        origin: dict[str, Any] = {"story": thought.story, "memory": thought.id, "source": thought.source}
        return cls(text=text, start=mind.now, end=mind.now + cls.lasts, **origin)

    def take_on(self, mind: Mind) -> None:
        super().take_on(mind)
        _replan(mind, self, days=2)

    def lay_out(self, mind: Mind, blocks: list[Block], day: Tick) -> list[Block]:
        time = self.daily and mind.tuning.planning and self._free_time(mind, blocks, day)
        return schedule.paint(blocks, time) if time else blocks

    def _free_time(self, mind: Mind, blocks: list[Block], day: Tick) -> Block | None:
        public = sorted(places.venues(mind), key=lambda place: mind.chance(f"canvass {place}", day))
        taken = [block for block in blocks if block.kind != "free"]
        first = max(self.start, day + mind.persona.wakes + HOUR)
        last = min(self.end, day + mind.persona.sleeps)
        for start in range(first, last - HOUR // 2, schedule.QUARTER):
            for place in [self.place] if self.place else public:
                block = Block(start, min(last, start + PROJECT), self.text, place, "habit", self.event)
                if not any(map(block.overlaps, taken)) and schedule.allowed_part(mind, block) == block:
                    return block
        return None

    def expire(self, mind: Mind) -> None:
        self.finish(mind)

    def after_ending(self, mind: Mind) -> None:
        if self.end > mind.now:
            _replan(mind, self, days=2)


class Avoid(Project):
    """Keeping out of someone's way."""

    name = "avoid"
    avoids = True


def _lead_up(mind: Mind, blocks: list[Block], outing: Block) -> Block:
    """A short gap before an outing is spent there. Going home in it would make them late."""
    before = next((block for block in blocks if block.start < outing.start <= block.end), None)
    if before is None or before.kind != "free" or outing.start - before.start > PREPARING:
        return outing
    early = Block(before.start, outing.start, mind.language["doing.idle"], outing.place, "free")
    return schedule.allowed_part(mind, early) or outing


def _replan(mind: Mind, goal: Goal, days: int) -> None:
    """A day that has yet to be planned takes the goal in when it is."""
    first = schedule.day_of(mind, max(mind.now, goal.start))
    for day in range(first, first + days * DAY, DAY):
        if schedule.today(mind, day):
            schedule.rearrange(mind, day)
