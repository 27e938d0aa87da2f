"""A resident's body carrying out their mind's steps, and what they do when a door will not open."""

from dataclasses import replace

from game.mind.memory import forgetting, places
from game.mind.memory.importance import remember
from game.mind.planning import aims, bans, day, errands, intentions, mending, schedule, steps
from game.mind.resident import Mind
from game.mind.social import opinions
from game.mind.state import Step
from game.world.clock import DAY, MINUTE, Tick
from game.world.events import Event
from game.world.town import Tile, building, distance, neighbours, parent, within

# How long someone waits at a door, in minutes.
PATIENCE = {"essential": 35, "outing": 30, "other": 15, "knock": 5}
SHORT_NIGHT = 240  # minutes; too few to plan a whole town's days in, as when a story starts at dawn


def carry_on(mind: Mind) -> None:
    state, body = mind.state, mind.body
    if body.path:
        return
    if state.door:
        _wait(mind)
    elif state.step is None:
        _choose(mind)
    elif state.until is None:
        _arrive(mind, state.step)
    elif mind.now >= state.until:
        _choose(mind)


def drop_everything(mind: Mind, cause: Event) -> None:
    """For an alarm, or on being shown out. A step that matters is taken up again afterwards."""
    state, step = mind.state, mind.state.step
    if step and step.essential and state.until is None:
        state.steps.insert(cause.kind == "alarm", step)
    state.step, state.until, state.door = None, None, ""
    mind.world.leave_line(mind.name)
    mind.world.halt(mind.body)
    if cause.kind == "usher" and not _will_reopen(mind, cause.place):
        state.steps = [later for later in state.steps if not within(later.place, cause.place)]
        if state.block and within(state.block.place, cause.place):
            schedule.give_up(mind, building(mind.persona.home))


def _will_reopen(mind: Mind, place: str) -> bool:
    """Their own home or workplace is waited for while it is dangerous."""
    return mind.world.norms.is_dangerous(place) and mind.world.norms.belongs(mind.name, place)


def mind_the_rules(mind: Mind) -> None:
    """Stops doing what has just been forbidden."""
    here = mind.world.place_of(mind.name)
    if mind.state.until and mind.world.norms.forbids(here, mind.body.doing, mind.body.use):
        mind.state.until = mind.now


def is_alarmed(mind: Mind) -> bool:
    return mending.rescue(mind) is not None


def turned_away(mind: Mind, refusal: Event) -> None:
    state, step, door = mind.state, mind.state.step, refusal.place
    why = mind.language["bars"][refusal.text]
    text = mind.language.text("memories.barred", place=mind.language.place(door), why=why)
    like = mind.language.text("classes.barred", why=why)
    remember(mind, "observation", text, 3, like, source=refusal.id)
    if step is None:
        return
    if not within(step.place, door):
        # Something on the way has shut. Routes avoid what may be full, so this one has to be waited for.
        if refusal.text == "full":
            _stand(mind, door, PATIENCE["other"])
        return
    outing = state.block is not None and state.block.kind == "outing"
    if refusal.text == "private" and (outing or step.person):
        mind.world.knock(mind.name, door)
        _stand(mind, door, PATIENCE["knock"])
    elif refusal.text == "full" and (other := _another_room(mind, step)):
        state.visited[door] = mind.now
        _set_off(mind, other)
    elif _will_reopen(mind, door):
        _stand(mind, door, PATIENCE["other"])
    elif refusal.text == "full" or not mind.world.norms.barred(mind.name, door, mind.now + 30 * MINUTE):
        need = "essential" if step.essential and parent(door) else "outing" if outing else "other"
        _stand(mind, door, PATIENCE[need])
    else:
        _give_up(mind, door)


