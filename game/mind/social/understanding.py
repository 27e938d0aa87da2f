"""A typed line becomes an act. The model names the verb; people, places and times are matched in code."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from itertools import takewhile
from typing import Any

from game.base.words import closed_up, is_question, is_unspaced, sentences, words
from game.language.pack import Language
from game.language.speech import clauses, statement
from game.llm.question import Priority, Prompt, Question, Reply
from game.mind.memory.places import named_place
from game.mind.planning.errands import likely_place
from game.mind.prompting.kind import Choice, Kind, labelling, odds_by_key
from game.mind.resident import Mind
from game.mind.social import gatherings, hearing
from game.mind.social.acts import Act, Line, Talk, Typed
from game.mind.social.mentions import message_for, people_in
from game.mind.social.verbs import VERBS
from game.world.events import VISITOR

INCOMPLETE = 0.25  # what is left of a verb's odds when the line names no place or person for it
ALIKE = 0.45  # with no model, how near an example has to be for a line to be more than a statement
# What a yes and a no amount to, after a resident's line that calls for one.
_PLAINLY = {"accept": "accept", "decline": "decline"}
ANSWERS = {"request": _PLAINLY, "invite": _PLAINLY, "challenge": {"accept": "accuse", "decline": "chat"}}


def take_in(mind: Mind, talk: Talk, typed: Typed) -> None:
    if typed.verb:
        _speak(mind, talk.id, typed, typed.verb)
    elif talk.lines and (asked := talk.lines[-1].act.verb) in ANSWERS:
        asks = ASSENT.text(mind, question=talk.lines[-1].text[-200:], text=typed.text[:200])
        _ask(mind, ASSENT, ASSENT.prompt(mind, asks), talk.id, typed, asked=asked)
    else:
        _ask(mind, UNDERSTAND, prompt(mind.language, mind.commons.verbs, typed.text), talk.id, typed)


def _ask(mind: Mind, kind: Kind[str], asks: Prompt, talk_id: int, typed: Typed, **about: str) -> None:
    asking = mind.ask(kind, asks, None, Priority.VISITOR, (), talk=talk_id, typed=asdict(typed), **about)
    if talk := mind.commons.talk_numbered(talk_id):
        talk.asking = asking


def prompt(language: Language, verbs: Mapping[str, Any], text: str) -> Prompt:
    return labelling(language["understand"], verbs, text)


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


def assent_in(language: Language, text: str) -> str:
    """By its first word of yes or no."""
    answers = {word: verb for verb in ("accept", "decline") for word in language.words(f"assent.{verb}")}
    said = (answers[word] for word in words(text) if word in answers)
    return "other" if is_question(text) else next(said, "other")


def _reports(mind: Mind, text: str) -> bool:
    """Whether someone else leads the longest clause that turns to the listener, as in "Ben says you..."."""
    listener = mind.language.words("words.listener")
    parts = (words(clause) for sentence in sentences(text) for clause in clauses(sentence))
    main = max((part for part in parts if set(part) & set(listener)), key=len, default=[])
    before = closed_up(" ".join(takewhile(lambda word: word not in listener, main)))
    return bool(set(mind.commons.named_in(before)) - {mind.name})


def _speak(mind: Mind, talk_id: int, typed: Typed, verb: str) -> None:
    """Only now is the line an event, so that it carries its verb."""
    world, hearers = mind.world, tuple(name for name in typed.hearers if name in mind.world.bodies)
    hearing.meet_visitor(mind)
    talk = mind.commons.talk_numbered(talk_id)  # None if the visitor has walked off
    act = act_of(mind, typed.text, verb, talk.lines if talk else ())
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


class Understand(Kind[str]):
    name = "understand"
    reusable = True

    def read(self, mind: Mind, question: Question, reply: Reply) -> str:
        chances = odds_by_key(mind.commons.verbs, question, reply)
        talk = mind.commons.talk_numbered(question.about["talk"])
        for verb in (verb for verb in chances if VERBS[verb].needs):
            act = act_of(mind, question.about["typed"]["text"], verb, talk.lines if talk else ())
            chances[verb] *= 1 if getattr(act, VERBS[verb].needs) else INCOMPLETE
        # Neither the insult nor the secret in reported talk is the visitor's.
        if _reports(mind, question.about["typed"]["text"]):
            chances["tell"] += chances.pop("insult") + chances.pop("confide")
        verb = max(chances, key=chances.__getitem__)
        # An advance that names a place and a time is an invitation.
        dated = verb == "flirt" and gatherings.read(mind, question.about["typed"]["text"], VISITOR)
        return "invite" if dated else verb

    def fall_back(self, mind: Mind, question: Question) -> str:
        text = question.about["typed"]["text"]
        start = text if is_unspaced(text) else "".join(words(text)[:1])
        asks = is_question(text) or mind.language.mentions_exactly("words.questions", start)
        gathering = gatherings.read(mind, text, VISITOR)
        known = gathering and gatherings.known_as(mind, gathering)
        if known and mind.language.mentions("words.cancelled", text):
            return "tell"
        if gathering and (mind.language.mentions("words.meeting", text) or (gathering.public and not asks)):
            return "invite"
        verbs = mind.commons.verbs.items()
        nearness, verb = max(
            (mind.likeness(text, each), name) for name, verb in verbs for each in verb["examples"]
        )
        return str(verb) if nearness >= ALIKE else "ask" if asks else "tell"

    def use(self, mind: Mind, question: Question, answer: str) -> None:
        _speak(mind, question.about["talk"], Typed(**question.about["typed"]), answer)


class Assent(Choice[str]):
    """A line that follows a request, an invitation or a challenge may be no more than its answer."""

    name = "assent"

    def read(self, mind: Mind, question: Question, reply: Reply) -> str:
        return self.likeliest(mind, question, reply)

    def fall_back(self, mind: Mind, question: Question) -> str:
        return assent_in(mind.language, question.about["typed"]["text"])

    def use(self, mind: Mind, question: Question, answer: str) -> None:
        talk, typed = question.about["talk"], Typed(**question.about["typed"])
        if answer == "other":
            _ask(mind, UNDERSTAND, prompt(mind.language, mind.commons.verbs, typed.text), talk, typed)
        else:
            _speak(mind, talk, typed, ANSWERS[question.about["asked"]][answer])


UNDERSTAND = Understand()
ASSENT = Assent()
