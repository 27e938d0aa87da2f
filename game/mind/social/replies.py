"""Answering the visitor, in one call: the engine decides what the reply does, and the model words it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

from game.base.words import overlap
from game.llm.question import Priority, Prompt, Question, Recalled
from game.mind.memory.record import Memory
from game.mind.planning import schedule
from game.mind.prompting import chat, speech
from game.mind.prompting.chat import Transcript
from game.mind.prompting.sheet import Hidden
from game.mind.resident import Mind
from game.mind.social import gatherings, moves, relevance, romance, wording
from game.mind.social.acts import Act, Line, Talk
from game.mind.social.wording import Speech, Words
from game.mind.state import Intention
from game.world.events import VISITOR

RETOLD = 0.5  # the share of a piece of news's keywords with which a reply has passed it on
TRUSTED = 0.35  # the trust that opens a secret
# The likeness to a secret from which a question draws it out of a friend, and makes others lie.
INVITING, PRYING = 0.45, 0.6
_SMALL_TALK = ("ask", "tell", "chat", "invite")  # with no model, the reply to these goes by their subject


@dataclass(frozen=True)
class Briefing:
    prompt: Prompt
    act: Act
    plain: str  # the reply with no model
    recalled: list[Recalled]  # the memories that were brought to mind
    considered: list[Memory]  # the best candidates for that


@dataclass(frozen=True)
class Decision:
    """What a reply has to do."""

    act: Act
    cue: str = ""  # as it is put to the model
    plain: str = ""  # in plain words, unless they depend on what the resident knows


def reply_to(mind: Mind, talk: Talk) -> None:
    """Files the reply to the visitor's last line."""
    briefing = brief(mind, chat.settled(mind, talk), talk.lines)
    about = {"talk": talk.id, "turn": len(talk.lines), "act": asdict(briefing.act), "plain": briefing.plain}
    about["keeping"] = briefing.act.fact  # a secret that they confide
    talk.asking = mind.ask(REPLY, briefing.prompt, 0, Priority.VISITOR, briefing.recalled, **about)


def brief(mind: Mind, shown: Transcript, lines: Sequence[Line], hide: Hidden = frozenset()) -> Briefing:
    """For the last of the lines. Changes nothing."""
    line, language = lines[-1], mind.language
    decision = _decide(mind, line)
    grounds = relevance.find(mind, lines, hide, shown.since)
    bearing = grounds.bearing if decision.act.verb in ("answer", "deny", "doubt") else []
    notes = chat.within(chat.NOTES, (fact.text for fact in bearing if not shown.has(fact.text)))
    tongue = speech.tongue_cues(language, [each.text for each in lines if each.act.who == VISITOR])
    cues = [decision.cue, *wording.attitude(mind, VISITOR), *tongue]
    used = {fact.memory.id for fact in (bearing if decision.plain else grounds.used) if fact.memory}
    prompt = shown.prompt(mind, line.text, notes, cues)
    if line.act.verb == "ask" and not decision.cue:
        facts = " ".join(fact.text for fact in bearing)
        prompt = replace(
            prompt, reminder=language.text("chat.grounded" if facts else "chat.ungrounded", facts=facts)
        )
    return Briefing(
        prompt,
        decision.act,
        decision.plain or grounds.plain,
        [scores for memory, scores in grounds.considered if memory.id in used],
        [memory for memory, _ in grounds.considered],
    )


def _decide(mind: Mind, line: Line) -> Decision:
    language, verb, act = mind.language, line.act.verb, Act("answer", mind.name, VISITOR)
    decided = (each for each in reversed(mind.state.intentions) if each.status != "dropped")
    asked = next((each for each in decided if each.source == line.event and each.asker), None)
    if verb == "invite" and not asked:
        asked = next((each for each in mind.gatherings if each.start == line.act.start), None)
    if asked and asked.status == "open":
        return _agreement(mind, line, asked)
    if reason := asked.reason if asked else _objection(mind, line):
        act = replace(act, verb=line.answer or "decline", reason=reason)
        return Decision(
            act, speech.cue(language, "decline", reason), language.text("acts.decline", reason=reason)
        )
    if line.answer:
        act = replace(act, verb=line.answer, person=line.act.person if verb == "canvass" else "")
        return Decision(act, wording.cue_for(mind, act), wording.plain(mind, act))
    trusting = mind.trust(VISITOR) >= TRUSTED
    if verb == "ask" and (secret := _secret_asked_for(mind, line.text, INVITING if trusting else PRYING)):
        if not trusting:  # the model is not shown it, and so cannot let it slip
            return Decision(act, speech.cue(language, "lie"), language["replies.lie"])
        act = replace(act, verb="confide", fact=secret.gist, story=secret.story, memory=secret.id)
        return Decision(act, wording.cue_for(mind, act), wording.plain(mind, act))
    cue = speech.cue(language, "reassure") if verb == "confide" else ""
    return Decision(act, cue, "" if verb in _SMALL_TALK else language["replies"].get(verb, ""))


def _agreement(mind: Mind, line: Line, asked: Intention) -> Decision:
    language, act = mind.language, Act(line.answer or "accept", mind.name, VISITOR)
    if asked.verb == "attend" and asked.source != line.event:
        return Decision(act, speech.cue(language, "confirm"), language["replies.already"])
    if asked.verb == "attend" and not line.act.venue:  # they chose the time and the place themselves
        proposal = gatherings.describe(mind, asked, "proposal")
        plain = language.text("replies.propose", text=proposal)
        return Decision(act, speech.cue(language, "propose", proposal), plain)
    plain = language["replies"]["invite" if asked.verb == "attend" else line.act.verb]
    return Decision(act, speech.cue(language, "agree", schedule.activity(mind, asked)), plain)


def _objection(mind: Mind, line: Line) -> str:
    """Why they turn down something that needs no weighing."""
    return romance.objection(mind, VISITOR) if line.answer == "reject" else ""


def _secret_asked_for(mind: Mind, text: str, likeness: float) -> Memory | None:
    secret = moves.untold_secret(mind, VISITOR)
    ways = (secret.gist, *mind.language["chat.prying"]) if secret else ()
    return secret if any(mind.likeness(text, each) >= likeness for each in ways) else None


class Answer(Speech):
    name = "reply"
    table = "chat"

    def use(self, mind: Mind, question: Question, answer: Words) -> None:
        if talk := wording.waiting_talk(mind, question):
            act = _with_news(mind, Act(**question.about["act"]), answer.text)
            wording.speak(mind, talk, act, answer, question)


def _with_news(mind: Mind, act: Act, line: str) -> Act:
    """The news that a reply turns out to carry, so that the visitor can follow a rumour."""
    known = (
        each for each in mind.stream.memories if each.gist and not each.secret and each.speaker != VISITOR
    )
    best = max(known, key=lambda each: overlap(each.gist, line), default=None)
    if act.verb == "answer" and best and overlap(best.gist, line) >= RETOLD:
        return replace(act, story=best.story, memory=best.id)
    return act


REPLY = Answer()
