"""Whether all of a map can be walked to."""

from collections.abc import Callable, Iterator

from game.content.layout import Layout
from game.content.problems import quoted
from game.world.town import Tile, Town, neighbours, parent


def survey(layout: Layout) -> None:
    town = layout.town
    reached = largest_area(open_ground(town))
    if layout.spawn and town.spawn and town.spawn not in reached:
        layout.spawn.problem("The spawn is walled off from most of the town. Move it, or open a way.")
    cut_off = {address for address, place in town.places.items() if reached.isdisjoint(place.tiles)}
    out_of_reach = {thing.address for thing in town.things.values() if reached.isdisjoint(town.spots(thing))}
    for address in sorted(cut_off | out_of_reach):
        if parent(address) not in cut_off:  # one message for a sealed building, not one for each chair
            cure = (
                "Leave a clear gap in its walls"
                if address in cut_off
                else "Clear a tile beside it, in its room"
            )
            layout.spots[address].problem(f"{quoted(address)} cannot be reached. {cure}.")


def open_ground(town: Town) -> set[Tile]:
    return {(x, y) for y, row in enumerate(town.ground) for x, sign in enumerate(row) if sign != "#"}


def largest_area(tiles: set[Tile]) -> set[Tile]:
    """Uses `tiles` up."""
    largest: set[Tile] = set()
    while len(tiles) > len(largest):
        area = set(spread([tiles.pop()], tiles.__contains__))
        tiles -= area
        largest = max(largest, area, key=len)
    return largest


def spread(starts: list[Tile], passable: Callable[[Tile], bool]) -> Iterator[Tile]:
    """All that can be walked to, nearest first."""
    queue, seen = list(starts), set(starts)
    for tile in queue:
        yield tile
        for near in neighbours(tile):
            if near not in seen and passable(near):
                seen.add(near)
                queue.append(near)
