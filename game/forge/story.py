"""The designer's work on the story itself: what is remembered, what happens when, and the player's goal."""

import re
from dataclasses import replace
from itertools import permutations
from typing import Any

from game.base.words import as_sentence, keywords, listing, overlap
from game.content.content import DEFAULT_START
from game.forge.adviser import Adviser, needed
from game.forge.casting import Casting, is_named
from game.forge.phrases import phrase
from game.forge.planner import Outline, retold
from game.language.dates import MONTHS, read_day, read_when
from game.language.pronouns import third_person
from game.mind.persona import Persona
from game.questions.reading import Unusable
from game.world.clock import DAY, HOUR, Tick, midnight, moment, spoken
from game.world.town import Address, Town, short_name, within

Story = dict[str, Any]

ALIKE = 0.25  # how near in meaning a gathering's name must be to a sentence with which it shares no word
_HOURS = {"evening": 18, "afternoon": 15, "morning": 10}
_OPENINGS = {"project": "I am trying to", "wish": "I want"}


def design_story(plan: Outline, town: Town, casting: Casting, adviser: Adviser) -> Story:
    story: Story = {
        "name": plan.title,
        "description": as_sentence(plan.sentence),
        "start": moment(DEFAULT_START),
        "residents": list(plan.cast),
    }
    if plan.kind == "gathering":
        return story | _gathering(plan, casting, adviser)
    if plan.kind == "election":
        return story | _election(plan, adviser)
    entry = _thought(plan, plan.lead, adviser, _OPENINGS.get(plan.kind, ""), plan.topic)
    things = [thing for thing in town.things if within(thing, plan.place)]
    if plan.kind == "accident" and (thing := _damaged(plan, things, casting, adviser)):
        return story | _accident(plan, entry["text"], thing, adviser)
    if plan.kind in ("secret", "wish"):  # nobody is told, so the player has to win their trust
        return story | {"secret" if plan.kind == "secret" else "want": [entry]}
    story["memory"] = [entry]
    if plan.kind == "quarrel" and plan.others:
        for one, other in permutations((plan.lead, plan.others[0])):
            story["memory"].append(_thought(plan, one, adviser, f"I am angry with {other.first_name}"))
    elif plan.partner:
        story["memory"].append(
            _thought(plan, plan.partner, adviser, _OPENINGS.get(plan.kind, ""), plan.topic)
        )
    return story if plan.kind == "project" else story | {"goal": [_goal(plan, DEFAULT_START + 40 * HOUR)]}


def _thought(plan: Outline, person: Persona, adviser: Adviser, opening: str, topic: str = "") -> Story:
    text = retold(plan.sentence, person, adviser, topic, opening)
    adviser.note("planner", f'{person.first_name} will have in mind: "{text}"')
    return {"who": person.name, "text": text}


def _election(plan: Outline, adviser: Adviser) -> Story:
    def read(text: str) -> str:
        if overlap(office := phrase(text, 6), plan.sentence) < 1:
            raise Unusable("it is not in the sentence")
        return office

    office = needed(adviser.write("office", plan.sentence, read), "find the office that is voted on")
    at = (read_day(plan.sentence, DEFAULT_START) or midnight(DEFAULT_START) + DAY) + 19 * HOUR
    candidates = [each.name for each in (plan.lead, *plan.others)]
    adviser.note("designer", f"The town will vote for its {office}. Standing: {listing(candidates)}.")
    return {"election": {"office": office, "at": moment(at), "candidates": candidates}}


def when_and_where(place: Address, start: Tick, end: Tick) -> str:
    day = moment(start)
    return f"at {place} on {MONTHS[day.month - 1]} {day.day} from {spoken(start)} to {spoken(end)}"


def spread_goal(topic: str, to: str) -> Story:
    text = f'Get the story to {to} without ever speaking to them. Use the word "{topic}".'
    return {"kind": "spread", "text": text, "to": to, "about": [topic]}


