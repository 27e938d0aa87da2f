"""Splitting a block of the plan, just in time, into steps of a few minutes at particular objects."""

import re

from game.llm.question import Question, Reply
from game.mind import schedule, spatial
from game.mind.asking import Kind, Primer, Unusable
from game.mind.importance import remember
from game.mind.lines import leaks
from game.mind.mind import Mind
from game.mind.state import Block, Step
from game.text import one_line
from game.words import gerund, keywords
from game.world.clock import HOUR, MINUTE
from game.world.town import Address, Thing, building, parent, short_name

PRIMER = Primer(
    "Split the activity into three small steps.",
    (
        ("work as A vet who loves kites (table, cabinet)", "examine a cat, count the pills, write up notes"),
        ("watch birds (bench, pond)", "sit on the bench, scan the pond, whistle a call"),
    ),
)
EXAMPLE_WORDS = keywords("cat kite")
WORTH_SPLITTING = {"light": 150 * MINUTE, "full": 45 * MINUTE}  # a shorter block is one step
BETWEEN_TOILETS = 5 * HOUR
ROUNDS = HOUR  # how long a room of their workplace goes unseen before they look in
_BODILY = keywords("sleep nap eat shower toilet breakfast lunch dinner")
_ON_FOOT = keywords("walk stroll run jog wander browse")


def next_step(mind: Mind) -> Step:
    state = mind.state
    if state.steps and state.block and mind.now < state.block.end and not state.block.essential:
        return state.steps.pop(0)
    if any(step.essential for step in state.steps):
        return state.steps.pop(0)
    if state.block and state.block.essential:
        schedule.move_on(mind)
    block = schedule.due_block(mind)
    if not block.continues(state.block):
        _begin(mind, block)
    state.block = block
    return state.steps.pop(0) if state.steps else _toilet(mind, block) or _carry_on(mind, block)


def _begin(mind: Mind, block: Block) -> None:
    state = mind.state
    state.parts, state.parts_call, state.parts_done = [], None, 0
    state.steps = _fixed_steps(mind, block)
    if block.kind == "sleep":
        return
    where = "" if " at " in block.text else f" at {spatial.place_name(block.place)}"
    like = f"Someone is {gerund(block.text.split()[0])}." if block.kind != "outing" else None
    remember(mind, "observation", f"I went to {block.text}{where}.", 5 if like is None else 2, like)
    long = block.end - mind.now >= WORTH_SPLITTING[mind.commons.books.depth]
    if long and block.kind in ("work", "free", "habit") and not mind.thrifty:
        _split(mind, block)


def _split(mind: Mind, block: Block) -> None:
    """The model is shown the four objects of the place that best suit the activity."""
    town, embed = mind.world.town, mind.commons.embed
    things = (thing for room in town.rooms(block.place) for thing in town.things_in(room))
    names = [short_name(thing.address) for thing in things if not spatial.needs_met(thing) & spatial.BODILY]
    job = f"work as {mind.persona.about[:160].rstrip('.')}" if block.kind == "work" else block.text
    handy = sorted(dict.fromkeys(names), key=lambda name: -round(float(embed(job) @ embed(name)), 3))[:4]
    prompt = PRIMER.write(f"{job} ({', '.join(handy)})", tokens=28, temperature=0.3)
    mind.ask(STEPS, prompt, 10, text=block.text)


def _fixed_steps(mind: Mind, block: Block) -> list[Step]:
    if block.kind == "wash":
        return [step_for(mind, block.place, "wash", "washing", "washing", 8, essential=True)]
    if block.kind != "meal":
        return []
    meal, place = schedule.meal_in(block.text) or "a meal", building(block.place)
    eating = step_for(mind, place, "eat", f"eating {meal}", "eating", 15, essential=True)
    if not mind.world.norms.belongs(mind.name, place):
        return [step_for(mind, place, "order", f"ordering {meal}", "ordering", 2), eating]
    if not spatial.things_for(mind, place, "cook", "cooking"):
        return [eating]
    fetching = step_for(mind, place, "store", f"finding something for {meal}", "cooking", 1)
    return [fetching, step_for(mind, place, "cook", f"making {meal}", "cooking", 6), eating]


def step_for(
    mind: Mind, place: Address, need: str, text: str, use: str, minutes: int, essential: bool = False
) -> Step:
    """At an object that meets the need; failing that, in any room that allows it."""
    if things := spatial.things_for(mind, place, need, use):
        return Step(text, use, parent(things[0].address), things[0].address, minutes, essential)
    rooms = _living_rooms(mind, place, use)
    return Step(text, use, rooms[0] if rooms else place, "", minutes, essential)