def _choose(mind: Mind) -> None:
    state = mind.state
    if rescue := mending.rescue(mind):
        _set_off(mind, rescue)
        return
    state.step = None
    intentions.look_back(mind)
    opinions.show_mood(mind)
    state.steps = [
        step for step in state.steps if step.use != "fixing" or step.thing in mind.world.state.conditions
    ]
    state.steps = state.steps or errands.next_steps(mind) or mending.chore_steps(mind)
    today = schedule.day_of(mind, mind.now)
    if mind.now >= state.plan[-1].end:  # something kept them up all night
        _turn_in(mind, today)
    was_asleep = state.block is not None and state.block.kind == "sleep"
    step = steps.next_step(mind)
    if step.use == "sleeping" and not was_asleep and not schedule.today(mind, today + DAY):
        _turn_in(mind, today + DAY)
    elif was_asleep and step.use != "sleeping":
        state.tokens_today = state.talks_today = 0
        state.last_toilet = mind.now
    _set_off(mind, step)


def _turn_in(mind: Mind, tomorrow: Tick) -> None:
    """The night is when the model has time to spare."""
    forgetting.tidy(mind)
    night = (tomorrow + mind.persona.wakes - mind.now) / MINUTE
    whole = night > SHORT_NIGHT
    day.plan_day(mind, tomorrow, night * (0.3 + 0.6 * mind.chance("planning")) if whole else None)
    aims.mull(mind, tomorrow, night / 2)


def _set_off(mind: Mind, step: Step) -> None:
    world, body, state = mind.world, mind.body, mind.state
    state.step, state.until, state.door = step, None, ""
    bans.ask_what_it_is(mind, step)
    goal = _spot(mind, step)
    if goal == body.tile:
        _begin(mind, step)
    elif goal and (path := world.route(mind.name, goal)):
        if not step.errand:
            world.release(body)
        elif body.doing != step.text:  # the walk is the errand
            world.act(body, step.text, step.use)
        world.walk(body, path)
    elif world.is_trapped(body) and (way := world.escape(body)):
        world.usher(body, world.place_of(mind.name), way)
    else:
        _give_up(mind, step.place)


def _spot(mind: Mind, step: Step) -> Tile | None:
    world, town = mind.world, mind.world.town
    if step.person and (beside := _beside(mind, step)):
        return beside
    if not step.place:
        return mind.body.tile
    if step.place not in town.places:
        return None
    others = (world.bodies[name] for name in world.state.inside.get(step.place, ()) if name != mind.name)
    taken = {body.path[0] if body.path else body.tile for body in others}
    if thing := town.things.get(step.thing):
        spots = town.spots(thing)
        free = [spot for spot in spots if spot not in taken] or spots
        return mind.body.tile if mind.body.tile in free else free[0] if free else None
    if step.use == "waiting" and world.place_of(mind.name) == step.place:
        return mind.body.tile
    furniture = {tile for thing in town.things_in(step.place) for tile in thing.tiles}
    floor = town.floor(step.place)
    clear = [tile for tile in floor if tile not in taken and tile not in furniture] or floor
    if step.use == "talking" and taken:  # guests drift towards each other
        guest = mind.pick("guest", sorted(taken))
        clear = sorted(clear, key=lambda tile: distance(tile, guest))[:8]
    return mind.pick("spot", clear) if clear else None


def _beside(mind: Mind, step: Step) -> Tile | None:
    """Next to the one whom they follow, or whom they look for in this building."""
    world, other = mind.world, mind.world.bodies.get(step.person)
    if other is None or world.norms.barred(mind.name, place := world.place_of(other.name), mind.now):
        return None
    if step.use != "following" and not (place and world.is_in(mind.name, building(place))):
        return None
    if distance(other.tile, mind.body.tile) <= 2 and world.place_of(mind.name) == place:
        return mind.body.tile
    near = (
        tile
        for tile in neighbours(other.tile)
        if world.town.walkable(tile) and world.town.place_at(tile) == place
    )
    return min(near, key=lambda tile: distance(tile, mind.body.tile), default=other.tile)


