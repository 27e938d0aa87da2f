"""Courtship.

Time together may strike a spark. Someone who is drawn to another flirts, and in the end declares their love.
Each is a move, which is requited or rejected. A welcome one leads to a meeting, and makes a rival jealous.
A declaration that is returned makes two a couple, until one of them is unhappy enough to leave.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from game.base.words import has_question
from game.behaviours.gatherings import arranging
from game.behaviours.gatherings.attending import DATE, GOING, Attend
from game.behaviours.gatherings.invitations import INVITE, Bring, ProposeMeeting
from game.behaviours.gatherings.reading import gathering_in
from game.dialogue import replies
from game.dialogue.act import Act, Heard
from game.dialogue.calls import call_on
from game.dialogue.hooks import REPLIES, Decision
from game.dialogue.moves import Move
from game.dialogue.talk import Line
from game.dialogue.verb import Manner, Verb
from game.mind import opinions, standings, ties
from game.mind.goals import Excuse
from game.mind.hooks import RECOLLECTS, TIME_TOGETHER, URGES, Urge
from game.mind.importance import amend
from game.mind.memory.record import Memory
from game.mind.opinions import DRAWN
from game.mind.reflection.thoughts import Deed
from game.mind.relationships import Feeling
from game.mind.resident import Mind
from game.mind.standings import COUPLE, ESTRANGED, PARTED
from game.sim.hooks import on
from game.sim.simulation import Simulation
from game.world.events import VISITOR, Said

AGE_GAP = 10  # years, within which two people may fall for each other unprompted
SPARKS = 0.2  # the share of such pairs in which one does
# The attraction from which they may flirt, ask the visitor out, and declare their love.
FLIRTING, ASKING_OUT, DECLARING = 0.15, 0.25, 0.5
DATES = 2  # that two have to have had before either thinks of declaring it
UNHAPPY = 0.3  # the liking for a partner below which they think of leaving

SPARK = Feeling("spark", attraction=0.2, days=10)
CRUSH = Feeling("crush", attraction=0.7, days=0)
FLIRTED = Feeling("flirt", 0.03, attraction=0.15, days=4)
IN_LOVE = Feeling("confess", 0.2, 0.2, 0.6, days=20)
REJECTED = Feeling("reject", -0.1, attraction=-0.35, days=10, is_private=True)
JEALOUSY = Feeling("jealousy", -0.3, days=5, is_private=True)


def objection(mind: Mind, who: str) -> Excuse | None:
    """Why there can be nothing between them, if there cannot."""
    if not ties.may_court(mind, who):
        return mind.excuse("unthinkable")
    if standings.partner(mind) not in ("", who):
        return mind.excuse("taken")
    has_ended = standings.standing(mind, who) in (PARTED.name, ESTRANGED.name)
    return mind.excuse("dislike") if has_ended or mind.warmth(who) < 0 else None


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


class Requite(Verb):
    def respond(self, mind: Mind, heard: Heard) -> None:
        ProposeMeeting.towards(mind, heard.act.speaker, heard.memory.id).take_on(mind)


REQUITE = Requite("requite", feeling=Feeling("requite", 0.1, attraction=0.15), weight=7, leads_on=True)
REJECT = Verb("reject", feeling=REJECTED, weight=7, final=True)
_ADVANCE: dict[str, Any] = {
    "answer": REQUITE,
    "otherwise": REJECT,
    "admits": (SPARK, CRUSH, FLIRTED, IN_LOVE, DATE, opinions.FONDNESS),
    "manner": Manner.COURTING,
    "friendly": True,
}
FLIRT = Flirt("flirt", readiness=0.1, if_welcome=FLIRTED, weight=6, **_ADVANCE)
CONFESS = Advance("confess", readiness=-0.2, if_welcome=IN_LOVE, weight=9, **_ADVANCE)

LEAVE = Verb("leave", feeling=Feeling("leave", -0.4, -0.3, days=10), weight=9, final=True)


class Love(Deed):
    """A thought of declaring their love."""

    def want(self, mind: Mind, thought: Memory, person: str) -> None:
        if _is_ready_to_declare(mind, person) and not objection(mind, person):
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
    attached = standings.partner(mind) or ties.tied(mind, other, "partners")
    is_smitten = any(mind.attraction(name) > FLIRTING for name in mind.bonds if name != who)
    if close_in_age and not (attached or is_smitten) and not objection(mind, who):
        opinions.feel(mind, who, SPARK)


@URGES.add
def feel_drawn(mind: Mind, who: str) -> Iterator[Urge]:
    attraction, memory = mind.attraction(who), opinions.chief_memory(mind, who)
    if standings.standing(mind, who) == COUPLE.name:
        if mind.warmth(who) < UNHAPPY and opinions.grudges(mind, who):
            yield Urge(0.6 - mind.warmth(who), call_on(mind, LEAVE, who, memory), is_big=True)
    elif attraction > FLIRTING and opinions.is_friendly(mind, who) and not objection(mind, who):
        if attraction > DECLARING and _is_ready_to_declare(mind, who):
            yield Urge(0.3 + 0.5 * attraction, call_on(mind, CONFESS, who, memory), is_big=True)
        elif not mind.bonds[who].of(REJECTED):
            yield Urge(0.3 + 0.4 * attraction, call_on(mind, FLIRT, who, memory))


def _is_ready_to_declare(mind: Mind, who: str) -> bool:
    bond = mind.bonds.get(who)
    return bool(bond and len(bond.of(DATE)) >= DATES and standings.standing(mind, who) != COUPLE.name)


@on(Said)
def pair_or_part(sim: Simulation, line: Said) -> None:
    """A declaration that is returned makes a couple only if neither has a partner."""
    if line.verb == LEAVE.name:
        standings.change(sim.minds, line, PARTED)
    elif line.verb == REQUITE.name and (talk := sim.talks.numbered(line.talk)):
        declared = talk.verbs_of(line.listener)[-1:] == [CONFESS]
        if declared and not any(standings.partner(mind) for mind, _ in standings.sides(sim.minds, line)):
            if suitor := sim.minds.get(line.listener):
                opinions.feel(suitor, line.who, IN_LOVE)
            standings.change(sim.minds, line, COUPLE)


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
