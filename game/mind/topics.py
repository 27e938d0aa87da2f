"""What to do with the next line of a talk. The move is chosen here; the model finds the words."""

from dataclasses import replace

from game.mind import occasions
from game.mind.dates import redate
from game.mind.hearsay import is_secret, quoted
from game.mind.lines import lead_into
from game.mind.memory import Memory
from game.mind.mind import Mind
from game.mind.state import Occasion
from game.mind.talk import Move, Talk
from game.pronouns import second_person
from game.words import overlap, sentences
from game.world.clock import DAY, HOUR

LINES = {"light": 4, "full": 6}  # after which a talk ends at its next natural pause
MOST_LINES = 9
# Only the one who was spoken to can follow these. After any other, someone else in a group may come in.
POINTED = (
    "tell",
    "ask",
    "ask after",
    "pass on",
    "react",
    "invite",
    "accept",
    "follow up",
    "decline",
    "regret",
)
NEWSWORTHY = 5.0  # the least importance of hearsay that is passed on
PRESSING = 7.0  # the least importance of news that is worth stopping someone for

_OWN_LEADS = ("", "", "You know,", "So,", "Guess what?", "Listen,", "Honestly,", "Well,", "Get this:", "Oh,")
_HEARSAY_LEADS = ("I heard", "Apparently", "Word is", "Did you hear?", "They say")
_ASKING_LEADS = ("", "", "Really?", "Oh!", "How", "What", "Why", "Huh.")
_REACTING_LEADS = ("", "Really?", "Well,", "I had no idea", "That's")
_HELLOS = ("Hi, I'm {}.", "Hello! I'm {}.", "We haven't met. I'm {}.", "Excuse me, I'm {}.")
_HELLOS_BACK = ("I'm {}.", "Nice to meet you, I'm {}.", "My name's {}.")
_CHANGING_LEADS = ("By the way,", "Oh, and", "Anyway,", "Also,")
_YES_LEADS = ("Yes,", "Sure,", "Of course", "Count me in,")
_FOLLOWING_LEADS = ("Good! Will you", "Great. Are you", "Wonderful. Do you")
_MUSING_LEADS = ("I hope", "I suppose")
# By the least warmth that they need: how one may comment, and what is said with no model.
_COMMENTS = (
    (-1.0, ("is unimpressed", "disagrees"), "If you say so."),
    (-0.2, ("gives an opinion", "gives {} some advice", "replies"), "I see. Thanks for telling me."),
    (0.45, ("encourages {}", "gives {} some advice", "gives an opinion"), "I'm glad you told me."),
)


def next_move(mind: Mind, talk: Talk, listener: str) -> Move | None:
    """None ends the talk."""
    if len(talk.lines) >= MOST_LINES:
        return None
    move = _response(mind, talk, listener)
    if move is None:
        enough = len(talk.lines) >= LINES[mind.commons.books.depth] + 2 * (len(talk.speakers) > 2)
        if enough and (len(talk.lines) > MOST_LINES - 3 or not has_pressing_news(mind, listener)):
            return None
        move = _topic(mind, talk, listener)
    return move and replace(move, hello=_hello(mind, talk, listener))


def next_speaker(talk: Talk) -> str:
    last = talk.lines[-1]
    if last.move in POINTED:
        return last.listener
    return min(talk.others(last.who), key=[line.who for line in talk.lines].count)


def has_pressing_news(mind: Mind, listener: str) -> bool:
    news = _news(mind, listener)
    return bool(invitation_for(mind, listener) or any(_urge(mind, memory) >= PRESSING + 2 for memory in news))


def invitation_for(mind: Mind, listener: str) -> Occasion | None:
    heard = mind.state.shared.get(listener, [])
    for occasion in mind.state.occasions:
        there = occasion.start - mind.now < HOUR // 4 and mind.world.is_in(listener, occasion.place)
        timely = mind.now < occasion.start and occasion.public and not (occasion.moved or there)
        theirs = listener == occasion.host or listener in mind.commons.named_in(occasion.what)
        owed = occasion.host == mind.name or occasion.called_off
        keen = owed or (occasion.going and listener in mind.state.bonds and mind.warmth(listener) >= 0)
        if timely and keen and not theirs and occasion.story not in heard:
            return occasion
    return None


