"""A resident's body carrying out their mind's steps, and what they do when a door will not open."""

from dataclasses import replace

from game.language.uses import needs_met
from game.mind import forgetting, opinions, places
from game.mind.activity import Step
from game.mind.goals import Goal
from game.mind.importance import remember
from game.mind.planning import bans, day, schedule, steps
from game.mind.reflection import thoughts
from game.mind.resident import Mind
from game.sim.hooks import BEGINS, CHORES, DETOUR, GIVES_UP, URGENT_STEP
from game.world.clock import DAY, MINUTE, Tick
from game.world.events import Alarmed, Refused, Ushered
from game.world.town import Tile, building, distance, neighbours, parent, within

# How long someone waits at a door, in minutes.
PATIENCE = {"essential": 35, "outing": 30, "other": 15, "knock": 5}
SHORT_NIGHT = 240  # minutes; too few to plan a whole town's days in, as when a story starts at dawn


def carry_on(mind: Mind) -> None:
    activity, body = mind.activity, mind.body
    if body.path:
        return
    if activity.door:
        _wait(mind)
    elif activity.step is None:
        _choose(mind)
    elif activity.until is None:
        _arrive(mind, activity.step)
    elif mind.now >= activity.until:
        _choose(mind)


def drop_everything(mind: Mind, cause: Alarmed | Ushered) -> None:
    """Stops them where they are. A step that matters is taken up again afterwards."""
    activity, step = mind.activity, mind.activity.step
    if step and step.essential and activity.until is None:
        activity.steps.insert(1 if isinstance(cause, Alarmed) else 0, step)  # after standing clear
    activity.change_to(None)
    mind.world.leave_line(mind.name)
    mind.world.halt(mind.body)
    if isinstance(cause, Ushered) and not _will_reopen(mind, cause.place):
        activity.steps = [later for later in activity.steps if not within(later.place, cause.place)]
        if activity.block and within(activity.block.place, cause.place):
            schedule.give_up(mind, building(mind.persona.home))


def _will_reopen(mind: Mind, place: str) -> bool:
    """Their own home or workplace is waited for while it is dangerous."""
    return mind.world.norms.is_dangerous(place) and mind.world.norms.belongs(mind.name, place)


def is_alarmed(mind: Mind) -> bool:
    return URGENT_STEP.first(mind) is not None


def turned_away(mind: Mind, refusal: Refused) -> None:
    activity, step, door = mind.activity, mind.activity.step, refusal.place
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
    outing = activity.block is not None and activity.block.kind == "outing"
    if refusal.text == "private" and (outing or step.person):
        mind.world.knock(mind.name, door)
        _stand(mind, door, PATIENCE["knock"])
    elif refusal.text == "full" and (other := _another_room(mind, step)):
        mind.sightings.visited[door] = mind.now
        _set_off(mind, other)
    elif _will_reopen(mind, door):
        _stand(mind, door, PATIENCE["other"])
    elif refusal.text == "full" or not mind.world.norms.barred(mind.name, door, mind.now + 30 * MINUTE):
        need = "essential" if step.essential and parent(door) else "outing" if outing else "other"
        _stand(mind, door, PATIENCE[need])
    else:
        _give_up(mind, door)


def _choose(mind: Mind) -> None:
    activity = mind.activity
    if urgent := URGENT_STEP.first(mind):
        _set_off(mind, urgent)
        return
    activity.step = None
    for goal in [goal for goal in mind.agenda.open(Goal) if goal.end <= mind.now]:
        goal.expire(mind)
    opinions.show_mood(mind)
    activity.steps = [
        step for step in activity.steps if step.use != "fixing" or step.thing in mind.world.state.conditions
    ]
    activity.steps = activity.steps or _errand(mind) or CHORES.first(mind) or []
    today = schedule.day_of(mind, mind.now)
    if mind.now >= mind.timetable.blocks[-1].end:  # something kept them up all night
        _plan_at_bedtime(mind, today)
    was_asleep = activity.block is not None and activity.block.kind == "sleep"
    step = steps.next_step(mind)
    if step.use == "sleeping" and not was_asleep and not schedule.today(mind, today + DAY):
        _plan_at_bedtime(mind, today + DAY)
    elif was_asleep and step.use != "sleeping":
        mind.thinking.tokens_today = mind.relationships.talks_today = 0
        activity.last_toilet = mind.now
    _set_off(mind, step)


def _errand(mind: Mind) -> list[Step]:
    """The next step of the first goal that has one. One that stops them from talking goes first."""
    for goal in sorted(mind.agenda.open(Goal), key=lambda goal: not goal.absorbing):
        if step := goal.next_step(mind):
            return [replace(step, errand=True, goal=goal.event)]
    return []


