"""Who stops to talk to whom, and holding the speakers while they take turns."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.dialogue import calls, conversation, greetings, replies, topics, understanding, wording
from game.dialogue.talk import Talk, talk_of
from game.mind import opinions
from game.mind.goals import COLD
from game.mind.hooks import TIME_TOGETHER
from game.mind.opinions import CHATTED
from game.mind.query import Query
from game.mind.reflection import insights
from game.mind.resident import Mind
from game.mind.standings import ESTRANGED
from game.sim import conduct
from game.world.body import Body
from game.world.clock import DAY, HOUR, MINUTE
from game.world.events import VISITOR, TalkBegan, TalkEnded
from game.world.town import distance, within

if TYPE_CHECKING:
    from game.sim.simulation import Simulation

REACH, REACH_INDOORS = 5, 8  # tiles from which one hails someone
CLOSE = 3  # tiles within which people can talk without moving
AGAIN = 4 * HOUR  # before the same two talk again without news
BREATHER = 10 * MINUTE  # between anyone's talks
LONELY = 3 * HOUR  # without a talk, after which they are as keen on one as they get
APPETITE = 5  # talks a day, after which only an aim or a gathering makes a resident start another
AT_ONCE = 3  # talks for each 25 residents: more would hold up the clock
CIRCLE = 4  # the most who talk together at a gathering
# The silence after which the visitor's listener gets on with their day: with the player there, and without.
VISITOR_WAIT, BRIEF_WAIT = 2 * HOUR, 3 * MINUTE
# The chance, each minute, of starting a talk.
WITH_AN_AIM, WITH_NEWS, AT_A_GATHERING = 0.3, 0.1, 0.04
WITH_A_STRANGER, WITH_AN_ACQUAINTANCE, FOR_LIKING = 0.05, 0.07, 0.08
_PRIVATE = ("sleeping", "washing", "freshening up", "fixing", "leaving")


def strike_up(sim: Simulation, mind: Mind, people: list[Body]) -> None:
    """Starts a talk with one of the people in view, if they have something to say or feel like one."""
    if not people or not _is_free(mind):
        return
    busy = len(sim.talks.going_on) >= AT_ONCE * max(1, len(sim.minds) // 25)
    for body in people:
        other = sim.minds.get(body.name)
        if distance(body.tile, mind.body.tile) > (REACH_INDOORS if mind.place else REACH):
            continue
        free = _is_free(other) if other else VISITOR not in sim.talks.by_speaker and not body.asleep
        calling = free and calls.has_call(mind, body.name)
        if calling or (free and not busy and _wants_to_talk(mind, body.name, other)):
            circle = _circle(sim, mind, other, people) if other and not calling else []
            talk = begin(sim, [mind.name, body.name, *circle])
            if not conversation.take_turn(mind, talk, body.name):
                end(sim, talk)
            return


def _circle(sim: Simulation, mind: Mind, other: Mind, people: list[Body]) -> list[str]:
    """At a gathering, the guests who stand near join in."""
    if not mind.body.use == other.body.use == "talking":
        return []
    near = (
        body for body in people if distance(body.tile, other.body.tile) <= CLOSE and body.use == "talking"
    )
    guests = [sim.minds[body.name] for body in near if body.name in sim.minds and body.name != other.name]
    return [guest.name for guest in guests if _is_free(guest) and _is_rested(guest)][: CIRCLE - 2]


def _is_free(mind: Mind) -> bool:
    step, body = mind.activity.step, mind.body
    if body.use in _PRIVATE or body.ushered or talk_of(mind) or conduct.is_alarmed(mind):
        return False
    hurrying = step and (
        step.use in _PRIVATE or (step.use == "talking" and not within(mind.place, step.place))
    )
    return not hurrying and not any(goal.absorbing and goal.is_open for goal in mind.agenda.goals)


def _wants_to_talk(mind: Mind, who: str, other: Mind | None) -> bool:
    shunned = who in mind.agenda.avoided or (who in mind.bonds and mind.bonds[who].standing == ESTRANGED.name)
    if shunned or mind.over_budget or not all(map(_is_rested, filter(None, (mind, other)))):
        return False
    return mind.chance(f"talk {who}") < _keenness(mind, who, other) and _has_cause(mind, who)


def _has_cause(mind: Mind, who: str) -> bool:
    """Two who have spoken within the day do not stop only to ask what is new, unless they are at a party."""
    is_overdue = who not in mind.relationships.met or mind.now - mind.relationships.met[who] >= DAY
    return is_overdue or mind.body.use == "talking" or bool(topics.on_offer(mind, who))


def _is_rested(mind: Mind) -> bool:
    return mind.now - mind.relationships.last_talk >= BREATHER


def _keenness(mind: Mind, who: str, other: Mind | None) -> float:
    """The chance, each minute, of starting a talk."""
    own, since = mind.relationships, mind.now - mind.relationships.met.get(who, 0)
    tired = own.talks_today >= APPETITE
    if since > HOUR and (mind.aims or not tired) and topics.has_pressing(mind, who):
        closeness = 0.6 + mind.warmth(who) if who in mind.bonds else 0.3
        return (WITH_AN_AIM if mind.aims else WITH_NEWS) * closeness
    if mind.body.use == "talking" and other and other.body.use == "talking":
        return AT_A_GATHERING if since > HOUR // 2 else 0.0
    if since < AGAIN or tired or (other and other.relationships.talks_today > APPETITE):
        return 0.0
    # Whoever has gone longest without company is the keenest, which spreads talk over the day and the town.
    lonely = min(1.0, (mind.now - own.last_talk) / LONELY) ** 2
    return lonely * (
        WITH_AN_ACQUAINTANCE + FOR_LIKING * mind.warmth(who) if who in mind.bonds else WITH_A_STRANGER
    )


def begin(sim: Simulation, speakers: list[str]) -> Talk:
    world, talk = sim.world, Talk(sim.talks.next_id(), speakers, last_word=sim.tick)
    sim.talks.open(talk)
    first, second, *rest = (world.bodies.get(name) for name in speakers)
    for body in filter(None, (first, second, *rest)):
        world.halt(body)
    if first and second and first.name != VISITOR and distance(first.tile, second.tile) > CLOSE:
        path, room = world.route(first.name, second.tile) or [], world.place_of(first.name)
        if len(path) < 15 and all(world.town.place_at(tile) == room for tile in path):
            world.release(first)
            world.walk(first, path[:-2])
    world.emit(
        TalkBegan(speakers[0], world.place_of(talk.others(VISITOR)[0]), to=tuple(speakers), talk=talk.id)
    )
    return talk


def end(sim: Simulation, talk: Talk) -> None:
    sim.talks.close(talk)
    residents = [sim.minds[name] for name in talk.others(VISITOR)]
    sim.world.emit(TalkEnded(place=residents[0].place, to=tuple(talk.speakers), talk=talk.id))
    last = talk.lines[-1].act.verb if talk.lines else None
    for mind in residents:
        mind.relationships.talks_today += 1
        for other in talk.others(mind.name):
            mind.relationships.met[other] = mind.now
            if last and last not in greetings.OPENERS and not last.final:
                _enjoy(mind, other)
        if VISITOR in talk.speakers:
            insights.after_visit(mind)
        while talk.typed:  # what the visitor said before they left is still heard
            understanding.take_in(mind, talk, talk.typed.pop(0))
        activity = mind.activity
        if activity.step and not mind.body.use:  # they had left their place to come over
            activity.until = None
        elif activity.step and activity.step.person in talk.speakers:  # they have found them
            activity.cut_short(mind.now)


def _enjoy(mind: Mind, other: str) -> None:
    if mind.warmth(other) >= COLD:
        opinions.feel(mind, other, CHATTED)
    TIME_TOGETHER(mind, other)


def keep_going(sim: Simulation) -> None:
    for talk in [talk for talk in sim.talks.going_on if talk.asking is None]:
        if not _continues(sim, talk):
            end(sim, talk)


def _continues(sim: Simulation, talk: Talk) -> bool:
    if VISITOR in talk.speakers:
        return _attends(sim.minds[talk.others(VISITOR)[0]], talk)
    turns = conversation.next_speakers(talk) if talk.lines else []
    if turns and _is_deciding(sim.minds[turns[0][0]]):
        return True
    return any(conversation.take_turn(sim.minds[who], talk, listener) for who, listener in turns)


def _attends(mind: Mind, talk: Talk) -> bool:
    """Each of the visitor's lines is understood, decided on and answered before the next is taken in."""
    if talk.awaits_reply and _is_deciding(mind):
        return True
    if talk.queued:
        wording.word(mind, talk, talk.queued.pop(0))
    elif talk.awaits_reply:
        replies.reply_to(mind, talk)
    elif talk.typed:
        understanding.take_in(mind, talk, talk.typed.pop(0))
    elif act := next(calls.due_to(mind, VISITOR), None):
        wording.raise_subject(mind, talk, act)
    else:
        return mind.now - talk.last_word < (VISITOR_WAIT if talk.attended else BRIEF_WAIT)
    return True


def _is_deciding(mind: Mind) -> bool:
    return any(query.awaited and query.is_asked_by(mind) for query in mind.rulebook.classes(Query).values())
