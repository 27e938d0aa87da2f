"""The move that someone else's line calls for."""

from game.mind import broaching, manners, occasions
from game.mind.dates import redate
from game.mind.mind import Mind
from game.mind.state import Occasion
from game.mind.talk import Line, Move, Talk
from game.world.clock import HOUR

_YES_LEADS = ("Yes, I'll be", "Sure, I'd love", "Of course, I wouldn't", "Count me in, I'll")
_CONFIRMING_LEADS = ("I know! I wouldn't", "So I heard, and I'll be", "Yes, I heard, and I'm looking")
_COLD_LEADS = ("Hm. If you", "Is that so? I can't say I", "Well, that's your")
_UPDATE_LEADS = ("I'm still", "Nothing new, I'm still")
_WISHING_LEADS = ("Well, good luck with", "Keep at it, and", "I hope it", "Let me know")
COLD = -0.2  # the warmth below which news is taken coldly


def respond(mind: Mind, talk: Talk, listener: str) -> Move | None:
    last = talk.lines[-1] if talk.lines and talk.lines[-1].who != mind.name else None
    if last is None:
        return None
    match last.move:
        case "enquire":
            return broaching.bring_up(mind, talk, listener)
        case "ask who":
            return broaching.introduce(mind, talk, listener)
        case "introduce" if not talk.has_told(mind.name):
            return broaching.introduce(mind, talk, listener)
        case "invite":
            return answer_to_invitation(mind, last.text, listener) or _react(mind, listener)
        case "tell" if mind.deep:  # asked to say more than it was told, a small model talks nonsense
            return Move("ask", listener, "asks about it", "Really? Tell me more.")
        case "pass on" if _knew_already(mind, listener):
            return Move("comment", listener, "has heard that too", "Yes, so I heard.", "Yes, I heard")
        case "introduce" | "tell" | "answer" | "pass on":
            return _react(mind, listener)
        case "ask":
            return Move("answer", listener, "answers", "That's all there is to tell, so far.")
        case "ask after":
            return _update(mind, last)
        case "update":
            lead = manners.hint(mind, mind.pick("wish", _WISHING_LEADS))
            return Move("comment", listener, "wishes them luck", "Well, good luck with it.", lead)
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
        lead = f"Sorry, {' '.join(reason.split()[:2])}"
        return Move("decline", speaker, f'says no: "{reason}."', f"No, sorry, {reason}.", lead)
    if not _just_heard(mind, occasion):
        return Move(
            "confirm",
            speaker,
            "is going already",
            "I know, I'll be there.",
            mind.pick("yes", _CONFIRMING_LEADS),
        )
    return Move("accept", speaker, "accepts", "Yes, I'll be there.", mind.pick("yes", _YES_LEADS))


def _just_heard(mind: Mind, occasion: Occasion) -> bool:
    memory = mind.stream.get(occasion.memory)
    return memory is not None and mind.now - memory.tick < HOUR // 6


def _react(mind: Mind, listener: str) -> Move:
    if mind.warmth(listener) < COLD:
        lead = manners.hint(mind, mind.pick("cold", _COLD_LEADS))
        return Move("react", listener, "makes a cold remark", "If you say so.", lead)
    return Move("react", listener, "makes a remark", "Oh, I see.")


def _knew_already(mind: Mind, teller: str) -> bool:
    told = next((memory for memory in reversed(mind.stream.memories) if memory.speaker == teller), None)
    return told is not None and told.story is not None and not told.gist


def _update(mind: Mind, question: Line) -> Move:
    own = next((memory for memory in mind.stream.memories if memory.id == question.story), None)
    news, memory = (redate(own.gist, own.tick, mind.now), own.id) if own else ("", None)
    lead = manners.hint(mind, mind.pick("update", _UPDATE_LEADS))
    plain = "Much the same, thanks for asking."
    return Move("update", question.who, "says how this is going", plain, lead, news, memory)
