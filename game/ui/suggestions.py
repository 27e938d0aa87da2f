"""Words to start from, for a player who is facing an empty field."""

from game.language.dates import day_phrase
from game.ui import phrases
from game.ui.visit import Visit
from game.world.clock import DAY, HOUR, Tick, midnight, spoken
from game.world.events import VISITOR
from game.world.town import Address, Thing, building, distance, parent

_ANY_STATES = ("on fire", "broken", "leaking", "polished", "decorated", "dirty", "empty")


def openers(visit: Visit, name: str) -> dict[str, str]:
    """Each with its verb, which then needs no guessing."""
    met = any(line.details.get("listener") == name and line.who == VISITOR for line in visit.diary.lines)
    answers = ["Yes, I'll be there.", "Sorry, I can't."] if visit.diary.awaits_answer(name) else []
    hello = [] if met else [f"Hello, I'm {visit.scene.person(VISITOR).label}."]
    questions = ["What are you up to?", "Any news?", "Who told you that?" if met else "What are your plans?"]
    return dict.fromkeys([*answers, *hello], "chat") | dict.fromkeys(questions, "ask")


def states(thing: Thing) -> list[str]:
    return list(dict.fromkeys([*_ANY_STATES, thing.state]))


def thoughts(visit: Visit, name: str) -> list[str]:
    others = [person.name for person in visit.residents() if person.name != name]
    talk = [f"I should talk to {phrases.first_name(other)}." for other in others[:1]]
    party = [f"I am hosting a party at {place} tomorrow at 6pm." for place in meeting_places(visit)[:1]]
    return [*party, "I want to change my life.", *talk]


def times(now: Tick) -> list[str]:
    """For a meeting: soon, or on the hour in the waking part of the next three days."""
    hours = (midnight(now) + day * DAY + hour * HOUR for day in range(3) for hour in range(8, 22))
    return ["in half an hour", *(f"{day_phrase(at, now)} at {spoken(at)}" for at in hours if at > now)]


def meeting_places(visit: Visit) -> list[Address]:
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
