"""Splitting a block of the plan, just in time, into steps of a few minutes at particular objects."""

import re

from game.base.text import one_line
from game.base.words import gerund, keywords
from game.language.uses import needs_met
from game.llm.question import Priority, Reply
from game.mind import places, privacy
from game.mind.activity import Block, Step
from game.mind.importance import class_of_doing, remember
from game.mind.planning import schedule
from game.mind.query import Filed, Query
from game.mind.resident import Mind
from game.questions.reading import Unusable
from game.world.clock import HOUR, MINUTE
from game.world.town import Address, Thing, building, parent, short_name

WORTH_SPLITTING = {"light": 150 * MINUTE, "full": 45 * MINUTE}  # a shorter block is one step
BETWEEN_TOILETS = 5 * HOUR
ROUNDS = HOUR  # how long a room of their workplace goes unseen before they look in


def doing(mind: Mind, key: str, **fields: object) -> str:
    return mind.language.text(f"doing.{key}", **fields)


def is_bodily(mind: Mind, activity: str) -> bool:
    """Whether it is sleeping, washing or a meal. The engine keeps the hours for these."""
    return mind.language.mentions("words.bodily", activity) or schedule.meal_in(activity) is not None


def next_step(mind: Mind) -> Step:
    activity = mind.activity
    if activity.steps and activity.block and mind.now < activity.block.end and not activity.block.essential:
        return activity.steps.pop(0)
    if any(step.essential or step.errand for step in activity.steps):
        return activity.steps.pop(0)
    if activity.block and activity.block.essential:
        schedule.move_on(mind)
    block = schedule.due_block(mind)
    if not block.continues(activity.block):
        _begin(mind, block)
    activity.block = block
    return (
        activity.steps.pop(0)
        if activity.steps
        else _toilet(mind, block) or _late_wash(mind, block) or _carry_on(mind, block)
    )


def _begin(mind: Mind, block: Block) -> None:
    activity = mind.activity
    activity.parts, activity.parts_call, activity.parts_done = [], None, 0
    activity.steps = _fixed_steps(mind, block)
    if block.kind == "sleep":
        return
    text = mind.language.text(
        "memories.went", doing=places.with_place(mind.language, block.text, block.place)
    )
    if block.kind == "outing":
        remember(mind, "observation", text, 5, text)
    else:
        like = class_of_doing(mind, gerund(block.text.split()[0]), gerund(block.text))
        remember(mind, "observation", text, 2, like, secret=privacy.is_covert(mind, block))
    long = block.end - mind.now >= WORTH_SPLITTING[mind.commons.shared.depth]
    if long and block.kind in ("work", "free", "habit") and not mind.over_budget:
        _split(mind, block)


def _split(mind: Mind, block: Block) -> None:
    """The model is shown the four objects of the place that best suit the activity."""
    town = mind.world.town
    things = (thing for room in town.rooms(block.place) for thing in town.things_in(room))
    names = [short_name(thing.address) for thing in things if not needs_met(thing) & places.BODILY]
    job = (
        doing(mind, "work_as", about=mind.persona.about[:160].rstrip("."))
        if block.kind == "work"
        else block.text
    )
    handy = sorted(dict.fromkeys(names), key=lambda name: -mind.likeness(job, name))[:4]
    text = Steps.wording(mind, activity=job, things=", ".join(handy))
    prompt = Steps.primer(mind).write(text, tokens=28, temperature=0.3)
    Steps(text=block.text).ask(mind, prompt, 10, Priority.IDLE)


def _fixed_steps(mind: Mind, block: Block) -> list[Step]:
    if block.kind == "wash":
        return [step_for(mind, block.place, "wash", doing(mind, "washing"), "washing", 8, essential=True)]
    if block.kind != "meal":
        return []
    which, place = schedule.meal_in(block.text), building(block.place)
    meal = schedule.meal_name(mind, which) if which else doing(mind, "a_meal")
    eating = step_for(mind, place, "eat", doing(mind, "eating", meal=meal), "eating", 15, essential=True)
    if not mind.world.norms.belongs(mind.name, place):
        return [step_for(mind, place, "order", doing(mind, "ordering", meal=meal), "ordering", 2), eating]
    if not places.things_for(mind, place, "cook", "cooking"):
        return [eating]
    fetching = step_for(mind, place, "store", doing(mind, "fetching", meal=meal), "cooking", 1)
    return [fetching, step_for(mind, place, "cook", doing(mind, "cooking", meal=meal), "cooking", 6), eating]


def step_for(
    mind: Mind, place: Address, need: str, text: str, use: str, minutes: int, essential: bool = False
) -> Step:
    """At an object that meets the need; failing that, in any room that allows it."""
    if things := places.things_for(mind, place, need, use):
        return Step(text, use, parent(things[0].address), things[0].address, minutes, essential)
    rooms = living_rooms(mind, place, use)
    return Step(text, use, rooms[0] if rooms else place, "", minutes, essential)


