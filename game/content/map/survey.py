"""Whether all of a map can be walked to."""

from game.content.map.layout import Layout
from game.content.reading.problems import Spot, quoted
from game.world.town import Address, Town, building, neighbours, parent, spread


def survey(layout: Layout, whole: Spot) -> None:
    town = layout.town
    if not any("#" in row for row in town.ground):
        whole.warn(
            "The map has no walls, so people walk through everything. Give wall tiles the property"
            " `solid`, or paint them on a layer named `collision`. No other name, such as `collides`, counts."
        )
    reached = town.settled
    if layout.spawn and town.spawn and town.spawn not in reached:
        layout.spawn.problem("The spawn is walled off from most of the town. Move it, or open a way.")
    cut_off = {address for address, place in town.places.items() if reached.isdisjoint(place.tiles)}
    out_of_reach = {thing.address for thing in town.things.values() if reached.isdisjoint(town.spots(thing))}
    for address in sorted(cut_off | out_of_reach):
        if parent(address) not in cut_off:  # one message for a sealed building, not one for each chair
            cure = _way_in(town, address) if address in cut_off else "Clear a tile beside it, in its room"
            layout.spots[address].problem(f"{quoted(address)} cannot be reached. {cure}.")
    _warn_of_thoroughfares(layout, [place for place in town.buildings if place not in cut_off])


def _way_in(town: Town, place: Address) -> str:
    across, down = zip(*town.places[place].tiles, strict=True)
    edges = {
        "bottom": town.height - 1 in down,
        "top": 0 in down,
        "left": 0 in across,
        "right": town.width - 1 in across,
    }
    if edge := next(filter(edges.get, edges), None):
        return f"It runs to the map's {edge} edge. Move its door onto the map, or leave a gap in its walls"
    return "Leave a clear gap in its walls"


def _warn_of_thoroughfares(layout: Layout, places: list[str]) -> None:
    town = layout.town
    shut = {
        place for place in town.buildings if town.places[place].rules.open or town.places[place].rules.private
    }
    start = town.spawn or town.middle
    free = set(
        spread([start], lambda tile: town.walkable(tile) and building(town.place_at(tile)) not in shut)
    )
    for place in places if town.walkable(start) and not town.place_at(start) else ():
        floor = (tile for tile in town.places[place].tiles if town.walkable(tile))
        if free.isdisjoint(near for tile in floor for near in (tile, *neighbours(tile))):
            layout.spots[place].warn(
                f"{quoted(place)} can be reached only through a place that closes or is private."
                " People can always leave, but may not get in. Give it a way to the street."
            )