def _arrive(mind: Mind, step: Step) -> None:
    """The walk has ended, though a talk may have ended it early."""
    town, tile = mind.world.town, mind.body.tile
    thing = town.things.get(step.thing)
    if step.use == "following":  # the other may have moved on
        _choose(mind)
    elif step.person and _beside(mind, step) not in (None, tile):
        _set_off(mind, step)
    elif tile in town.spots(thing) if thing else step.person or town.place_at(tile) == step.place:
        _begin(mind, step)
    else:
        _set_off(mind, step)


def _begin(mind: Mind, step: Step) -> None:
    world, state = mind.world, mind.state
    here = world.place_of(mind.name)
    condition = world.state.conditions.get(step.thing)
    if (
        condition
        and not condition.nature.usable
        and step.use not in ("fixing", "checking")
        and mind.tuning.observation
    ):
        state.faulty += [step.thing] * (step.thing not in state.faulty)
        state.steps, state.step = mending.instead(mind, step), None
        if state.steps:
            _set_off(mind, state.steps.pop(0))
        return
    if world.norms.forbids(here, step.text, step.use):
        world.emit("refuse", mind.name, here, text="forbidden")
        step = state.step = Step(steps.doing(mind, "idling"), "waiting", here)
    until = mind.now + step.minutes * MINUTE
    current = state.block is not None and state.block.continues(schedule.block_at(mind, mind.now))
    if (
        not (step.essential or step.errand)
        and not any(later.essential for later in state.steps)
        and step.use != "waiting"
    ):
        until = min(until, schedule.next_change(mind) if current else mind.now)
    state.until = max(until, mind.now + MINUTE)
    thing = step.thing if step.thing in world.states else ""
    if not step.errand or mind.body.doing != step.text:
        world.act(mind.body, step.text, step.use, thing, until=state.until, call=state.parts_call)
    errands.arrived(mind)
    if condition and condition.nature.portions and step.use == "eating":
        condition.progress += 1
    if step.use == "washing":
        state.last_wash = mind.now


def _stand(mind: Mind, door: str, minutes: int) -> None:
    mind.state.door, mind.state.patience = door, mind.now + minutes * MINUTE
    mind.world.join_line(mind.name, door, mind.state.patience)
    mind.world.act(mind.body, steps.doing(mind, "waiting", place=mind.language.room(door)), "waiting")


def _wait(mind: Mind) -> None:
    state = mind.state
    if state.step and state.door in mind.world.rules and mind.world.refusal(mind.name, state.door) is None:
        _set_off(mind, state.step)
    elif mind.now >= state.patience and not _will_reopen(mind, state.door):
        _give_up(mind, state.door)


def _another_room(mind: Mind, step: Step) -> Step | None:
    """The same kind of object elsewhere in the building, in a room that they have not just tried."""
    town = mind.world.town
    wanted = places.needs_met(town.things[step.thing]) if step.thing in town.things else frozenset()
    for need in sorted(wanted & {"wash", "toilet"}):
        for thing in places.things_for(mind, building(step.place), need, step.use):
            room = parent(thing.address)
            if room != step.place and mind.state.visited.get(room, 0) < mind.now - 10 * MINUTE:
                return replace(step, place=room, thing=thing.address)
    return None


def _give_up(mind: Mind, door: str) -> None:
    """Goes home instead; if only one room is shut, or home itself, they let a few minutes go by."""
    state, home = mind.state, building(mind.persona.home)
    mind.world.leave_line(mind.name)
    if state.step and state.step.thing in state.faulty:
        state.faulty.remove(state.step.thing)
    for condition in mind.world.state.conditions.values():
        condition.hands = [name for name in condition.hands if name != mind.name]
    state.step, state.until, state.door = None, None, ""
    block = state.block
    shut_out = block and building(door) == building(block.place) != home
    if block and shut_out and (within(block.place, door) or not mind.world.is_in(mind.name, building(door))):
        schedule.give_up(mind, home)
    else:
        state.step = Step(steps.doing(mind, "idling"), "waiting", "", minutes=5)
        _begin(mind, state.step)
