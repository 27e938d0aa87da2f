"""A typed line becomes an act. Its verb is judged, and then reads its people, places and times out of it."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import takewhile
from typing import Any

from game.base.words import closed_up, is_question, is_unspaced, sentences, words
from game.dialogue import hearing, small_talk
from game.dialogue.act import Act, Claim
from game.dialogue.talk import Line, Talk, Talks, Typed, Utterance
from game.dialogue.verb import Verb
from game.dialogue.verbs import ACCEPT, ASK, DECLINE, TELL, UNCLEAR_LINE
from game.language.pronouns import with_capital_i
from game.language.speech import clauses, tongue_of
from game.llm.question import Priority, Reply
from game.mind import opinions
from game.mind.commons import Commons
from game.mind.judgement import INCOMPLETE, Judgement, Sorting
from game.mind.mentions import people_in
from game.mind.query import Filed
from game.mind.resident import Mind
from game.questions.instincts import Odds, likeliest
from game.questions.prompts import open_verbs
from game.world.events import VISITOR

PUZZLED = 0.4  # with no model, the odds below which a resident asks what was meant
CERTAIN = 0.95  # the instinct's odds from which what cannot be undone is done without asking
LIKELY = 0.8  # the odds from which a line is a yes, if that can be put right


def take_in(mind: Mind, talk: Talk, typed: Typed) -> None:
    asked = talk.lines[-1] if talk.lines and talk.lines[-1].act.verb.confirms else None
    if asked and typed.verb in (ACCEPT, DECLINE):
        _answer(mind, talk.id, typed, asked.act, typed.verb is ACCEPT)
    elif typed.verb:
        _speak(mind, talk.id, typed, typed.verb, certain=True)
    elif asked:
        asks = Assent.wording(mind, question=asked.text[-200:], text=typed.text[:200])
        _ask(mind, Assent(talk=talk.id, typed=typed, asked=asked.act), asks)
    else:
        _ask(mind, Understand(talk=talk.id, typed=typed))


def act_of(mind: Mind, verb: Verb, utterance: Utterance) -> Act:
    person = next((name for name in people_in(mind, utterance.text) if name != VISITOR), "")
    if tongue_of(utterance.text, mind.language.code, mind.language["tongues"]) == "en":
        utterance = replace(utterance, text=with_capital_i(utterance.text))  # or it would be retold as "I"
    return verb.read(mind, Act(verb, VISITOR, mind.name, Claim(person=person)), utterance)


def verbs_open_to(commons: Commons) -> dict[str, Any]:
    """The pack's entries for what a typed line may be taken as in this town."""
    known = commons.rulebook.instances(Verb)
    return {
        name: entry for name, entry in open_verbs(commons.language, commons.plots).items() if name in known
    }


def _ask(mind: Mind, query: "Understand | Assent", asks: str = "") -> None:
    asking = query.put(mind, query.typed.text, minutes=None, priority=Priority.VISITOR, asks=asks)
    if talk := mind.commons.state(Talks).numbered(query.talk):
        talk.asking = asking


def _answer(mind: Mind, talk_id: int, typed: Typed, asked: Act, is_yes: bool) -> None:
    assert asked.verb.confirms
    _speak(mind, talk_id, typed, asked.verb.confirms[0 if is_yes else 1], certain=True, agreed=asked)


def _reports(mind: Mind, text: str) -> bool:
    """Whether someone else leads the longest clause that turns to the listener, as in "Ben says you..."."""
    listener = mind.language.words("words.listener")
    parts = (words(clause) for sentence in sentences(text) for clause in clauses(sentence))
    main = max((part for part in parts if set(part) & set(listener)), key=len, default=[])
    before = closed_up(" ".join(takewhile(lambda word: word not in listener, main)))
    return bool(set(mind.commons.named_in(before)) - {mind.name})


