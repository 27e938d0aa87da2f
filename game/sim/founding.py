"""Moving residents in: where they are as the story starts, and what they already remember."""

from game.base.words import lower_first
from game.content.content import Seed
from game.mind.memory import places, privacy
from game.mind.memory.importance import remember
from game.mind.persona import Persona
from game.mind.planning import aims, day, schedule
from game.mind.resident import Mind
from game.mind.social import opinions, romance
from game.mind.social.mentions import people_in
from game.world.body import Body
from game.world.town import Town, building, lineage


def body_for(persona: Persona, town: Town) -> Body:
    """At home, and in the bedroom if there is one. A private room within their home may be another's."""
    own = lineage(persona.home)
    near = [*town.rooms(persona.home), *town.rooms(building(persona.home))]
    shut = {room for room in near if town.places[room].rules.private and room not in own}
    rooms = [room for room in near if shut.isdisjoint(lineage(room)) and town.floor(room)] or near
    beds = [thing for room in rooms for thing in town.things_in(room) if "sleep" in places.needs_met(thing)]
    tiles = [
        *(spot for bed in beds for spot in town.spots(bed)),
        *(tile for room in rooms for tile in town.floor(room)),
    ]
    return Body(persona.name, tiles[0], persona.home, persona.work or "", persona.pronoun)


def recollect(mind: Mind, text: str) -> None:
    """A memory from the resident's file. One that speaks of "my wife" is about whoever that is."""
    people = people_in(mind, text)
    memory = privacy.remember_own(mind, text, 4, None, filed=True, people=people)
    for name in people[:1] if memory.secret and mind.language.mentions("words.smitten", text) else ():
        if mind.attraction(name) < romance.DRAWN and not romance.objection(mind, name):
            opinions.feel(mind, name, "crush", memory.id)


def own_memories(mind: Mind, persona: Persona) -> list[str]:
    secrets = (
        mind.language.text("memories.secret", text=lower_first(each, mind.commons.named_in(each)))
        for each in persona.secrets
    )
    return [*persona.memories, *persona.wants, *secrets]


def learn(mind: Mind, facts: list[str]) -> None:
    """Shared knowledge has no gist, so it is recalled when it bears on something and never told as news."""
    for fact in facts:
        remember(mind, "seed", fact, 3, "")


def befriend(mind: Mind, name: str, relation: str) -> None:
    opinions.know(mind, name, relation, opinions.first_feeling(mind.language, relation))


def move_in(mind: Mind, seeds: list[Seed]) -> None:
    persona, state = mind.persona, mind.state
    for name, relation in persona.knows.items():
        if name in mind.world.bodies and name != mind.name:
            befriend(mind, name, relation)
        text = mind.language.text("memories.tie", name=name, relation=relation.rstrip("."))
        remember(mind, "seed", text, 4, mind.language["classes.tie"])
    for text in own_memories(mind, persona):
        recollect(mind, text)
    for seed in seeds:
        aims.have_thought(mind, seed.text)
    state.reflected = mind.commons.books.last_memory
    state.last_toilet = mind.now
    state.last_wash = mind.now - schedule.LATEST

    today = schedule.day_of(mind, mind.now)
    if mind.now >= today + persona.sleeps:
        schedule.rearrange(mind, today)  # tomorrow is planned as they go to sleep
    else:
        day.plan_day(mind, today)
    state.last_essential = mind.now - schedule.LATEST
