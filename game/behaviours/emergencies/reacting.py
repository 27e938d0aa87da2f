"""What a resident does on learning of an object's condition: raise the alarm, or come for a look."""

from game.behaviours.emergencies import mending
from game.dialogue.calls import CallOn
from game.dialogue.verbs import TELL
from game.mind import ties
from game.mind.activity import Step
from game.mind.planning.steps import doing
from game.mind.resident import Mind
from game.world.clock import HOUR
from game.world.events import Alarmed
from game.world.town import Address, building, parent, within

HANDS = 2  # who deal with one emergency, besides those whose place it is


def react(mind: Mind, thing: Address) -> None:
    nature, block = mind.world.state.conditions[thing].nature, mind.activity.block
    mind.sightings.note(thing, nature.usable)
    near = within(mind.place, building(thing))
    if nature.urgent:
        _raise_alarm(mind, thing, near)
    elif nature.attracts or nature.tells:
        tempted = nature.portions and block and block.leisurely
        welcome = not mind.world.norms.barred(mind.name, parent(thing), mind.now)
        if welcome and not mind.body.asleep and (near or tempted):
            use = "eating" if nature.portions else "looking"
            do_next(mind, Step(mending.activity(mind, thing), use, parent(thing), thing, 3, essential=True))


def do_next(mind: Mind, step: Step) -> None:
    if step not in mind.activity.steps:
        mind.activity.steps.insert(0, step)
        mind.activity.cut_short(mind.now)


def _raise_alarm(mind: Mind, thing: Address, near: bool) -> None:
    """Whoever can, deals with it. Someone who cannot get in goes for one who can."""
    world, condition, room = mind.world, mind.world.state.conditions[thing], parent(thing)
    busy = any(mind.name in each.hands for each in world.state.conditions.values())
    own = world.norms.belongs(mind.name, room)
    if mind.name not in condition.hands and (own or len(condition.hands) < HANDS):
        condition.hands.append(mind.name)  # first, since danger does not bar those who deal with it
        shut_out = world.norms.barred(mind.name, room, mind.now) and not within(mind.place, room)
        if shut_out or (condition.nature.dangerous and ties.is_minor(mind, mind.name)):
            condition.hands.remove(mind.name)
    if not condition.hands and not any(goal.says is TELL for goal in mind.agenda.open(CallOn)):
        news = next((each.id for each in mind.stream.memories if each.story == condition.story), None)
        for owner in mind.known(*world.norms.members(room))[:1]:
            CallOn.towards(mind, owner, news, says=TELL, end=mind.now + HOUR).take_on(mind)
    if not busy and (near or mind.name in condition.hands):
        if own:
            mind.reflect_soon()
        if mind.name not in condition.hands:
            do_next(mind, Step(doing(mind, "standing_clear"), "waiting", "", minutes=5, errand=True))
        world.emit(Alarmed(mind.name, room, thing, text=world.states[thing]))
