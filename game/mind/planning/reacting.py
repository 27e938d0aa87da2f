"""What a resident does on learning of an object's condition: raise the alarm, or come for a look."""

from dataclasses import replace

from game.base.words import overlap
from game.mind.memory.importance import remember
from game.mind.planning import intentions, mending
from game.mind.planning.steps import doing
from game.mind.resident import Mind
from game.mind.social import gatherings, moves, ties
from game.mind.social.acts import Act
from game.mind.state import Step
from game.world.clock import HOUR
from game.world.town import Address, building, distance, parent, short_name, within

HANDS = 2  # who deal with one emergency, besides those whose place it is
SHOUT = 14  # tiles that a cry carries


def take_in(mind: Mind, thing: Address) -> None:
    """They have seen it, or its smoke or its noise has reached them."""
    state, condition = mind.world.states[thing], mind.world.state.conditions[thing]
    mind.state.believed[thing] = state
    if not any(each.story == condition.story for each in mind.stream.memories if each.story):
        text = mind.language.text("memories.state", **facts(mind, thing, state))
        memory = remember(
            mind, "observation", text, 7 if condition.nature.urgent else 5, gist=text, story=condition.story
        )
        first, condition.story = condition.story is None, memory.story
        if first and condition.nature.urgent:
            _shout(mind, thing, text, memory.id)
        if condition.nature.tells:
            gatherings.notice(mind, memory, state, "")
    _react(mind, thing)


def hear_of(mind: Mind, story: int | None) -> None:
    """News of something that is still so."""
    for thing, condition in list(mind.world.state.conditions.items()):
        if story and condition.story == story and thing not in mind.state.believed:
            mind.state.believed[thing] = mind.world.states[thing]
            _react(mind, thing)


def _react(mind: Mind, thing: Address) -> None:
    state, nature = mind.state, mind.world.state.conditions[thing].nature
    state.faulty = [each for each in state.faulty if each != thing] + [thing] * (not nature.usable)
    near = mind.world.is_in(mind.name, building(thing))
    if nature.urgent:
        _raise_alarm(mind, thing, near)
    elif nature.attracts or nature.tells:
        idle = state.block is not None and state.block.kind in ("free", "habit")
        welcome = not mind.world.norms.barred(mind.name, parent(thing), mind.now)
        if welcome and not mind.body.asleep and (near or (idle and nature.portions)):
            text = mending.activity(mind, thing)
            _do_next(
                mind, Step(text, "eating" if nature.portions else "looking", parent(thing), thing, 3, True)
            )


def _shout(mind: Mind, thing: Address, fact: str, memory: int) -> None:
    """It wakes the house, and carries into the street."""
    world, books = mind.world, mind.commons.books
    hearers = tuple(
        body.name
        for body in world.bodies.values()
        if body is not mind.body
        and (world.is_in(body.name, building(thing)) or distance(body.tile, mind.body.tile) <= SHOUT)
    )
    books.last_talk += 1
    act = Act("shout", mind.name, next(iter(hearers), mind.name), fact, memory)
    text = mind.language.text("acts.shout", **facts(mind, thing, world.states[thing]))
    details = {"talk": books.last_talk, "move": act.verb, "memories": [memory], **act.details()}
    world.emit("say", mind.name, world.place_of(mind.name), to=hearers, text=text, **details)


def _raise_alarm(mind: Mind, thing: Address, near: bool) -> None:
    """Whoever can, deals with it. Someone who cannot get in goes for one who can."""
    world, condition, room = mind.world, mind.world.state.conditions[thing], parent(thing)
    busy = any(mind.name in each.hands for each in world.state.conditions.values())
    own = world.norms.belongs(mind.name, room)
    if mind.name not in condition.hands and (own or len(condition.hands) < HANDS):
        condition.hands.append(mind.name)
        shut_out = world.norms.barred(mind.name, room, mind.now) and not world.is_in(mind.name, room)
        if shut_out or (condition.nature.dangerous and ties.is_minor(mind, mind.name)):
            condition.hands.remove(mind.name)
    if not condition.hands and not mind.intending("tell"):
        news = next((each.id for each in mind.stream.memories if each.story == condition.story), None)
        for owner in [name for name in world.norms.members(room) if name in mind.state.bonds][:1]:
            intentions.take_on(mind, replace(moves.call(mind, "tell", owner, news), end=mind.now + HOUR))
    if not busy and (near or mind.name in condition.hands):
        mind.state.unreflected += mind.tuning.reflection_threshold * own  # something to think over at once
        if mind.name not in condition.hands:
            _do_next(mind, Step(doing(mind, "standing_clear"), "waiting", "", minutes=5, errand=True))
        world.emit("alarm", mind.name, room, thing, text=world.states[thing])


def report(mind: Mind, thing: Address, memory: int, urgent: bool) -> None:
    """They have put it right. It is no news to those who were by. Someone who shares the place is told."""
    world, room = mind.world, parent(thing)
    near = world.state.inside.get(building(thing), ())
    aware = [name for name in near if urgent or world.place_of(name) == room]
    for name in aware:
        mind.note_heard(name, memory)
    for name in [
        name for name in world.norms.members(room) if name in mind.state.bonds and name not in aware
    ][:1]:
        intentions.take_on(mind, moves.call(mind, "tell", name, memory))


def _do_next(mind: Mind, step: Step) -> None:
    if step not in mind.state.steps:
        mind.state.steps.insert(0, step)
        mind.cut_step_short()


def look_into(mind: Mind, report: str, memory: int) -> None:
    """Told how something of theirs is, they check on it: at once, if it is in this building."""
    town, here = mind.world.town, building(mind.world.place_of(mind.name))
    own = (building(place) for place in (here, mind.persona.home, mind.persona.work) if place)
    rooms = (room for place in own for room in town.rooms(place) if mind.world.norms.belongs(mind.name, room))
    for thing in (thing.address for room in rooms for thing in town.things_in(room)):
        if overlap(short_name(thing), report) == 1:
            mind.state.claims[thing] = memory
            text = doing(mind, "checking", thing=short_name(thing))
            if within(thing, here):
                _do_next(mind, Step(text, "checking", parent(thing), thing, 2, essential=True))
            return


def facts(mind: Mind, thing: Address, state: str) -> dict[str, str]:
    return {"thing": short_name(thing), "place": mind.language.place(building(parent(thing))), "state": state}
