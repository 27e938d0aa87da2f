"""Who stops to talk to whom, and holding the speakers while they take turns."""

from game.mind.commons import Commons
from game.mind.memory import reflection
from game.mind.resident import Mind
from game.mind.social import (
    beliefs,
    conversation,
    gatherings,
    greetings,
    moves,
    opinions,
    replies,
    requests,
    romance,
    topics,
    trade,
    understanding,
    wording,
)
from game.mind.social.acts import Talk
from game.mind.social.verbs import VERBS
from game.sim.conduct import is_alarmed
from game.world.body import Body
from game.world.clock import HOUR, MINUTE
from game.world.events import VISITOR
from game.world.town import distance

REACH = 5  # tiles from which one hails someone
AGAIN = 4 * HOUR  # before the same two talk again without news
BREATHER = 10 * MINUTE  # between anyone's talks
APPETITE = 5  # talks a day, after which only an aim or a gathering makes a resident start another
AT_ONCE = 3  # talks for each 25 residents: more would hold up the clock
CIRCLE = 4  # the most who talk together at a gathering
VISITOR_WAIT = 2 * HOUR  # of silence, after which the visitor's listener gets on with their day
# What an answer has to wait for.
DECISIONS = (
    gatherings.INVITATION,
    gatherings.CHANGE,
    requests.WEIGH,
    moves.RESPOND,
    beliefs.SLANT,
    beliefs.CONFLICT,
    trade.GIFT,
)
_PRIVATE = ("sleeping", "washing", "freshening up", "fixing", "leaving")


