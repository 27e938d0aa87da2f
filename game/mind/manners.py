"""The courtesies of a talk: greeting, giving one's name, asking how someone is, and taking leave."""

from game.mind.bonds import tie_to
from game.mind.mind import Mind
from game.mind.talk import Move, Talk
from game.world.clock import DAY, HOUR

_HELLOS = ("Hi, I'm {}.", "Hello! I'm {}.", "We haven't met. I'm {}.", "Excuse me, I'm {}.")
_HELLOS_BACK = ("I'm {}.", "Nice to meet you, I'm {}.", "My name's {}.")
_FOND_NAMES = {"wife": "love", "husband": "dear", "partner": "love", "mother": "Mum", "father": "Dad"}
_HOW_ARE_YOU = ("How are", "How have you", "What's new", "How's it", "How's your day")
_WHO_ARE_YOU = ("What do you do", "What keeps you", "Tell me, what do you")
# How one takes the line before, by its move.
_TAKINGS = {
    "accept": ("Wonderful!", "Good, see you there.", "Great!", "Glad to hear it."),
    "confirm": ("Oh, good.", "Good, see you there."),
    "decline": ("That's a pity.", "Never mind.", "Another time, then."),
}
_LEAVINGS = ("Anyway, I'd better", "Well, I should", "Right, I must", "Well, I'll let you get")


def introduction(mind: Mind, talk: Talk, listener: str) -> str:
    """Strangers give their names, and a name is given in return."""
    if any(line.who == mind.name for line in talk.lines):
        return ""
    if any(line.hello for line in talk.lines if line.who == listener):
        return mind.pick("hello", _HELLOS_BACK).format(mind.name)
    return "" if listener in mind.state.bonds else mind.pick("hello", _HELLOS).format(mind.name)


def enquire(mind: Mind, talk: Talk, listener: str) -> Move:
    """Asks what someone does, if they have only just met, and otherwise how they are."""
    if listener not in mind.state.bonds or any(line.hello for line in talk.lines):
        question, start = "What do you do?", mind.pick("enquire", _WHO_ARE_YOU)
        name, direction = "ask who", "asks what they do for a living"
    else:
        question, start = "How are you?", mind.pick("enquire", _HOW_ARE_YOU)
        name, direction = "enquire", "asks how they are"
    first = first_words(mind, talk, listener)
    return Move(name, listener, direction, f"{first} {question}".strip(), hint(mind, f"{first} {start}"))


def first_words(mind: Mind, talk: Talk, listener: str) -> str:
    """Before a question: a greeting, or a word on what was just said."""
    if talk.lines:
        pointed = len(talk.speakers) > 2 and listener in mind.state.bonds
        return f"So, {mind.first_name_of(listener)}." if pointed else _taking(mind, talk)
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
    direction = f"{f'is {doing}' if doing else 'has things to do'}, and takes leave"
    start = "Well, enjoy the" if _at_a_gathering(mind) else mind.pick("leave", _LEAVINGS)
    lead = hint(mind, f"{first} {start}")
    return Move("leave", listener, direction, f"{first} Well, I'll let you get on.".strip(), lead)


def hint(mind: Mind, lead: str) -> str:
    """First words that only a small model needs. Without them it makes up something to ask about."""
    return "" if mind.deep else lead.strip()


def _at_a_gathering(mind: Mind) -> bool:
    return mind.body.use == "talking"


def _taking(mind: Mind, talk: Talk) -> str:
    return mind.pick("taking", _TAKINGS.get(talk.lines[-1].move, ("",)))