def answer_to_invitation(mind: Mind, text: str, speaker: str) -> Move | None:
    """The decision is made first and the line starts with it, or a small model agrees to everything."""
    heard = occasions.read_occasion(mind, text, speaker)
    known = (each for each in mind.state.occasions if heard and occasions.same_occasion(heard, each))
    occasion = next((each for each in known if each.going is not None), None)
    if occasion is None or occasion.host == mind.name:
        return None
    if not occasion.going:
        reason = "that plan has changed" if occasion.moved or occasion.called_off else occasion.reason
        return Move("decline", speaker, f'says no: "{reason}."', f"No, sorry, {reason}.", "Sorry,")
    if not _just_heard(mind, occasion):
        return Move("confirm", speaker, 'says: "I am going."', "I know, I'll be there.", "I know,")
    return Move("accept", speaker, "accepts", "Yes, I'll be there.", mind.pick("yes", _YES_LEADS))


def _just_heard(mind: Mind, occasion: Occasion) -> bool:
    memory = mind.stream.get(occasion.memory)
    return memory is not None and mind.now - memory.tick < HOUR // 6


def _response(mind: Mind, talk: Talk, listener: str) -> Move | None:
    """What the last line calls for, if anything."""
    last = talk.lines[-1] if talk.lines and talk.lines[-1].who != mind.name else None
    them = mind.first_name_of(listener)
    match last.move if last else "":
        case "invite" if last:
            answer = answer_to_invitation(mind, last.text, listener)
            return answer or Move("comment", listener, "reacts", "Oh, I see.")
        case "tell":
            lead = mind.pick("ask", _ASKING_LEADS)
            return Move("ask", listener, f"asks {them} about it", "Really? Tell me more.", lead)
        case "pass on" if _knew_already(mind, listener):
            return Move("react", listener, "has heard that too", "Yes, so I heard.", "Yes, I heard")
        case "pass on":  # asked about it, a small model would make up the rest, or claim it for itself
            return Move("react", listener, "is surprised", "Is that so?", mind.pick("react", _REACTING_LEADS))
        case "react":
            lead = f"{mind.pick('muse', _MUSING_LEADS)} {_subject(mind, talk)}".strip()
            return Move("muse", listener, "thinks it over", "That's what I heard, at any rate.", lead)
        case "muse":
            return Move("comment", listener, "agrees", "I suppose so.")
        case "ask":
            return Move("answer", listener, "answers", "That's all there is to tell, so far.")
        case "ask after":
            return Move("update", listener, "answers", "Much the same, thanks for asking.")
        case "answer" | "update":
            _, directions, plain = max(each for each in _COMMENTS if each[0] <= mind.warmth(listener))
            return Move("comment", listener, mind.pick("comment", directions).format(them), plain)
        case "accept":  # asked to say more of the occasion, a small model would make it up
            lead = mind.pick("follow", _FOLLOWING_LEADS)
            return Move("follow up", listener, f"asks {them} a question", "Good, see you there.", lead)
        case "follow up":
            return Move("comment", listener, "answers", "Thanks for asking me.")
        case "decline":
            return Move("regret", listener, "understands", "That's a pity. Another time.")
        case "regret":
            return Move("decline again", listener, "hopes it goes well", "I hope it goes well.", "I hope")
    return None


def _knew_already(mind: Mind, teller: str) -> bool:
    told = next((memory for memory in reversed(mind.stream.memories) if memory.speaker == teller), None)
    return told is not None and told.story is not None and not told.gist


def _subject(mind: Mind, talk: Talk) -> str:
    """The first name of whomever their own gossip was about."""
    memory = mind.stream.get(talk.lines[-2].memory or 0)
    named = mind.commons.named_in(memory.gist) if memory else []
    return named[0].split()[0] if named else ""


