"""Whether a resident knows what they are asked about. Left to itself, a small model makes something up."""

import re
from collections.abc import Callable

from game.mind import spatial
from game.mind.dates import MONTHS, undated
from game.mind.memory import Memory
from game.mind.mind import Mind
from game.words import keywords, sentences, words
from game.world.clock import WEEKDAYS
from game.world.events import VISITOR

ALIKE = 0.55  # the cosine from which a memory is about a matter, though in other words

_QUESTION = re.compile(
    r"\?|(?:^|[.!] )(?:(?:so|and|ok|hey|hi|hello),? )?"
    r"(?:who|what|where|when|why|how|tell|do|did|have|are|is|can)\b",
    re.IGNORECASE,
)
_SHORTHAND = {"u": "you", "ur": "your", "r": "are", "whats": "what's", "hows": "how's", "wheres": "where's"}
_NAME = re.compile(r"(?<![.!?] )(?<!^)\b[A-Z][a-z]+(?: [A-Z][a-z]+)*")
_THING = re.compile(
    r"\b(?:(?:heard?|know)(?: anything)? (?:about|of)|(?:going|coming) to|tell me about|think (?:of|about)"
    r"|see|at|enjoy|is there|was there) ((?:the|a|an|any|\w+['’]s) [\w' -]{3,40}?)"
    r"(?= (?:at|in|on|last|this|to\w+|yesterday)\b|[?.,!]|$)",
    re.IGNORECASE,
)
_MATTER = re.compile(
    r"(?:\b(?:you (?:heard?|know)|is it true)(?: anything)?(?: (?:that|about|of|if|whether|who))?"
    r"|(?:^|[,.!?] )who(?:['’]s)?) (?!.*\b(?:your?|should|else)\b|(?:is )?(?:coming|going)\W*$)"
    r"([^.?!]{3,120})",
    re.IGNORECASE,
)
_COMMON_KNOWLEDGE = (*WEEKDAYS, *MONTHS, "town news weather day moment")
_VAGUE = keywords("someone somebody anyone anybody anything something else here around lately new good time")
_VAGUE |= keywords("hosting holding throwing")  # whichever of them they heard


def is_question(text: str) -> bool:
    return bool(_QUESTION.search(text))


def question_in(text: str) -> str:
    """What a line asks, without the rest of it, and spelt out."""
    spelt = re.sub(r"\b\w+\b", lambda word: _SHORTHAND.get(word[0].lower(), word[0]), text)
    return " ".join(filter(is_question, sentences(spelt))) or "".join(sentences(spelt)[-1:])


def matter_in(text: str) -> str:
    """What a question asks whether they know, or who it is: "the bridge fell", "is selling a boat"."""
    found = _MATTER.search(text) if is_question(text) else None
    return found[1].strip() if found else ""


def unknown_in(mind: Mind, text: str, fit: Callable[[Memory], bool]) -> str:
    """A person, a thing or a matter that a question asks about, and that no memory holds."""
    names, things, matter = _NAME.findall(text), _THING.findall(text), matter_in(text)
    if not (is_question(text) and (names or things or matter)):
        return ""
    town, memories = mind.world.town, [memory for memory in mind.stream.memories if fit(memory)]
    public = " ".join([town.name, *_COMMON_KNOWLEDGE])
    own = " ".join([mind.name, mind.persona.about, mind.name_of(VISITOR), public])
    places = (place for place in town.places if spatial.knows(mind, place))
    sources = [keywords(source) for source in (own, *places, *(memory.text for memory in memories))]

    def is_held(wanted: frozenset[str], least: float) -> bool:
        return not wanted or any(len(wanted & source) >= least for source in sources)

    for name in names:
        wanted = keywords(name) - {"mr", "mrs", "ms", "dr"}
        if not is_held(wanted, len(wanted)):
            return str(name)
    for thing in things:
        wanted = keywords(thing) if len(keywords(thing)) > 2 else keywords(" ".join(words(thing)[-1:]))
        if not is_held(wanted, len(wanted) // 2 + 1):
            return str(thing)
    # Knowing the people and the places in a matter is not knowing the matter.
    known = keywords(" ".join([public, *names])) | _VAGUE
    gist = " ".join(word for word in words(undated(matter)) if not keywords(word) & known)
    wanted = keywords(gist)
    if is_held(wanted, len(wanted) // 2 + 1) or mind.closeness(gist, memories) >= ALIKE:
        return ""
    return f'this: "{matter}"'