def _speak(
    mind: Mind, talk_id: int, typed: Typed, verb: Verb, certain: bool, agreed: Act | None = None
) -> None:
    """Only now is the line an event, so that it carries its verb."""
    opinions.meet_visitor(mind)
    talk = mind.commons.state(Talks).numbered(talk_id)  # None if the visitor has walked off
    act = act_of(mind, verb, Utterance(typed.text, talk.lines if talk else (), certain, agreed))
    present = (name for name in typed.hearers if name in mind.world.bodies)
    hearers = tuple(dict.fromkeys([*present, *hearing.bystanders(mind, act)]))
    line = act.as_event(
        place=mind.place,
        to=hearers,
        text=typed.text,
        talk=talk_id,
        corrects=typed.corrects,
        chosen=bool(typed.verb),
    )
    if talk:
        goes_on = agreed or typed.corrects or small_talk.subject_of(mind, typed.text) in small_talk.FOLLOW_UPS
        talk.subject = talk.subject if goes_on else None
        line = replace(line, subject=talk.subject_of(mind.world))
    event = mind.world.emit(line)
    if talk:
        talk.add(Line(act, typed.text, event.id, hearers), mind.now)


class Understand(Sorting[Verb]):
    name = "understand"
    head = "verb"
    sure = 0.85
    read_ahead = True
    talk: int
    typed: Typed

    @classmethod
    def sorts(cls, mind: Mind) -> Mapping[str, Any]:
        return verbs_open_to(mind.commons)

    def read(self, mind: Mind, question: Filed, reply: Reply) -> Verb:
        odds, verbs = self.odds(mind, question, reply), mind.rulebook.instances(Verb)
        if _reports(mind, self.typed.text):
            odds[TELL.name] += sum(odds.pop(name) for name in list(odds) if verbs[name].often_reported)
        return self.decide(mind, odds)

    def fall_back(self, mind: Mind, question: Filed) -> Verb:
        text, odds, language = self.typed.text, question.guess.odds, mind.language
        if (
            not question.guess.by_instinct
            and tongue_of(text, language.code, language["tongues"]) != language.code
        ):
            return UNCLEAR_LINE
        if odds:
            # An insult or an advance is seen by others and stirs them up, so a guess is not enough.
            stirring = mind.rulebook.instances(Verb)[likeliest(odds)].manner.draws_eyes
            is_likely = max(odds.values()) >= (self.sure if stirring else PUZZLED)
            return super().fall_back(mind, question) if is_likely else UNCLEAR_LINE
        start = text if is_unspaced(text) else "".join(words(text)[:1])
        return ASK if is_question(text) or language.mentions_exactly("words.questions", start) else TELL

    def decide(self, mind: Mind, odds: Odds) -> Verb:
        verbs, talk = mind.rulebook.instances(Verb), mind.commons.state(Talks).numbered(self.talk)
        for verb in (verbs[name] for name in odds if verbs[name].needs):
            act = act_of(mind, verb, Utterance(self.typed.text, talk.lines if talk else ()))
            if not (act.venue if verb.needs == "venue" else act.claim.person):
                odds[verb.name] *= INCOMPLETE
        name = likeliest(odds, UNCLEAR_LINE.name)
        return verbs[name].reconsider(mind, self.typed.text, odds.get(name, 0) >= CERTAIN)

    def use(self, mind: Mind, question: Filed, answer: Verb) -> None:
        certain = question.guess.by_instinct and question.guess.odds.get(answer.name, 0) >= CERTAIN
        _speak(mind, self.talk, self.typed, answer, certain)


class Assent(Judgement[bool | None]):
    """Whether a line that follows a resident's question is a yes, a no, or neither."""

    name = "assent"
    head = "assent"
    sure = CERTAIN
    talk: int
    typed: Typed
    asked: Act

    @property
    def is_final(self) -> bool:
        return bool(self.asked.verb.confirms and self.asked.verb.confirms[0].irrevocable)

    def is_sure(self, odds: Odds) -> bool:
        """The model is worth the wait only where a yes cannot be taken back."""
        return not self.is_final or super().is_sure(odds)

    def decide(self, mind: Mind, odds: Odds) -> bool | None:
        return {ACCEPT.name: True, DECLINE.name: False}.get(likeliest(odds))

    def fall_back(self, mind: Mind, question: Filed) -> bool | None:
        """A doubtful yes does not count."""
        is_yes, least = super().fall_back(mind, question), self.sure if self.is_final else LIKELY
        return None if is_yes and question.guess.odds[ACCEPT.name] < least else is_yes

    def use(self, mind: Mind, question: Filed, answer: bool | None) -> None:
        if answer is None:
            _ask(mind, Understand(talk=self.talk, typed=self.typed))
        else:
            _answer(mind, self.talk, self.typed, self.asked, answer)
