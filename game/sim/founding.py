"""Moving residents in: where they are as the story starts, and what they already remember."""

from game.content.content import Seed
from game.mind import bonds, hearing, planning, schedule, spatial
from game.mind.importance import remember
from game.mind.mind import Mind
from game.mind.persona import Persona
from game.words import words
from game.world.body import Body
from game.world.town import Town, building


def body_for(persona: Persona, town: Town) -> Body:
    """At home, and in the bedroom if there is one."""
    rooms = [*town.rooms(persona.home), *town.rooms(building(persona.home))]
    beds = [thing for room in rooms for thing in town.things_in(room) if "sleep" in spatial.needs_met(thing)]
    tiles = [
        *(spot for bed in beds for spot in town.spots(bed)),
        *(tile for room in rooms for tile in town.floor(room)),
    ]
    return Body(persona.name, tiles[0], persona.home, persona.work or "", persona.pronoun)


def recollect(mind: Mind, text: str) -> None:
    """A memory from the resident's file. One that speaks of "my wife" is about whoever that is."""
    people = [name for name, relation in mind.persona.knows.items() if bonds.tie_in(relation) in words(text)]
    remember(mind, "seed", text, 4, gist=text, people=people)


def move_in(mind: Mind, seeds: list[Seed]) -> None:
    persona, state = mind.persona, mind.state
    for name, relation in persona.knows.items():
        if name in mind.world.bodies and name != mind.name:
            bonds.know(mind, name, relation, bonds.warmth_of(relation))
        remember(mind, "seed", f"{name} is {relation.rstrip('.')}.", 4, "Someone is my neighbour.")
    for text in persona.memories:
        recollect(mind, text)
    for seed in seeds:
        hearing.take_to_heart(mind, seed.text)
    state.reflected = mind.commons.books.last_memory
    state.last_toilet = mind.now

    day = schedule.day_of(mind, mind.now)
    if mind.now >= day + persona.sleeps:
        schedule.rearrange(mind, day)  # tomorrow is planned as they go to sleep
    else:
        planning.plan_day(mind, day)
    state.last_essential = mind.now - schedule.LATEST
