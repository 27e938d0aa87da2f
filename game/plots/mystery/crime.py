"""A crime of opportunity. The seed says who and what is tempting, and the day says who gets the chance."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.behaviours import doors
from game.content.plots import Mystery
from game.language.natures import nature
from game.mind import opinions, ties
from game.mind.importance import remember
from game.mind.resident import Mind
from game.plots.mystery import motives, suspects, traces
from game.plots.mystery.case import Case, Crime
from game.plots.mystery.motives import Motive
from game.sim.hooks import EVERY_MINUTE, HOST, MOVES_IN, RESTORED
from game.sim.simulation import Simulation
from game.world.clock import DAY, HOUR, MINUTE
from game.world.conditions import Condition
from game.world.events import VISITOR, CaseOpened, CrimeDone
from game.world.town import Address, building, distance, short_name

EVERY = 5 * MINUTE  # between looks for a chance
HOURS = range(9, 17)  # in which it may be done, so that it is found out while the town is up
ONSET = 5 * HOUR  # within which temptation sets in. Otherwise the early risers would do every crime
SCRUPLES, WEARING = 6.0, 3 * HOUR  # the temptation that it takes at first, and the time until any will do
LAST_RESORT = DAY  # after which a friend may be wronged, since in some towns all are friends
PLACE = 4  # the most that a place adds to a temptation. With less, the busiest would have most crimes
WEAKNESS = 2  # the most that the culprit adds. With less, whoever gets about most would do most
WINDOW = 2  # tiles from which a passer-by can reach into an empty home
UNNOTICED, AT_MOST = HOUR // 2, 2 * HOUR  # before it is found out


class Chance(NamedTuple):
    temptation: float
    culprit: Mind
    victim: Mind
    place: Address
    motive: Motive


@EVERY_MINUTE.add
def watch_for_a_chance(sim: Simulation) -> None:
    mystery, now = sim.scenario.mystery, sim.tick
    if not mystery or now % EVERY or discovered(sim):
        return
    if crime := sim.state(Case).crime:
        is_plain = sim.world.is_in(crime.victim, crime.place) and not sim.world.is_in(
            crime.culprit, crime.place
        )
        if now >= crime.tick + (UNNOTICED if is_plain else AT_MOST):
            _find_out(crime, mystery, sim.minds[crime.victim])
    elif now % DAY // HOUR in HOURS:
        _tempt(sim, mystery)


def discovered(sim: Simulation) -> Crime | None:
    """The crime, once it has been found out."""
    crime = sim.state(Case).crime
    return crime if crime and crime.found else None


@HOST.add
def victim_as_host(sim: Simulation) -> Mind | None:
    return sim.minds[crime.victim] if (crime := discovered(sim)) else None


@MOVES_IN.add
def call_the_visitor_in(sim: Simulation, host: Mind, is_first: bool) -> None:
    """The victim wants to be asked, wherever they are, and to have the scene searched."""
    if is_first and (crime := discovered(sim)):
        sim.world.admit(host.name, VISITOR, crime.place, crime.deadline)
        sim.world.admit(host.name, VISITOR, host.place, sim.tick + doors.WELCOME)


@RESTORED.add
def complete_an_old_case(sim: Simulation) -> None:
    """A save of an earlier format has a crime, and neither suspects nor traces."""
    case = sim.state(Case)
    if case.crime and not case.suspects:
        laid_out = _case_of(case.crime, sim.minds)
        case.suspects, case.traces = laid_out.suspects, laid_out.traces


def _tempt(sim: Simulation, mystery: Mystery) -> None:
    """The most tempting chance that makes a good puzzle is taken. In the end, any that can be solved is."""
    if (since := sim.tick - sim.scenario.start - HOUR - ONSET * _draw(sim.minds, "onset")) < 0:
        return
    scruples = SCRUPLES * (1 - since / WEARING)
    chances = sorted(
        _chances(sim.minds, spares_friends=since < LAST_RESORT), key=lambda each: -each.temptation
    )
    cases = [_case_of(_crime(mystery, each), sim.minds) for each in chances if each.temptation >= scruples]
    solvable = (each for each in cases if each.suspects and scruples <= 0)
    if (chosen := next(filter(_is_a_puzzle, cases), None) or next(solvable, None)) and chosen.crime:
        case = sim.state(Case)
        case.crime, case.suspects, case.traces = chosen.crime, chosen.suspects, chosen.traces
        _commit(chosen.crime, sim.minds[chosen.crime.culprit])


def _draw(minds: Mapping[str, Mind], purpose: str) -> float:
    """One for the whole town and the whole game."""
    return next(iter(minds.values())).chance(purpose, 0)


def _chances(minds: Mapping[str, Mind], spares_friends: bool) -> Iterator[Chance]:
    for culprit in minds.values():
        if culprit.body.asleep or ties.is_minor(culprit, culprit.name):
            continue
        for place in _within_reach(culprit):
            lure = PLACE * _draw(minds, f"scene {place}") + WEAKNESS * culprit.chance("scruples", 0)
            for victim in minds.values():
                if _is_exposed(victim, place) and _would_wrong(culprit, victim.name, spares_friends):
                    motive = motives.motive(culprit, victim.name)
                    yield Chance(lure + motive.pull, culprit, victim, place, motive)


def _within_reach(mind: Mind) -> list[Address]:
    """The building that they are in, unless they work there, or the empty homes that they are passing."""
    world, here = mind.world, building(mind.place)
    if here:
        return [here] if here != building(mind.persona.work or "") else []
    homes = dict.fromkeys(building(each.home) for each in mind.commons.cast.values())
    return [
        home
        for home in homes
        if home != building(mind.persona.home)
        and not world.state.inside.get(home)
        and any(distance(tile, mind.body.tile) <= WINDOW for tile in world.town.places[home].tiles)
    ]


def _would_wrong(mind: Mind, who: str, spares_friends: bool) -> bool:
    is_spared = spares_friends and mind.warmth(who) >= opinions.DEAR
    is_kin = ties.are_family(mind, who) or who in ties.tied(mind, mind.persona, "partners")
    return who != mind.name and not is_spared and not is_kin


def _is_exposed(victim: Mind, place: Address) -> bool:
    """Whether something of theirs lies unwatched there. At home they would notice."""
    is_there = victim.world.is_in(victim.name, place)
    if victim.world.rules[place].private:
        return victim.world.norms.belongs(victim.name, place) and not is_there
    return is_there or victim.world.norms.belongs(victim.name, place)


def _crime(mystery: Mystery, chance: Chance) -> Crime:
    """At the victim's own place, ill will spoils something out of their sight. Otherwise it is theft."""
    _, culprit, victim, place, motive = chance
    world = culprit.world
    can_spoil = world.norms.belongs(victim.name, place) and victim.place != culprit.place
    thing = _nearest_thing(culprit) if motive.is_spite and can_spoil else ""
    item = short_name(thing) or culprit.pick("loot", mystery.valuables or culprit.language["crime.valuables"])
    whereabouts = {name: building(world.place_of(name)) for name in culprit.commons.cast} | {
        culprit.name: place
    }
    return Crime(culprit.name, victim.name, place, thing, item, motive.text, culprit.now, whereabouts)


