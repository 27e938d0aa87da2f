"""Hearing: a listener keeps the words that were spoken, with their source."""

from game.mind import bonds, commitments, trouble
from game.mind.hearsay import gist_of
from game.mind.importance import remember
from game.mind.memory import Memory
from game.mind.mind import Mind
from game.mind.spatial import place_name
from game.pronouns import first_person
from game.words import as_sentence, words
from game.world.events import VISITOR, Event

MOST_AIMS = 3


def hear(mind: Mind, event: Event) -> None:
    speaker, story = event.who, event.details.get("story")
    addressed = event.details.get("listener") == mind.name
    talk = mind.commons.talk_of(mind.name)
    if story is None and not (addressed or (talk and talk.id == event.details.get("talk"))):
        return
    if speaker not in mind.state.bonds:
        _catch_name(mind, event)

    name = mind.first_name_of(speaker)
    listener = event.details.get("listener", "").partition(" ")[0]
    fresh = story is not None and not any(memory.story == story for memory in mind.stream.memories)
    body = mind.world.bodies.get(speaker)
    gist = gist_of(event.text, name, listener, body.pronoun if body else "they") if fresh else ""
    if name in gist.lower() and speaker not in mind.state.bonds:
        gist = ""  # news of somebody nameless goes no further
    memory = remember(
        mind,
        "heard",
        as_sentence(f'{mind.name_of(speaker)} said: "{event.text}"'),
        5 if fresh else 2,
        gist or (event.text if speaker == VISITOR else "Someone is chatting."),
        source=event.id,
        people=(speaker,) * (speaker in mind.state.bonds),
        speaker=speaker,
        story=story,
        gist=gist,
    )
    if story is not None:
        for person in (speaker, *event.to):
            share(mind, person, story)
        commitments.notice(mind, memory, event.text, speaker, event.details.get("move") == "invite")
    if speaker == VISITOR and addressed:
        bonds.weigh_remark(mind, speaker, event.text, event.id)
        trouble.look_into(mind, event.text)


def share(mind: Mind, person: str, story: int) -> None:
    """Notes that someone has heard a story, so as not to tell them twice."""
    if person != mind.name and story not in (known := mind.state.shared.setdefault(person, [])):
        known.append(story)


def meet_visitor(mind: Mind) -> None:
    """The visitor gives their name and says who they are as they walk up."""
    if VISITOR not in mind.state.bonds:
        books = mind.commons.books
        bonds.know(mind, VISITOR, books.visitor_role or "a visitor to town", 0.1)
        text = f"I met {books.visitor_name}, {bonds.describe(mind, VISITOR)}."
        remember(mind, "observation", text, 4, "I met someone new.", people=(VISITOR,))


def take_to_heart(mind: Mind, text: str, source: int | None = None, inviting: bool = False) -> Memory:
    """A scenario's seed, the inner voice or an idea: it becomes what is most on their mind."""
    memory = remember(mind, "seed", text, 8, "", source=source, gist=text)
    mind.state.aims = [*mind.state.aims, memory.id][-MOST_AIMS:]
    commitments.notice(mind, memory, text, mind.name, inviting)
    return memory


def hear_inner_voice(mind: Mind, event: Event) -> None:
    take_to_heart(mind, as_sentence(first_person(event.text)), event.id)


def _catch_name(mind: Mind, event: Event) -> None:
    if event.who == VISITOR:
        meet_visitor(mind)
    elif set(words(event.who)[:1]) <= set(words(event.text)):
        bonds.know(mind, event.who, "a new acquaintance", 0.1)
        text = f"I met {event.who} at {place_name(event.place)}."
        remember(mind, "observation", text, 4, "I met someone new.", source=event.id, people=(event.who,))
