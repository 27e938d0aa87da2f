"""Words to start from, for a player who is facing an empty field."""

from game.ui import phrases
from game.ui.visit import Visit
from game.world.clock import DAY, HOUR, spoken
from game.world.events import VISITOR
from game.world.town import Address, Thing, building, distance, parent

_ANY_STATES = ("on fire", "broken", "leaking", "polished", "decorated", "dirty", "empty")


def openers(visit: Visit, name: str) -> list[str]:
    scene = visit.scene
    met = any(line.details.get("listener") == name and line.who == VISITOR for line in visit.diary.lines)
    hello = "What are you up to?" if met else f"Hello, I'm {scene.person(VISITOR).label}."
    answers = ["Yes, I'll be there.", "Sorry, I can't."] if visit.diary.awaits_answer(name) else []
    return [*answers, hello, "Any news?", *_invitation(visit), "Who told you that?", "What are your plans?"]


def states(thing: Thing) -> list[str]:
    return list(dict.fromkeys([*_ANY_STATES, thing.state]))


def thoughts(visit: Visit, name: str) -> list[str]:
    others = [person.name for person in visit.residents() if person.name != name]
    talk = [f"I should talk to {phrases.first_name(other)}." for other in others[:1]]
    party = [f"I am hosting a party at {place} tomorrow at 6pm." for place in _meeting_places(visit)[:1]]
    return [*party, "I want to change my life.", *talk]


def _invitation(visit: Visit) -> list[str]:
    now = visit.scene.tick
    start = now - now % HOUR + 3 * HOUR
    time = f"at {spoken(start)} today" if 9 * HOUR <= start % DAY <= 19 * HOUR else "at 3pm tomorrow"
    return [f"Meet me at {place} {time}?" for place in _meeting_places(visit)[:1]]


def _meeting_places(visit: Visit) -> list[Address]:
    """Those that never close first, and then the nearest."""
    scene, here = visit.scene, visit.centre()
    town = scene.content.town
    homes = {building(persona.home) for persona in scene.content.cast.values()}
    public = [place for place in town.places.values() if place.tiles and not parent(place.address)]
    public = [
        place for place in public if place.address not in homes and not scene.rules(place.address).private
    ]
    public.sort(
        key=lambda place: (scene.rules(place.address).open is not None, distance(place.tiles[0], here))
    )
    return [place.address for place in public]
