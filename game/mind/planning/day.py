"""Planning: the model sketches the day from who they are and what yesterday held."""

import re
from dataclasses import replace
from itertools import islice

from game.base.text import one_line
from game.base.words import keywords, listing
from game.language.pronouns import first_person
from game.llm.question import Priority, Reply
from game.mind import places, privacy
from game.mind.activity import Block
from game.mind.hooks import PLANS
from game.mind.importance import remember
from game.mind.memory.record import Memory
from game.mind.planning import schedule
from game.mind.planning.engagements import Appointment
from game.mind.query import Filed, Query
from game.mind.resident import Mind
from game.questions.reading import Unusable
from game.world.clock import DAY, HOUR, MINUTE, Tick
from game.world.town import Address, building

LONGEST = 3 * HOUR  # of one line of the plan
OFFERED, WHIM = {"light": 2, "full": 4}, 0.5  # public places that a plan is shown, and chance's part in which
# With no model: how long an outing is, the hours at which one starts, and the share of time off spent so.
OUTING, GOING_OUT, RESTLESS = 90 * MINUTE, range(8, 21), 0.4
_LINE = re.compile(
    r"\W*(\d\d?)[:.：](\d\d) ?([ap]m)?(?: ?- ?\d\d?[:.：]\d\d ?(?:[ap]m)?)?\W*(\w.{1,79})", re.IGNORECASE
)


def plan_day(mind: Mind, day: Tick, minutes: float | None = None) -> None:
    """The routine stands until the model's plan comes: in so many minutes, or else when it has time."""
    PLANS(mind)
    schedule.rearrange(mind, day)
    if not mind.tuning.planning:
        return
    if own := mind.commons.faculties.planner:
        blocks = own(mind.name, day, mind.stream.memories, mind.world.town)
        _adopt(mind, day, [wish for block in blocks if (wish := _wish(mind, day, block))])
        return
    persona = mind.persona
    recalled = mind.recall(
        Plan.wording(mind, "query"), mind.tuning.retrieved if mind.deep else 1, _bears_on_plans
    )
    thoughts = dict.fromkeys(
        filter(None, [*mind.aims[-1:], want_of(mind, day), *(each for each, _ in recalled)])
    )
    # An occasion has its hour already, and the model would plan it for another.
    timed = {each.story for each in mind.agenda.all(Appointment) if each.story}
    notes = " ".join(
        each.recounted(mind.language, day + persona.wakes)
        for each in thoughts
        if each.story not in timed and not each.secret  # a plan is no secret
    )
    about = mind.summary if mind.deep else persona.about
    spans = _time_off(mind, day)
    start = spans[0][0]
    text = Plan.wording(
        mind,
        name=persona.first_name,
        about=about[:400],
        places=_offered(mind, day, f"{about} {notes}"),
        thoughts=notes[: mind.tuning.context_budget],
        day=mind.language.weekday(day),
        spans=", ".join(f"{_hour(since)}-{_hour(until)}" for since, until in spans),
    )
    prompt = Plan.primer(mind).write(
        text,
        opening=_hour(start),
        tokens=140 if mind.deep else 48,
        stop=("\n\n",),
    )
    priority = Priority.IDLE if minutes is None else Priority.BACKGROUND
    if minutes is None:  # a whole town is starting at once, and its clock does not wait for that
        minutes = max(30, (start - mind.now) / MINUTE) * (1 + mind.chance("planning")) / 2
    Plan(day=day).ask(mind, prompt, minutes, priority, recalled=[scores for _, scores in recalled])


def _bears_on_plans(memory: Memory) -> bool:
    return (bool(memory.gist) or memory.kind == "reflection") and not memory.secret


def _time_off(mind: Mind, day: Tick) -> list[tuple[Tick, Tick]]:
    """The stretches round their work. Shown the working hours too, a small model plans over them."""
    up, bed = max(mind.now, day + mind.persona.wakes + HOUR), day + mind.persona.sleeps
    shift = schedule.shift_on(mind, day)
    spans = [(up, shift.start), (max(up, shift.end), bed)] if shift else [(up, bed)]
    return [(start, end) for start, end in spans if end - start >= HOUR] or spans[-1:]


def want_of(mind: Mind, day: Tick) -> Memory | None:
    """Each day, one of their wants is on their mind."""
    texts = mind.wants
    wants = [each for each in mind.stream.memories if each.kind == "seed" and each.text in texts]
    return wants[int(mind.chance("want", day) * len(wants))] if wants else None


def _offered(mind: Mind, day: Tick, concerns: str) -> str:
    """Home, and a few places that will let them in that day, by their concerns and a whim.

    A small model visits every place that it is shown, in order, so one list for all makes one day for all.
    """
    liked = places.venues(mind)
    liked.sort(key=lambda place: -mind.likeness(concerns, place) - WHIM * mind.chance(place, day))
    hours = range(day + 8 * HOUR, day + 20 * HOUR, HOUR)
    open_today = (each for each in liked if any(places.open_rooms(mind, each, "", tick) for tick in hours))
    offered = [*islice(open_today, OFFERED[mind.commons.shared.depth]), mind.language["places.home"]]
    return ", ".join(sorted(offered, key=lambda place: mind.chance(f"order {place}", day)))


