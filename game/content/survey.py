"""Whether people can live in a town that has been read: can they get everywhere, sleep, and get to work?"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

from game.content.layout import Layout
from game.content.problems import Spot, quoted
from game.content.residents import Resident
from game.world.town import Address, Thing, Tile, Town, building, lineage, neighbours, parent

_COMFORTS = ("wash", "use the toilet", "cook")  # life goes on without these, but oddly


def survey_map(layout: Layout) -> None:
    town = layout.town
    reached = _largest_area(_open_ground(town))
    if town.spawn and town.spawn not in reached and layout.spawn:
        layout.spawn.problem("The spawn is walled off from most of the town. Move it, or open a way.")
    cut_off = {address for address, place in town.places.items() if reached.isdisjoint(place.tiles)}
    for address in sorted(cut_off):
        if parent(address) not in cut_off:
            layout.spots[address].problem(
                f"{quoted(address)} cannot be reached. Leave a gap in its walls for a door."
            )
    for address, thing in town.things.items():
        if parent(address) not in cut_off and reached.isdisjoint(town.spots(thing)):
            layout.spots[address].problem(
                f"{quoted(address)} cannot be reached. Clear a tile beside it, in its room."
            )


def survey_lives(town: Town, residents: Iterable[Resident], spots: Mapping[Address, Spot]) -> None:
    """`town` has a scenario's rules, and `spots` says where each place's rules were written."""
    housed = [resident for resident in residents if resident.persona.home]
    restricted = {
        address
        for address in town.places
        if any(
            town.places[outer].rules.private or town.places[outer].rules.open for outer in lineage(address)
        )
    }
    commons = _largest_area({tile for tile in _open_ground(town) if town.place_at(tile) not in restricted})
    for resident in housed:
        _survey_home(town, resident)
        _survey_work(town, resident)
        _survey_ways(town, resident, restricted, commons)
    dwellers = Counter(place for resident in housed for place in lineage(resident.persona.home))
    staff = Counter(place for resident in housed for place in lineage(resident.persona.work or ""))
    for address, place in town.places.items():
        capacity, spot = place.rules.capacity, replace(spots[address], tiles=place.tiles)
        if capacity and dwellers[address] > capacity:
            spot.problem(
                f"{dwellers[address]} residents live in {quoted(address)}, whose capacity is {capacity}."
                " Raise it, or move someone."
            )
        elif capacity and staff[address] >= capacity:
            spot.warn(
                f"{quoted(address)} has a capacity of {capacity} and a staff of {staff[address]},"
                " so it has no room for anyone else."
            )


def _survey_home(town: Town, resident: Resident) -> None:
    home = resident.persona.home
    spot = replace(resident.table.spot("home"), tiles=town.places[home].tiles)
    if not (beds := _things_for(town, home, "sleep")):
        spot.problem(
            f"The home {quoted(home)} has no bed. In Tiled, add an object there whose `uses` has sleep."
        )
    elif all(_forbids(town, parent(bed.address), "sleeping") for bed in beds):
        spot.problem(f"The home {quoted(home)} forbids sleeping. Take that out of `forbids`.")
    if lacking := [use for use in _COMFORTS if not _things_for(town, building(home), use)]:
        spot.warn(f"Nothing in {quoted(building(home))} has the `uses`: {', '.join(lacking)}.")


def _survey_work(town: Town, resident: Resident) -> None:
    persona, table = resident.persona, resident.table
    if persona.work and _forbids(town, persona.work, "working"):
        table.spot("work").problem(
            f"The workplace {quoted(persona.work)} forbids working. Take that out of `forbids`."
        )
    if persona.shift and not persona.wakes <= persona.shift[0] < persona.shift[1] <= persona.sleeps:
        table.spot("shift").warn(
            f"{persona.name} is asleep for part of this shift. Move it, or `wakes` or `sleeps`."
        )


def _survey_ways(town: Town, resident: Resident, restricted: set[Address], commons: set[Tile]) -> None:
    persona = resident.persona
    own = {building(persona.home), building(persona.work or "")}

    def barred(tile: Tile) -> bool:
        return town.place_at(tile) in restricted and building(town.place_at(tile)) not in own

    for key, address in (("home", persona.home), ("work", persona.work)):
        floor = [tile for room in town.rooms(address or "") for tile in town.floor(room)]
        if (
            not commons
            or not floor
            or any(t in commons for t in _spread(floor, lambda t: town.walkable(t) and not barred(t)))
        ):
            continue
        if way := next((tile for tile in _spread(floor, town.walkable) if barred(tile)), None):
            replace(resident.table.spot(key), tiles=(way,)).problem(
                f"The only way to {quoted(address)} is through {quoted(building(town.place_at(way)))},"
                " which is private or closes. Give it a door of its own."
            )


def _things_for(town: Town, place: Address, use: str) -> list[Thing]:
    return [thing for room in town.rooms(place) for thing in town.things_in(room) if use in thing.uses]


def _forbids(town: Town, place: Address, use: str) -> bool:
    return any(use in town.places[outer].rules.forbids for outer in lineage(place))


def _open_ground(town: Town) -> set[Tile]:
    return {(x, y) for y, row in enumerate(town.ground) for x, sign in enumerate(row) if sign != "#"}


def _largest_area(tiles: set[Tile]) -> set[Tile]:
    """Uses `tiles` up."""
    largest: set[Tile] = set()
    while len(tiles) > len(largest):
        area = set(_spread([tiles.pop()], tiles.__contains__))
        tiles -= area
        largest = max(largest, area, key=len)
    return largest


def _spread(starts: list[Tile], passable: Callable[[Tile], bool]) -> Iterator[Tile]:
    """All that can be walked to, nearest first."""
    queue, seen = list(starts), set(starts)
    for tile in queue:
        yield tile
        for near in neighbours(tile):
            if near not in seen and passable(near):
                seen.add(near)
                queue.append(near)