def strike_up(mind: Mind, people: list[Body], minds: dict[str, Mind]) -> None:
    """Called as a resident looks about them."""
    commons = mind.commons
    if not people or not _is_free(mind):
        return
    busy = len(commons.books.talks) >= AT_ONCE * max(1, len(minds) // 25)
    for body in people:
        other = minds.get(body.name)
        if distance(body.tile, mind.body.tile) > REACH + 3 * bool(mind.world.place_of(mind.name)):
            continue
        free = _is_free(other) if other else commons.talk_of(VISITOR) is None and not body.asleep
        calling = free and topics.has_call(mind, body.name)
        if calling or (free and not busy and _fancies(mind, body.name, other)):
            speakers = [
                mind.name,
                body.name,
                *(_circle(mind, other, people, minds) if other and not calling else ()),
            ]
            talk = begin(commons, speakers)
            if not conversation.take_turn(mind, talk, body.name):
                end(commons, talk, minds)
            return


def _circle(mind: Mind, other: Mind, people: list[Body], minds: dict[str, Mind]) -> list[str]:
    """At a gathering, the guests who stand near join in."""
    if not mind.body.use == other.body.use == "talking":
        return []
    near = (body for body in people if distance(body.tile, other.body.tile) <= 3 and body.use == "talking")
    guests = [body.name for body in near if body.name in minds and body.name != other.name]
    return [name for name in guests if _is_free(minds[name]) and _is_rested(minds[name])][: CIRCLE - 2]


def _is_free(mind: Mind) -> bool:
    state, body = mind.state, mind.body
    if body.use in _PRIVATE or body.ushered or is_alarmed(mind) or mind.commons.talk_of(mind.name):
        return False
    hurrying = state.step is not None and (
        state.step.use in _PRIVATE
        or (state.step.use == "talking" and not mind.world.is_in(mind.name, state.step.place))
    )
    return not hurrying and not mind.intending("follow", "help", "lead", "go")


def _fancies(mind: Mind, who: str, other: Mind | None) -> bool:
    rested = all(_is_rested(each) for each in (mind, other) if each)
    if any(each.to == who for each in mind.intending("avoid")):
        return False
    return rested and not mind.over_budget and mind.chance(f"talk {who}") < _keenness(mind, who, other)


def _is_rested(mind: Mind) -> bool:
    return mind.now - max(mind.state.met.values(), default=0) >= BREATHER


def _keenness(mind: Mind, who: str, other: Mind | None) -> float:
    """The chance, each minute, of starting a talk."""
    state, since = mind.state, mind.now - mind.state.met.get(who, 0)
    tired = state.talks_today >= APPETITE and not mind.aims
    if since > HOUR and not tired and topics.has_pressing(mind, who):
        return (0.3 if mind.aims else 0.1) * (0.6 + mind.warmth(who) if who in state.bonds else 0.3)
    if mind.body.use == "talking" and other and other.body.use == "talking":
        return 0.04 * (since > HOUR // 2)
    if since < AGAIN or state.talks_today >= APPETITE or (other and other.state.talks_today > APPETITE):
        return 0.0
    # Whoever has gone longest without company is the keenest, which spreads talk over the day and the town.
    lonely = min(1.0, (mind.now - max(state.met.values(), default=0)) / (3 * HOUR)) ** 2
    return lonely * (0.07 + 0.08 * mind.warmth(who) if who in state.bonds else 0.05)


def begin(commons: Commons, speakers: list[str]) -> Talk:
    world, books = commons.world, commons.books
    books.last_talk += 1
    talk = Talk(books.last_talk, speakers, last_word=world.now)
    books.open_talk(talk)
    first, second, *rest = (world.bodies.get(name) for name in speakers)
    for body in filter(None, (first, second, *rest)):
        world.halt(body)
    if first and second and first.name != VISITOR and distance(first.tile, second.tile) > 3:
        path, room = world.route(first.name, second.tile) or [], world.place_of(first.name)
        if len(path) < 15 and all(world.town.place_at(tile) == room for tile in path):
            world.release(first)
            world.walk(first, path[:-2])
    resident = talk.others(VISITOR)[0]
    world.emit("talk", speakers[0], world.place_of(resident), to=tuple(speakers), talk=talk.id)
    return talk


def end(commons: Commons, talk: Talk, minds: dict[str, Mind]) -> None:
    commons.books.close_talk(talk)
    residents = [minds[name] for name in talk.speakers if name in minds]
    commons.world.emit(
        "part", "", commons.world.place_of(residents[0].name), to=tuple(talk.speakers), talk=talk.id
    )
    last = talk.lines[-1].act.verb if talk.lines else ""
    for mind in residents:
        state = mind.state
        state.talks_today += 1
        for other in talk.others(mind.name):
            state.met[other] = mind.now
            if last and last not in greetings.OPENERS and not VERBS[last].final:
                opinions.feel(mind, other, "chat")
                romance.warm_to(mind, other)
        if VISITOR in talk.speakers:
            reflection.after_visit(mind)
        while talk.typed:  # what the visitor said before they left is still heard
            understanding.take_in(mind, talk, talk.typed.pop(0))
        if state.step and not mind.body.use:  # they had left their place to come over
            state.until = None
        elif state.step and state.step.person in talk.speakers and state.until:  # they have found them
            state.until = mind.now


def keep_going(commons: Commons, minds: dict[str, Mind]) -> None:
    for talk in [talk for talk in commons.books.talks if talk.asking is None]:
        if not _continues(commons, talk, minds):
            end(commons, talk, minds)


def _continues(commons: Commons, talk: Talk, minds: dict[str, Mind]) -> bool:
    if VISITOR in talk.speakers:
        return _attends(minds[talk.others(VISITOR)[0]], talk)
    turns = conversation.next_speakers(talk) if talk.lines else []
    if turns and is_deciding(minds[turns[0][0]]):
        return True
    return any(conversation.take_turn(minds[who], talk, listener) for who, listener in turns)


def _attends(mind: Mind, talk: Talk) -> bool:
    """Each of the visitor's lines is understood, decided on and answered before the next is taken in."""
    unanswered = talk.lines and talk.lines[-1].act.who == VISITOR
    forthcoming = talk.attended or talk.speakers[0] == mind.name
    if unanswered and is_deciding(mind):
        return True
    if talk.owed:
        wording.word(mind, talk, talk.owed.pop(0))
    elif unanswered:
        replies.reply_to(mind, talk)
    elif talk.typed:
        understanding.take_in(mind, talk, talk.typed.pop(0))
    elif forthcoming and (call := next(topics.calls(mind, VISITOR), None)):
        wording.word(mind, talk, call[1])
    else:
        return mind.now - talk.last_word < (VISITOR_WAIT if talk.attended else 3 * MINUTE)
    return True


def is_deciding(mind: Mind) -> bool:
    return mind.is_asking(*DECISIONS)
