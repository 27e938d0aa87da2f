"""An arrival: a bed, a walk round town with a guide, and a first errand."""

from dataclasses import replace

from game.base.words import listing
from game.mind.memory import places
from game.mind.planning import errands, intentions, schedule
from game.mind.resident import Mind
from game.mind.social import hearing, moves, trade
from game.mind.state import Intention
from game.sim.life import favours, needs
from game.sim.life.state import LifeState, Tour
from game.world.clock import DAY, HOUR, MINUTE
from game.world.events import VISITOR, Event
from game.world.town import Address, Thing, building, distance, lineage, parent, short_name, within

LEASE = 3650 * DAY


def guide(minds: dict[str, Mind]) -> Mind:
    """The most welcoming of those who are up and can be spared. Best if the spare bed is under their roof."""
    spare = {building(bed.address) for bed in _spare_beds(minds)}

    def fitness(mind: Mind) -> tuple[bool, bool, float]:
        welcoming = mind.likeness(mind.traits, mind.language["welcome.traits"])
        at_home = building(mind.persona.home) in spare
        free = not schedule.is_serving(mind) and not mind.commons.talk_of(mind.name)
        return not mind.body.asleep, free, welcoming + 0.3 * at_home + 0.1 * mind.chance("guide", 0)

    return max(minds.values(), key=fitness)


def _spare_beds(minds: dict[str, Mind]) -> list[Thing]:
    """In nobody's own room, nor in a place that closes at night."""
    world = next(iter(minds.values())).world
    beds = [each for each in world.town.things.values() if "sleep" in places.needs_met(each)]
    homes = {mind.persona.home for mind in minds.values()}
    homes |= {building(home) for home in homes if not any(within(bed.address, home) for bed in beds)}
    return [
        bed
        for bed in beds
        if world.town.spots(bed)
        and not any(place in homes or world.rules[place].open for place in lineage(parent(bed.address)))
    ]


def lodge(state: LifeState, minds: dict[str, Mind], host: Mind) -> None:
    """A spare bed, or else the host's sofa. The visitor may let themselves in."""
    world = host.world
    if state.bed not in world.town.things:
        seats = places.things_for(host, building(host.persona.home), "sit", "sleeping")
        seats.sort(key=lambda seat: -host.likeness(short_name(seat.address), host.language["welcome.sofa"]))
        beds = sorted(_spare_beds(minds), key=lambda bed: distance(bed.tiles[0], host.body.tile))
        state.bed = next((each.address for each in (*beds, *seats)), "")
    if state.bed:
        world.emit("lodge", VISITOR, parent(state.bed), state.bed)
        for door in (door for door in lineage(parent(state.bed)) if world.rules[door].private):
            world.bodies[VISITOR].passes[door] = world.now + LEASE
            world.emit("admit", "", door, to=(VISITOR,), until=world.now + LEASE)


def begin_tour(state: LifeState, guide: Mind) -> None:
    world, say = guide.world, guide.language.text

    def is_open(place: Address) -> bool:
        return not any(world.norms.barred(guide.name, place, guide.now + wait) for wait in (0, HOUR))

    def dullness(place: Address) -> tuple[bool, bool, int]:
        away = distance(world.town.places[place].tiles[0], guide.body.tile)
        return world.is_in(guide.name, place), not world.town.wares(place), away

    sights = sorted(filter(is_open, places.venues(guide)), key=dullness)[:1]
    state.tour = Tour(guide.name, [*sights, *filter(is_open, [building(state.bed)] if state.bed else [])])
    hearing.meet_visitor(guide)
    greeting = say("welcome.greeting", me=guide.name, name=guide.name_of(VISITOR), town=world.town.name)
    _show(guide, " ".join([*guide.persona.sayings[:1], greeting]), "", HOUR)
    guide.interrupt()
    world.halt(guide.body)


def notice(state: LifeState, tour: Tour, minds: dict[str, Mind], event: Event) -> None:
    """Each thing that the guide has shown leads to the next stop, and each stop to something to show."""
    if (event.kind, event.who) != ("outcome", tour.guide) or event.details["verb"] not in ("show", "lead"):
        return
    guide, done = minds[tour.guide], event.details["result"] == "done"
    tour.stops = [stop for stop in tour.stops if stop in guide.world.rules]
    if not (done and tour.stops):  # it is over, or the visitor has gone their own way
        state.tour = None
        favours.offer(state, guide, needs.first_errand(guide, minds))
    elif event.details["verb"] == "lead":
        stop = tour.stops.pop(0)
        _show(guide, _about(guide, stop, state.bed), stop, errands.STAY * MINUTE)
    else:
        place = tour.stops[0]
        text = guide.language.text("intentions.lead", name=guide.first_name_of(VISITOR), place=place)
        intentions.take_on(guide, Intention("lead", text, VISITOR, place, guide.now, guide.now + HOUR))
        guide.interrupt()


def _show(guide: Mind, words: str, place: Address, patience: int) -> None:
    call = moves.call(guide, "show", VISITOR, fact=words)
    intentions.take_on(guide, replace(call, place=place, end=guide.now + patience))


def _about(guide: Mind, stop: Address, bed: Address) -> str:
    say, wares = guide.language.text, guide.world.town.wares(stop)
    if stop == building(bed):
        own = stop == building(guide.persona.home)
        return say(
            "welcome.bed", place=guide.language["welcome.my_home"] if own else stop, thing=short_name(bed)
        )
    keepers = guide.world.norms.staff(stop)[:2]
    if wares and keepers:
        return say(
            "welcome.shop", place=stop, keepers=listing(keepers), wares=trade.price_list(guide, wares[:2])
        )
    return say("welcome.place", place=stop)
