"""Times, places and people as the player reads them."""

from game.base.words import capitalised, given_name
from game.language.window import tr
from game.llm.models import NO_MODEL
from game.narration.wording import date as date
from game.ui.scene import Person, Scene
from game.world.clock import DAY, Tick, digits
from game.world.events import VISITOR
from game.world.town import Address, building, short_name


def day_and_time(tick: Tick, now: Tick) -> str:
    days = tick // DAY - now // DAY
    day = {-1: "yesterday", 0: "today", 1: "tomorrow"}.get(days) or date(tick)
    return tr("{day} at {time}", day=day, time=digits(tick))


def where(place: Address) -> str:
    return place.replace(":", ", ") or tr("Outdoors")


def brief(place: Address) -> str:
    """Without the rooms between the building and the place."""
    return place if place == building(place) else f"{building(place)}, {short_name(place)}"


def who(scene: Scene, name: str) -> str:
    return "You" if name == VISITOR else scene.people[name].label if name in scene.people else name


def first_name(name: str) -> str:
    return "You" if name == VISITOR else given_name(name)


def doing(scene: Scene, person: Person) -> str:
    path = person.move.path if person.move else ()
    if person.move and person.name != VISITOR and scene.tick < person.move.tick + len(path) - 1:
        goal = building(scene.content.town.place_at(path[-1]))
        persona = scene.content.cast.get(person.name)
        if goal and goal != building(person.place):
            return (
                "Walking home"
                if persona and goal == building(persona.home)
                else tr("Walking to {goal}", goal=goal)
            )
    if person.act and building(person.act.place) != building(person.place):  # stopped on their way
        return "Out and about"
    return capitalised(person.act.text) if person.act else "Up and about"


def model(name: str) -> str:
    return "no model" if name == NO_MODEL else name


def matches(query: str, text: str) -> bool:
    text = text.casefold()
    return all(word in text for word in query.casefold().split())