def _nearest_thing(mind: Mind) -> Address:
    things = mind.world.town.things_in(mind.place) if mind.place else []
    sound = (each for each in things if each.address not in mind.world.state.unsettled)
    nearest = min(sound, key=lambda thing: distance(thing.tiles[0], mind.body.tile), default=None)
    return nearest.address if nearest else ""


def _case_of(crime: Crime, minds: Mapping[str, Mind]) -> Case:
    case = Case(crime=crime, suspects=suspects.round_up(crime, minds))
    if case.suspects:
        traces.leave(case, crime, minds)
    return case


def _is_a_puzzle(case: Case) -> bool:
    """An innocent lies too, and the traces tell the culprit from any such liar who was at the scene."""
    if not (case.crime and case.traces):
        return False
    crime = case.crime
    liars = [name for name, each in case.suspects.items() if each.is_lying and name != crime.culprit]
    at_the_scene = {name for name in liars if crime.whereabouts[name] == crime.place}
    return bool(liars) and at_the_scene.isdisjoint(case.fitting(case.traces))


def _commit(crime: Crime, culprit: Mind) -> None:
    """Their memory of it has no gist, so that they never confide it."""
    done = CrimeDone(culprit.name, crime.place, crime.thing, (crime.victim,), crime.motive, item=crime.item)
    remember(
        culprit, "seed", crime.describe(culprit, "deed"), 8, source=culprit.world.emit(done).id, secret=True
    )


def _find_out(crime: Crime, mystery: Mystery, victim: Mind) -> None:
    world, news, loss = victim.world, crime.describe(victim, "news"), crime.describe(victim, "loss")
    crime.found, crime.deadline = victim.now, victim.now + mystery.hours * HOUR
    opened = CaseOpened(
        victim.name, crime.place, text=news, start=crime.tick, end=crime.found, until=crime.deadline
    )
    remember(victim, "observation", loss, 9, source=world.emit(opened).id, gist=loss)
    if crime.thing in world.town.things:
        broken = Condition(nature(victim.language, "broken"), world.now, crime.thing)
        world.set_condition(crime.thing, victim.language["crime.state"], "", broken)
