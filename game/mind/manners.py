"""The courtesies of a talk: greeting, giving one's name, asking how someone is, and taking leave."""

from game.mind.bonds import tie_to
from game.mind.lines import lead_into
from game.mind.mind import Mind
from game.mind.talk import Move, Talk
from game.world.clock import DAY, HOUR
from game.world.town import building

_HELLOS = ("Hi, I'm {}.", "Hello! I'm {}.", "We haven't met. I'm {}.", "Excuse me, I'm {}.")
_HELLOS_BACK = ("I'm {}.", "Nice to meet you, I'm {}.", "My name's {}.")
_JOININGS = ("Mind if I join you?", "Sorry to butt in.", "Room for one more?")
_FOND_NAMES = {"wife": "love", "husband": "dear", "partner": "love", "mother": "Mum", "father": "Dad"}
_HOW_ARE_YOU = ("How are", "How's it", "How's your day")
_WHO_ARE_YOU = ("What do you do", "What keeps you", "What line of work")
# How one takes the line before, by its move.
_TAKINGS = {
    "accept": ("Wonderful!", "Good, see you there.", "Great!", "Glad to hear it."),
    "confirm": ("Oh, good.", "Good, see you there."),
    "decline": ("That's a pity.", "Never mind.", "Another time, then."),
}
_RESUMINGS = ("Anyway, I'd better", "Well, I should", "Right, I must")
_LEAVINGS = ("Well, I'll let you get", "Right, see you", "Anyway, I must be")


def introduction(mind: Mind, talk: Talk, listener: str) -> str:
    """Strangers give their names, a name is given in return, and a third person asks to join in."""
    if any(line.who == mind.name for line in talk.lines):
        return ""
    stranger = is_stranger(mind, talk, listener)
    if talk.lines and not talk.involves(mind.name):
        return mind.pick("hello", _JOININGS) + f" I'm {mind.name}." * stranger
    if any(mind.name == line.listener and line.who in line.hello for line in talk.lines):
        return mind.pick("hello", _HELLOS_BACK).format(mind.name)
    return mind.pick("hello", _HELLOS).format(mind.name) * stranger


def is_stranger(mind: Mind, talk: Talk, who: str) -> bool:
    """Or was one, until they gave their name in this talk."""
    old = who in mind.state.met or who in mind.persona.knows
    just_named = any(line.who == who and who in line.hello for line in talk.lines)
    return who not in mind.state.bonds or (just_named and not old)


def enquire(mind: Mind, talk: Talk, listener: str) -> Move:
    """Asks a stranger what they do, unless that is plain to see, and anyone else how they are."""
    at_work = listener in mind.world.norms.staff(building(mind.world.place_of(listener)))
    if is_stranger(mind, talk, listener) and not at_work:
        question, start = "What do you do?", mind.pick("enquire", _WHO_ARE_YOU)
        name, direction = "ask who", "asks what they do for a living"
    else:
        question, start = "How are you?", mind.pick("enquire", _HOW_ARE_YOU)
        name, direction = "enquire", "asks how they are"
    first = first_words(mind, talk, listener)
    return Move(name, listener, direction, lead_into(first, question), hint(mind, lead_into(first, start)))


def first_words(mind: Mind, talk: Talk, listener: str) -> str:
    """Before a question: a greeting, or a word on what was just said."""
    if talk.lines:
        if talk.lines[-1].listener == mind.name or listener not in mind.state.bonds:
            return _taking(mind, talk) or "Anyway," * talk.involves(mind.name)
        return f"{'So' if talk.involves(mind.name) else 'Hello'}, {mind.first_name_of(listener)}."
    if listener not in mind.state.bonds:
        return ""
    hour = mind.now % DAY // HOUR
    daytime = "Morning" if 4 <= hour < 12 else "Afternoon" if 12 <= hour < 17 else "Evening"
    again = mind.now - mind.state.met.get(listener, -DAY) < 6 * HOUR
    greeting = "Hello again" if again else mind.pick("greet", (daytime, daytime, "Hi", "Hey", "Hello"))
    if _at_a_gathering(mind) and not again:
        greeting = mind.pick("greet", ("Good to see you here", "Hello", "There you are"))
    return f"{greeting}, {_FOND_NAMES.get(tie_to(mind, listener)) or mind.first_name_of(listener)}."


def take_leave(mind: Mind, talk: Talk, listener: str) -> Move:
    first = _taking(mind, talk)
    doing = mind.body.doing.partition(" at ")[0]  # shown the place, the model sets off for it
    start = mind.pick("leave", _LEAVINGS)
    if _at_a_gathering(mind):
        start = "Well, enjoy the"
    elif is_stranger(mind, talk, listener):
        start = "Well, it was good to meet"
    elif " " in doing and mind.chance("busy") < 0.6:
        start = f"{mind.pick('leave', _RESUMINGS)} get back to {doing.split()[0]}"
    direction = f"{f'is {doing}' if doing else 'has things to do'}, and takes leave"
    plain = f"{first} Well, I'll let you get on.".strip()
    return Move("leave", listener, direction, plain, hint(mind, f"{first} {start}"))


def hint(mind: Mind, lead: str) -> str:
    """First words that only a small model needs. Without them it makes up something to ask about."""
    return "" if mind.deep else lead.strip()


def _at_a_gathering(mind: Mind) -> bool:
    return mind.body.use == "talking"


def _taking(mind: Mind, talk: Talk) -> str:
    last = talk.lines[-1]
    return mind.pick("taking", _TAKINGS.get(last.move, ("",))) if last.listener == mind.name else ""