def _topic(mind: Mind, talk: Talk, listener: str) -> Move | None:
    changing = mind.pick("change", _CHANGING_LEADS) if talk.lines else ""
    lead = changing or (mind.pick("lead", _OWN_LEADS) if listener in mind.state.bonds else "")
    if occasion := invitation_for(mind, listener):
        news = occasions.describe(mind, occasion)
        direction, plain = ("tells", news) if occasion.called_off else ("invites", f"{news} Will you come?")
        lead = lead_into(mind, lead, news.partition(" at ")[0])
        return Move("invite", listener, direction, plain, lead, news, occasion.memory, occasion.story)

    def keenness(memory: Memory) -> float:
        return _urge(mind, memory) + 3 * mind.chance(f"topic {memory.id}")

    memory = max(_news(mind, listener), key=keenness, default=None)
    old = _to_ask_after(mind, listener)
    if old and (memory is None or (_urge(mind, memory) < PRESSING and mind.chance("ask after") < 0.5)):
        said = second_person(max(sentences(quoted(old)), key=lambda each: overlap(old.gist, each)))
        plain = f"You told me this the other day: {said} Any news?"
        lead = lead_into(mind, "You told me", " ".join(said.split()[:3]))
        return Move("ask after", listener, "asks how this is going for", plain, lead, said, old.id)
    if memory is None:
        news = f"I've been {mind.body.doing or 'busy'}."
        return None if talk.lines else Move("tell", listener, "tells", news, lead, news)

    news = redate(memory.gist, memory.tick, mind.now)
    name, direction, plain = "tell", "tells", news
    if memory.kind == "heard":
        name, direction, plain = "pass on", "passes on to", lead_into(mind, "Word is,", news)
        lead = f"{changing} I heard" if changing else mind.pick("lead", _HEARSAY_LEADS)
    lead = lead_into(mind, lead, " ".join(news.split()[:3]))
    return Move(name, listener, direction, plain, lead, news, memory.id, memory.story)


def _news(mind: Mind, listener: str) -> list[Memory]:
    """What the listener has not heard, as far as they know, and is not the subject of."""
    stale = {*mind.state.shared.get(listener, ()), *(each.story for each in mind.state.occasions)}
    return [
        memory
        for memory in mind.stream.memories
        if memory.gist
        and memory.story not in stale
        and listener not in memory.people
        and not is_secret(memory)
        and (memory.kind == "seed" or (memory.importance >= NEWSWORTHY and mind.now - memory.tick < 2 * DAY))
        and (memory.kind != "heard" or _fit_to_pass_on(mind, memory, listener))
    ]


def _fit_to_pass_on(mind: Mind, memory: Memory, listener: str) -> bool:
    """People gossip with those whom they know, about those whom they know."""
    return all(person in mind.state.bonds for person in (listener, *memory.people))


def _urge(mind: Mind, memory: Memory) -> float:
    """News wears out with telling, but an aim stays on one's mind."""
    told = sum(memory.story in stories for stories in mind.state.shared.values())
    if memory.id in mind.state.aims:
        return memory.importance + 3 - 0.15 * told
    if memory.kind == "seed":
        return min(memory.importance, 5) - told
    return memory.importance + 1.5 - 0.5 * told


def _to_ask_after(mind: Mind, listener: str) -> Memory | None:
    occasion_stories = [each.story for each in mind.state.occasions]
    for row in reversed(mind.stream.rows_of.get(listener, [])):
        memory = mind.stream.memories[row]
        about_them = memory.speaker == listener and memory.gist.startswith(mind.first_name_of(listener))
        fresh = memory.id not in mind.state.asked_after and memory.story not in occasion_stories
        if about_them and fresh and 8 * HOUR < mind.now - memory.tick < 4 * DAY:
            return memory
    return None


def _hello(mind: Mind, talk: Talk, listener: str) -> str:
    """Strangers introduce themselves, and an introduction is returned."""
    if any(line.who == mind.name for line in talk.lines):
        return ""
    if any(line.hello for line in talk.lines if line.who == listener):
        return mind.pick("hello", _HELLOS_BACK).format(mind.name)
    return "" if listener in mind.state.bonds else mind.pick("hello", _HELLOS).format(mind.name)
