"""A resident as their file describes them. Nothing here changes during play."""

from dataclasses import dataclass, field

from game.base.words import given_name
from game.world.clock import HOUR
from game.world.town import Address


@dataclass(frozen=True)
class Habit:
    """One line of a resident's `routine`. Times are ticks from midnight."""

    start: int
    text: str  # "run laps"
    end: int | None = None
    place: Address | None = None
    days: tuple[int, ...] = ()  # 0 is Monday; none means every day

    def falls_on(self, weekday: int) -> bool:
        """`weekday` is the day they woke on, so the small hours of Friday night are Friday's."""
        return not self.days or weekday in self.days


@dataclass(frozen=True)
class Persona:
    name: str
    about: str
    home: Address
    age: int | None = None
    pronoun: str = "they"
    traits: tuple[str, ...] = ()
    work: Address | None = None
    shift: tuple[int, int] | None = None  # working hours; by default they follow the workplace's
    wakes: int = 7 * HOUR
    sleeps: int = 23 * HOUR  # always after `wakes`: one in the morning is 25 hours
    voice: str = ""  # how they speak: "dry, short sentences"
    routine: tuple[Habit, ...] = ()
    memories: tuple[str, ...] = ()
    sayings: tuple[str, ...] = ()  # samples of their voice
    wants: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()
    knows: dict[str, str] = field(default_factory=dict)  # full name: what that person is to them
    days_off: tuple[int, ...] = ()  # 0 is Monday
    other_shifts: tuple[tuple[int, int, int], ...] = ()  # weekday, start and end, where `shift` does not hold

    @property
    def first_name(self) -> str:
        return given_name(self.name)

    def works_on(self, weekday: int) -> bool:
        return weekday not in self.days_off

    def shift_on(self, weekday: int) -> tuple[int, int] | None:
        """None means the workplace's hours. It is None on a day off too, so ask `works_on` first."""
        if not self.works_on(weekday):
            return None
        return next(((start, end) for day, start, end in self.other_shifts if day == weekday), self.shift)
