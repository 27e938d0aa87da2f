"""Gatherings: reading one out of free text, hearing of one or of a change, and putting one into words."""

from dataclasses import asdict, replace
from itertools import takewhile
from typing import Any

from game.base.words import as_sentence, is_unspaced, keywords, sentences, words
from game.language import chinese
from game.language.dates import read_day, read_when, undated
from game.llm.question import Priority, Question
from game.mind.instincts import Odds, likeliest
from game.mind.memory.places import named_place, needs_met, venues
from game.mind.memory.record import Memory
from game.mind.planning import intentions, schedule
from game.mind.prompting.judgement import Judgement
from game.mind.resident import Mind
from game.mind.social import requests
from game.mind.social.acts import Act
from game.mind.social.verbs import APPOINTMENTS
from game.mind.state import Intention
from game.world.clock import DAY, HOUR, MINUTE, Tick, midnight
from game.world.events import VISITOR
from game.world.town import Address, building, short_name

MEETING_HOURS = (19, 20, 18, 17, 15)  # at which two people may meet, the best first
_MARKS = ",.!?:;"


def read(mind: Mind, text: str, speaker: str, soon: bool = False) -> Intention | None:
    """Anything with a place and a time to come. With `soon`, one that gives no time is for right away."""
    place, when = named_place(mind, text, speaker), read_when(text, mind.now)
    if soon and not when and not _spoken_of(mind, text, speaker):
        when = mind.now - mind.now % MINUTE + 10 * MINUTE, None
    if not (place and when):
        return None
    intimate = any(phrase in text.lower() for phrase in mind.language["words.company"])
    what = name_in(mind, text, place)
    public = bool(what) and not intimate
    # The host is whoever is named before the gathering is, as in "Nora is throwing a party".
    before = "".join(sentences(text.partition(what.partition(" ")[2] or what or text)[0])[-1:]).rpartition(
        ", "
    )[2]
    hosts = [
        name for name in mind.commons.named_in(before) if public and (name != mind.name or name == speaker)
    ]
    start, end = when[0], when[1] or when[0] + (2 if public else 1) * HOUR
    what = what or mind.language["occasions.meeting"]
    own = not public or mind.language.mentions_exactly("words.own", text)
    host = hosts[0] if hosts else speaker if own else ""
    gathering = Intention("attend", what, "", place, start, end, speaker, host, public)
    return gathering if end > mind.now else None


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
            rest = list(
                takewhile(lambda word: word.lower().strip(_MARKS) not in ends, tokens[at + 1 : at + 7])
            )
            last = next((count for count, word in enumerate(rest, 1) if word[-1] in _MARKS), len(rest))
            name = " ".join(word for word in rest[:last] if word not in starts).strip(_MARKS)
            if keywords(name) - idle:
                return language.text(
                    "occasions.an" if name[0].lower() in "aeiou" else "occasions.a", name=name
                )
    return ""


def told_in(act: Act) -> Intention | None:
    if not (act.venue and act.start and act.end):
        return None
    to = "" if act.public else act.who
    return Intention("attend", act.what, to, act.venue, act.start, act.end, act.who, act.host, act.public)


def telling(act: Act, gathering: Intention) -> Act:
    """The act, with all that a listener needs to know of a gathering."""
    parts = {name: getattr(gathering, name) for name in ("start", "end", "host", "public")}
    return replace(act, venue=gathering.place, what=gathering.text, **parts)


def known_as(mind: Mind, gathering: Intention) -> Intention | None:
    key = building(gathering.place), gathering.start
    return next((each for each in mind.gatherings if (building(each.place), each.start) == key), None)


def learn(mind: Mind, gathering: Intention, memory: Memory) -> None:
    """Later news of a gathering takes the place of earlier news, even of word that it was cancelled."""
    if known := known_as(mind, gathering):
        may_ask_again = gathering.asker == VISITOR or mind.attraction(gathering.asker) > 0
        back_on = known.cancelled and (memory.story or 0) > (known.story or 0)
        if not (back_on or (known.status == "refused" and may_ask_again)):
            return
        mind.state.intentions.remove(known)
    gathering = replace(gathering, story=memory.story, memory=memory.id, source=memory.source)
    gathering.public &= not memory.secret
    for old in mind.gatherings:
        if (
            old.public
            and (old.text, old.host) == (gathering.text, gathering.host)
            and old.status != "dropped"
        ):
            if (old.story or 0) > (gathering.story or 0):
                return
            intentions.end(mind, old, "dropped", mind.language["reasons.moved"])
    if gathering.asker == mind.name:
        intentions.take_on(mind, gathering)
    else:
        requests.weigh(mind, gathering)


def call_off(mind: Mind, gathering: Intention, memory: Memory) -> None:
    """It is kept, so that stale word of it is not believed, and so that the news can be passed on."""
    if gathering.status != "dropped":
        gathering.source, gathering.cancelled = memory.source, True
        intentions.end(mind, gathering, "dropped", mind.language["reasons.cancelled"])
        gathering.story, gathering.memory = memory.story, memory.id


def is_moved(gathering: Intention) -> bool:
    return gathering.status == "dropped" and not gathering.cancelled


def notice(mind: Mind, memory: Memory, text: str, speaker: str, proposed: bool = False) -> None:
    """Looks in a statement or a thought for a gathering, or for a change to one that they know of.
    If one is `proposed` with no place, they think of one themselves."""
    priority = Priority.VISITOR if speaker == VISITOR else Priority.BACKGROUND
    about: dict[str, Any] = {"memory": memory.id, "speaker": speaker}
    if _spoken_of(mind, text, speaker):
        CHANGE.put(mind, text, priority=priority, text=text, **about)
    elif (found := read(mind, text, speaker)) and not known_as(mind, found):
        INVITATION.put(mind, text, priority=priority, gathering=asdict(found), **about)
    elif proposed and not found and (meeting := arrange(mind, speaker, read_when(text, mind.now))):
        learn(mind, replace(meeting, asker=speaker, host=speaker), memory)


