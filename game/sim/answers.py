"""Settling a question: by an instinct, the model, the cache or its fallback, or by asking again."""

from dataclasses import replace

from game.base.errors import BadInput
from game.dialogue.wording import Wording
from game.llm.question import Priority, Reply
from game.mind.query import Filed
from game.mind.resident import Mind
from game.questions.instincts import likeliest
from game.questions.reading import Unusable
from game.sim.records import Call, Source


def settle(mind: Mind, question: Filed, reply: Reply | None, source: Source) -> Call:
    """`source` is where the reply came from, if there is one."""
    query, pending = question.query, mind.commons.shared.pending
    call = _call(mind, question, reply, source if reply else _stand_in(question))
    pending.settle(question)
    if question.priority not in (Priority.VISITOR, Priority.IDLE):  # these must not use up their day
        mind.thinking.tokens_today += call.prompt_tokens + call.reply_tokens
    leads = query.reusable and source == "model"  # twins may be parked behind it
    if not query.holds(mind):
        if leads:
            pending.pass_over(question)
        return replace(call, outcome="stale")
    try:
        if reply and reply.fault:
            raise Unusable(reply.fault)
        answer = query.read(mind, question, reply) if reply else query.fall_back(mind, question)
    except Unusable as fault:
        if source == "model" and question.attempt < query.attempts:
            _ask_again(mind, question)
            return replace(call, outcome="retried", fault=str(fault))
        answer, reply = query.fall_back(mind, question), None
        call = replace(call, source=_stand_in(question), fault=str(fault))
    if leads:
        pending.share(question, reply)
    query.use(mind, question, answer)
    return call


def postpone(mind: Mind, question: Filed) -> Call:
    """A line is spoken in plain words now, and put into the speaker's voice when the model has time."""
    if not isinstance(query := question.query, Wording):
        raise BadInput(f"Question {question.id} is not about the words of a line.")
    talk = query.waiting_talk(mind)
    call = settle(mind, question, None, "fallback")
    if talk:
        query.put_off(mind, question, talk.lines[-1].event)
    return replace(call, outcome="postponed") if talk else call


def _stand_in(question: Filed) -> Source:
    return "instinct" if question.guess.by_instinct else "fallback"


def _ask_again(mind: Mind, question: Filed) -> None:
    query, pending = question.query, mind.commons.shared.pending
    prompt = question.prompt if query.reusable else question.prompt.warmer()  # a reusable one is known by it
    due = query.due_again(mind, question)
    again = replace(question, id=pending.next_id(), prompt=prompt, due=due, attempt=question.attempt + 1)
    pending.file(again, reusable=False)  # its twins are still parked behind it


def _call(mind: Mind, question: Filed, reply: Reply | None, source: Source) -> Call:
    said = reply.whole(question.prompt) if reply else likeliest(question.guess.odds)
    cost = reply or Reply("")
    return Call(
        question.id,
        mind.now,
        mind.name,
        question.kind,
        source,
        str(question.prompt),
        said,
        cost.prompt_tokens,
        cost.reply_tokens,
        cost.seconds,
        cost.prompt_seconds,
        question.recalled,
    )
