"""Planning: the model sketches the day from who they are and what yesterday held."""

import re
from dataclasses import replace

from game.llm.question import Question, Reply
from game.mind import schedule, spatial
from game.mind.asking import RARE, Kind, Primer, Unusable
from game.mind.hearsay import is_secret, recount
from game.mind.importance import remember
from game.mind.lines import leaks
from game.mind.memory import Memory
from game.mind.mind import Mind
from game.mind.occasions import read_occasion
from game.mind.state import Block
from game.text import one_line
from game.words import keywords, listing
from game.world.clock import DAY, HOUR, MINUTE, Tick, weekday
from game.world.town import Address, building

EXAMPLE = (
    "Nora. A vet who loves kites.\nThinks: My fence is falling down.\nTime off: 15:00-22:00.",
    "15:00 fly a kite in the park\n17:00 buy nails at the store\n20:00 mend the fence at home",
)
EXAMPLE_WORDS = keywords("vet kite nails fence")
LONGEST = 3 * HOUR  # of one line of the plan
_WHAT_NEXT = "What should I do tomorrow?"
_LINE = re.compile(
    r"\W*(\d\d?)[:.](\d\d) ?([ap]m)?(?: ?- ?\d\d?[:.]\d\d ?(?:[ap]m)?)?\W+(.{3,80})", re.IGNORECASE
)
_GOING_OUT = keywords("walk stroll jog hike visit buy shop go travel")  # as a line's verb, or its noun
_BODILY = keywords("sleep bed wake nap shower asleep")  # the engine keeps these hours


def plan_day(mind: Mind, day: Tick, minutes: float | None = None) -> None:
    """The routine stands until the model's plan comes: in so many minutes, or else in time to be used."""
    if not mind.tuning.commitments:
        _trust_to_memory(mind)
    schedule.rearrange(mind, day)
    if not mind.tuning.planning:
        return
    if own := mind.commons.faculties.planner:
        blocks = own(mind.name, day, mind.stream.memories)
        _adopt(mind, day, [wish for block in blocks if (wish := _wish(mind, day, block))])
        return
    persona = mind.persona
    recalled = mind.recall(_WHAT_NEXT, mind.tuning.retrieved if mind.deep else 1, _bears_on_plans)
    thoughts = dict.fromkeys([*mind.aims[-1:], *(memory for memory, _ in recalled)])
    # An occasion has its hour already, and the model would plan it for another.
    notes = (recount(memory, day + persona.wakes) for memory in thoughts)
    on_mind = " ".join(note for note in notes if not read_occasion(mind, note, mind.name))
    about = mind.summary if mind.deep else persona.about
    start, end = _time_off(mind, day)
    primer = Primer(f"{RARE} plan their time off in three lines. Places: {_offered(mind, day)}.", (EXAMPLE,))
    prompt = primer.write(
        f"{persona.first_name}. {about[:400]}\nThinks: {on_mind[: mind.tuning.context_budget]}\n"
        f"Time off: {_hour(start)}-{_hour(end)}.",
        opening=_hour(start),
        tokens=140 if mind.deep else 44,
        stop=("\n\n",),
    )
    if minutes is None:  # spread out, so that a town does not begin by waiting
        minutes = max(30, (start - mind.now) / MINUTE) * (1 + mind.chance("planning")) / 2
    mind.ask(PLAN, prompt, minutes, recalled=[scores for _, scores in recalled], day=day)


def _bears_on_plans(memory: Memory) -> bool:
    return (bool(memory.gist) or memory.kind == "reflection") and not is_secret(memory)


def _trust_to_memory(mind: Mind) -> None:
    """The paper's way: yesterday's invitation counts only if retrieval brings it back."""
    stories = [memory.story for memory, _ in mind.recall(_WHAT_NEXT, mind.tuning.retrieved)]
    for occasion in mind.state.occasions:
        occasion.forgotten = occasion.story not in stories


def _time_off(mind: Mind, day: Tick) -> tuple[Tick, Tick]:
    """The longer stretch around their work. Shown the working hours too, a small model plans over them."""
    up, bed = max(mind.now, day + mind.persona.wakes + HOUR), day + mind.persona.sleeps
    shift = schedule.shift_on(mind, day)
    spans = [(up, shift.start), (max(up, shift.end), bed)] if shift else [(up, bed)]
    return max(spans, key=lambda span: span[1] - span[0])


