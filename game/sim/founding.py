"""Moving residents in: where they are as the story starts, and what they already remember."""

from game.base.words import lower_first
from game.content.content import Content
from game.language.uses import needs_met
from game.mind import opinions, privacy
from game.mind.hooks import RECOLLECTS
from game.mind.importance import remember
from game.mind.mentions import people_in
from game.mind.persona import Persona
from game.mind.planning import day, schedule
from game.mind.reflection import thoughts
from game.mind.resident import Mind
from game.world.body import Body
from game.world.town import Town, building, lineage


def body_for(persona: Persona, town: Town) -> Body:
    """At home, and in the bedroom if there is one. A private room in their home may be another's."""
    own = lineage(persona.home)
    near = [*town.rooms(persona.home), *town.rooms(building(persona.home))]
    shut = {room for room in near if town.places[room].rules.private and room not in own}
    rooms = [room for room in near if shut.isdisjoint(lineage(room)) and town.floor(room)] or near
    beds = [thing for room in rooms for thing in town.things_in(room) if "sleep" in needs_met(thing)]
    tiles = [
        *(spot for bed in beds for spot in town.spots(bed)),
        *(tile for room in rooms for tile in town.floor(room)),
    ]
    return Body(persona.name, tiles[0], persona.home, persona.work or "", persona.pronoun)


def recollect(mind: Mind, text: str) -> None:
    """Gives them a memory from the resident's file. One that speaks of "my wife" is about whoever that is."""
    RECOLLECTS(mind, privacy.remember_own(mind, text, 4, filed=True, people=people_in(mind, text)))


def own_memories(mind: Mind, persona: Persona) -> list[str]:
    secrets = (
        mind.language.text("memories.secret", text=lower_first(each, mind.commons.named_in(each)))
        for each in persona.secrets
    )
    return [*persona.memories, *persona.wants, *secrets]


def learn(mind: Mind, facts: list[str]) -> None:
    """Shared knowledge has no gist, so it is recalled when it bears on something and never told as news."""
    for fact in facts:
        remember(mind, "seed", fact, 3)


def befriend(mind: Mind, name: str, relation: str) -> None:
    opinions.know(mind, name, relation, opinions.first_feeling(mind.language, relation))


def move_in(mind: Mind, content: Content) -> None:
    persona = mind.persona
    learn(mind, content.known_to(mind.name))
    for name, relation in persona.knows.items():
        if name in mind.world.bodies and name != mind.name:
            befriend(mind, name, relation)
        text = mind.language.text("memories.tie", name=name, relation=relation.rstrip("."))
        remember(mind, "seed", text, 4, mind.language["classes.tie"])
    for text in own_memories(mind, persona):
        recollect(mind, text)
    for seed in content.scenario.seeds:
        if seed.who == mind.name:
            thoughts.have_thought(mind, seed.text)
    mind.thinking.reflected = mind.commons.shared.last_memory
    mind.activity.last_toilet = mind.now
    mind.activity.last_wash = mind.now - schedule.LATEST

    today = schedule.day_of(mind, mind.now)
    if mind.now >= today + persona.sleeps:
        schedule.rearrange(mind, today)  # tomorrow is planned as they go to sleep
    else:
        day.plan_day(mind, today)
    mind.timetable.last_essential = mind.now - schedule.LATEST
