"""What a resident has to talk about: an occasion, their own news, gossip, or what they were once told."""

import re

from game.mind.bonds import KIN, tie_to
from game.mind.hearsay import is_secret
from game.mind.memory import Memory
from game.mind.mind import Mind
from game.mind.state import Occasion
from game.words import as_sentence, sentences
from game.world.clock import DAY, HOUR

NEWSWORTHY = 5.0  # the least importance of hearsay that is passed on
PRESSING = 7.0  # the least importance of news that is worth stopping someone for

_UNDER_WAY = re.compile(r"^\S+ (?:(?:am|is) (?:\w+ )?\w+ing|wants? to|needs? to|would like to|hopes? to)\b")


def has_pressing_news(mind: Mind, listener: str) -> bool:
    news = news_for(mind, listener)
    return bool(invitation_for(mind, listener) or any(_urge(mind, memory) >= PRESSING + 2 for memory in news))


def invitation_for(mind: Mind, listener: str) -> Occasion | None:
    heard = mind.state.shared.get(listener, [])
    for occasion in mind.state.occasions:
        there = occasion.start - mind.now < HOUR // 4 and mind.world.is_in(listener, occasion.place)
        timely = mind.now < occasion.start and occasion.public and not (occasion.moved or there)
        theirs = listener == occasion.host or listener in mind.commons.named_in(occasion.what)
        owed = occasion.host == mind.name or occasion.called_off
        keen = owed or (occasion.going and listener in mind.state.bonds and mind.warmth(listener) >= 0)
        fresh = timely and keen and not theirs and occasion.story not in heard
        if fresh and (owed or occasion.story not in _all_over_town(mind)):
            return occasion
    return None


def choose(mind: Mind, listener: str, present: list[str]) -> Memory | None:
    def keenness(memory: Memory) -> float:
        current = memory.kind != "seed" or is_under_way(memory.gist)
        return _urge(mind, memory) + 1.5 * current + 3 * mind.chance(f"topic {memory.id}")

    discreet = (each for each in news_for(mind, listener) if not {*present} & {*each.people})
    return max(discreet, key=keenness, default=None)


def self_description(mind: Mind) -> str:
    """The first clause of their `about`."""
    about = re.sub(r"^((?:\S+ ){3,}?\S+), .*", r"\1", sentences(mind.persona.about)[0])
    about = as_sentence(re.sub(r"( who .{12,}?) and \w+s\b.*", r"\1", about))
    if not (article := re.match(r"(?:An?|The) ", about)):
        return about
    return re.sub(r"\b(?:his|her|their) (?=\w)", "my ", f"I'm {article[0].lower()}{about[article.end() :]}")


def is_under_way(news: str) -> bool:
    return bool(_UNDER_WAY.match(news))


def to_ask_after(mind: Mind, listener: str) -> Memory | None:
    """Something that the listener said, some hours or days ago, that they were busy with."""
    stale = [each.story for each in mind.state.occasions]
    for row in reversed(mind.stream.rows_of.get(listener, [])):
        memory = mind.stream.memories[row]
        their_own = memory.speaker == listener and memory.gist.startswith(mind.first_name_of(listener))
        fresh = memory.id not in mind.state.asked_after and memory.story not in stale
        if their_own and fresh and is_under_way(memory.gist) and 8 * HOUR < mind.now - memory.tick < 4 * DAY:
            return memory
    return None


def news_for(mind: Mind, listener: str) -> list[Memory]:
    """What the listener has not heard, as far as they know, and is not the subject of."""
    stale = {*mind.state.shared.get(listener, ()), *(each.story for each in mind.state.occasions)}
    old = _all_over_town(mind)
    return [
        memory
        for memory in mind.stream.memories
        if memory.gist
        and memory.story not in stale
        and listener not in memory.people
        and not is_secret(memory)
        and (memory.kind == "seed" or (memory.importance >= NEWSWORTHY and mind.now - memory.tick < 2 * DAY))
        and (memory.kind != "heard" or (memory.story not in old and _fit_to_pass_on(mind, memory, listener)))
    ]


def _all_over_town(mind: Mind) -> set[int | None]:
    """The stories that have reached them a second time."""
    return {memory.story for memory in mind.stream.memories if memory.kind == "heard" and not memory.gist}


def _fit_to_pass_on(mind: Mind, memory: Memory, listener: str) -> bool:
    """People gossip with those whom they know, about those whom they know. A family knows its own."""
    within_family = all(tie_to(mind, person) in KIN for person in (listener, *memory.people))
    return not within_family and all(person in mind.state.bonds for person in (listener, *memory.people))


def _urge(mind: Mind, memory: Memory) -> float:
    """News wears out with telling, but an aim stays on one's mind."""
    told = sum(memory.story in stories for stories in mind.state.shared.values())
    if memory.id in mind.state.aims:
        return memory.importance + 3 - 0.15 * told
    if memory.kind == "seed":
        return min(memory.importance, 5) - told
    return memory.importance + 1.5 - told
