"""Answering the visitor, in one call: the engine decides what the reply does, and the model words it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.base.words import overlap
from game.dialogue import chat, relevance, requests, wording
from game.dialogue.act import Act, Response
from game.dialogue.chat import Transcript
from game.dialogue.hooks import REPLIES, Decision
from game.dialogue.sheet import Hidden
from game.dialogue.talk import Line, Talk
from game.dialogue.verbs import ACCEPT, ANSWER, ASK, CHAT, DECLINE, DENY, DOUBT, TELL
from game.dialogue.wording import Speech, Words
from game.llm.question import Priority, Prompt, Recalled
from game.mind.goals import Excuse
from game.mind.memory.record import Memory
from game.mind.query import Filed
from game.mind.resident import Mind
from game.questions import speech
from game.world.events import VISITOR

RETOLD = 0.5  # the share of a piece of news's keywords with which a reply has passed it on


@dataclass(frozen=True)
class Briefing:
    prompt: Prompt
    act: Act
    plain: str  # the reply with no model
    recalled: list[Recalled]  # the memories that were brought to mind
    considered: list[Memory]  # the best candidates for that


def reply_to(mind: Mind, talk: Talk) -> None:
    """Files the reply to the visitor's last line."""
    briefing = brief(mind, chat.settled(mind, talk), talk.lines)
    query = FreeReply(talk=talk.id, turn=len(talk.lines), act=briefing.act, plain=briefing.plain)
    talk.asking = query.ask(
        mind, briefing.prompt, 0, Priority.VISITOR, briefing.recalled, briefing.act.claim.fact
    )


def brief(mind: Mind, shown: Transcript, lines: Sequence[Line], hide: Hidden = frozenset()) -> Briefing:
    """Works out the reply to the last of the lines. Changes nothing."""
    line, language = lines[-1], mind.language
    decision = REPLIES.first(mind, line) or _decide(mind, line)
    grounds = relevance.find(mind, lines, hide, shown.since)
    answers = decision.act.verb in (ANSWER, DENY, DOUBT)
    bearing, own = (grounds.bearing, grounds.own) if answers else ([], grounds.at_issue)
    notes = chat.within(chat.NOTES, (fact.text for fact in bearing if not shown.has(fact.text)))
    notes += [fact.text for fact in own if not shown.has(fact.text) and fact.text not in notes]
    tongue = speech.tongue_cues(language, [each.text for each in lines if each.act.speaker == VISITOR])
    prompt = shown.prompt(mind, line.text, notes, [decision.cue, *wording.attitude(mind, VISITOR), *tongue])
    if line.act.verb is ASK and not decision.cue:
        facts = " ".join(dict.fromkeys(fact.text for fact in (*bearing, *own)))
        prompt = replace(
            prompt, reminder=language.text("chat.grounded" if facts else "chat.ungrounded", facts=facts)
        )
    used = {fact.memory.id for fact in (bearing if decision.plain else grounds.used) if fact.memory}
    recalled = [scores for memory, scores in grounds.considered if memory.id in used]
    considered = [memory for memory, _ in grounds.considered]
    return Briefing(prompt, decision.act, decision.plain or grounds.plain, recalled, considered)


def saying(mind: Mind, act: Act) -> Decision:
    return Decision(act, wording.cue_for(mind, act), wording.plain(mind, act))


def agreeing(mind: Mind, line: Line, cue: str, plain: str, text: str = "") -> Decision:
    """`cue` is a key under [cues] and `plain` one under [replies]. `text` goes into both."""
    act, language = Act(line.answer or ACCEPT, mind.name, VISITOR), mind.language
    return Decision(act, speech.cue(language, cue, text), language.text(f"replies.{plain}", text=text))


def refusing(mind: Mind, line: Line, excuse: Excuse) -> Decision:
    act = Act(line.answer or DECLINE, mind.name, VISITOR, payload=Response.to("", excuse))
    language = mind.language
    return Decision(
        act, speech.cue(language, "decline", excuse.text), language.text("acts.decline", reason=excuse.text)
    )


def _decide(mind: Mind, line: Line) -> Decision:
    verb, asked = line.act.verb, requests.asked_in(mind, line)
    if asked and asked.is_agreed:
        return agreeing(mind, line, "agree", verb.name, asked.activity(mind))
    if asked and asked.excuse:
        return refusing(mind, line, asked.excuse)
    if line.answer:
        return saying(mind, Act(line.answer, mind.name, VISITOR))
    by_subject = verb in (ASK, TELL, CHAT) or verb.announces
    return Decision(
        Act(ANSWER, mind.name, VISITOR),
        plain="" if by_subject else mind.language["replies"].get(verb.name, ""),
    )


class FreeReply(Speech):
    name = "reply"
    table = "chat"

    def use(self, mind: Mind, question: Filed, answer: Words) -> None:
        if talk := self.waiting_talk(mind):
            wording.speak(mind, talk, self._with_news(mind, answer.text), answer, question)

    def _with_news(self, mind: Mind, line: str) -> Act:
        """The act with the news that its words turn out to carry, so that the visitor can follow a rumour."""
        known = (
            each for each in mind.stream.memories if each.gist and not each.secret and each.speaker != VISITOR
        )
        best = max(known, key=lambda each: overlap(each.gist, line), default=None)
        if self.act.verb is ANSWER and best and overlap(best.gist, line) >= RETOLD:
            return self.act.with_claim(story=best.story, memory=best.id)
        return self.act