def _plan_at_bedtime(mind: Mind, tomorrow: Tick) -> None:
    """Tidies their memories and plans the next day, since the model has time to spare at night."""
    forgetting.tidy(mind)
    night = (tomorrow + mind.persona.wakes - mind.now) / MINUTE
    whole = night > SHORT_NIGHT
    day.plan_day(mind, tomorrow, night * (0.3 + 0.6 * mind.chance("planning")) if whole else None)
    thoughts.consider_want(mind, tomorrow, night / 2)


def _set_off(mind: Mind, step: Step) -> None:
    world, body, activity = mind.world, mind.body, mind.activity
    activity.change_to(step)
    bans.ask_what_it_is(mind, step)
    goal = _spot(mind, step)
    if goal == body.tile:
        _begin(mind, step)
    elif goal and (path := world.route(mind.name, goal)):
        if not step.errand:
            world.release(body)
        elif body.doing != step.text:  # the walk is the errand
            world.act(body, step.text, step.use, intention=step.goal)
        world.walk(body, path)
    elif world.is_trapped(body) and (way := world.escape(body)):
        world.usher(body, mind.place, way)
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
    if step.use == "waiting" and mind.place == step.place:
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
    if distance(other.tile, mind.body.tile) <= 2 and mind.place == place:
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
    world, activity = mind.world, mind.activity
    here = mind.place
    if (detour := next((each for each in DETOUR(mind, step) if each is not None), None)) is not None:
        activity.steps, activity.step = detour, None
        if detour:
            _set_off(mind, detour.pop(0))
        return
    if world.norms.forbids(here, step.text, step.use):
        world.emit(Refused(mind.name, here, text="forbidden"))
        step = activity.step = Step(steps.doing(mind, "idling"), "waiting", here)
    until = mind.now + step.minutes * MINUTE
    planned = not (step.essential or step.errand)
    if planned and not any(later.essential for later in activity.steps) and step.use != "waiting":
        until = min(until, schedule.end_of_block(mind))
    activity.until = max(until, mind.now + MINUTE)
    thing = step.thing if step.thing in world.states else ""
    if not step.errand or mind.body.doing != step.text:
        serves = activity.block.goal if planned and activity.block else step.goal
        world.act(
            mind.body,
            step.text,
            step.use,
            thing,
            until=activity.until,
            call=activity.parts_call,
            intention=serves,
        )
    for goal in mind.agenda.open(Goal):
        goal.on_arrival(mind)
    BEGINS(mind, step)
    if step.use == "washing":
        activity.last_wash = mind.now


def _stand(mind: Mind, door: str, minutes: int) -> None:
    mind.activity.door, mind.activity.patience = door, mind.now + minutes * MINUTE
    mind.world.join_line(mind.name, door, mind.activity.patience)
    mind.world.act(mind.body, steps.doing(mind, "waiting", place=mind.language.room(door)), "waiting")


def _wait(mind: Mind) -> None:
    activity = mind.activity
    if (
        activity.step
        and activity.door in mind.world.rules
        and mind.world.refusal(mind.name, activity.door) is None
    ):
        _set_off(mind, activity.step)
    elif mind.now >= activity.patience and not _will_reopen(mind, activity.door):
        _give_up(mind, activity.door)


def _another_room(mind: Mind, step: Step) -> Step | None:
    """The same kind of object elsewhere in the building, in a room that they have not just tried."""
    town = mind.world.town
    wanted = needs_met(town.things[step.thing]) if step.thing in town.things else frozenset()
    for need in sorted(wanted & {"wash", "toilet"}):
        for thing in places.things_for(mind, building(step.place), need, step.use):
            room = parent(thing.address)
            if room != step.place and mind.sightings.visited.get(room, 0) < mind.now - 10 * MINUTE:
                return replace(step, place=room, thing=thing.address)
    return None


def _give_up(mind: Mind, door: str) -> None:
    """Goes home instead; if only one room is shut, or home itself, they let a few minutes go by."""
    activity, home = mind.activity, building(mind.persona.home)
    mind.world.leave_line(mind.name)
    GIVES_UP(mind)
    activity.change_to(None)
    block = activity.block
    shut_out = block and building(door) == building(block.place) != home
    if block and shut_out and (within(block.place, door) or not mind.world.is_in(mind.name, building(door))):
        schedule.give_up(mind, home)
    else:
        activity.step = Step(steps.doing(mind, "idling"), "waiting", "", minutes=5)
        _begin(mind, activity.step)