def arrange(mind: Mind, other: str, when: tuple[Tick, Tick | None] | None = None) -> Intention | None:
    """A time and a place for the two of them, unless they have one already."""
    if any(each.to == other for each in mind.intending("attend")):
        return None

    def appeal(place: Address) -> float:
        serves = any(
            "order" in needs_met(thing) for room in town.rooms(place) for thing in town.things_in(room)
        )
        return (serves or not mind.world.rules[place].open) + mind.chance(f"meeting {place}", today)

    when = when if when and when[0] > mind.now else None  # the line may speak of a time gone by
    town, today = mind.world.town, schedule.day_of(mind, mind.now)
    starts = (
        [when[0]] if when else [day + hour * HOUR for day in (today, today + DAY) for hour in MEETING_HOURS]
    )
    for start in (start for start in starts if start >= mind.now + HOUR // 2 or when):
        for place in sorted(venues(mind), key=appeal, reverse=True)[:3]:
            if suits(mind, place, start, start + HOUR):
                text = mind.language["occasions.meeting"]
                return Intention("attend", text, other, place, start, start + HOUR, mind.name, mind.name)
    return None


def suits(mind: Mind, place: Address, start: Tick, end: Tick) -> bool:
    """They are awake and free, and the place is open to guests throughout."""
    day, hours = schedule.day_of(mind, start), mind.world.rules[place].open
    shift = schedule.shift_on(mind, day)
    busy = [(each.start, each.end) for each in mind.intending(*APPOINTMENTS)]
    busy += [(shift.start, shift.end)] if shift and building(shift.place) != place else []
    shut = hours and (hours.opens(start) != start or (hours.closes(start) or end) < end)
    free = end <= day + mind.persona.sleeps and not any(
        since < end and start < until for since, until in busy
    )
    return free and not shut and not mind.world.norms.forbids(place, "talking")


def _spoken_of(mind: Mind, text: str, speaker: str) -> Intention | None:
    """One that stands, or else one that was cancelled. A host knows best about their own."""
    known = [each for each in mind.gatherings if not is_moved(each)]
    known.sort(key=lambda each: each.cancelled)
    named = (each for each in known if keywords(words(each.text)[-1]) & keywords(text))
    return next((each for each in named if each.host != mind.name or speaker == mind.name), None)


def describe(mind: Mind, gathering: Intention, wording: str = "") -> str:
    """In the resident's own words, with the day as it is called today."""
    say, place = mind.language.text, mind.language.place(gathering.place)
    if gathering.cancelled:
        what = say("occasions.the", name=gathering.text.partition(" ")[2] or gathering.text)
        return as_sentence(say("occasions.cancelled", what=what, place=place))
    times = {
        "day": mind.language.day(gathering.start, mind.now),
        "start": mind.language.time(gathering.start),
    }
    when = say(
        "occasions.span" if gathering.public else "occasions.moment",
        end=mind.language.time(gathering.end),
        **times,
    )
    if gathering.host == mind.name:
        key = "own" if gathering.public else "own_meeting" if gathering.to else "own_private"
    else:
        key = "hostless" if not gathering.host else "hosted" if gathering.public else "private"
    host = mind.commons.books.visitor_name if gathering.host == VISITOR else gathering.host
    other = mind.first_name_of(gathering.to)
    return say(
        f"occasions.{wording or key}", host=host, other=other, what=gathering.text, place=place, when=when
    )


class Invitation(Judgement[bool]):
    name = head = "invitation"

    def holds(self, mind: Mind, question: Question) -> bool:
        return question.about["gathering"]["place"] in mind.world.rules

    def decide(self, mind: Mind, question: Question, odds: Odds) -> bool:
        return likeliest(odds) == "invitation" if odds else bool(question.about["gathering"]["public"])

    def use(self, mind: Mind, question: Question, answer: bool) -> None:
        if answer and (memory := mind.stream.get(question.about["memory"])):
            learn(mind, Intention(**question.about["gathering"]), memory)


class Change(Judgement[str]):
    name = head = "change"

    def decide(self, mind: Mind, question: Question, odds: Odds) -> str:
        return likeliest(odds, "same")

    def use(self, mind: Mind, question: Question, answer: str) -> None:
        text, speaker = question.about["text"], question.about["speaker"]
        old, memory = _spoken_of(mind, text, speaker), mind.stream.get(question.about["memory"])
        if old is None or memory is None:
            return
        if answer == "cancelled":
            call_off(mind, old, memory)
        elif answer == "moved":
            when, day = read_when(text, mind.now), read_day(text, mind.now) or midnight(old.start)
            start = day + (when[0] if when else old.start) % DAY
            length = when[1] - when[0] if when and when[1] else old.end - old.start
            place = named_place(mind, text, speaker) or old.place
            new = Intention(
                "attend", old.text, old.to, place, start, start + length, speaker, old.host, old.public
            )
            if not known_as(mind, new):
                intentions.end(mind, old, "dropped", mind.language["reasons.moved"])
            learn(mind, new, memory)
        elif other := read(mind, text, speaker):  # another of the same sort, or this one on again
            learn(mind, other, memory)


INVITATION = Invitation()
CHANGE = Change()
