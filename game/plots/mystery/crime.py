"""A crime of opportunity. The seed says from when it may happen, and the day says who, where and why."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from game.behaviours import doors
from game.content.plots import Mystery
from game.language.natures import nature
from game.mind import opinions, ties
from game.mind.importance import remember
from game.mind.resident import Mind
from game.mind.state import State
from game.sim.hooks import EVERY_MINUTE, HOST, MOVES_IN
from game.sim.simulation import Simulation
from game.world.clock import DAY, HOUR, MINUTE, Tick
from game.world.conditions import Condition
from game.world.events import VISITOR, CaseOpened, CrimeDone
from game.world.town import Address, building, distance, short_name

EVERY = 5 * MINUTE  # whereabouts are noted
HOURS = range(9, 17)  # in which it may be done, so that it is found out while the town is up
SCRUPLES = 12 * HOUR  # the most that anyone holds out against temptation
LATELY = HOUR // 2  # within which someone who knows the culprit has to have seen them there
UNNOTICED, AT_MOST = HOUR // 2, 2 * HOUR  # before it is found out
CROWD = 4  # who have to have been there: the victim, the culprit and two more


@dataclass(frozen=True)
class Glimpse:
    """Where someone was at one moment, and whom they saw there, of those whom they know."""

    tick: Tick
    who: str
    place: Address
    saw: tuple[str, ...]


@dataclass
class Crime:
    culprit: str
    victim: str
    place: Address
    thing: Address  # what was spoiled; otherwise `item` was taken
    item: str
    motive: str
    tick: Tick
    found: Tick = 0
    accused: list[str] = field(default_factory=list)


class Case(State):
    name = "case"
    glimpses: list[Glimpse] = field(default_factory=list)
    crime: Crime | None = None


@EVERY_MINUTE.add
def watch_for_a_chance(sim: Simulation) -> None:
    """Notes where everyone is, until the crime has been done and found out."""
    mystery, now, minds = sim.scenario.mystery, sim.tick, sim.minds
    if not mystery or now % EVERY or discovered(sim):
        return
    case = sim.state(Case)
    crime = case.crime
    case.glimpses = [each for each in case.glimpses if each.tick > (crime.tick if crime else now) - AT_MOST]
    case.glimpses += map(_glimpse, minds.values())
    if crime:
        gone = not sim.world.is_in(crime.culprit, crime.place)
        if now >= crime.tick + (UNNOTICED if gone else AT_MOST):
            _find_out(crime, mystery, minds[crime.victim])
    elif now % DAY // HOUR in HOURS:
        lately = [each for each in case.glimpses if each.tick > now - LATELY]
        tempted = (
            each for each in _chances(lately, minds) if now >= sim.scenario.start + _scruples(minds[each[1]])
        )
        if chance := max(tempted, default=None):
            _, culprit, victim = chance
            case.crime = _commit(mystery, minds[culprit], minds[victim])


def discovered(sim: Simulation) -> Crime | None:
    """The crime, once it has been found out."""
    crime = sim.state(Case).crime
    return crime if crime and crime.found else None


@HOST.add
def victim_as_host(sim: Simulation) -> Mind | None:
    return sim.minds[crime.victim] if (crime := discovered(sim)) else None


@MOVES_IN.add
def call_the_visitor_in(sim: Simulation, host: Mind, is_first: bool) -> None:
    """The victim wants to be asked, wherever they are."""
    if is_first and sim.state(Case).crime:
        sim.world.admit(host.name, VISITOR, host.place, sim.tick + doors.WELCOME)


def _scruples(mind: Mind) -> float:
    """For how long they would not think of it. Otherwise the town's early risers would do every crime."""
    return HOUR + SCRUPLES * mind.chance("scruples", 0)


def window(crime: Crime) -> tuple[Tick, Tick]:
    """Between which times it must have been done, as the victim can tell."""
    before = crime.tick - HOUR // 4
    return before - before % (HOUR // 2), crime.found - crime.found % (HOUR // 4)


def _glimpse(mind: Mind) -> Glimpse:
    world = mind.world
    place = building(mind.place)
    lately = (
        name for name, when in mind.sightings.seen.items() if when > mind.now - EVERY and name != VISITOR
    )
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
    say, place = culprit.language.text, building(culprit.place)
    grudges, bond = opinions.grudges(culprit, victim.name), culprit.bonds.get(victim.name)
    spite = bool(grudges) or culprit.warmth(victim.name) < 0
    if bond and spite:
        tie = opinions.tie_in_words(culprit, victim.name, victim.name)
        motive = say("crime.spite", why=grudges[0].text if grudges else tie)
    else:
        motive = culprit.pick("motive", culprit.language["crime.motives"]).format(victim=victim.name)
    thing = _within_reach(culprit) if spite and culprit.world.norms.belongs(victim.name, place) else ""
    item = short_name(thing) or culprit.pick("loot", mystery.valuables or culprit.language["crime.valuables"])
    crime = Crime(culprit.name, victim.name, place, thing, item, motive, culprit.now)
    event = culprit.world.emit(CrimeDone(culprit.name, place, thing, (victim.name,), motive, item=item))
    deed = describe(culprit, crime, "deed")
    remember(culprit, "seed", deed, 8, source=event.id, gist=deed, secret=True)
    return crime


def _within_reach(mind: Mind) -> Address:
    things = mind.world.town.things_in(mind.place)
    sound = (each for each in things if each.address not in mind.world.state.unsettled)
    nearest = min(sound, key=lambda thing: distance(thing.tiles[0], mind.body.tile), default=None)
    return nearest.address if nearest else ""


def _find_out(crime: Crime, mystery: Mystery, victim: Mind) -> None:
    world, crime.found = victim.world, victim.now
    (start, end), until = window(crime), victim.now + mystery.hours * HOUR
    news = describe(victim, crime, "news")
    event = world.emit(CaseOpened(victim.name, crime.place, text=news, start=start, end=end, until=until))
    loss = describe(victim, crime, "loss")
    remember(victim, "observation", loss, 9, source=event.id, gist=loss)
    if crime.thing in world.town.things:
        broken = Condition(nature(victim.language, "broken"), world.now, crime.thing)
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
