"""Perception: the nearest few things in the same room, but for those just noticed."""

from collections.abc import Iterable
from functools import partial

from game.language.pronouns import third_person
from game.mind import places
from game.mind.hooks import LOOKS, SIGHTS
from game.mind.importance import class_of_doing, remember
from game.mind.resident import Mind
from game.mind.sightings import Sight
from game.world.body import Body
from game.world.town import Tile


def look(mind: Mind) -> list[Body]:
    """Takes in the room, and returns the people in view."""
    tuning = mind.tuning
    if room := mind.place:
        mind.sightings.visited[room] = mind.now
    people = mind.world.company(mind.name, tuning.vision)
    if not tuning.observation:
        return people
    mind.sightings.seen.update((body.name, mind.now) for body in people if body.name in mind.bonds)
    LOOKS(mind)
    sights = [*SIGHTS.joined(mind), *(Sight((body.tile,), partial(_see, mind, body)) for body in people)]
    for sight in sorted(sights, key=lambda sight: away(mind, sight.tiles))[: tuning.attention]:
        sight.take_in()
    return people


def away(mind: Mind, tiles: Iterable[Tile]) -> int:
    """How far off the nearest of these tiles is, as the eye goes."""
    x, y = mind.body.tile
    return min(max(abs(tile[0] - x), abs(tile[1] - y)) for tile in tiles)


def _see(mind: Mind, body: Body) -> None:
    noticed, known = mind.sightings.noticed, mind.known(body.name)
    sight = f"{''.join(known)}|{body.use}"
    if not body.use or body.path or sight in noticed:
        return
    noticed.append(sight)
    del noticed[: max(0, len(noticed) - mind.tuning.retention)]
    doing = third_person(body.doing, "", body.pronoun)
    where = places.with_place(mind.language, doing, mind.world.place_of(body.name))
    text = mind.language.text("memories.saw", name=mind.name_of(body.name), doing=where)
    remember(mind, "observation", text, 2, class_of_doing(mind, body.use, doing), people=known)