def _offered(mind: Mind, day: Tick) -> str:
    """Only places that will let them in at some time of the day."""
    visits = (Block(day + 8 * HOUR, day + 20 * HOUR, "", place, "free") for place in spatial.venues(mind))
    return ", ".join([*sorted(visit.place for visit in visits if schedule.allowed_part(mind, visit)), "home"])


def _hour(tick: Tick) -> str:
    return f"{tick % DAY // HOUR}:{tick % HOUR // MINUTE // 30 * 30:02}"


class Plan(Kind[list[Block]]):
    name = "plan"

    def holds(self, mind: Mind, question: Question) -> bool:
        return not mind.commons.faculties.planner and mind.now < question.about["day"] + mind.persona.sleeps

    def read(self, mind: Mind, question: Question, reply: Reply) -> list[Block]:
        day = question.about["day"]
        lines = (question.prompt.opening + reply.text).splitlines()[:12]
        timed = _timetable(mind, day, lines[: len(lines) - reply.cut])
        ends = [start for start, _ in timed[1:]] + [day + mind.persona.sleeps]
        wishes = [
            wish
            for (start, text), end in zip(timed, ends, strict=False)
            if not leaks(text, EXAMPLE_WORDS, question.prompt.turns[-1])
            and (wish := _wish(mind, day, Block(start, min(end, start + LONGEST), text, "", "free")))
        ]
        if not timed or (not wishes and timed[0][0] < day + mind.persona.sleeps - HOUR):
            raise Unusable("none of its lines can be done")
        return wishes

    def fall_back(self, mind: Mind, question: Question) -> list[Block]:
        """An hour out, when they are free."""
        day, venues = question.about["day"], spatial.venues(mind)
        shift = schedule.shift_on(mind, day)
        start = shift.end if shift else day + mind.persona.wakes + 3 * HOUR
        visits = [Block(start, start + HOUR, f"visit {place}", place, "free") for place in venues]
        possible = [visit for visit in visits if schedule.allowed_part(mind, visit) == visit]
        return [mind.pick("outing", possible)] if possible else []

    def use(self, mind: Mind, question: Question, answer: list[Block]) -> None:
        _adopt(mind, question.about["day"], answer, question.id)


def _adopt(mind: Mind, day: Tick, wishes: list[Block], call: int | None = None) -> None:
    others = (wish for wish in mind.state.wishes if schedule.day_of(mind, wish.start) != day)
    mind.state.wishes = [wish for wish in others if wish.end > mind.now] + wishes
    schedule.rearrange(mind, day, call)
    doings = dict.fromkeys(block.text for block in schedule.today(mind, day) if block.notable)
    remember(mind, "plan", f"My plan for {weekday(day)} is to {listing(list(doings))}.", 3, "")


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
            timed.append((start, one_line(found[4]).rstrip(".")))
    return timed


def _wish(mind: Mind, day: Tick, block: Block) -> Block | None:
    """A line of the plan with its place, if it can be done."""
    text = re.sub(r"\byour(?=self\b|\b)", "my", block.text[:1].lower() + block.text[1:])
    if block.end <= block.start or not keywords(text) or keywords(text) & _BODILY:
        return None
    # The place may be the verb's object, as in "sweep the park".
    phrasings = (text, f"at {text.partition(' ')[2]}")
    named = next(filter(None, (spatial.named_place(mind, each, mind.name) for each in phrasings)), None)
    place = block.place or (named[0] if named else "")
    if meal := schedule.meal_in(text):
        usual = day + schedule.MEALS[meal][0] * HOUR
        serves = place and spatial.things_for(mind, building(place), "order", "eating", block.start)
        if not serves or abs(block.start - usual) > 2 * HOUR:
            return None
        return Block(block.start, block.start + 45 * MINUTE, f"have {meal}", building(place), "meal")
    place = place or _place_for(mind, text, block.start)
    return schedule.allowed_part(mind, replace(block, text=text, place=place)) if place else None


def _place_for(mind: Mind, text: str, when: Tick) -> Address:
    """Home, unless only somewhere else has what it takes. Empty for an outing that this town cannot offer."""
    home = "" if keywords(" ".join(text.split()[:3])) & _GOING_OUT else building(mind.persona.home)
    if home and spatial.best_thing(mind, spatial.open_rooms(mind, home, text, when), text):
        return home
    rooms = [room for venue in spatial.venues(mind) for room in spatial.open_rooms(mind, venue, text, when)]
    thing = spatial.best_thing(mind, rooms, text)
    return building(thing.address) if thing else home


PLAN = Plan()
