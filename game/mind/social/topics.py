"""What a resident might bring up with someone, each with how keen they are to."""

from collections.abc import Iterator
from dataclasses import replace

from game.language.dates import redate
from game.mind.memory.record import Memory
from game.mind.resident import Mind
from game.mind.social import gatherings, opinions
from game.mind.social.acts import Act
from game.world.clock import DAY, HOUR
from game.world.events import VISITOR

NEWSWORTHY = 5.0  # the least importance of hearsay that is passed on
PRESSING = 9.0  # the keenness from which a topic is worth stopping someone for
Topic = tuple[float, Act]


def topics(mind: Mind, listener: str) -> list[Topic]:
    return [
        topic for source in (_messages, _invitations, _news, _follow_ups) for topic in source(mind, listener)
    ]


def has_pressing(mind: Mind, listener: str) -> bool:
    return any(keenness >= PRESSING for keenness, _ in topics(mind, listener))


def has_message(mind: Mind, listener: str) -> bool:
    return any(errand.to == listener for errand in mind.intending("relay"))


def _messages(mind: Mind, listener: str) -> Iterator[Topic]:
    for errand in mind.intending("relay"):
        if errand.to == listener and (memory := mind.stream.get(errand.memory)):
            yield 30, replace(_telling(mind, "relay", listener, memory), teller=errand.asker)


def _invitations(mind: Mind, listener: str) -> Iterator[Topic]:
    """A host asks everyone. A guest asks those whom they know, until it has come back to them."""
    heard = mind.state.shared.get(listener, [])
    for each in mind.gatherings:
        there = each.start - mind.now < HOUR // 4 and mind.world.is_in(listener, each.place)
        theirs = listener == each.host or listener in mind.commons.named_in(each.text)
        if not each.public or mind.now >= each.start or there or theirs or each.story in heard:
            continue
        cancelled, going = gatherings.is_cancelled(mind, each), each.status == "open"
        friendly = listener in mind.state.bonds and mind.warmth(listener) >= 0
        if cancelled or (
            going and (each.host == mind.name or (friendly and each.story not in _all_over_town(mind)))
        ):
            fact = gatherings.describe(mind, each)
            act = Act("cancel" if cancelled else "invite", mind.name, listener, fact, each.story, each.memory)
            yield 20, gatherings.telling(act, each)


def _news(mind: Mind, listener: str) -> Iterator[Topic]:
    """What the listener has not heard, as far as they know, and is not the subject of."""
    state, aims = mind.state, mind.aims
    spoken_for = (each.story for each in state.intentions if each.verb in ("attend", "relay"))
    stale, old = {*state.shared.get(listener, ()), *spoken_for}, _all_over_town(mind)
    for memory in mind.stream.memories:
        if not memory.gist or memory.secret or memory.story in stale or listener in memory.people:
            continue
        fresh = memory.importance >= NEWSWORTHY and mind.now - memory.tick < 2 * DAY
        if memory.kind != "seed" and not fresh:
            continue
        told = sum(
            memory.story in stories for stories in state.shared.values()
        )  # news wears out with telling
        act = _telling(mind, "tell", listener, memory)
        if memory in aims:
            yield memory.importance + 3 - 0.15 * told, act
        elif memory.kind == "heard":
            # People gossip with those whom they know, about those whom they know.
            if memory.story not in old and all(each in state.bonds for each in (listener, *memory.people)):
                yield memory.importance + 1.5 - told, replace(act, verb="gossip", teller=memory.speaker)
        elif memory.kind != "seed":
            yield memory.importance + 1.5 - told, act
        elif not memory.people or listener in state.bonds:
            yield min(memory.importance, 5) - told, _own_affair(mind, act, memory)
    for name in state.bonds:
        if name != listener and mind.warmth(listener) > 0 and mind.warmth(name) < 0:
            for grudge in opinions.grudges(mind, name)[:1]:
                if grudge.memory not in stale and mind.stream.get(grudge.memory):
                    yield (
                        8,
                        Act("complain", mind.name, listener, grudge.text, grudge.memory, grudge.memory, name),
                    )


def _own_affair(mind: Mind, act: Act, memory: Memory) -> Act:
    if memory.text in mind.persona.wants:
        return replace(act, verb="wish")
    disliked = [name for name in memory.people if mind.warmth(name) < opinions.COLD]
    return replace(act, verb="complain", person=disliked[0]) if disliked else act


def _follow_ups(mind: Mind, listener: str) -> Iterator[Topic]:
    """Something that the listener said, a while ago, that they wanted."""
    for memory in filter(None, map(mind.stream.get, mind.state.to_ask_after)):
        if memory.speaker == listener != VISITOR and memory.gist and mind.now - memory.tick > 8 * HOUR:
            yield 7, _telling(mind, "ask", listener, memory)


def _telling(mind: Mind, verb: str, listener: str, memory: Memory) -> Act:
    return Act(verb, mind.name, listener, redate(memory.gist, memory.tick, mind.now), memory.story, memory.id)


def _all_over_town(mind: Mind) -> set[int | None]:
    """The stories that have reached them a second time."""
    return {memory.story for memory in mind.stream.memories if memory.kind == "heard" and not memory.gist}
