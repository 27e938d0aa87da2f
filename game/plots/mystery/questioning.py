"""What a line of the visitor's has to do with the case.

A challenge may be taken for a question, news, an accusation or an insult. So this goes by whom the line
names and what the visitor has learnt, more than by its verb.
"""

from game.base.words import has_question, is_question, keywords, sentences, words
from game.behaviours.quarrels import INSULT
from game.dialogue.talk import last_verb, queue_reply, talk_of
from game.dialogue.verb import Verb
from game.dialogue.verbs import ASK, CHAT, EXCUSE, TELL, UNCLEAR_LINE
from game.mind.mentions import people_in
from game.mind.resident import Mind
from game.plots.mystery import inquiry, verdicts
from game.plots.mystery.case import Case, Crime
from game.plots.mystery.evidence import bears_on, contradicts
from game.plots.mystery.inquiry import INQUIRE
from game.plots.mystery.verdicts import ACCUSE, CHALLENGE, DENOUNCE
from game.sim.hooks import on
from game.sim.simulation import Simulation
from game.world.events import VISITOR, Said

ON_THE_CASE = 0.55  # the likeness to the pack's examples from which a line is about the case

_POINTED = (INQUIRE, ACCUSE, INSULT)
_EVERYDAY = (ASK, TELL, CHAT, UNCLEAR_LINE)


@on(Said)
def answer(sim: Simulation, line: Said) -> None:
    if line.who != VISITOR or not (crime := sim.state(Case).unsolved(sim.tick)):
        return
    mind, verb = sim.minds[line.listener], sim.rulebook.instances(Verb)[line.verb]
    if not ((talk := talk_of(mind)) and talk.id == line.talk):  # the visitor has walked off
        return
    if verb is DENOUNCE:
        verdicts.denounce(sim, crime, line.person)
    elif verb in (*_POINTED, *_EVERYDAY):
        (_as_victim if mind.name == crime.victim else _as_witness)(sim, mind, crime, verb, line)


def _as_victim(sim: Simulation, mind: Mind, crime: Crime, verb: Verb, line: Said) -> None:
    case = sim.state(Case)
    suspects = [name for name in _named(mind, line.text) if name in case.suspects]
    asks_whom = _asks_whom(mind, line.text)
    if suspects and asks_whom:
        inquiry.guess(mind, case, crime)
    elif suspects and verb is not CHAT and (verb is ACCUSE or not has_question(line.text)):
        # Of "Sam saw Tom there", it is Tom who is meant.
        caught = (name for name in suspects if inquiry.is_caught_out(case, crime, name))
        verdicts.suggest(mind, case, crime, next(caught, suspects[0]))
    elif verb is ACCUSE:
        queue_reply(mind, EXCUSE, mind.language["inquiry.not_the_victim"])
    elif verb is INQUIRE or asks_whom or (verb is ASK and _is_about(mind, crime, line.text)):
        inquiry.complain(mind, case, crime)


def _as_witness(sim: Simulation, mind: Mind, crime: Crime, verb: Verb, line: Said) -> None:
    case, text = sim.state(Case), line.text
    is_on_the_case = verb in _POINTED or _quotes_a_suspect(mind, case, text) or _is_about(mind, crime, text)
    witness = _witness(mind, case, crime, verb, text, is_on_the_case)
    of_traces = is_on_the_case or verb is TELL
    of_traces &= any(_mentions(text, trace) for trace in case.traces_found)
    if verb is ACCUSE and last_verb(mind) is CHALLENGE:
        verdicts.accuse(sim, crime, mind)
    elif verb is not ACCUSE and _asks_whom(mind, text):
        inquiry.guess(mind, case, crime)
    elif (witness or of_traces) and mind.name not in case.statements:
        inquiry.testify(mind, case, crime)
    elif witness:
        inquiry.face_word(mind, case, crime, witness)
    elif of_traces and not (verb is ACCUSE and line.chosen):
        inquiry.face_traces(mind, case, crime)
    elif verb is ACCUSE and line.chosen:
        verdicts.accuse(sim, crime, mind)
    elif verb is ACCUSE:  # it is final, so it must not rest on a guess at what the player meant
        queue_reply(mind, CHALLENGE)
    elif is_on_the_case and verb is not INSULT:  # a free reply might stray from their statement
        inquiry.testify(mind, case, crime)


def _witness(mind: Mind, case: Case, crime: Crime, verb: Verb, text: str, is_on_the_case: bool) -> str:
    """Whose word the line puts to them, if anyone's. Of several, it is the one that tells against them."""
    named, story = _named(mind, text), case.statements.get(mind.name)
    told = [case.statements[name] for name in named if name in case.statements]
    only_asks_after = verb is ASK and not _addresses(mind, text)
    if story and (is_on_the_case or not only_asks_after):
        for test in (contradicts, bears_on):
            if found := next((word.who for word in told if test(word, story)), ""):
                return found
    # The victim is named in many a line that quotes nobody.
    return next((name for name in named if name != crime.victim and is_on_the_case), "")


def _named(mind: Mind, text: str) -> list[str]:
    """Not those who are only part of a place's name, as in "Ann's house"."""
    for place in mind.world.town.buildings:
        text = text.replace(place, "")
    return [name for name in people_in(mind, text) if name in mind.commons.cast]


def _quotes_a_suspect(mind: Mind, case: Case, text: str) -> bool:
    """Whether someone who has given their statement is told something of both a suspect and themselves."""
    told = (each for each in sentences(text) if not is_question(each) and _addresses(mind, each))
    return mind.name in case.statements and any(case.suspects.keys() & _named(mind, each) for each in told)


def _is_about(mind: Mind, crime: Crime, text: str) -> bool:
    """Whether an everyday line names what was lost, links them with the scene, or is like an inquiry."""
    if _mentions(text, crime.item) or (_addresses(mind, text) and crime.place.lower() in text.lower()):
        return True
    return _likeness(mind, text, "inquiry.examples") >= ON_THE_CASE


def _asks_whom(mind: Mind, text: str) -> bool:
    """Whether a line only asks whom they suspect, or why."""
    asks = is_question(text) or mind.language.mentions_exactly("words.questions", "".join(words(text)[:1]))
    if len(sentences(text)) > 1 or not asks:
        return False
    bar = max(ON_THE_CASE, _likeness(mind, text, "inquiry.examples"))
    return mind.language.mentions("inquiry.suspicion", text) or _likeness(mind, text, "inquiry.whom") > bar


def _likeness(mind: Mind, text: str, examples: str) -> float:
    return max(mind.likeness(text, each) for each in mind.language[examples])


def _addresses(mind: Mind, text: str) -> bool:
    return mind.language.mentions_exactly("words.listener", text)


def _mentions(text: str, thing: str) -> bool:
    """By at least half of its words."""
    return 2 * len(keywords(thing) & keywords(text)) >= len(keywords(thing)) > 0
