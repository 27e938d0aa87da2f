"""Where the visitor sleeps: on a sofa at first, and in a room of their own once they are liked."""

from collections.abc import Iterable

from game.dialogue.act import Act
from game.dialogue.calls import CallOn, call_on
from game.dialogue.verb import Verb
from game.language.uses import needs_met
from game.mind import places
from game.mind.persona import Persona
from game.mind.resident import Mind
from game.sim.arrival import Stay
from game.sim.hooks import MOVES_IN, on
from game.sim.simulation import Simulation
from game.world.clock import DAY
from game.world.events import VISITOR, Admitted, BondChanged, Lodged, Said
from game.world.town import Address, Thing, Town, building, lineage, parent, short_name, within

LEASE = 3650 * DAY
LIKED, LIKED_BY = 0.3, 3  # the liking that so many have to have for the visitor, before one offers a room


class Lodge(Verb):
    def spoken(self, mind: Mind, act: Act, line: Said, deed: int | None) -> None:
        if VISITOR in mind.world.bodies and (bed := _spare_bed(mind)):
            _move_in(mind, bed)


LODGE = Lodge("lodge", exact=True, friendly=True)


@MOVES_IN.add
def lend_a_sofa(sim: Simulation, host: Mind, is_first: bool) -> None:
    bed = sim.state(Stay).bed
    if bed not in sim.world.town.things:
        seats = places.things_for(host, building(host.persona.home), "sit", "sleeping")
        seats.sort(key=lambda seat: -host.likeness(short_name(seat.address), host.language["welcome.sofa"]))
        bed = seats[0].address if seats else _spare_bed(host)
    if bed:
        _move_in(host, bed)


@on(BondChanged)
def offer_a_room(sim: Simulation, change: BondChanged) -> None:
    sofa = sim.world.town.things.get(sim.state(Stay).bed)
    if change.to != (VISITOR,) or not sofa or is_a_bed(sofa):
        return
    friends = [mind for mind in sim.minds.values() if mind.warmth(VISITOR) >= LIKED]
    offered = any(call.says is LODGE for mind in sim.minds.values() for call in mind.agenda.open(CallOn))
    if len(friends) >= LIKED_BY and not offered:
        mind = max(friends, key=lambda each: each.warmth(VISITOR))
        if bed := _spare_bed(mind):
            words = mind.language.text("welcome.room", place=mind.language.place(building(bed)))
            call_on(mind, LODGE, VISITOR, fact=words).take_on(mind)


def is_a_bed(thing: Thing) -> bool:
    return "sleep" in needs_met(thing)


def spare_beds(town: Town, cast: Iterable[Persona]) -> list[Thing]:
    """The beds that are in nobody's own room, and not in a place that closes at night."""
    beds = [each for each in town.things.values() if is_a_bed(each) and town.spots(each)]
    homes = {each.home for each in cast}
    homes |= {building(home) for home in homes if not any(within(bed.address, home) for bed in beds)}
    taken = homes | {address for address, place in town.places.items() if place.rules.open}
    return [bed for bed in beds if taken.isdisjoint(lineage(parent(bed.address)))]


def _spare_bed(mind: Mind) -> Address:
    """A spare bed, in their own building if there is one."""
    beds = [each.address for each in spare_beds(mind.world.town, mind.commons.cast.values())]
    return max(beds, key=lambda bed: within(bed, building(mind.persona.home)), default="")


def _move_in(host: Mind, bed: Address) -> None:
    """Gives the visitor a bed, and a pass for each private door on the way to it."""
    world, host.commons.state(Stay).bed = host.world, bed
    world.emit(Lodged(VISITOR, parent(bed), bed))
    for door in (door for door in lineage(parent(bed)) if world.rules[door].private):
        world.bodies[VISITOR].passes[door] = world.now + LEASE
        world.emit(Admitted("", door, to=(VISITOR,), until=world.now + LEASE))