def _living_rooms(mind: Mind, place: Address, activity: str) -> list[Address]:
    """Rooms to spend time in: not bathrooms, nor the back rooms of somebody else's place."""
    town = mind.world.town
    unfit = {"toilet", "wash"} | (set() if mind.world.norms.belongs(mind.name, place) else {"cook", "sleep"})
    staying_open = spatial.open_rooms(mind, place, activity, mind.now + schedule.QUARTER)
    rooms = staying_open or spatial.open_rooms(mind, place, activity)
    fit = [room for room in rooms if not any(spatial.needs_met(t) & unfit for t in town.things_in(room))]
    return fit or rooms


def _toilet(mind: Mind, block: Block) -> Step | None:
    state, here = mind.state, building(mind.world.place_of(mind.name))
    due = state.last_toilet + BETWEEN_TOILETS * (1 + mind.chance("toilet", state.last_toilet) / 2)
    if mind.now < due or block.kind == "sleep" or here != building(block.place):
        return None
    state.last_toilet = mind.now
    step = step_for(mind, here, "toilet", "using the toilet", "freshening up", 3)
    return step if step.thing else None


def _carry_on(mind: Mind, block: Block) -> Step:
    state = mind.state
    minutes = 8 + int(8 * mind.chance("minutes"))
    if block.kind == "sleep":
        return step_for(mind, _bedroom(mind), "sleep", "sleeping", "sleeping", 24 * 60)
    if block.essential:  # done with time to spare
        return step_for(mind, block.place, "sit", "sitting back", "resting", minutes)
    if block.kind == "outing":
        rooms = _living_rooms(mind, block.place, "talking")
        return Step(gerund(block.text), "talking", rooms[0] if rooms else block.place, minutes=minutes)
    if block.kind == "work" and (errand := _round(mind, block)):
        return errand
    text = state.parts[state.parts_done % len(state.parts)] if state.parts else block.text
    state.parts_done += 1
    text = gerund(text)
    use = "working" if block.kind == "work" else text.split()[0]
    rooms = _living_rooms(mind, block.place, f"{text} {use}")
    thing = spatial.best_thing(mind, rooms, text) or _station(mind, block, use)
    if thing:
        return Step(text, use, parent(thing.address), thing.address, minutes * (1 if state.parts else 2))
    return Step(text, use, rooms[0] if rooms else block.place, minutes=minutes)


def _bedroom(mind: Mind) -> Address:
    home = mind.persona.home
    return home if spatial.things_for(mind, home, "sleep", "sleeping") else building(home)


def _station(mind: Mind, block: Block, use: str) -> Thing | None:
    """Where to be when no object suits: behind the counter, or on a seat."""
    needs = ("serve", "sit") if block.kind == "work" else () if keywords(block.text) & _ON_FOOT else ("sit",)
    return next((thing for need in needs for thing in spatial.things_for(mind, block.place, need, use)), None)


def _round(mind: Mind, block: Block) -> Step | None:
    """Those who keep a shop look in on its back rooms, and so find what is wrong there."""
    if not mind.state.parts_done or not spatial.things_for(mind, block.place, "serve", "working"):
        return None
    for room in _living_rooms(mind, block.place, "working"):
        things = mind.world.town.things_in(room)
        if things and mind.state.visited.get(room, 0) < mind.now - ROUNDS:
            mind.state.visited[room] = mind.now
            thing = mind.pick("round", things).address
            return Step(f"checking the {short_name(thing)}", "working", room, thing, 3)
    return None


class Steps(Kind[list[str]]):
    name = "steps"
    reusable = True  # a familiar activity becomes a habit

    def holds(self, mind: Mind, question: Question) -> bool:
        return mind.state.block is not None and mind.state.block.text == question.about["text"]

    def read(self, mind: Mind, question: Question, reply: Reply) -> list[str]:
        items = re.split(r"[,;\n]|\bthen\b", reply.text)
        whole = items[: len(items) - reply.cut]
        bare = (re.sub(r"^[\W\d]*(?:and )?|\(.*", "", one_line(item)).strip(" .") for item in whole)
        parts = [part for part in bare if len(part) <= 60 and keywords(part) and not keywords(part) & _BODILY]
        parts = [part for part in parts if not leaks(part, EXAMPLE_WORDS, question.prompt.turns[-1])]
        if len(parts) < 2:
            raise Unusable("it is not a list of steps")
        return list(dict.fromkeys(parts))[:5]

    def fall_back(self, mind: Mind, question: Question) -> list[str]:
        return []

    def use(self, mind: Mind, question: Question, answer: list[str]) -> None:
        mind.state.parts, mind.state.parts_call = answer, question.id


STEPS = Steps()
