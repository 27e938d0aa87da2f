"""Finding a time and a place."""

from itertools import product

from game.behaviours.gatherings.attending import Attend, is_meeting
from game.behaviours.gatherings.reading import MEETING
from game.language.dates import read_day, read_when
from game.mind import places
from game.mind.planning import schedule
from game.mind.planning.engagements import Appointment
from game.mind.resident import Mind
from game.world.clock import DAY, HOUR, WEEK, Tick
from game.world.town import Address, building

MEETING_HOURS = (19, 20, 18, 17, 15, 10)  # at which two people may meet, the best first


def arrange(mind: Mind, other: str, proposal: str = "") -> Attend | None:
    """A meeting of the two of them, on any day or at any time that is proposed. None if they have one."""
    if is_meeting(mind, other):
        return None
    today = schedule.day_of(mind, mind.now)

    def appeal(place: Address) -> float:
        return is_pleasant(mind, place) + mind.chance(f"meeting {place}", today)

    venues = sorted(places.venues(mind), key=appeal, reverse=True)[:3]
    starts = sorted(_starts(mind, proposal), key=lambda start: _is_working(mind, other, start))
    for start, place in product(starts, venues):
        if suits(mind, place, start, end := start + MEETING):
            text = mind.language["occasions.meeting"]
            return Attend(
                text=text, to=other, place=place, start=start, end=end, asker=mind.name, host=mind.name
            )
    return None


def _starts(mind: Mind, proposal: str) -> list[Tick]:
    if (when := read_when(proposal, mind.now)) and when[0] > mind.now:
        return [when[0]]
    today, named = schedule.day_of(mind, mind.now), read_day(proposal, mind.now)
    days = [named] if named and named >= today else [today, today + DAY]
    usual = (day + hour * HOUR for day in days for hour in MEETING_HOURS)
    return [each for each in usual if each >= mind.now + HOUR // 2]


def _is_working(mind: Mind, who: str, start: Tick) -> bool:
    """By the hours in their file, which anyone who knows them can tell."""
    other = mind.commons.cast.get(who)
    shift = other.shift_on(start % WEEK // DAY) if other else None
    return bool(shift and shift[0] < start % DAY + MEETING and start % DAY < shift[1])


def is_pleasant(mind: Mind, place: Address) -> bool:
    """Whether it is somewhere to linger: it serves food or drink, or never shuts."""
    return places.offers(mind, place, "order") or not mind.world.rules[place].open


def suits(mind: Mind, place: Address, start: Tick, end: Tick) -> bool:
    """Whether they are awake and free, and the place is open to guests throughout."""
    day, hours = schedule.day_of(mind, start), mind.world.rules[place].open
    shift = schedule.shift_on(mind, day)
    busy = [(each.start, each.end) for each in mind.agenda.open(Appointment)]
    busy += [(shift.start, shift.end)] if shift and building(shift.place) != place else []
    shut = hours and (hours.opens(start) != start or (hours.closes(start) or end) < end)
    free = end <= day + mind.persona.sleeps and not any(
        since < end and start < until for since, until in busy
    )
    return free and not shut and not mind.world.norms.forbids(place, "talking")
