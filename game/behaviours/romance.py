"""Courtship.

Time together may strike a spark. Someone who is drawn to another flirts, and in the end declares their love.
Each is a move, which is requited or rejected. A welcome one leads to a meeting, and makes a rival jealous.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from game.base.words import has_question
from game.behaviours.gatherings import arranging
from game.behaviours.gatherings.attending import GOING, Attend
from game.behaviours.gatherings.invitations import INVITE, Bring, ProposeMeeting
from game.behaviours.gatherings.reading import gathering_in
from game.dialogue import replies
from game.dialogue.act import Act, Heard
from game.dialogue.calls import call_on
from game.dialogue.hooks import REPLIES, Decision
from game.dialogue.moves import Move
from game.dialogue.talk import Line
from game.dialogue.verb import Manner, Verb
from game.mind import opinions, ties
from game.mind.goals import Excuse
from game.mind.hooks import RECOLLECTS, TIME_TOGETHER, URGES, Urge
from game.mind.importance import amend
from game.mind.memory.record import Memory
from game.mind.opinions import DRAWN, IN_LOVE
from game.mind.reflection.thoughts import Deed
from game.mind.relationships import Feeling
from game.mind.resident import Mind
from game.world.events import VISITOR

AGE_GAP = 10  # years, within which two people may fall for each other unprompted
SPARKS = 0.2  # the share of such pairs in which one does
# The attraction from which they may flirt, ask the visitor out, and declare their love.
FLIRTING, ASKING_OUT, DECLARING = 0.15, 0.25, 0.75

SPARK = Feeling("spark", attraction=0.2, days=10)
CRUSH = Feeling("crush", attraction=0.7, days=0)
FLIRTED = Feeling("flirt", 0.03, attraction=0.15, days=4)
JEALOUSY = Feeling("jealousy", -0.3, days=5)


def objection(mind: Mind, who: str) -> Excuse | None:
    """Why there can be nothing between them, if there cannot."""
    if not ties.may_court(mind, who):
        return mind.excuse("unthinkable")
    if opinions.partner(mind) not in ("", who):
        return mind.excuse("taken")
    return mind.excuse("dislike") if mind.warmth(who) < 0 else None


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Advance(Move):
    readiness: float  # the leaning to welcome it from someone to whom they are indifferent
    if_welcome: Feeling

    def foregone(self, mind: Mind, speaker: str) -> Verb | None:
        return REJECT if objection(mind, speaker) else None

    def leaning(self, mind: Mind, speaker: str) -> float:
        return self.readiness + 0.3 * mind.warmth(speaker) + mind.attraction(speaker)

    def welcomed(self, mind: Mind, other: str, memory: Memory) -> None:
        opinions.feel(mind, other, self.if_welcome, memory.id)
        # The visitor cannot be relied on to name a day, so a yes to their question comes with one.
        asked_out = other == VISITOR and (has_question(memory.text) or mind.attraction(other) > ASKING_OUT)
        if asked_out and (date := arranging.arrange(mind, other)):
            replace(date, memory=memory.id, source=memory.source).take_on(mind)

    def witnessed(self, mind: Mind, act: Act, memory: Memory) -> None:
        for loved, rival in ((act.speaker, act.listener), (act.listener, act.speaker)):
            if mind.attraction(loved) >= DRAWN:
                opinions.feel(mind, rival, JEALOUSY, memory.id)


class Flirt(Advance):
    def reconsider(self, mind: Mind, text: str, is_certain: bool) -> Verb:
        """An advance that names a place and a time is an invitation."""
        return INVITE if gathering_in(mind, text, VISITOR) else self


class Confess(Advance):
    def answered(self, mind: Mind, heard: Heard) -> None:
        if heard.act.verb is REQUITE:
            opinions.feel(mind, heard.act.speaker, IN_LOVE, heard.memory.id)


class Requite(Verb):
    def respond(self, mind: Mind, heard: Heard) -> None:
        ProposeMeeting.towards(mind, heard.act.speaker, heard.memory.id).take_on(mind)


REQUITE = Requite("requite", feeling=Feeling("requite", 0.1, attraction=0.15), weight=7, leads_on=True)
REJECT = Verb("reject", feeling=Feeling("reject", -0.1, attraction=-0.35, days=10), weight=7, final=True)
_ADVANCE: dict[str, Any] = {
    "answer": REQUITE,
    "otherwise": REJECT,
    "manner": Manner.COURTING,
    "friendly": True,
}
FLIRT = Flirt("flirt", readiness=0.1, if_welcome=FLIRTED, weight=6, **_ADVANCE)
CONFESS = Confess("confess", readiness=-0.2, if_welcome=IN_LOVE, weight=9, **_ADVANCE)


class Love(Deed):
    """A thought of declaring their love."""

    def want(self, mind: Mind, thought: Memory, person: str) -> None:
        if not objection(mind, person):
            super().want(mind, thought, person)

    def think(self, mind: Mind, thought: Memory, person: str) -> None:
        if ties.may_court(mind, person):
            super().think(mind, thought, person)
        else:
            amend(mind, thought, secret=True, gist="")

    def before_starting(self, mind: Mind, thought: Memory, person: str) -> None:
        if mind.attraction(person) < DRAWN:
            opinions.feel(mind, person, CRUSH, thought.id)


LOVE = Love("confess", goal=lambda mind, who, thought: call_on(mind, CONFESS, who, thought))


@RECOLLECTS.add
def nurse_a_crush(mind: Mind, memory: Memory) -> None:
    """A secret in their file may be that they are in love."""
    for name in (
        memory.people[:1] if memory.secret and mind.language.mentions("words.smitten", memory.text) else ()
    ):
        if mind.attraction(name) < DRAWN and not objection(mind, name):
            opinions.feel(mind, name, CRUSH, memory.id)


@TIME_TOGETHER.add
def warm_to(mind: Mind, who: str) -> None:
    """Whether there is a spark is fixed for each pair by the seed."""
    if who == VISITOR or who not in mind.bonds or mind.chance(f"spark {who}", 0) >= SPARKS:
        return
    other = mind.commons.cast[who]
    close_in_age = mind.persona.age and other.age and abs(mind.persona.age - other.age) <= AGE_GAP
    attached = opinions.partner(mind) or ties.tied(mind, other, "partners")
    if close_in_age and not attached and not objection(mind, who):
        opinions.feel(mind, who, SPARK)


@URGES.add
def feel_drawn(mind: Mind, who: str) -> Iterator[Urge]:
    attraction = mind.attraction(who)
    if (
        attraction > FLIRTING
        and opinions.is_friendly(mind, who)
        and opinions.partner(mind) != who
        and not objection(mind, who)
    ):
        verb, keenness = (
            (CONFESS, 0.8 * attraction) if attraction > DECLARING else (FLIRT, 0.3 + 0.4 * attraction)
        )
        yield Urge(keenness, call_on(mind, verb, who, opinions.chief_memory(mind, who)))


@GOING.add
def bring_someone(mind: Mind, gathering: Attend) -> None:
    others = (name for name in mind.bonds if name not in (gathering.host, gathering.asker, VISITOR))
    dearest = max(others, key=mind.attraction, default="")
    if mind.attraction(dearest) >= DRAWN and mind.warmth(dearest) > 0:
        goal = Bring.towards(mind, dearest, gathering.memory, end=gathering.start)
        replace(goal, story=gathering.story, source=gathering.event).take_on(mind)


@REPLIES.add
def say_why_not(mind: Mind, line: Line) -> Decision | None:
    excuse = objection(mind, VISITOR) if line.answer is REJECT else None
    return replies.refusing(mind, line, excuse) if excuse else None
