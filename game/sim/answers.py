"""Settling a question: by an instinct, the model, the cache or its fallback, or by asking again."""

from dataclasses import replace

from game.llm.question import Priority, Question, Reply
from game.mind.instincts import likeliest
from game.mind.prompting.kind import Unusable
from game.mind.prompting.kinds import KINDS
from game.mind.resident import Mind
from game.mind.social import wording
from game.sim.records import Call, Source


def settle(mind: Mind, question: Question, reply: Reply | None, source: Source) -> Call:
    """`source` is where the reply came from, if there is one."""
    kind, desk = KINDS[question.kind], mind.commons.books.desk
    call = _call(mind, question, reply, source if reply else _stand_in(question))
    desk.settle(question)
    if question.priority not in (Priority.VISITOR, Priority.IDLE):  # these must not use up their day
        mind.state.tokens_today += call.prompt_tokens + call.reply_tokens
    leads = kind.reusable and source == "model"  # twins may be parked behind it
    if not kind.holds(mind, question):
        if leads:
            desk.pass_over(question)
        return replace(call, outcome="stale")
    try:
        if reply and reply.fault:
            raise Unusable(reply.fault)
        answer = kind.read(mind, question, reply) if reply else kind.fall_back(mind, question)
    except Unusable as fault:
        if source == "model" and question.attempt < kind.attempts:
            _ask_again(mind, question)
            return replace(call, outcome="retried", fault=str(fault))
        answer, reply = kind.fall_back(mind, question), None
        call = replace(call, source=_stand_in(question), fault=str(fault))
    if leads:
        desk.share(question, reply)
    kind.use(mind, question, answer)
    return call


def postpone(mind: Mind, question: Question) -> Call:
    """A line is spoken in plain words now, and put into the speaker's voice when the model has time."""
    talk = wording.waiting_talk(mind, question)
    call = settle(mind, question, None, "fallback")
    if talk:
        wording.word_later(mind, question, talk.lines[-1].event)
    return replace(call, outcome="postponed") if talk else call


def _stand_in(question: Question) -> Source:
    return "instinct" if question.about.get("by_instinct") else "fallback"


def _ask_again(mind: Mind, question: Question) -> None:
    kind, desk = KINDS[question.kind], mind.commons.books.desk
    prompt = question.prompt if kind.reusable else question.prompt.warmer()  # a reusable one is known by it
    due = kind.due_again(mind, question)
    again = replace(question, id=desk.next_id(), prompt=prompt, due=due, attempt=question.attempt + 1)
    desk.file(again, reusable=False)  # its twins are still parked behind it


def _call(mind: Mind, question: Question, reply: Reply | None, source: Source) -> Call:
    said = reply.whole(question.prompt) if reply else likeliest(question.about.get("guess", {}))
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