def _hour(tick: Tick) -> str:
    return f"{tick % DAY // HOUR}:{tick % HOUR // MINUTE // 30 * 30:02}"


class Plan(Query[list[Block]]):
    name = "plan"
    day: Tick

    def holds(self, mind: Mind) -> bool:
        return not mind.commons.faculties.planner and mind.now < self.day + mind.persona.sleeps

    def read(self, mind: Mind, question: Filed, reply: Reply) -> list[Block]:
        day = self.day
        lines = reply.whole(question.prompt).splitlines()[:12]
        timed = _timetable(mind, day, lines[: len(lines) - reply.cut])
        ends = [start for start, _ in timed[1:]] + [day + mind.persona.sleeps]
        wishes = [
            wish
            for (start, text), end in zip(timed, ends, strict=False)
            if not self.borrows(mind, text, question)
            and (wish := _wish(mind, day, Block(start, min(end, start + LONGEST), text, "", "free")))
        ]
        if not timed or (not wishes and timed[0][0] < day + mind.persona.sleeps - HOUR):
            raise Unusable("none of its lines can be done")
        return wishes

    def fall_back(self, mind: Mind, question: Filed) -> list[Block]:
        """A few outings, at other times and to other places each day."""
        day, outings = self.day, []
        for since, until in _time_off(mind, day):
            for start in range(since, until - HOUR + 1, OUTING):
                if start % DAY // HOUR not in GOING_OUT or mind.chance("going out", start) >= RESTLESS:
                    continue
                end, say = min(until, start + OUTING), mind.language.text
                visits = (
                    Block(start, end, say("doing.visit", place=place), place, "free")
                    for place in places.venues(mind)
                )
                if possible := [visit for visit in visits if schedule.allowed_part(mind, visit) == visit]:
                    outings.append(mind.pick(f"outing {start}", possible))
        return outings

    def use(self, mind: Mind, question: Filed, answer: list[Block]) -> None:
        _adopt(mind, self.day, answer, question.id)


def _adopt(mind: Mind, day: Tick, wishes: list[Block], call: int | None = None) -> None:
    others = (wish for wish in mind.timetable.wishes if schedule.day_of(mind, wish.start) != day)
    mind.timetable.wishes = [wish for wish in others if wish.end > mind.now] + wishes
    schedule.rearrange(mind, day, call)
    overt = (block for block in schedule.today(mind, day) if not privacy.is_covert(mind, block))
    doings = dict.fromkeys(block.text for block in overt if block.notable)
    text = mind.language.text("memories.plan", day=mind.language.weekday(day), doings=listing(list(doings)))
    remember(mind, "plan", text, 3)


def _timetable(mind: Mind, day: Tick, lines: list[str]) -> list[tuple[Tick, str]]:
    """The lines that start with a time, as long as the times go forward."""
    timed: list[tuple[Tick, str]] = []
    for found in filter(None, map(_LINE.match, lines)):
        hour = int(found[1]) % 12 + 12 * (found[3].lower() == "pm") if found[3] else int(found[1])
        start = day + hour * HOUR + int(found[2]) * MINUTE
        if start < day + mind.persona.wakes and start + DAY < day + mind.persona.sleeps:
            start += DAY
        elif timed and start <= timed[-1][0] and hour < 12:
            start += 12 * HOUR
        if not timed or start > timed[-1][0]:
            timed.append((start, one_line(found[4]).rstrip(" .。")))
    return timed


def _wish(mind: Mind, day: Tick, block: Block) -> Block | None:
    """A line of the plan with its place, if it can be done."""
    text = block.text[:1].lower() + first_person(block.text)[1:]
    if (
        block.end <= block.start
        or not any(map(str.isalpha, text))
        or not keywords(text)
        or mind.language.mentions("words.bodily", text)
    ):
        return None
    place = block.place or places.named_place(mind, text, mind.name)
    if meal := schedule.meal_in(text):
        usual = day + schedule.MEALS[meal][0] * HOUR
        serves = place and places.things_for(mind, building(place), "order", "eating", block.start)
        if not serves or abs(block.start - usual) > 2 * HOUR:
            return None
        text = mind.language.text("doing.meal", meal=schedule.meal_name(mind, meal))
        return Block(block.start, block.start + 45 * MINUTE, text, building(place), "meal")
    place = place or place_for(mind, text, block.start)
    return schedule.allowed_part(mind, replace(block, text=text, place=place)) if place else None


def place_for(mind: Mind, text: str, when: Tick) -> Address:
    """Home, unless only somewhere else has what it takes. Empty for an outing that this town cannot offer."""
    going_out = mind.language.mentions("words.going_out", " ".join(text.split()[:3]))
    home = "" if going_out else building(mind.persona.home)
    if home and places.best_thing(mind, places.open_rooms(mind, home, text, when), text):
        return home
    rooms = [room for venue in places.venues(mind) for room in places.open_rooms(mind, venue, text, when)]
    thing = places.best_thing(mind, rooms, text)
    return building(thing.address) if thing else home
