"""Everyday subjects: which of a resident's facts answer each, and what they say to it with no model."""

from collections.abc import Sequence

from game.base.words import closed_up
from game.dialogue import sheet
from game.dialogue.sheet import Fact
from game.dialogue.talk import Line
from game.mind import opinions, privacy, ties
from game.mind.goals import COLD
from game.mind.resident import Mind
from game.questions.instincts import likeliest
from game.world.events import VISITOR

SURE = 0.4  # the instinct's odds from which a line is about a subject
REMINDS = 0.2  # the likeness from which a question is about something that the visitor has said
# By subject, the entries of the sheet that answer it, and how many of them are said at once.
_ANSWERS = {
    "self": (("about", "home", "alone"), 2),
    "name": (("name", "ageless"), 1),
    "age": (("name",), 1),
    "work": (("about", "work", "off", "quit"), 2),
    "home": (("home", "alone"), 1),
    "family": (("kin",), 3),
    "friends": (("known", "friend"), 2),
    "mood": (("mood",), 1),
    "doing": (("now",), 1),
    "time": (("now",), 1),
    "day": (("done",), 1),
    "plans": (("plans", "occasion"), 1),
    "bedtime": (("hours",), 1),
    "wants": (("want", "aim"), 1),
    "events": (("occasion",), 2),
    "news": (("news", "occasion", "aim"), 1),
    "wares": (("sells",), 1),
    "places": (("places",), 1),
    "way": (("way", "way_only", "here"), 1),
    "hours": (("open", "closed_now", "shut", "always"), 1),
    "person": (("named",), 1),
    "whereabouts": (("named", "works"), 2),
}
BEYOND_DISPUTE = ("remark", "own", "glad", "sad")  # nothing that a resident knows could contradict these
FOLLOW_UPS = ("more", "detail")
# These are answered by whatever fact matches the line, since nobody could list them all.
_PARTICULAR = (*FOLLOW_UPS, "claim", "pastime", "")
# To these, something from their own life that matches well is a better answer than the usual one.
BROAD = ("doing", "day", "plans", "places", "news", "events", "family", "advice", "machine", "wants")


def subject_of(mind: Mind, text: str) -> str:
    """Empty if there is no telling."""
    odds = mind.commons.instincts.odds("subject", text)
    return likeliest({subject: share for subject, share in odds.items() if share >= SURE})


def answers(subject: str, ranked: Sequence[Fact]) -> list[Fact]:
    """Those of some facts, the likeliest first, that a subject calls for."""
    keys, most = _ANSWERS.get(subject, ((), 0))
    return list({fact.text: fact for fact in ranked if fact.key in keys}.values())[:most]


def kin(mind: Mind) -> list[Fact]:
    family = (name for tie in ("partners", "family") for name in ties.tied(mind, mind.persona, tie))
    return [sheet.tie_to(mind, name).under("kin") for name in family]


def reply(
    mind: Mind, lines: Sequence[Line], subject: str, answering: Sequence[Fact], match: Fact | None
) -> str:
    """To the last of the lines. `match` is a fact that is near enough to it to be given as it stands."""
    if subject == "recall":
        return _recollection(mind, lines[-1])
    if subject == "regard":
        liking = mind.warmth(VISITOR)
        subject = "dislike" if liking < COLD else "liking" if liking >= opinions.DEAR else "regard"
    facts = answering or ([match] if match and (subject in _PARTICULAR or subject in _ANSWERS) else [])
    if (
        [fact.key for fact in facts] in (["now"], ["done"])
        and subject != "time"
        and privacy.is_openly_busy(mind)
    ):
        return mind.language.text("acts.busy", doing=mind.body.doing)  # nobody recites their timetable
    if facts:
        return closed_up(" ".join(fact.text for fact in facts))
    language, verb = mind.language, lines[-1].act.verb.name
    ways = language["small_talk"].get(subject) or [
        language["replies"].get(verb) or language["replies.unknown"]
    ]
    said = {line.text for line in lines}
    words: str = mind.pick(
        f"small talk {lines[-1].text}", [each for each in ways if each not in said] or ways
    )
    return words.format(to=mind.first_name_of(VISITOR))


def _recollection(mind: Mind, line: Line) -> str:
    """The visitor's name, and what they have said that is most like the question."""
    heard = mind.stream.about(VISITOR)
    told = [
        each.text for each in heard if each.speaker == VISITOR and each.gist and each.source != line.event
    ]
    quotes = [text.partition('"')[2].removesuffix('"') for text in told]
    likeness, quote = max(((mind.likeness(line.text, each), each) for each in quotes), default=(0, ""))
    key = "recollections.words" if likeness >= REMINDS else "recollections.name"
    return mind.language.text(key, to=mind.first_name_of(VISITOR), text=quote)
