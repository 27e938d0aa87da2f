"""What a resident might bring up with someone, each with how keen they are to."""

from collections.abc import Iterator
from dataclasses import replace

from game.language.dates import redate
from game.mind.memory import privacy
from game.mind.memory.record import Memory
from game.mind.planning.schedule import PREPARING
from game.mind.resident import Mind
from game.mind.social import gatherings, opinions
from game.mind.social.acts import Act
from game.mind.social.verbs import CALLS, VERBS
from game.mind.state import Intention
from game.world.clock import DAY, HOUR
from game.world.events import VISITOR

NEWSWORTHY = 5.0  # the least importance of hearsay that is passed on
FROM_VISITOR = 2.5  # from a newcomer, anything but routine is news
PRESSING = 9.0  # the keenness from which a topic is worth stopping someone for
CLOSE = 0.5  # the liking from which a favour is asked
Topic = tuple[float, Act]


def topics(mind: Mind, listener: str) -> list[Topic]:
    sources = (calls, _favours, _invitations, _news, _follow_ups)
    return [topic for source in sources for topic in source(mind, listener)]


def has_pressing(mind: Mind, listener: str) -> bool:
    return any(keenness >= PRESSING for keenness, _ in topics(mind, listener))


def has_call(mind: Mind, listener: str) -> bool:
    return any(calls(mind, listener))


def calls(mind: Mind, listener: str) -> Iterator[Topic]:
    """What they have resolved, or been asked, to say to this person."""
    for call in mind.intending(*CALLS):
        if call.to == listener and (act := _act_for(mind, call)):
            yield 30, replace(act, intention=call.event)


def _act_for(mind: Mind, call: Intention) -> Act | None:
    memory, act = (
        mind.stream.get(call.memory),
        Act(call.verb, mind.name, call.to, call.fact, memory=call.memory),
    )
    if call.verb == "invite":
        meeting = gatherings.arrange(mind, call.to)
        return _inviting(mind, act, meeting, "proposal") if meeting else None
    if call.verb == "bring":
        party = next((each for each in mind.intending("attend") if each.story == call.story), None)
        return (
            replace(
                _inviting(mind, act, party),
                story=party.story,
                person="" if party.host == mind.name else mind.name,
            )
            if party
            else None
        )
    if not VERBS[call.verb].news:
        disputed = call.verb in ("warn", "confront", "deny")
        return replace(act, story=call.story, teller=memory.speaker if memory else "") if disputed else act
    if memory is None:
        return None
    act = _telling(mind, call.verb, call.to, memory)
    return replace(act, fact=call.fact or act.fact, teller=call.asker)


def _inviting(mind: Mind, act: Act, gathering: Intention, wording: str = "") -> Act:
    fact = gatherings.describe(mind, gathering, wording)
    return gatherings.telling(replace(act, verb="invite", fact=fact), gathering)


def _favours(mind: Mind, listener: str) -> Iterator[Topic]:
    """A host asks a friend who is coming for a hand. A stuck apology finds a go-between."""
    talk = mind.commons.talk_of(mind.name)
    asked = [line.act.verb for line in talk.lines_of(mind.name)] if talk else []
    coming = talk and any(line.act.verb in ("accept", "confirm") for line in talk.lines_of(listener))
    for party in mind.intending("attend") if coming and "help" not in asked else ():
        start = party.start - PREPARING
        if party.public and party.host == mind.name and mind.now < start and mind.warmth(listener) >= CLOSE:
            fact = mind.language.text("occasions.help", start=mind.language.time(start))
            yield (
                15,
                Act(
                    "help",
                    mind.name,
                    listener,
                    fact,
                    venue=party.place,
                    start=start,
                    end=party.start,
                    what=party.text,
                ),
            )
    for call in mind.intending("apologise"):
        untold = call.memory not in {story for told in mind.state.shared.values() for story in told}
        if call.tried and call.memory and untold and listener != call.to and mind.warmth(listener) > 0:
            fact = mind.language["acts.sorry"]
            yield 10, Act("relay", mind.name, listener, fact, call.memory, call.memory, call.to)


def _invitations(mind: Mind, listener: str) -> Iterator[Topic]:
    """A host asks everyone. A guest asks those whom they know, until it has come back to them."""
    if any(each.to == listener for each in mind.intending("avoid")):
        return
    heard = mind.state.shared.get(listener, [])
    for each in mind.gatherings:
        there = each.start - mind.now < HOUR // 4 and mind.world.is_in(listener, each.place)
        theirs = listener == each.host or listener in mind.commons.named_in(each.text)
        if not each.public or mind.now >= each.start or there or theirs or each.story in heard:
            continue
        cancelled, going = each.cancelled, each.status == "open"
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
    unsorted = mind.is_asking(privacy.PRIVATE)  # any of their own memories may yet prove a secret
    for memory in mind.stream.memories:
        if not memory.gist or memory.secret or memory.story in stale or listener in memory.people:
            continue
        if memory.doubted or memory.about == mind.name or (memory.kind == "seed" and unsorted):
            continue
        least = FROM_VISITOR if memory.speaker == VISITOR else NEWSWORTHY
        fresh = memory.importance >= least and mind.now - memory.tick < 2 * DAY
        if memory.kind != "seed" and not fresh:
            continue
        told = sum(
            memory.story in stories for stories in state.shared.values()
        )  # news wears out with telling
        act = _telling(mind, "tell", listener, memory)
        if memory in aims:
            standing = listener != VISITOR and any(
                each.memory == memory.id for each in mind.intending("campaign")
            )
            yield memory.importance + 3 - 0.15 * told, replace(act, verb="canvass") if standing else act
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
                told = sum(grudge.memory in stories for stories in state.shared.values())
                if (
                    grudge.kind not in opinions.SECOND_HAND
                    and grudge.memory not in stale
                    and (behind := mind.stream.get(grudge.memory))
                    and not behind.secret
                ):
                    act = Act(
                        "complain", mind.name, listener, grudge.text, grudge.memory, grudge.memory, name
                    )
                    yield 7 - 3 * told, replace(act, slant=-1)


def _own_affair(mind: Mind, act: Act, memory: Memory) -> Act:
    if memory.text in mind.persona.wants:
        return replace(act, verb="wish")
    disliked = [name for name in memory.people if mind.warmth(name) < opinions.COLD]
    return replace(act, verb="complain", person=disliked[0], slant=-1) if disliked else act


def _follow_ups(mind: Mind, listener: str) -> Iterator[Topic]:
    """Something that the listener said, a while ago, that they wanted."""
    for memory in filter(None, map(mind.stream.get, mind.state.to_ask_after)):
        if memory.speaker == listener != VISITOR and memory.gist and mind.now - memory.tick > 8 * HOUR:
            yield 7, _telling(mind, "ask", listener, memory)


def _telling(mind: Mind, verb: str, listener: str, memory: Memory) -> Act:
    fact = redate(mind.language, memory.gist, memory.tick, mind.now)
    return Act(verb, mind.name, listener, fact, memory.story, memory.id, memory.about, slant=memory.slant)


def _all_over_town(mind: Mind) -> set[int | None]:
    """The stories that have reached them a second time."""
    return {memory.story for memory in mind.stream.memories if memory.kind == "heard" and not memory.gist}
