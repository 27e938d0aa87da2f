"""What residents resolve to say to each other, how it is answered, and what saying it does to the speaker."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import Any

from game.base.words import has_question
from game.llm.question import Question
from game.mind.memory.importance import remember
from game.mind.memory.record import Memory
from game.mind.planning import intentions
from game.mind.resident import Mind
from game.mind.social import gatherings, opinions, romance
from game.mind.social.acts import Act
from game.mind.social.choices import Dilemma
from game.mind.social.verbs import CALLS, VERBS
from game.mind.state import Intention
from game.world.clock import DAY, HOUR
from game.world.events import VISITOR, Event

KEEN = 0.3  # the least keenness for which a move is weighed
AT_ONCE = 2  # calls to make, after which they think up no more
PATIENCE = 2 * DAY  # for which they try to find someone
MINUTES = 5  # that making up their mind takes
_FRIENDLY = ("praise", "flirt", "confess", "invite", "bring", "confide")
_HOSTILE = ("insult", "confront", "avoid")
# The resolves that there is no more point in, once they have said something to that person.
_OUTDATED = {
    "rebuff": _HOSTILE[:2],
    "retort": (*_HOSTILE[:2], *_FRIENDLY),
    "bristle": _FRIENDLY,
    **dict.fromkeys(("apologise", "forgive"), (*_HOSTILE, "apologise")),
    "defy": ("apologise",),
    "accept": ("invite",),
    "confirm": ("bring",),
}
Move = tuple[float, str, int | None]  # how keen they are, the verb, and the memory behind it


def call(mind: Mind, verb: str, to: str, memory: int | None = None, fact: str = "") -> Intention:
    behind = mind.stream.get(memory)
    text = mind.language.text(f"intentions.{verb}", name=mind.first_name_of(to))
    story, source = (behind.story, behind.source) if behind else (None, None)
    return Intention(
        verb, text, to, end=mind.now + PATIENCE, fact=fact, story=story, memory=memory, source=source
    )


def weigh(mind: Mind, move: Intention, leaning: float, other: str = "", **about: Any) -> None:
    """`other` is whom the choice is really about, if that is not the one whom they would go to."""
    if move.to in mind.state.bonds and not _has_tried(mind, move.verb, move.to):
        other = other or move.to
        names = {"name": mind.first_name_of(move.to), "other": mind.first_name_of(other)}
        deed = mind.language["dilemmas.own"].get(move.verb, "").format(**names) or move.text
        RESOLVE.put(mind, move.verb, other, deed, leaning, MINUTES, move=asdict(move), **about)


def most_on_mind(mind: Mind) -> str:
    """The one towards whom they are keenest to do something."""
    keenness = {who: best[0] for who in mind.state.bonds if (best := _best(mind, who))}
    return max(keenness, key=keenness.__getitem__, default="")


def think_of(mind: Mind, who: str, insight: int | None = None, other_than: str = "") -> None:
    """On reflection, they may resolve to do something about someone."""
    if len(mind.intending(*CALLS)) < AT_ONCE and (best := _best(mind, who, other_than)):
        keenness, verb, memory = best
        move = call(mind, verb, who, memory, charge(mind, who) if verb == "confront" else "")
        if verb != "confide":  # whose memory is the secret itself
            move.memory = insight or memory
        weigh(mind, move, keenness - 0.4, insight=insight, first=not other_than)


def _best(mind: Mind, who: str, other_than: str = "") -> Move | None:
    lately = any(mind.now - each.tick < DAY / 2 for each in opinions.on_their_mind(mind, who) if each.days)
    whims = (
        (keenness + 0.2 * mind.chance(f"{verb} {who}", mind.now // DAY) + 0.15 * lately, verb, memory)
        for keenness, verb, memory in _open_moves(mind, who)
        if verb != other_than and not _has_tried(mind, verb, who)
    )
    return max((move for move in whims if move[0] >= KEEN), key=lambda move: move[0], default=None)


def _open_moves(mind: Mind, who: str) -> Iterator[Move]:
    if (bond := mind.state.bonds.get(who)) is None:
        return
    liking, attraction = mind.warmth(who), mind.attraction(who)
    memory = next((each.memory for each in opinions.on_their_mind(mind, who)), None)
    for wrong in bond.of("guilt")[-1:]:
        yield 0.55 + 0.4 * bond.reasons[0].liking, "apologise", wrong.memory
    if charge(mind, who):
        yield 0.5, "confront", opinions.grudges(mind, who)[0].memory
    personal = any(each.kind not in opinions.SECOND_HAND for each in opinions.grudges(mind, who))
    if liking < -0.3 and (personal or bond.reasons[0].liking < 0):
        yield -0.5 * liking, "insult", memory
    if liking < -0.6:
        yield -0.45 * liking, "avoid", memory
    if liking < 0.2 or opinions.grudges(mind, who):
        return
    for kindness in bond.of("rescue", "favour", "credit", "give", "support", "fondness")[-1:]:
        yield 0.3 * kindness.left(mind.now), "praise", kindness.memory
    if attraction > 0.15 and romance.partner(mind) != who and not romance.objection(mind, who):
        yield (
            (0.8 * attraction, "confess", memory)
            if attraction > 0.75
            else (0.3 + 0.4 * attraction, "flirt", memory)
        )
    if liking > 0.45 and who != VISITOR:
        yield 0.3 * liking + 0.15 * attraction, "invite", memory
    if mind.trust(who) > 0.4 and (secret := untold_secret(mind, who)):
        yield 0.15 + 0.3 * mind.trust(who), "confide", secret.id


def _has_tried(mind: Mind, verb: str, who: str) -> bool:
    """Intentions are kept for a few days after they end, so nobody does the same thing every day."""
    return any((each.verb, each.to) == (verb, who) for each in mind.state.intentions)


def charge(mind: Mind, who: str) -> str:
    """What they hold against someone and have not had out with them, as they would put it to their face."""
    had_out = max((each.tick for each in mind.state.bonds[who].of("apologise", "defy", "retort")), default=0)
    for grudge in opinions.grudges(mind, who):
        if grudge.tick > had_out and grudge.kind in mind.language["charges"]:
            return str(mind.language["charges"][grudge.kind])
    return ""


def untold_secret(mind: Mind, who: str) -> Memory | None:
    own = (each for each in mind.stream.memories if each.secret and each.kind == "seed" and each.gist)
    told = mind.state.shared.get(who, ())
    return next((each for each in own if who not in each.people and each.story not in told), None)


def respond(mind: Mind, act: Act, memory: Memory) -> None:
    """To a verb that leaves them a choice. What they decide is settled before anything is said."""
    verb, who, liking = VERBS[act.verb], act.who, mind.warmth(act.who)
    bond = mind.state.bonds.get(who)
    if verb.manner == "courting" and romance.objection(mind, who):
        mind.answer_with(verb.otherwise, memory.source)
    elif act.verb == "apologise" and not opinions.grudges(mind, who) and liking >= 0:
        mind.answer_with(verb.answer, memory.source)
    elif act.verb == "confront" and not (bond and bond.of("guilt", "backbiting")):
        mind.answer_with("deny", memory.source)
    elif act.verb == "canvass" and act.person and who == VISITOR:  # on someone's behalf
        if act.person not in mind.state.bonds:
            opinions.know(mind, act.person, mind.language["people.heard_of"])
        deed = mind.language.text("dilemmas.canvass", name=mind.first_name_of(act.person))
        leaning = 0.5 * (mind.warmth(act.person) + mind.trust(who)) - _loyalty(mind, act.person)
        RESPOND.put(
            mind, act.verb, act.person, deed, leaning, urgent=True, other=act.person, memory=memory.id
        )
    else:
        leaning = {
            "insult": -0.3 - 0.3 * liking,
            "apologise": 0.3 * (bond.reasons[0].liking if bond else 0),
            "flirt": 0.1 + 0.3 * liking + mind.attraction(who),
            "confess": -0.2 + 0.3 * liking + mind.attraction(who),
            "canvass": 0.5 * liking - _loyalty(mind, who),
        }.get(act.verb, 0.5 * liking)
        deed = mind.language.text(f"dilemmas.{act.verb}", name=mind.first_name_of(who))
        RESPOND.put(mind, act.verb, who, deed, leaning, urgent=who == VISITOR, other=who, memory=memory.id)


def _loyalty(mind: Mind, candidate: str) -> float:
    """How much better they like some other candidate. Left to itself, a model promises every vote."""
    rivals = (1 if name == mind.name else mind.warmth(name) for name in mind.commons.candidates)
    return max(0, max(rivals, default=0) - mind.warmth(candidate))


def after_speaking(mind: Mind, event: Event) -> None:
    """They have just said it."""
    act, world = Act.of(event), mind.world
    if act.verb == "invite" and act.end and act.listener in world.bodies:
        world.admit(mind.name, act.listener, act.venue, act.end + HOUR)
    if (
        act.listener == VISITOR
        and act.verb == "invite"
        and (meeting := gatherings.told_in(act))
        and not act.public
    ):
        intentions.take_on(mind, replace(meeting, to=VISITOR, source=event.id))  # they will be there, in hope
    deed, memory = mind.language["deeds"].get(act.verb, ""), None
    if deed:
        text = deed.format(name=mind.name_of(act.listener), person=mind.name_of(act.person or act.listener))
        people = (act.listener,) * (act.listener in mind.state.bonds)
        memory = remember(mind, "observation", text, 6, "", source=event.id, people=people).id
    if act.verb in ("insult", "defy"):
        opinions.feel(mind, act.listener, "guilt", memory)
    elif act.verb == "betray" or (act.slant < 0 and VERBS[act.verb].news):
        opinions.feel(mind, act.person, "backbiting", memory)
    elif act.verb == "apologise":
        make_amends(mind, act.listener)
    for intention in mind.intending(*CALLS, "avoid"):
        if intention.event == act.intention:
            intentions.end(mind, intention, "done")
        elif intention.to == act.listener and intention.verb in _OUTDATED.get(act.verb, ()):
            intentions.end(mind, intention, "dropped", mind.language["reasons.overtaken"])


def make_amends(mind: Mind, who: str) -> None:
    """Their apology has been made, so their conscience is clear."""
    if bond := mind.state.bonds.get(who):
        bond.reasons = [each for each in bond.reasons if each not in bond.of("guilt", "backbiting")]


class Resolve(Dilemma):
    name = "resolve"

    def holds(self, mind: Mind, question: Question) -> bool:
        move = Intention(**question.about["move"])
        standing = move.memory is None or mind.stream.get(move.memory) is not None
        return standing and not _has_tried(mind, move.verb, move.to)

    def use(self, mind: Mind, question: Question, answer: bool) -> None:
        move = Intention(**question.about["move"])
        if answer:
            intentions.take_on(mind, move)
        elif question.about.get("first"):  # someone too shy to flirt may still ask to meet
            think_of(mind, move.to, question.about["insight"], move.verb)


class Respond(Dilemma):
    name = "respond"

    def holds(self, mind: Mind, question: Question) -> bool:
        return mind.stream.get(question.about["memory"]) is not None

    def use(self, mind: Mind, question: Question, answer: bool) -> None:
        verb, who = VERBS[question.about["verb"]], question.about["other"]
        memory = mind.stream.get(question.about["memory"])
        assert memory
        mind.answer_with(verb.answer if answer else verb.otherwise, memory.source)
        if answer and verb.name in ("apologise", "flirt", "confess"):  # which count only if they are welcome
            opinions.feel(mind, who, verb.name, memory.id)
        elif answer and verb.name == "canvass":
            opinions.feel(mind, who, "pledge", memory.id)
        # The visitor cannot be relied on to name a day, so a yes to their question comes with one.
        asked_out = who == VISITOR and (has_question(memory.text) or mind.attraction(who) > 0.25)
        if answer and verb.manner == "courting" and asked_out and (date := gatherings.arrange(mind, who)):
            date.memory, date.source = memory.id, memory.source
            intentions.take_on(mind, date)


RESOLVE = Resolve()
RESPOND = Respond()
