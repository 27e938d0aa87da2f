"""The day as a timeline. The model's wishes go down first; work, habits, promises and meals go over them."""

from dataclasses import replace

from game.language.pack import every_language
from game.mind import places
from game.mind.activity import Block, BlockKind
from game.mind.goals import Goal
from game.mind.persona import Persona
from game.mind.resident import Mind
from game.world.clock import DAY, HOUR, MINUTE, WEEK, Tick, midnight
from game.world.events import Planned, PlannedBlock
from game.world.town import Address, building, distance

# Each meal: its usual hour, the least hours after waking, and its minutes.
MEALS = {"breakfast": (0, 0.25, 25), "lunch": (12, 4, 40), "dinner": (18.5, 10, 45)}
WASH = 15 * MINUTE
LATEST = 90 * MINUTE  # after its time, a wash or a meal is skipped
QUARTER = 15 * MINUTE
WINDING = 1.3  # how much longer a walk is than its distance


def day_of(mind: Mind, tick: Tick) -> Tick:
    """The midnight before the waking that a moment belongs to."""
    return midnight(tick - mind.persona.wakes)


def last_day_planned(mind: Mind) -> Tick:
    return day_of(mind, mind.timetable.blocks[-1].start)


def meal_in(text: str) -> str | None:
    named = (meal for meal in MEALS for each in every_language() if each.mentions(f"meals.{meal}", text))
    return next(named, None)


def meal_name(mind: Mind, meal: str) -> str:
    return str(mind.language[f"meals.{meal}"].split()[0])


def shift_on(mind: Mind, day: Tick) -> Block | None:
    return None if has_quit(mind) else usual_shift(mind, mind.persona, day)


def has_quit(mind: Mind) -> bool:
    return mind.tuning.planning and mind.agenda.has_left_work


def is_serving(mind: Mind) -> bool:
    work = building(mind.persona.work or "")
    there = work and mind.world.is_in(mind.name, work) and not mind.agenda.has_left_work
    return bool(there and places.things_for(mind, work, "serve", "working"))


