"""A crime of opportunity. The seed says from when it may happen, and the day says who, where and why."""

from collections.abc import Iterator

from game.content.scenario.plots import Mystery
from game.mind.memory.importance import remember
from game.mind.planning import judging
from game.mind.resident import Mind
from game.mind.social import opinions, ties
from game.sim.life.state import Crime, Glimpse, LifeState
from game.world.clock import DAY, HOUR, MINUTE, Tick
from game.world.conditions import Condition
from game.world.events import VISITOR
from game.world.town import Address, building, distance, short_name

EVERY = 5 * MINUTE  # whereabouts are noted
HOURS = range(9, 17)  # in which it may be done, so that it is found out while the town is up
SCRUPLES = 12 * HOUR  # the most that anyone holds out against temptation
LATELY = HOUR // 2  # within which someone who knows the culprit has to have seen them there
UNNOTICED, AT_MOST = HOUR // 2, 2 * HOUR  # before it is found out
CROWD = 4  # who have to have been there: the victim, the culprit and two more


def pass_a_minute(state: LifeState, mystery: Mystery, start: Tick, minds: dict[str, Mind]) -> None:
    anyone, crime = next(iter(minds.values())), state.crime
    now = anyone.now
    if now % EVERY or (crime and crime.found):
        return
    state.glimpses = [
        each for each in state.glimpses if each.tick > (crime.tick if crime else now) - 2 * HOUR
    ]
    state.glimpses += map(_glimpse, minds.values())
    if crime:
        gone = not anyone.world.is_in(crime.culprit, crime.place)
        if now >= crime.tick + (UNNOTICED if gone else AT_MOST):
            _find_out(crime, mystery, minds[crime.victim])
    elif now % DAY // HOUR in HOURS:
        lately = [each for each in state.glimpses if each.tick > now - LATELY]
        if chances := [each for each in _chances(lately, minds) if now >= start + _scruples(minds[each[1]])]:
            _, culprit, victim = max(chances)
            state.crime = _commit(mystery, minds[culprit], minds[victim])


def _scruples(mind: Mind) -> float:
    """For how long they would not think of it. Otherwise the town's early risers would do every crime."""
    return HOUR + SCRUPLES * mind.chance("scruples", 0)


def window(crime: Crime) -> tuple[Tick, Tick]:
    """Between which times it must have been done, as the victim can tell."""
    before = crime.tick - HOUR // 4
    return before - before % (HOUR // 2), crime.found - crime.found % (HOUR // 4)


def _glimpse(mind: Mind) -> Glimpse:
    world = mind.world
    place = building(world.place_of(mind.name))
    lately = (name for name, when in mind.state.seen.items() if when > mind.now - EVERY and name != VISITOR)
    return Glimpse(mind.now, mind.name, place, tuple(name for name in lately if world.is_in(name, place)))


def _chances(glimpses: list[Glimpse], minds: dict[str, Mind]) -> Iterator[tuple[float, str, str]]:
    """How tempted each guest in a busy public place is to wrong each of the others there."""
    world = next(iter(minds.values())).world
    for place in (place for place in world.town.buildings if not world.rules[place].private):
        there = [each for each in glimpses if each.place == place]
        present = [name for name in world.state.inside.get(place, ()) if name in minds]
        for culprit in (minds[name] for name in present if len({each.who for each in there}) >= CROWD):
            if world.norms.belongs(culprit.name, place) or ties.is_minor(culprit, culprit.name):
                continue
            witnesses = {each.who for each in there if culprit.name in each.saw}
            for victim in present:
                if victim != culprit.name and witnesses - {victim} and culprit.warmth(victim) < opinions.DEAR:
                    yield culprit.chance(f"crime {victim}") - culprit.warmth(victim), culprit.name, victim


def _commit(mystery: Mystery, culprit: Mind, victim: Mind) -> Crime:
    """At the victim's own place, ill will spoils something. Otherwise it is theft."""
    say, place = culprit.language.text, building(culprit.world.place_of(culprit.name))
    grudges, bond = opinions.grudges(culprit, victim.name), culprit.state.bonds.get(victim.name)
    spite = bool(grudges) or culprit.warmth(victim.name) < 0
    if bond and spite:
        tie = say("memories.tie", name=victim.name, relation=bond.relation.rstrip("."))
        motive = say("crime.spite", why=grudges[0].text if grudges else tie)
    else:
        motive = culprit.pick("motive", culprit.language["crime.motives"]).format(victim=victim.name)
    thing = _within_reach(culprit) if spite and culprit.world.norms.belongs(victim.name, place) else ""
    item = short_name(thing) or culprit.pick("loot", mystery.valuables or culprit.language["crime.valuables"])
    crime = Crime(culprit.name, victim.name, place, thing, item, motive, culprit.now)
    event = culprit.world.emit("crime", culprit.name, place, thing, (victim.name,), motive, item=item)
    deed = describe(culprit, crime, "deed")
    remember(culprit, "seed", deed, 8, "", source=event.id, gist=deed, secret=True)
    return crime


def _within_reach(mind: Mind) -> Address:
    things = mind.world.town.things_in(mind.world.place_of(mind.name))
    sound = (each for each in things if each.address not in mind.world.state.unsettled)
    nearest = min(sound, key=lambda thing: distance(thing.tiles[0], mind.body.tile), default=None)
    return nearest.address if nearest else ""


def _find_out(crime: Crime, mystery: Mystery, victim: Mind) -> None:
    world, crime.found = victim.world, victim.now
    (start, end), until = window(crime), victim.now + mystery.hours * HOUR
    event = world.emit(
        "case",
        victim.name,
        crime.place,
        text=describe(victim, crime, "news"),
        start=start,
        end=end,
        until=until,
    )
    loss = describe(victim, crime, "loss")
    remember(victim, "observation", loss, 9, "", source=event.id, gist=loss)
    if crime.thing in world.town.things:
        broken = Condition(judging.nature(victim.language, "broken"), world.now, crime.thing)
        world.set_condition(crime.thing, victim.language["crime.state"], "", broken)


def describe(mind: Mind, crime: Crime, wording: str) -> str:
    start, end = window(crime)
    return mind.language.text(
        f"crime.{'spoiled' if crime.thing else 'taken'}.{wording}",
        victim=crime.victim,
        item=crime.item,
        place=mind.language.place(crime.place),
        start=mind.language.time(start),
        end=mind.language.time(end),
    )