def _goal(plan: Outline, deadline: Tick) -> Story:
    """A source is worth tracing only if the description does not give it away."""
    goal = spread_goal(plan.topic, plan.cast[-1])
    if plan.hidden and plan.kind == "gossip":
        text = "Hear the story at second hand, then find who started it and get them to repeat it."
        goal = {"kind": "trace", "text": text, "source": plan.lead.name, "about": [plan.topic]}
    return goal | {"deadline": moment(deadline)}


def _gathering(plan: Outline, casting: Casting, adviser: Adviser) -> Story:
    def read(text: str) -> str:
        what = phrase(re.split(r" (?:at|in|to|from|by|hosted) ", text)[0])
        if not overlap(what, plan.sentence) and casting.likeness(what, plan.sentence) < ALIKE:
            raise Unusable("it is another event")
        return what[0].lower() + what[1:] if re.match("an? ", what, re.IGNORECASE) else f"a {what}"

    what = needed(adviser.write("occasion", plan.sentence, read), "name the gathering")
    start, end = _time(plan.sentence, what, adviser)
    details = when_and_where(plan.place, start, end)
    adviser.note("designer", f"{plan.lead.first_name} hosts {what} {details}.")
    memories = [
        {"who": plan.lead.name, "text": f"I am hosting {what} {details}, and I want to invite everyone."}
    ]
    # Nobody invites the one whom a gathering is named for, so they need a reason of their own to be there.
    for guest in plan.others:
        if guest == plan.partner:
            memories.append(
                {"who": guest.name, "text": third_person(memories[0]["text"], plan.lead.first_name)}
            )
        elif keywords(guest.first_name) <= keywords(what):
            memories.append(
                {"who": guest.name, "text": f"{plan.lead.first_name} asked me to meet {details}."}
            )
    topic = plan.topic if overlap(plan.topic, what) else what.partition(" for ")[0].split()[-1]
    eve = midnight(start) - DAY * (midnight(start) != midnight(DEFAULT_START))
    return {
        "start": moment(min(eve + DEFAULT_START % DAY, start - HOUR)),
        "memory": memories,
        "goal": [_goal(replace(plan, topic=topic), end)],
    }


def _time(sentence: str, what: str, adviser: Adviser) -> tuple[Tick, Tick]:
    """Tomorrow, unless a day is named: word needs a day to get round."""
    day = read_day(sentence, DEFAULT_START) or midnight(DEFAULT_START) + DAY
    start, end = read_when(sentence, DEFAULT_START) or (None, None)
    if start is None:
        start = _HOURS[adviser.choose("hour_of_day", what, list(_HOURS))] * HOUR
    return day + start % DAY, day + start % DAY + (end - start if end else 2 * HOUR)


def _damaged(plan: Outline, things: list[Address], casting: Casting, adviser: Adviser) -> Address | None:
    likely = casting.nearest(plan.sentence, things, lambda thing: " ".join(thing.split(":")[1:]))
    if named := [thing for thing in likely if is_named(thing, plan.sentence)]:
        return named[0]
    if not plan.hidden:  # it befalls a person
        return None
    names = list(dict.fromkeys(map(short_name, likely)))[:4]
    name = adviser.choose("thing", f"Things: {', '.join(names)}\nStory: {plan.sentence}", [*names, "none"])
    return next((thing for thing in likely if short_name(thing) == name), None)


def _accident(plan: Outline, memory: str, thing: Address, adviser: Adviser) -> Story:
    asked = f"Story: {plan.sentence}\nThing: {short_name(thing)}"
    state = adviser.write("damage", asked, lambda text: phrase(text.removeprefix("It is")), "It is")
    state, at = needed(state, "describe the damage"), midnight(DEFAULT_START) + 10 * HOUR
    adviser.note("designer", f"At {spoken(at)}, {thing} is {state}.")
    return {
        "event": [
            {"at": moment(at), "object": thing, "state": state},
            {"at": moment(at + HOUR // 2), "to": plan.lead.name, "whisper": memory},
        ],
        "goal": [_goal(plan, DEFAULT_START + 40 * HOUR)],
    }
