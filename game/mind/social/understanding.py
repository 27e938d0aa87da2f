"""A typed line becomes an act. Its verb is judged, and code finds its people, places and times."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from itertools import takewhile
from typing import Any

from game.base.words import closed_up, is_question, is_unspaced, sentences, words
from game.language.speech import clauses, statement, tongue_of
from game.llm.question import Priority, Question, Reply
from game.mind.instincts import UNCLEAR, Odds, likeliest
from game.mind.memory.places import named_place
from game.mind.planning.errands import likely_place
from game.mind.prompting.judgement import Judgement, Sorting
from game.mind.prompting.kind import odds_by_key
from game.mind.resident import Mind
from game.mind.social import gatherings, hearing, trade
from game.mind.social.acts import Act, Line, Talk, Typed
from game.mind.social.mentions import message_for, people_in
from game.mind.social.verbs import VERBS
from game.world.events import VISITOR

INCOMPLETE = 0.25  # what is left of a verb's odds when the line names no place or person for it
PUZZLED = 0.4  # with no model, the odds below which a resident asks what was meant
CERTAIN = 0.95  # the instinct's odds from which what cannot be undone is done without asking
# What a yes and a no amount to, after a resident's line that calls for one.
_PLAINLY = {"accept": "accept", "decline": "decline"}
ANSWERS = {
    "request": _PLAINLY,
    "invite": _PLAINLY,
    "challenge": {"accept": "accuse", "decline": "chat"},
    "quote": {"accept": "order", "decline": "chat"},
    "query": {"accept": "give", "decline": "chat"},
}


def take_in(mind: Mind, talk: Talk, typed: Typed) -> None:
    asked = talk.lines[-1] if talk.lines and talk.lines[-1].act.verb in ANSWERS else None
    if asked and typed.verb in _PLAINLY:
        _answer(mind, talk.id, typed, asked.act, typed.verb)
    elif typed.verb:
        _speak(mind, talk.id, typed, typed.verb, certain=True)
    elif asked:
        asks = ASSENT.text(mind, question=asked.text[-200:], text=typed.text[:200])
        _ask(mind, ASSENT, talk.id, typed, asks=asks, act=asdict(asked.act))
    else:
        _ask(mind, UNDERSTAND, talk.id, typed)


def _ask(mind: Mind, kind: Judgement[str], talk_id: int, typed: Typed, **about: Any) -> None:
    asking = kind.put(
        mind, typed.text, "", None, Priority.VISITOR, talk=talk_id, typed=asdict(typed), **about
    )
    if talk := mind.commons.talk_numbered(talk_id):
        talk.asking = asking


def _answer(mind: Mind, talk_id: int, typed: Typed, asked: Act, answer: str) -> None:
    """A yes is to the very goods that the resident named."""
    _speak(mind, talk_id, typed, ANSWERS[asked.verb][answer], certain=True, agreed=asked)


def act_of(mind: Mind, text: str, verb: str, earlier: Sequence[Line] = ()) -> Act:
    act = Act(
        verb, VISITOR, mind.name, person=next((name for name in people_in(mind, text) if name != VISITOR), "")
    )
    if VERBS[verb].news:
        fact = message_for(mind, text, act.person) if verb == "relay" else statement(text) or text
        act = replace(act, fact=fact, story=mind.commons.books.last_memory + 1)  # the memory about to be made
    if VERBS[verb].needs == "venue":
        venue = named_place(mind, text, mind.name)
        if not venue and act.person in mind.state.bonds:
            venue = likely_place(mind, act.person)
        elif not venue and mind.language.mentions_exactly("words.pointing", text):  # "Take me there."
            named = (named_place(mind, line.text, line.act.who) for line in reversed(earlier[-2:]))
            venue = next(filter(None, named), "")
        act = replace(act, venue=venue)
    if verb == "invite" and (gathering := gatherings.read(mind, text, VISITOR, soon=True)):
        act = gatherings.telling(act, gathering)
    return act


def _reports(mind: Mind, text: str) -> bool:
    """Whether someone else leads the longest clause that turns to the listener, as in "Ben says you..."."""
    listener = mind.language.words("words.listener")
    parts = (words(clause) for sentence in sentences(text) for clause in clauses(sentence))
    main = max((part for part in parts if set(part) & set(listener)), key=len, default=[])
    before = closed_up(" ".join(takewhile(lambda word: word not in listener, main)))
    return bool(set(mind.commons.named_in(before)) - {mind.name})


def _speak(
    mind: Mind, talk_id: int, typed: Typed, verb: str, certain: bool, agreed: Act | None = None
) -> None:
    """Only now is the line an event, so that it carries its verb."""
    world, hearers = mind.world, tuple(name for name in typed.hearers if name in mind.world.bodies)
    hearing.meet_visitor(mind)
    talk = mind.commons.talk_numbered(talk_id)  # None if the visitor has walked off
    act = act_of(mind, typed.text, verb, talk.lines if talk else ())
    if verb in trade.VERBS and agreed:
        act = replace(act, item=agreed.item, count=agreed.count)
    elif verb in trade.VERBS:
        act = trade.with_goods(mind, act, typed.text, certain)
    hearers = tuple(dict.fromkeys([*hearers, *hearing.bystanders(mind, act)]))
    details = {
        "talk": talk_id,
        "corrects": typed.corrects,
        "chosen": bool(typed.verb) or None,
        **act.details(),
    }
    event = world.emit("say", VISITOR, world.place_of(mind.name), "", hearers, typed.text, **details)
    if talk:
        talk.lines.append(Line(act, typed.text, event.id, hearers))
        talk.asking, talk.last_word = None, mind.now


class Understand(Sorting[str]):
    name = "understand"
    head = "verb"
    sure = 0.85

    def sorts(self, mind: Mind) -> Mapping[str, Any]:
        return mind.commons.verbs

    def read(self, mind: Mind, question: Question, reply: Reply) -> str:
        odds = odds_by_key(mind.commons.verbs, question, reply)
        # A small model takes the insult or the secret in reported talk for the visitor's.
        if _reports(mind, question.about["typed"]["text"]):
            odds["tell"] += odds.pop("insult") + odds.pop("confide")
        return self.decide(mind, question, odds)

    def fall_back(self, mind: Mind, question: Question) -> str:
        about, language = question.about, mind.language
        text, odds = about["typed"]["text"], about.get("guess")
        if (
            not about.get("by_instinct")
            and tongue_of(text, language.code, language["tongues"]) != language.code
        ):
            return UNCLEAR
        if odds:
            # An insult or an advance is seen by others and stirs them up, so a guess is not enough.
            needed = self.sure if VERBS[likeliest(odds)].manner in ("angry", "courting") else PUZZLED
            return super().fall_back(mind, question) if max(odds.values()) >= needed else UNCLEAR
        start = text if is_unspaced(text) else "".join(words(text)[:1])
        return "ask" if is_question(text) or language.mentions_exactly("words.questions", start) else "tell"

    def decide(self, mind: Mind, question: Question, odds: Odds) -> str:
        text, talk = question.about["typed"]["text"], mind.commons.talk_numbered(question.about["talk"])
        for verb in (verb for verb in odds if VERBS[verb].needs):
            act = act_of(mind, text, verb, talk.lines if talk else ())
            odds[verb] *= 1 if getattr(act, VERBS[verb].needs) else INCOMPLETE
        verb = likeliest(odds, UNCLEAR)
        if verb == "order" and odds[verb] < CERTAIN and not trade.on_sale(mind):
            return "ask"  # of someone with nothing to sell, "give me a line" is no order
        # An advance that names a place and a time is an invitation.
        return "invite" if verb == "flirt" and gatherings.read(mind, text, VISITOR) else verb

    def use(self, mind: Mind, question: Question, answer: str) -> None:
        about = question.about
        certain = bool(about.get("by_instinct")) and about["guess"].get(answer, 0) >= CERTAIN
        _speak(mind, about["talk"], Typed(**about["typed"]), answer, certain)


class Assent(Judgement[str]):
    """A line that follows a resident's question may be no more than its answer."""

    name = head = "assent"
    sure = CERTAIN

    def decide(self, mind: Mind, question: Question, odds: Odds) -> str:
        return likeliest(odds, "other")

    def fall_back(self, mind: Mind, question: Question) -> str:
        """A yes can be final, so a doubtful one does not count."""
        answer = super().fall_back(mind, question)
        return "other" if answer == "accept" and question.about["guess"][answer] < self.sure else answer

    def use(self, mind: Mind, question: Question, answer: str) -> None:
        talk, typed = question.about["talk"], Typed(**question.about["typed"])
        if answer == "other":
            _ask(mind, UNDERSTAND, talk, typed)
        else:
            _answer(mind, talk, typed, Act(**question.about["act"]), answer)


UNDERSTAND = Understand()
ASSENT = Assent()