def living_rooms(mind: Mind, place: Address, activity: str) -> list[Address]:
    """Rooms to spend time in: not bathrooms, nor the back rooms of somebody else's place."""
    town = mind.world.town
    unfit = {"toilet", "wash"} | (set() if mind.world.norms.belongs(mind.name, place) else {"cook", "sleep"})
    staying_open = places.open_rooms(mind, place, activity, mind.now + schedule.QUARTER)
    rooms = staying_open or places.open_rooms(mind, place, activity)
    fit = [room for room in rooms if not any(needs_met(t) & unfit for t in town.things_in(room))]
    return fit or rooms


def _toilet(mind: Mind, block: Block) -> Step | None:
    activity, here = mind.activity, building(mind.world.place_of(mind.name))
    due = activity.last_toilet + BETWEEN_TOILETS * (1 + mind.chance("toilet", activity.last_toilet) / 2)
    if mind.now < due or block.kind == "sleep" or here != building(block.place):
        return None
    activity.last_toilet = mind.now
    step = step_for(mind, here, "toilet", doing(mind, "toilet"), "freshening up", 3)
    return step if step.thing else None


def _late_wash(mind: Mind, block: Block) -> Step | None:
    """Someone who missed their turn in the morning takes one when the bathroom is free."""
    home, woke = building(mind.persona.home), schedule.day_of(mind, mind.now) + mind.persona.wakes
    if mind.activity.last_wash >= woke or not block.leisurely or not mind.world.is_in(mind.name, home):
        return None
    step = step_for(mind, home, "wash", doing(mind, "washing"), "washing", 8, essential=True)
    return step if step.thing and not mind.world.refusal(mind.name, step.place) else None


def _carry_on(mind: Mind, block: Block) -> Step:
    activity = mind.activity
    minutes = 8 + int(8 * mind.chance("minutes"))
    if block.kind == "sleep":
        return step_for(mind, _bedroom(mind), "sleep", doing(mind, "sleeping"), "sleeping", 24 * 60)
    if block.essential:  # done with time to spare
        return step_for(mind, block.place, "sit", doing(mind, "resting"), "resting", minutes)
    if block.kind == "outing":
        rooms = living_rooms(mind, block.place, "talking")
        return Step(gerund(block.text), "talking", rooms[0] if rooms else block.place, minutes=minutes)
    if block.kind == "work" and (errand := _round(mind, block)):
        return errand
    text = activity.parts[activity.parts_done % len(activity.parts)] if activity.parts else block.text
    activity.parts_done += 1
    text = gerund(text)
    use = "working" if block.kind == "work" else text.split()[0]
    rooms = living_rooms(mind, block.place, text)
    thing = places.best_thing(mind, rooms, text) or _station(mind, block, use)
    if thing:
        return Step(text, use, parent(thing.address), thing.address, minutes * (1 if activity.parts else 2))
    return Step(text, use, rooms[0] if rooms else block.place, minutes=minutes)


def _bedroom(mind: Mind) -> Address:
    home = mind.persona.home
    return home if places.things_for(mind, home, "sleep", "sleeping") else building(home)


def _station(mind: Mind, block: Block, use: str) -> Thing | None:
    """Where to be when no object suits: behind the counter, or on a seat."""
    on_foot = mind.language.mentions("words.on_foot", block.text)
    needs = ("serve", "sit") if block.kind == "work" else () if on_foot else ("sit",)
    return next((thing for need in needs for thing in places.things_for(mind, block.place, need, use)), None)


def _round(mind: Mind, block: Block) -> Step | None:
    """Those who keep a shop look in on its back rooms, and so find what is wrong there."""
    if not mind.activity.parts_done or not places.things_for(mind, block.place, "serve", "working"):
        return None
    for room in living_rooms(mind, block.place, "working"):
        things = mind.world.town.things_in(room)
        if things and mind.sightings.visited.get(room, 0) < mind.now - ROUNDS:
            mind.sightings.visited[room] = mind.now
            thing = mind.pick("round", things).address
            return Step(doing(mind, "checking", thing=short_name(thing)), "working", room, thing, 3)
    return None


class Steps(Query[list[str]]):
    name = "steps"
    reusable = True  # a familiar activity becomes a habit
    text: str  # the block's

    def holds(self, mind: Mind) -> bool:
        return mind.activity.block is not None and mind.activity.block.text == self.text

    def read(self, mind: Mind, question: Filed, reply: Reply) -> list[str]:
        items = re.split(r"[,;，；、\n]", reply.text)
        whole = items[: len(items) - reply.cut]
        joiners = "".join(f"(?:{re.escape(each)})?" for each in mind.language["steps.joiners"])
        bare = (re.sub(rf"^[\W\d]*{joiners}|[(（].*", "", one_line(item)).strip(" .。") for item in whole)
        parts = [part for part in bare if len(part) <= 60 and keywords(part) and not is_bodily(mind, part)]
        parts = [part for part in parts if not self.borrows(mind, part, question)]
        if len(parts) < 2:
            raise Unusable("it is not a list of steps")
        return list(dict.fromkeys(parts))[:5]

    def fall_back(self, mind: Mind, question: Filed) -> list[str]:
        return []

    def use(self, mind: Mind, question: Filed, answer: list[str]) -> None:
        mind.activity.parts, mind.activity.parts_call = answer, question.id
