"""Occasions: reading one out of what was said, and putting one into words."""

import re

from game.mind.dates import day_phrase, read_when, undated
from game.mind.mind import Mind
from game.mind.spatial import named_place, place_name
from game.mind.state import Occasion
from game.words import as_sentence, keywords, sentences, words
from game.world.clock import HOUR, MINUTE, Tick, spoken
from game.world.events import VISITOR
from game.world.town import building

_OWN = re.compile(
    r"\b(?:(?:I|we)(?:['’]\w+| am| are| will)?(?: \w+){0,3}? "
    r"(?:host|throw|hav|giv|hold|organi[sz]|plan|put|invit|run)\w*"
    r"|my|our|(?:meet|join|with|see) (?:me|us)|let['’]s)\b",
    re.IGNORECASE,
)
_TOGETHER = re.compile(r"\b(?:meet|join|come|let['’]s|with me|shall we)\b", re.IGNORECASE)
_FOR_ALL = re.compile(r"\b(?:everyone|everybody|all|anyone|whole|people|friends)\b", re.IGNORECASE)
_NOUN_PHRASE = re.compile(
    r"\b(an?|my|our|the|his|her|their|(?<=to )\w+['’]s) ((?:[\w'’-]+ ?){1,9})", re.IGNORECASE
)
_RUNS_ON = re.compile(
    r" (?:is|are|has|was|will|that|which|and I|at|in|from|to|starts?|going|happening|here)\b.*| (?:on|for)$"
)
_VAGUE = keywords("way thing word day time rest")
CALLED_OFF = re.compile(
    r"\b(?:cancel+(?:ed|ing)?|call(?:ed|ing)?(?: \w+){0,3} off|is off|not happening)\b", re.I
)
MOVED = re.compile(r"\b(?:mov(?:ed|e|ing)|postpon\w+|reschedul\w+|instead|changed?|is now)\b", re.IGNORECASE)


def read_occasion(mind: Mind, text: str, speaker: str) -> Occasion | None:
    """Anything with a place and a time. Whether one is invited to it is another question."""
    named = named_place(mind, text, speaker)
    if named is None:
        return None
    when = read_when(text, mind.now)
    if when is None and speaker == VISITOR and _TOGETHER.search(text):
        when = mind.now - mind.now % MINUTE + 10 * MINUTE, None
    if when is None:
        return None
    place, at = named
    before = "".join(sentences(text[:at])[-1:])  # an introduction names no host
    what = _what(undated(before)) or _purpose(undated(text[at:]))
    an_event = what.startswith(("a ", "an ")) and not re.search(r"\b(?:with|meet) me\b", text, re.IGNORECASE)
    public = an_event or bool(_FOR_ALL.search(text))
    hosts = [name for name in mind.commons.named_in(before) if _is_subject(name, before)]
    if re.search(rf"\b{re.escape(mind.commons.books.visitor_name)}(?:'s| is)\b", before):
        hosts.append(VISITOR)
    host = hosts[0] if hosts else speaker if _OWN.search(text) or not public else ""
    start, end = when
    what = what or ("a get-together" if public else "a meeting")
    return Occasion(what, place, start, end or start + (2 if public else 1) * HOUR, host, public)


def _is_subject(name: str, text: str) -> bool:
    """As in "Nora is throwing" and "Nora's party", but not "Nora, come along"."""
    first = re.escape(name.split()[0])
    return bool(re.search(rf"\b{first}(?: [A-Z]\w+)?(?:['’]s| is| has| will| wants| invit)", text))


def _what(text: str) -> str:
    for found in reversed(list(_NOUN_PHRASE.finditer(text))):
        name = re.sub(r" (?:my|our)(?= )", "", _RUNS_ON.sub("", found[2].strip()))  # others will repeat it
        if keywords(name) - _VAGUE:
            return f"{'an' if name[0].lower() in 'aeiou' else 'a'} {name}"
    if bare := re.search(r"\b(?:breakfast|lunch|dinner|supper|coffee|tea|drinks)\b", text, re.IGNORECASE):
        return bare[0].lower()
    title = text.strip(" ,:!-")  # as on a poster: "Quiz night at the pub"
    plain = 1 <= len(words(title)) == len(keywords(title)) <= 3 and not _TOGETHER.search(title)
    return f"a {title[0].lower()}{title[1:]}" if plain and not re.search(r"[,!.?]|ing$", title) else ""


def _purpose(text: str) -> str:
    """...at the pub for a quiz"""
    found = re.search(r"\bfor ([^.,!?]{3,40})", text)
    return _what(f"{found[1]} ") if found and re.match(r"(?:an?|my|our|\w+$)\b", found[1]) else ""


def same_occasion(a: Occasion, b: Occasion) -> bool:
    return building(a.place) == building(b.place) and a.start == b.start


def spoken_of(mind: Mind, text: str) -> Occasion | None:
    """The occasion still to come that a text most likely means."""
    live = [each for each in mind.state.occasions if each.end > mind.now and not each.moved]
    best = max(live, key=lambda each: len(keywords(each.what) & keywords(text)), default=None)
    return best if best and keywords(best.what) & keywords(text) else None


def when_and_where(occasion: Occasion, now: Tick) -> str:
    hours = (
        f"from {spoken(occasion.start)} to {spoken(occasion.end)}"
        if occasion.public
        else f"at {spoken(occasion.start)}"
    )
    return f"at {place_name(occasion.place)} {day_phrase(occasion.start, now)} {hours}"


def describe(mind: Mind, occasion: Occasion) -> str:
    """In the resident's own words, with the day as it is called today."""
    if occasion.called_off:
        return as_sentence(f"{definite(occasion.what)} at {place_name(occasion.place)} is cancelled")
    details, over = when_and_where(occasion, mind.now), occasion.end <= mind.now
    if moved_here(mind, occasion) and not over:
        return as_sentence(f"{definite(occasion.what)} has moved: it is now {details}")
    if occasion.host == mind.name:
        return f"I {'hosted' if over else 'am hosting'} {occasion.what} {details}."
    if not occasion.host:
        return f"There {'was' if over else 'is'} {occasion.what} {details}."
    host = mind.commons.books.visitor_name if occasion.host == VISITOR else occasion.host.split()[0]
    if not occasion.public:
        return f"{host} asked me to meet {details}."
    return f"{host} {'hosted' if over else 'is hosting'} {occasion.what} {details}."


def moved_here(mind: Mind, occasion: Occasion) -> bool:
    return any(
        old.moved and old.what == occasion.what and old.host == occasion.host for old in mind.state.occasions
    )


def definite(what: str) -> str:
    return re.sub(r"^(?:an? |the )?", "the ", what)


def sounds_inviting(text: str) -> bool:
    """The guess that is made with no model."""
    asked = _TOGETHER.search(text) or _FOR_ALL.search(text) or _OWN.search(text)
    return bool(asked or re.search(r"\b(?:there(?: is|['’]s)|hosting|invit\w+)\b", text, re.IGNORECASE))
