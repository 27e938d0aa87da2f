"""Insults, rows and apologies. A feud that goes on hardens into not speaking, until one makes peace."""

from collections.abc import Iterator
from dataclasses import field, replace

from game.behaviours.messages import RELAY
from game.dialogue.act import Act, Claim
from game.dialogue.calls import CallOn, call_on
from game.dialogue.hooks import RESPONSES, TOPICS, Topic
from game.dialogue.moves import Move
from game.dialogue.talk import Line, Talk
from game.dialogue.verb import Manner, Verb
from game.dialogue.verbs import DENY, INTRODUCE
from game.mind import choices, opinions, standings
from game.mind.goals import Goal
from game.mind.hooks import URGES, Urge
from game.mind.memory.record import Memory
from game.mind.opinions import GUILT
from game.mind.planning.engagements import Avoid
from game.mind.reflection.thoughts import Deed
from game.mind.relationships import Feeling
from game.mind.resident import Mind
from game.mind.standings import ESTRANGED, FRIENDS
from game.mind.state import State
from game.sim.hooks import on
from game.sim.simulation import Simulation
from game.world.clock import DAY, Tick
from game.world.events import VISITOR, Said

# The liking below which they may insult someone, and keep away from them. Each has its share as keenness.
INSULTING, SHUNNING = -0.3, -0.6
SCORN, AVERSION = 0.5, 0.45
GRIEVANCE, REMORSE = 0.5, 0.55  # the keenness to have something out, and to apologise
GO_BETWEEN = 10  # the keenness to have an apology carried, once they have failed to make it themselves
ROWS = 2  # after which two who have come to dislike each other stop speaking
LULL = 8 * DAY  # after a row, before they would start another, or think of making peace
ROUGH, SCORNFUL = 0.05, 3  # the temper from which they may sneer, and the odds that each unit more adds
BELITTLING = 13  # the keenness to do so then
FORGIVEN = 0.6  # the share of a grudge that a first apology lifts

SAW_INSULT = Feeling("witness", -0.2, -0.05, days=4, second_hand=True)
BACKBITING = Feeling("backbiting", 0.02, days=4, is_private=True)  # like guilt, it is there to own up to
PEACE = Feeling("peace", 0.35, 0.2, days=0)
APOLOGISED = Feeling("apologise", days=4)  # its liking depends on the grudge
SNAPPED = Feeling("retort", -0.25, -0.05, days=4)
SNEERED_AT = Feeling("sneer", -0.25, -0.05, days=4)
DEFIED = Feeling("defy", -0.2, -0.1, days=4)


class Rows(State):
    name = "rows"
    ticks: dict[str, list[Tick]] = field(default_factory=dict)  # with each person, since they last made up


class Wrong(Verb):
    """Whoever says it has it on their conscience."""

    def spoken(self, mind: Mind, act: Act, line: Said, deed: int | None) -> None:
        opinions.feel(mind, act.listener, GUILT, deed)


class Insult(Move, Wrong):
    def leaning(self, mind: Mind, speaker: str) -> float:
        """Most let it go, and more so with someone whom they like."""
        return -0.3 - 0.3 * mind.warmth(speaker)

    def witnessed(self, mind: Mind, act: Act, memory: Memory) -> None:
        if mind.warmth(act.listener) >= 0:
            opinions.feel(mind, act.speaker, SAW_INSULT, memory.id)


class Confront(Move):
    def foregone(self, mind: Mind, speaker: str) -> Verb | None:
        guilty = speaker in mind.bonds and mind.bonds[speaker].of(GUILT, BACKBITING)
        return None if guilty else DENY


class Apologise(Move):
    def wording(self, mind: Mind, act: Act) -> str:
        """Someone who was wronged, and has done no wrong, offers peace and owns up to nothing."""
        bond = mind.bonds.get(act.listener)
        is_blameless = bond and not bond.of(*self.admits) and opinions.grudges(mind, act.listener)
        return "peace" if is_blameless and act.intention else self.name

    def spoken(self, mind: Mind, act: Act, line: Said, deed: int | None) -> None:
        clear_conscience(mind, act.listener)

    def foregone(self, mind: Mind, speaker: str) -> Verb | None:
        return None if opinions.grudges(mind, speaker) or mind.warmth(speaker) < 0 else FORGIVE

    def leaning(self, mind: Mind, speaker: str) -> float:
        """By what they were to each other before."""
        return 0.3 * mind.bonds[speaker].tie.liking if speaker in mind.bonds else 0

    def welcomed(self, mind: Mind, other: str, memory: Memory) -> None:
        if grudges := opinions.grudges(mind, other):
            hurt = sum(each.liking * each.left(mind.now) for each in grudges)
            opinions.feel(mind, other, replace(APOLOGISED, liking=-FORGIVEN * hurt), memory.id)


class Snap(Verb):
    """An angry last word, after which there is no saying anything friendly."""

    def overtakes(self, goal: Goal) -> bool:
        return super().overtakes(goal) or (isinstance(goal, CallOn) and goal.says.friendly)


