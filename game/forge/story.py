"""The designer's work on the story itself: what is remembered, what happens when, and the player's goal."""

import re
from dataclasses import replace
from typing import Any

from game.base.words import as_sentence, keywords, overlap
from game.content.content import DEFAULT_START
from game.forge.adviser import Adviser, Quiz, needed
from game.forge.casting import Casting
from game.forge.phrases import phrase
from game.forge.planner import Outline, retold
from game.language.dates import MONTHS, read_day, read_when
from game.language.pronouns import third_person
from game.mind.prompting.kind import Primer, Unusable
from game.world.clock import DAY, HOUR, Tick, midnight, moment, spoken
from game.world.town import Address, Town, short_name, within

Story = dict[str, Any]

_HOURS = {"evening": 18, "afternoon": 15, "morning": 10}

OCCASION = Primer(
    "Name the event and its occasion, without its host, place or time.",
    (
        ("a farewell for Nora at the inn", "a farewell party for Nora"),
        ("Sid reads his poems at the inn on Friday", "a poetry reading"),
        ("Ben and Ada mark their engagement with a dance", "an engagement dance"),
        ("Ada asks everyone round to taste her jam", "a jam tasting"),
    ),
)
HOUR_OF_DAY = Quiz(
    "Is that held in the morning, afternoon or evening?",
    (("a dance", "evening"), ("a pancake breakfast", "morning"), ("a tea party", "afternoon")),
)
THING = Primer(
    "Which thing is damaged?",
    (
        ("Things: desk, boiler, door\nStory: The heating fails", "boiler"),
        ("Things: bench, gate\nStory: Ben twists his ankle", "none"),
        ("Things: till, rug\nStory: A storm soaks the shop", "rug"),
    ),
)
DAMAGE = Primer(
    "Say what state the thing is in.",
    (
        ("Story: The boiler bursts at the school\nThing: boiler", "It is burst and leaking."),
        ("Story: The river gets into the shop\nThing: rug", "It is under water."),
        ("Story: A blaze in the barn\nThing: hay cart", "It is on fire."),
    ),
)


def design_story(plan: Outline, town: Town, casting: Casting, adviser: Adviser) -> Story:
    story: Story = {
        "name": plan.title,
        "description": as_sentence(plan.sentence),
        "start": moment(DEFAULT_START),
        "residents": list(plan.cast),
    }
    if plan.kind == "gathering":
        return story | _gathering(plan, adviser)
    memory = retold(plan.sentence, plan.lead, adviser, plan.topic, aim=plan.kind == "project")
    adviser.note("planner", f'{plan.lead.first_name} will have in mind: "{memory}"')
    things = [thing for thing in town.things if within(thing, plan.place)]
    if plan.kind == "accident" and (thing := _damaged(plan, things, casting, adviser)):
        return story | _accident(plan, memory, thing, adviser)
    story["memory"] = [{"who": plan.lead.name, "text": memory}]
    if plan.partner:
        theirs = retold(plan.sentence, plan.partner, adviser, plan.topic, aim=plan.kind == "project")
        adviser.note("planner", f'{plan.partner.first_name} will have in mind: "{theirs}"')
        story["memory"].append({"who": plan.partner.name, "text": theirs})
    return story if plan.kind == "project" else story | {"goal": [_goal(plan, DEFAULT_START + 40 * HOUR)]}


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


def _gathering(plan: Outline, adviser: Adviser) -> Story:
    def read(text: str) -> str:
        what = phrase(re.split(r" (?:at|in|to|from|by|hosted) ", text)[0])
        if not overlap(what, plan.sentence):
            raise Unusable("it is another event")
        return what[0].lower() + what[1:] if re.match("an? ", what, re.IGNORECASE) else f"a {what}"

    what = needed(adviser.write(OCCASION, plan.sentence, read), "name the gathering")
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
        start = _HOURS[adviser.choose(HOUR_OF_DAY, what, list(_HOURS))] * HOUR
    return day + start % DAY, day + start % DAY + (end - start if end else 2 * HOUR)


def _damaged(plan: Outline, things: list[Address], casting: Casting, adviser: Adviser) -> Address | None:
    likely = casting.nearest(plan.sentence, things, lambda thing: " ".join(thing.split(":")[1:]))
    if named := [thing for thing in likely if keywords(short_name(thing)) <= keywords(plan.sentence)]:
        return named[0]
    if not plan.hidden:  # it befalls a person
        return None
    names = list(dict.fromkeys(map(short_name, likely)))[:4]
    name = adviser.choose(THING, f"Things: {', '.join(names)}\nStory: {plan.sentence}", [*names, "none"])
    return next((thing for thing in likely if short_name(thing) == name), None)


def _accident(plan: Outline, memory: str, thing: Address, adviser: Adviser) -> Story:
    asked = f"Story: {plan.sentence}\nThing: {short_name(thing)}"
    state = adviser.write(DAMAGE, asked, lambda text: phrase(text.removeprefix("It is")), "It is")
    state, at = needed(state, "describe the damage"), midnight(DEFAULT_START) + 10 * HOUR
    adviser.note("designer", f"At {spoken(at)}, {thing} is {state}.")
    return {
        "event": [
            {"at": moment(at), "object": thing, "state": state},
            {"at": moment(at + HOUR // 2), "to": plan.lead.name, "whisper": memory},
        ],
        "goal": [_goal(plan, DEFAULT_START + 40 * HOUR)],
    }
