"""Passing things on: one's own affairs and grudges, and what one has seen or been told."""

from collections.abc import Iterator
from dataclasses import replace

from game.base.plugins import Hook
from game.behaviours.quarrels import BACKBITING
from game.dialogue import requests
from game.dialogue.act import Act, Claim
from game.dialogue.hooks import SPEAKS, TOPICS, Topic
from game.dialogue.talk import Line, Talk
from game.dialogue.verb import Verb
from game.dialogue.verbs import REMARK, TELL
from game.mind import opinions, privacy
from game.mind.goals import COLD
from game.mind.memory.record import Memory
from game.mind.resident import Mind
from game.world.clock import DAY
from game.world.events import VISITOR, Said

NEWSWORTHY = 5.0  # the least importance of what is passed on
FROM_VISITOR = 2.5  # from a newcomer, anything but routine is news
FRESH = 3 * DAY  # since a story began, after which it is no news
# Keenness is a memory's importance, with these added, less one for each day and each time that it was told.
AIM, NEWS = 3, 1.5
OWN_AFFAIR = 2  # the most for something of their own past, which they would rather be reminded of
GRUDGE = 6.5

# The verb with which they tell a listener what is most on their mind, if it is not `tell`.
PITCH = Hook[[Mind, Memory, str], Verb | None]()


class Gossip(Verb):
    def wording(self, mind: Mind, act: Act) -> str:
        return "first_hand" if act.claim.teller in mind.commons.named_in(act.claim.fact) else self.name

    def answer_to(self, mind: Mind, talk: Talk, line: Line) -> Act:
        civil = mind.warmth(line.act.speaker) >= COLD
        return line.act.answered_with(KNEW if civil and requests.knew_already(mind, line) else REMARK)


KNEW = Verb("knew")
GOSSIP = Gossip("gossip", news=True, answer=REMARK, weight=5)
REVISIT = Verb("revisit", news=True, answer=REMARK)  # to someone who was there too
COMPLAIN = Verb("complain", news=True, answer=REMARK, weight=5)


@TOPICS.add
def tellable(mind: Mind, listener: str) -> Iterator[Topic]:
    """What the listener has not heard, as far as they know, and is not the subject of."""
    aims, wants, stale, old = mind.aims, mind.wants, _stale(mind, listener), mind.stream.heard_twice()
    unsorted = privacy.Private.is_asked_by(mind)  # any of their own memories may yet prove a secret
    for memory in mind.stream.memories:
        if (
            not (memory.gist and memory.story)
            or memory.secret
            or memory.story in stale
            or listener in memory.people
        ):
            continue
        if (
            memory.doubted
            or memory.about == mind.name
            or (unsorted if memory.kind == "seed" else _is_dull(mind, memory))
        ):
            continue
        act = Act(TELL, mind.name, listener, Claim.recalled(mind, memory))
        if memory.text in wants or mind.relationships.has_said(listener, act.claim.fact):
            continue
        told = len(mind.relationships.hearers(memory.story))
        keenness = memory.importance + NEWS - told - mind.commons.age_of(memory.story) / DAY
        if memory in aims:
            verb = PITCH.first(mind, memory, listener) or TELL
            yield Topic(memory.importance + AIM - 0.15 * told, replace(act, verb=verb))
        elif memory.kind == "heard":
            # People gossip with those whom they know, about those whom they know.
            if memory.story not in old and all(each in mind.bonds for each in (listener, *memory.people)):
                yield Topic(keenness, replace(act, verb=GOSSIP).with_claim(teller=memory.speaker))
        elif memory.kind != "seed":
            yield Topic(
                keenness,
                replace(act, verb=REVISIT)
                if listener in mind.sightings.shared.get(memory.story, ())
                else act,
            )
        elif told < OWN_AFFAIR and (not memory.people or listener in mind.bonds):
            yield Topic(OWN_AFFAIR - told, _own_affair(mind, act, memory))


@TOPICS.add
def complaints(mind: Mind, listener: str) -> Iterator[Topic]:
    """To someone whom they like, of the worst thing that someone whom they dislike has done to them."""
    disliked = [name for name in mind.bonds if mind.warmth(name) < 0] if mind.warmth(listener) > 0 else []
    for name in disliked:
        for grudge in opinions.sayable(opinions.grudges(mind, name)[:1]):
            behind = mind.stream.get(grudge.memory)
            stale = mind.now - grudge.tick >= FRESH or mind.relationships.has_said(listener, grudge.text)
            if behind and not (
                stale or behind.secret or grudge.second_hand or behind.id in _stale(mind, listener)
            ):
                claim = Claim(grudge.text, name, -1, behind.id, behind.id)
                told = len(mind.relationships.hearers(behind.id))
                yield Topic(GRUDGE - 3 * told, Act(COMPLAIN, mind.name, listener, claim))


@SPEAKS.add
def note_backbiting(mind: Mind, act: Act, line: Said, deed: int | None) -> None:
    if act.verb.news and act.claim.slant < 0:
        opinions.feel(mind, act.claim.person, BACKBITING, deed)


def _stale(mind: Mind, listener: str) -> set[int | None]:
    carried = (goal.story for goal in mind.agenda.goals if goal.carries_story)
    return {*mind.relationships.told.get(listener, ()), *carried}


def _is_dull(mind: Mind, memory: Memory) -> bool:
    least = FROM_VISITOR if memory.speaker == VISITOR else NEWSWORTHY
    return memory.importance < least or mind.commons.age_of(memory.story or memory.id) >= FRESH


def _own_affair(mind: Mind, act: Act, memory: Memory) -> Act:
    disliked = [name for name in memory.people if mind.warmth(name) < COLD]
    return replace(act, verb=COMPLAIN).with_claim(person=disliked[0], slant=-1) if disliked else act
