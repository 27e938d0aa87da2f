"""Overnight, routine memories are summed up and leave the index, so that an old mind stays quick."""

from collections import Counter

from game.base.words import listing
from game.mind.importance import remember
from game.mind.memory.record import Memory
from game.mind.resident import Mind
from game.world.clock import DAY

# A memory leaves the index when it is older than so many days and matters less than so much.
KEPT = ((1.0, 4.0), (4.0, 6.5))
GOALS_KEPT = 3 * DAY  # after their end
SUMMARIES_KEPT = 7  # days


def tidy(mind: Mind) -> None:
    agenda, relationships, memories = mind.agenda, mind.relationships, mind.stream.memories
    agenda.goals = [each for each in agenda.goals if each.is_open or mind.now - each.end < GOALS_KEPT]
    needed = {each.memory for each in agenda.goals}
    needed.update(cited for memory in memories if memory.kind == "reflection" for cited in memory.evidence)
    faded = [memory for memory in memories if memory.id not in needed and _has_faded(mind, memory)]
    if not faded:
        return
    mind.stream.retire({memory.id for memory in faded})
    stories = {memory.story for memory in mind.stream.memories}
    relationships.told = {
        person: [story for story in known if story in stories] for person, known in relationships.told.items()
    }
    mind.sightings.shared = {
        story: there for story, there in mind.sightings.shared.items() if story in stories
    }
    company = Counter(person for memory in faded for person in memory.people)
    people = [person for person, _ in company.most_common(4)]
    last = faded[-1].tick
    text = mind.language.text(
        "memories.routine_with" if people else "memories.routine",
        day=f"{mind.language.weekday(last)} {mind.language.date(last)}",
        people=listing([mind.name_of(person) for person in people]),
    )
    remember(mind, "summary", text, 2, evidence=tuple(memory.id for memory in faded), people=tuple(people))


def _has_faded(mind: Mind, memory: Memory) -> bool:
    age = (mind.now - memory.tick) / DAY
    if memory.kind == "summary":
        return age > SUMMARIES_KEPT
    return memory.kind != "seed" and any(age > days and memory.importance < least for days, least in KEPT)
