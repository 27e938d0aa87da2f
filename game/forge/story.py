"""From an outline to a scenario's keys: what is remembered, what happens when, and the player's goal."""

import re
from collections.abc import Iterable
from typing import Any

from game.base.words import as_sentence, keywords, overlap
from game.content.content import DEFAULT_START
from game.forge.casting import Casting
from game.forge.planner import Beat, Outline
from game.language.dates import MONTHS, read_day, read_when
from game.language.pronouns import third_person
from game.world.clock import DAY, HOUR, Tick, midnight, moment, spoken
from game.world.town import Address

Story = dict[str, Any]

TOMORROW = (
    midnight(DEFAULT_START) + DAY
)  # the day of anything that has none, since word needs time to get round
TO_SPREAD = 40 * HOUR  # that the player has for their goal
BREAKS_AT, VOTE_AT, GATHERING = 10 * HOUR, 19 * HOUR, 2 * HOUR
_HOURS = {"morning": 10, "afternoon": 15, "evening": 18}
_ASIDE = re.compile(r" (?:for|at|in|on) ")  # what follows it does not name a gathering
_KEYS = {"knows": "memory", "attempts": "memory", "wants": "want", "hides": "secret", "on": "tie"}


def design_story(plan: Outline, casting: Casting) -> Story:
    story: Story = {
        "name": plan.title,
        "description": as_sentence(plan.sentence),
        "start": moment(DEFAULT_START),
    }
    story |= with_beats({"residents": list(plan.cast)}, plan.beats)
    if standing := plan.those("stands"):
        at = (read_day(plan.sentence, DEFAULT_START) or TOMORROW) + VOTE_AT
        candidates = [each.who.name for each in standing]
        return story | {
            "election": {"office": standing[0].line.part(0), "at": moment(at), "candidates": candidates}
        }
    if plan.those("hosts"):
        return story | _gathering(plan, story.get("memory", []))
    if plan.breakage and (thing := casting.thing_like(plan.breakage.part(0), plan.place)):
        story["event"] = _accident(thing, plan.breakage.part(1), story.pop("memory", []))
    is_news = plan.beats[0].verb == "knows"
    return story | ({"goal": [_goal(plan, plan.topic, DEFAULT_START + TO_SPREAD)]} if is_news else {})


def with_beats(story: Story, beats: Iterable[Beat]) -> Story:
    """With what they know, want, hide and are to each other, and with them in the cast."""
    story = dict(story)
    for beat in (each for each in beats if each.verb in _KEYS):
        about = (
            {"to": beat.other.name, "text": beat.line.part(0).rstrip(".")}
            if beat.other
            else {"text": beat.text}
        )
        story[_KEYS[beat.verb]] = [*entries(story, _KEYS[beat.verb]), {"who": beat.who.name, **about}]
        if isinstance(cast := story.get("residents"), list):
            people = [each.name for each in (beat.who, beat.other) if each]
            story["residents"] = list(dict.fromkeys([*cast, *people]))
    return story


def entries(story: Story, key: str) -> list[Story]:
    """A person may have written one with single brackets."""
    found = story.get(key, [])
    return found if isinstance(found, list) else [found]


def when_and_where(place: Address, start: Tick, end: Tick) -> str:
    day = moment(start)
    return f"at {place} on {MONTHS[day.month - 1]} {day.day} from {spoken(start)} to {spoken(end)}"


def spread_goal(topic: str, to: str) -> Story:
    text = f'Get the story to {to} without ever speaking to them. Use the word "{topic}".'
    return {"kind": "spread", "text": text, "to": to, "about": [topic]}


def _goal(plan: Outline, topic: str, deadline: Tick) -> Story:
    """A source is worth tracing only if the description does not give it away."""
    # Word of someone is best carried to them, unless it is an invitation, which they have already.
    concerned = [each.name for each in plan.named if each != plan.lead and not plan.those("hosts")]
    goal = spread_goal(topic, concerned[-1] if concerned else plan.cast[-1])
    if plan.lead not in plan.named and not (plan.breakage or plan.those("hosts")):
        text = "Hear the story at second hand, then find who started it and get them to repeat it."
        goal = {"kind": "trace", "text": text, "source": plan.lead.name, "about": [topic]}
    return goal | {"deadline": moment(deadline)}


def _gathering(plan: Outline, known: list[Story]) -> Story:
    first, *partners = plan.those("hosts")
    host, what = first.who, first.line.part(0).rstrip(".")
    usual = _HOURS.get(first.line.part(1), _HOURS["evening"]) * HOUR
    since, until = read_when(plan.sentence, DEFAULT_START) or (usual, None)
    start = (read_day(plan.sentence, DEFAULT_START) or TOMORROW) + since % DAY
    end = start + (until - since if until else GATHERING)
    details = when_and_where(plan.place, start, end)
    hosting = f"I am hosting {what} {details}, and I want to invite everyone."
    # Nobody invites the one whom a gathering is named for, so they need a reason of their own to be there.
    honoured = (each for each in plan.named if keywords(each.first_name) <= keywords(what))
    memories = {host.name: hosting}
    memories |= {
        each.name: f"{host.first_name} asked me to meet {details}." for each in honoured if each != host
    }
    memories |= {
        each.who.name: third_person(hosting, host.first_name) for each in partners if each.who != host
    }
    topic = plan.topic if overlap(plan.topic, what) else _ASIDE.split(what)[0].split()[-1]
    eve = max(midnight(start) - DAY, midnight(DEFAULT_START))
    return {
        "start": moment(min(eve + DEFAULT_START % DAY, start - HOUR)),
        "memory": [*({"who": who, "text": text} for who, text in memories.items()), *known],
        "goal": [_goal(plan, topic, end)],
    }


def _accident(thing: Address, state: str, known: list[Story]) -> list[Story]:
    """Nobody can know of it before it has happened."""
    at = midnight(DEFAULT_START) + BREAKS_AT
    news = [{"at": moment(at + HOUR // 2), "to": each["who"], "whisper": each["text"]} for each in known]
    return [{"at": moment(at), "object": thing, "state": state.rstrip(".") or "broken"}, *news]