_HAD_OUT = ("insult", "confront")
_MADE_UP = (*_HAD_OUT, "apologise", Avoid.name)
RETORT = Snap("retort", feeling=SNAPPED, settles=_HAD_OUT, weight=6, final=True)
BRISTLE = Snap("bristle", final=True)
DEFY = Wrong("defy", feeling=DEFIED, settles=("apologise",), weight=6, final=True)
FORGIVE = Verb("forgive", feeling=Feeling("forgive", 0.15, 0.05), settles=_MADE_UP, weight=6)
REBUFF = Verb("rebuff", feeling=Feeling("rebuff", -0.1, days=3), settles=_HAD_OUT, weight=6, final=True)
APOLOGISE = Apologise(
    "apologise", answer=FORGIVE, otherwise=REBUFF, settles=_MADE_UP, weight=6, admits=(GUILT, BACKBITING)
)
CONFRONT = Confront(
    "confront", answer=APOLOGISE, otherwise=DEFY, weight=7, manner=Manner.ANGRY, disputes=True
)
INSULT = Insult(
    "insult",
    answer=RETORT,
    otherwise=BRISTLE,
    feeling=Feeling("insult", -0.45, -0.15, -0.2, days=4),
    weight=7,
    manner=Manner.ANGRY,
    often_reported=True,
)
STUNG = Verb("stung", final=True)
SNEER = Wrong("sneer", answer=STUNG, feeling=SNEERED_AT, weight=6)
_BAD_ENDS = (RETORT, BRISTLE, DEFY, REBUFF)


def confronting(mind: Mind, who: str, memory: int | None, charge: str = "plain") -> Goal:
    """`charge` is a key under [charges]."""
    return call_on(mind, CONFRONT, who, memory, mind.language["charges"][charge])


RESOLVE_TO_CONFRONT = Deed("confront", goal=confronting)
RESOLVE_TO_APOLOGISE = Deed(
    "apologise", goal=lambda mind, who, thought: call_on(mind, APOLOGISE, who, thought)
)
RESOLVE_TO_AVOID = Deed("avoid", goal=Avoid.towards)


def clear_conscience(mind: Mind, who: str) -> None:
    if bond := mind.bonds.get(who):
        bond.reasons = [each for each in bond.reasons if each not in bond.of(GUILT, BACKBITING)]


@URGES.add
def feel_sorry_or_sore(mind: Mind, who: str) -> Iterator[Urge]:
    bond, liking, grudges = mind.bonds[who], mind.warmth(who), opinions.grudges(mind, who)
    is_raw = any(mind.now - tick < LULL for tick in mind.state(Rows).ticks.get(who, ()))
    if bond.standing == ESTRANGED.name:
        if not is_raw:
            keenness = 0.2 + choices.temper(mind, APOLOGISE.name)
            yield Urge(keenness, call_on(mind, APOLOGISE, who, opinions.chief_memory(mind, who)), is_big=True)
        return
    for wrong in bond.of(GUILT)[-1:]:
        yield Urge(REMORSE + 0.4 * bond.tie.liking, call_on(mind, APOLOGISE, who, wrong.memory))
    had_out = max((each.tick for each in bond.of(APOLOGISED, DEFIED, SNAPPED)), default=0)
    charges = (each.kind for each in grudges if each.tick > had_out and each.kind in mind.language["charges"])
    if charge := next(charges, ""):
        yield Urge(GRIEVANCE, confronting(mind, who, grudges[0].memory, charge))
    if (
        liking < INSULTING
        and not is_raw
        and (bond.tie.liking < 0 or not all(each.second_hand for each in grudges))
    ):
        yield Urge(-SCORN * liking, call_on(mind, INSULT, who, opinions.chief_memory(mind, who)), is_big=True)
    if liking < SHUNNING:
        yield Urge(-AVERSION * liking, Avoid.towards(mind, who, opinions.chief_memory(mind, who)))


@on(Said)
def harden_or_heal(sim: Simulation, line: Said) -> None:
    """A talk that ends in anger is a row for both."""
    if line.verb not in (*(each.name for each in _BAD_ENDS), FORGIVE.name):
        return
    mind, sides = sim.minds[line.who], standings.sides(sim.minds, line)
    standing = standings.standing(mind, line.listener)
    if line.verb == FORGIVE.name:
        for side, other in sides:
            if len(side.state(Rows).ticks.pop(other, ())) >= ROWS:
                opinions.feel(side, other, PEACE)
        if standing == ESTRANGED.name:
            standings.change(sim.minds, line, None)
        return
    for side, other in sides:
        side.state(Rows).ticks.setdefault(other, []).append(sim.tick)
    hardens = len(mind.state(Rows).ticks[line.listener]) >= ROWS and mind.warmth(line.listener) < INSULTING
    if hardens and line.listener != VISITOR and standing in ("", FRIENDS.name):
        standings.change(sim.minds, line, ESTRANGED)


@RESPONSES.add
def belittle(mind: Mind, talk: Talk, line: Line) -> Iterator[Topic]:
    """Someone with a rough tongue may sneer at what another tells of themselves unasked."""
    verb, claim = line.act.verb, line.act.claim
    is_own = verb.news and claim.story and not (claim.teller or claim.slant or verb.announces)
    is_spared = verb.manner is Manner.HUSHED or mind.warmth(line.act.speaker) >= opinions.DEAR
    has_asked = set(talk.verbs_of(mind.name)) - {INTRODUCE}
    odds = SCORNFUL * (choices.temper(mind, SNEER.name) - ROUGH) if is_own else 0
    if mind.chance("sneer") < odds and not (is_spared or has_asked or opinions.fresh_wrongs(mind)):
        yield Topic(BELITTLING, line.act.answered_with(SNEER))


@TOPICS.add
def find_a_go_between(mind: Mind, listener: str) -> Iterator[Topic]:
    for call in mind.agenda.open(CallOn):
        stuck = (
            call.says is APOLOGISE
            and call.tried
            and call.memory
            and not mind.relationships.hearers(call.memory)
        )
        if stuck and listener != call.to and mind.warmth(listener) > 0:
            sorry = Claim(mind.language["acts.sorry"], call.to, story=call.memory, memory=call.memory)
            yield Topic(GO_BETWEEN, Act(RELAY, mind.name, listener, sorry))