def usual_shift(mind: Mind, persona: Persona, day: Tick) -> Block | None:
    """The working hours on a day: their own, or those of someone whom they know."""
    if not persona.work or not persona.works_on(day % WEEK // DAY):
        return None
    given = persona.shift_on(day % WEEK // DAY)
    start, end = given or (9 * HOUR, 17 * HOUR)
    if hours := mind.world.rules[building(persona.work)].open:
        opens = hours.opens(day + persona.wakes)
        if opens is None or opens >= day + persona.sleeps:
            return None
        if not given and (closes := hours.closes(opens)):
            start, end = opens - day, closes - day
        elif given and start < end:
            start, end = _under_new_hours(mind, persona, day, start, end)
            if start >= end:
                return None
    if start < end <= persona.wakes:  # in the small hours
        start, end = start + DAY, end + DAY
    start, end = max(start, persona.wakes), min(end if end > start else end + DAY, persona.sleeps)
    return (
        Block(day + start, day + end, mind.language["doing.work"], persona.work, "work")
        if start < end
        else None
    )


def _under_new_hours(mind: Mind, persona: Persona, day: Tick, start: int, end: int) -> tuple[int, int]:
    """A shift is written for the map's hours. Whoever opens up or locks up moves with them."""
    work = building(persona.work or "")
    usual, now = mind.world.town.places[work].rules.open, mind.world.rules[work].open
    if not (usual and now) or usual == now:
        return start, end
    was, has_become = (hours.stretch(day + persona.wakes, day + persona.sleeps) for hours in (usual, now))
    if not (was and has_become):
        return start, end
    (opened, closed), (opens, closes) = ((first - day, last - day) for first, last in (was, has_become))
    return (
        start + opens - opened if start <= opened else max(start, opens),
        end + closes - closed if end >= closed else min(end, closes),
    )


def rearrange(mind: Mind, day: Tick, call: int | None = None) -> None:
    """Lays out a day afresh, keeping what has already happened."""
    timetable = mind.timetable
    begun = [
        block.end for block in timetable.blocks if block.essential and block.start <= mind.now < block.end
    ]
    since = max([mind.now, *begun]) if timetable.blocks else 0
    had = {meal_in(block.text) for block in today(mind, day) if block.kind == "meal" and block.start < since}
    for block in _compose(mind, day, since, had):
        if block.end > since:
            timetable.blocks = paint(timetable.blocks, replace(block, start=max(block.start, since)))
    timetable.blocks = [block for block in timetable.blocks if block.end > mind.now - DAY]
    publish(mind, day, call)


def rearrange_days_ahead(mind: Mind) -> None:
    ahead = (block for block in mind.timetable.blocks if block.end > mind.now)
    for day in dict.fromkeys(day_of(mind, block.start) for block in ahead):
        rearrange(mind, day)


def publish(mind: Mind, day: Tick, call: int | None = None) -> None:
    blocks = tuple(PlannedBlock(each.start, each.end, each.text, each.place) for each in today(mind, day))
    mind.world.emit(Planned(mind.name, blocks=blocks, call=call))
    activity = mind.activity
    if activity.until and activity.step and not activity.step.essential and not mind.body.asleep:
        activity.until = min(activity.until, end_of_block(mind))


def end_of_block(mind: Mind) -> Tick:
    """When what they are doing has to stop. That is now, if the plan has moved on."""
    block = mind.activity.block
    return next_change(mind) if block and block.continues(block_at(mind, mind.now)) else mind.now


def today(mind: Mind, day: Tick) -> list[Block]:
    return [block for block in mind.timetable.blocks if day_of(mind, block.start) == day]


def paint(blocks: list[Block], new: Block) -> list[Block]:
    """Puts a block over whatever was there."""
    if new.end <= new.start:
        return blocks
    before = [replace(b, end=min(b.end, new.start)) for b in blocks if b.start < new.start]
    after = [replace(b, start=max(b.start, new.end)) for b in blocks if b.end > new.end]
    if before and new.continues(before[-1]) and before[-1].end == new.start:
        new = replace(new, start=before.pop().start)
    return [*before, new, *after]


def block_at(mind: Mind, tick: Tick) -> Block | None:
    return next((block for block in mind.timetable.blocks if block.start <= tick < block.end), None)


def due_block(mind: Mind) -> Block:
    """What they should be at now. Setting off early for something makes it begin early."""
    timetable, now = mind.timetable, mind.now
    for block in timetable.blocks:
        if block.essential and timetable.last_essential < block.start <= now < block.end + LATEST:
            timetable.last_essential = block.start
            return block
    coming = _coming(mind)
    if coming and next_change(mind) <= now:
        timetable.blocks = paint(timetable.blocks, replace(coming, start=now))
    return block_at(mind, now) or timetable.blocks[-1]


def move_on(mind: Mind) -> None:
    """A wash or a meal is over. What comes next starts at once, if it is in the same building."""
    current, coming = block_at(mind, mind.now), _coming(mind)
    if not (current and coming and current.continues(mind.activity.block)):
        return
    if coming.kind not in ("sleep", "outing") and building(coming.place) == building(current.place):
        mind.timetable.blocks = paint(mind.timetable.blocks, replace(coming, start=mind.now))


def next_change(mind: Mind) -> Tick:
    """When the present block has to be left, to be on time for the next."""
    current, coming = block_at(mind, mind.now), _coming(mind)
    if current is None:
        return mind.now
    punctual = coming is not None and coming.kind in ("work", "outing", "habit")
    if coming is None or not punctual or current.kind in ("sleep", "outing"):
        return current.end
    if mind.world.is_in(mind.name, building(coming.place)):
        return current.end
    away = distance(mind.body.tile, mind.world.town.places[coming.place].tiles[0])
    return current.end - int(WINDING * away)


def _coming(mind: Mind) -> Block | None:
    return next((block for block in mind.timetable.blocks if block.start > mind.now), None)


def give_up(mind: Mind, place: Address) -> None:
    """Spends the rest of the present block elsewhere."""
    block = mind.activity.block
    if block is None or block.kind == "sleep":
        return
    text = block.text if block.essential else mind.language["doing.idle"]
    kind: BlockKind = block.kind if block.essential else "free"
    instead = Block(mind.now, max(block.end, mind.now + 2 * QUARTER * block.essential), text, place, kind)
    mind.timetable.blocks = paint(mind.timetable.blocks, instead)
    mind.activity.block, mind.activity.steps = None, []
    publish(mind, day_of(mind, mind.now))


def allowed_part(mind: Mind, block: Block) -> Block | None:
    """The first stretch of a block in which its place is open to them."""
    times = range(block.start, block.end, QUARTER)
    fine = [bool(places.open_rooms(mind, block.place, block.text, tick)) for tick in times]
    if True not in fine:
        return None
    first = fine.index(True)
    last = [*fine, False].index(False, first)
    return replace(block, start=times[first], end=min(block.end, block.start + last * QUARTER))


def _compose(mind: Mind, day: Tick, since: Tick, had: set[str | None]) -> list[Block]:
    persona, home = mind.persona, building(mind.persona.home)
    wake, bed = day + persona.wakes, day + persona.sleeps
    wishes = [wish for wish in mind.timetable.wishes if wake <= wish.start < bed]
    shift = shift_on(mind, day)
    layers = [wish for wish in wishes if wish.kind == "free" and not _is_shunned(mind, wish)]
    layers += filter(None, [shift])
    routine = [habit for habit in habits(mind, persona, day) if not _is_shunned(mind, habit)]
    layers += [habit for habit in routine if habit.kind != "meal"]
    blocks = [Block(wake, bed, mind.language["doing.relax"], home, "free")]
    for layer in layers:
        blocks = paint(blocks, allowed_part(mind, layer) or replace(layer, end=layer.start))
    for goal in sorted(mind.agenda.open(Goal), key=lambda goal: goal.layer):
        blocks = goal.lay_out(mind, blocks, day)

    blocks = paint(blocks, Block(wake, wake + WASH, mind.language["doing.wash"], home, "wash"))
    chosen = {meal_in(block.text): block for block in (*wishes, *routine) if block.kind == "meal"}
    for meal in MEALS:
        if meal not in had and (block := _meal(mind, blocks, meal, chosen.get(meal), max(wake, since), bed)):
            blocks = paint(blocks, block)
    late = max([bed, *(block.end for block in blocks if block.kind == "outing" and block.start < bed + HOUR)])
    blocks = paint(
        blocks, Block(min(late, bed + 2 * HOUR), wake + DAY, mind.language["doing.sleep"], home, "sleep")
    )
    return [replace(b, start=max(b.start, wake)) for b in blocks if b.end > wake and b.start < wake + DAY]


def habits(mind: Mind, persona: Persona, day: Tick) -> list[Block]:
    blocks = []
    for habit in (habit for habit in persona.routine if habit.falls_on(day % WEEK // DAY)):
        start = day + habit.start + DAY * (habit.start < persona.wakes)
        length = (habit.end - habit.start) % DAY if habit.end is not None else HOUR
        place = habit.place or building(persona.home)
        kind: BlockKind = "meal" if meal_in(habit.text) else "habit"
        blocks.append(Block(start, start + length, habit.text, place, kind))
    return blocks


def usual_day(mind: Mind, persona: Persona, day: Tick) -> list[Block]:
    """Where someone is known to be at set times."""
    return [*habits(mind, persona, day), *filter(None, [usual_shift(mind, persona, day)])]


def _is_shunned(mind: Mind, block: Block) -> bool:
    """It would take them where someone whom they avoid is usually to be found then."""
    day, home = day_of(mind, block.start), building(mind.persona.home)
    for persona in filter(None, map(mind.commons.cast.get, mind.agenda.avoided)):
        for other in usual_day(mind, persona, day):
            if building(other.place) == building(block.place) != home and other.overlaps(block):
                return mind.tuning.planning
    return False


def _meal(
    mind: Mind, blocks: list[Block], meal: str, chosen: Block | None, since: Tick, bed: Tick
) -> Block | None:
    """As near to its time as promises and habits allow."""
    hour, after_waking, minutes = MEALS[meal]
    day = bed - mind.persona.sleeps
    usual = day + int(max(hour * HOUR, mind.persona.wakes + after_waking * HOUR))
    usual += QUARTER * int(4 * mind.chance(meal, day)) * (meal != "breakfast")
    ideal, length = (chosen.start, chosen.end - chosen.start) if chosen else (usual, minutes * MINUTE)
    fixed = [block for block in blocks if block.kind in ("outing", "habit", "meal", "wash")]
    for offset in sorted(range(-8, 17), key=abs):
        start = ideal + offset * QUARTER
        end = start + length
        if start < since or end > bed or any(block.start < end and start < block.end for block in fixed):
            continue
        out = chosen and allowed_part(mind, replace(chosen, start=start, end=end))
        text = mind.language.text("doing.meal", meal=meal_name(mind, meal))
        return out or Block(start, end, text, _dining_place(mind, blocks, start, meal), "meal")
    return None


def _dining_place(mind: Mind, blocks: list[Block], start: Tick, meal: str) -> Address:
    """Someone at work stays there if it has a table, or a counter to mind."""
    for block in blocks:
        if block.kind == "work" and block.start <= start < block.end and meal != "breakfast":
            work = building(block.place)
            if any(places.things_for(mind, work, need, "eating", start) for need in ("eat", "serve")):
                return work
    return building(mind.persona.home)
