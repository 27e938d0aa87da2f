"""Finding a gathering in free text."""

from collections.abc import Collection
from itertools import takewhile

from game.base.words import is_unspaced, keywords, sentences, words
from game.behaviours.gatherings.attending import Attend, coming_up
from game.language import chinese
from game.language.dates import read_when, undated
from game.mind import places
from game.mind.resident import Mind
from game.world.clock import HOUR, MINUTE
from game.world.town import Address, short_name

SOON = 10 * MINUTE
PARTY, MEETING = 2 * HOUR, HOUR  # how long each lasts, unless the text says
_MARKS = ",.!?:;"


def gathering_in(mind: Mind, text: str, speaker: str, soon: bool = False) -> Attend | None:
    """Anything with a place and a time to come. With `soon`, one that gives no time is for right away."""
    place, when = places.named_place(mind, text, speaker), read_when(text, mind.now)
    if soon and not when and not spoken_of(mind, text, speaker):
        when = mind.now - mind.now % MINUTE + SOON, None
    if not (place and when):
        return None
    what = name_in(mind, text, place)
    public = bool(what) and not any(phrase in text.lower() for phrase in mind.language["words.company"])
    start, end = when[0], when[1] or when[0] + (PARTY if public else MEETING)
    host = _host_in(mind, text, what, speaker) if public else speaker
    what = what or mind.language["occasions.meeting"]
    gathering = Attend(text=what, place=place, start=start, end=end, asker=speaker, host=host, public=public)
    return gathering if end > mind.now else None


def _host_in(mind: Mind, text: str, what: str, speaker: str) -> str:
    """Whoever is named before the gathering is, as in "Nora is throwing a party"."""
    before = text.partition(what.partition(" ")[2] or what)[0]
    clause = "".join(sentences(before)[-1:]).rpartition(", ")[2]
    named = (name for name in mind.commons.named_in(clause) if name != mind.name or name == speaker)
    return next(named, speaker if mind.language.mentions_exactly("words.own", text) else "")


def name_in(mind: Mind, text: str, place: Address) -> str:
    """What a gathering is called: the first noun phrase that is neither its place nor its time."""
    if is_unspaced(text):
        starts, ends = (mind.language[f"words.{key}"].split() for key in ("determiners", "name_ends"))
        names = chinese.phrase_after(starts, ends, undated(text).replace(short_name(place), "，"))
        return next((name for name in names if not mind.language.mentions("words.not_events", name)), "")
    language, tokens = mind.language, undated(text).split()
    starts, ends = language.words("words.determiners"), language.words("words.name_ends")
    idle = keywords(" ".join([place, language["words.not_events"], language["words.homes"]]))
    for at, token in enumerate(tokens):
        if token.lower() in starts or (token.endswith(("'s", "’s")) and mind.commons.named_in(token)):
            rest = _up_to(ends, tokens[at + 1 : at + 7])
            if tokens[at + 2 : at + 3] == ["and"] and len(more := _up_to(ends, tokens[at + 3 : at + 7])) > 1:
                rest += ["and", *more]  # "a wine and cheese evening"
            last = next((count for count, word in enumerate(rest, 1) if word[-1] in _MARKS), len(rest))
            name = " ".join(word for word in rest[:last] if word not in starts).strip(_MARKS)
            if keywords(name) - idle:
                return language.text(
                    "occasions.an" if name[0].lower() in "aeiou" else "occasions.a", name=name
                )
    return ""


def _up_to(ends: Collection[str], tokens: list[str]) -> list[str]:
    return list(takewhile(lambda word: word.lower().strip(_MARKS) not in ends, tokens))


def spoken_of(mind: Mind, text: str, speaker: str) -> Attend | None:
    """The known gathering that a text names, for choice one that stands. A host knows their own best."""
    known = sorted((each for each in coming_up(mind) if not each.is_moved), key=lambda each: each.cancelled)
    named = (each for each in known if keywords(words(each.text)[-1]) & keywords(text))
    return next((each for each in named if each.host != mind.name or speaker == mind.name), None)
