"""A checkout's places and objects as Tiled objects, with the rules and uses that it does not state."""

from collections import defaultdict
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from game.base.words import keywords
from game.content.map.tiled.markup import make, make_properties
from game.imports.cast import Guess
from game.imports.checkout import Checkout, Trail
from game.imports.tracing import outline
from game.language.pack import Language
from game.world.town import Tile


def marks(
    checkout: Checkout, cast: list[Guess], language: Language, size: tuple[int, int], notes: list[str]
) -> Iterator[Element]:
    """`size` is a tile's. What is guessed goes into `notes`."""
    areas: dict[Trail, set[Tile]] = defaultdict(set)
    for tile, trail in checkout.trails.items():
        for depth in range(len(trail)):
            areas[trail[: depth + 1]].add(tile)
    rules = _rules(set(areas), cast, language, notes)
    for trail, tiles in sorted(areas.items()):
        if len(trail) == 2 and tiles == areas[trail[:1]]:
            continue  # a building of one room needs no room
        own = {"uses": _uses(trail[2], language)} if len(trail) == 3 else rules[trail]
        points = " ".join(f"{x * size[0]},{y * size[1]}" for x, y in outline(tiles))
        shape = (
            make_properties({key: value for key, value in own.items() if value}),
            make("polygon", points=points),
        )
        yield make("object", *shape, name=trail[-1], type="object" if len(trail) == 3 else "place", x=0, y=0)
    if useless := sorted({trail[2] for trail in areas if len(trail) == 3 and not _uses(trail[2], language)}):
        notes.append(f"Objects have `uses` by their names. These have none: {', '.join(useless)}.")


def _uses(name: str, language: Language) -> str:
    return next((uses for words, uses in language["imports.uses"] if keywords(words) <= keywords(name)), "")


def _rules(
    trails: set[Trail], cast: list[Guess], language: Language, notes: list[str]
) -> dict[Trail, dict[str, str]]:
    rules: dict[Trail, dict[str, str]] = defaultdict(dict)
    homes = {each.person.home for each in cast}
    for home in homes:
        rules[home[:1]]["private"] = "true"
        if any(other != home and other[:1] == home[:1] for other in homes):
            rules[home]["private"] = "true"
    notes.append("Homes are private, and so are the bedrooms of a shared house.")
    toilets = [
        trail[:2]
        for trail in trails
        if len(trail) == 3 and _uses(trail[2], language) in language["needs.toilet"]
    ]
    for room in (room for room in toilets if room not in homes):
        rules[room]["capacity"] = "1"
    notes.append("A room with a toilet holds one person.")
    hours: dict[str, list[str]] = defaultdict(list)
    for each in (each for each in cast if each.opens):
        hours[each.fields["work"]] += each.opens.split("-")
    for shop, times in sorted(hours.items()):
        opens, closes = min(times[::2]), max(times[1::2], key=lambda time: (time < min(times[::2]), time))
        rules[(shop,)]["open"] = f"{opens}-{closes}"
        notes.append(f"{shop} is open {opens}-{closes}, by its keepers' days.")
    return rules
