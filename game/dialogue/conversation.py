"""A talk between residents, act by act: one raises something, and it is answered until it is done with."""

from dataclasses import replace
from string import ascii_uppercase

from game.dialogue import calls, topics, wording
from game.dialogue.act import Act
from game.dialogue.talk import Talk
from game.dialogue.verbs import INTRODUCE, PART, REMARK, SCOFF, WHATS_NEW
from game.dialogue.wording import Turn
from game.llm.question import Reply
from game.mind import opinions
from game.mind.goals import COLD
from game.mind.query import Choice, Filed
from game.mind.resident import Mind
from game.questions.instincts import likeliest

LINES = {"light": 5, "full": 7}  # on one subject, after which it is answered only with a remark
CIRCLE_LINES = 6  # in a group, up to which another subject may be raised
MOST_LINES = 10


def take_turn(mind: Mind, talk: Talk, listener: str) -> bool:
    """Files the next line. False if they have no more to say."""
    if answer := _answer(mind, talk):
        leads_on = answer.verb.answer or answer.verb.final or answer.verb.leads_on or answer.verb.invites
        wording.word(mind, talk, answer, closing=not leads_on and not _may_raise(mind, talk, listener))
    elif listener not in mind.bonds and not talk.lines and not calls.has_call(mind, listener):
        wording.word(mind, talk, INTRODUCE.to(mind, listener))
    elif _may_raise(mind, talk, listener) and (options := topics.options(mind, talk, listener)):
        if mind.deep and len(options) > 1:
            WhichTopic(talk=talk.id, turn=len(talk.lines), options=options).put(mind, talk)
        else:
            wording.raise_subject(mind, talk, options[0])
    elif not talk.lines:
        wording.word(mind, talk, Act(WHATS_NEW, mind.name, listener))
    elif talk.lines[-1].act.verb.invites or _are_introduced(talk):
        wording.word(mind, talk, Act(PART, mind.name, listener))
    else:
        return False
    return True


def next_speakers(talk: Talk) -> list[tuple[str, str]]:
    """Who may speak next and to whom, in order of their claim."""
    last = talk.lines[-1].act
    if last.verb is PART or last.verb.final:
        return []
    if (last.verb.answer or last.verb.invites) and not _are_introduced(talk):
        return [(last.listener, last.speaker)]
    # Whoever has raised the least has the floor, so that neither does all the telling.
    raised = [
        line.act.speaker for line in talk.lines if line.act.verb.answer and line.act.verb is not INTRODUCE
    ]
    order = sorted(talk.speakers, key=lambda name: (raised.count(name), name == last.speaker))
    return [(name, last.listener if name == last.speaker else last.speaker) for name in order]


def _are_introduced(talk: Talk) -> bool:
    """An introduction that is itself an answer needs none."""
    return [line.act.verb for line in talk.lines[-2:]] == [INTRODUCE, INTRODUCE]


def _may_raise(mind: Mind, talk: Talk, listener: str) -> bool:
    """A talk of two is about one thing, unless something else is pressing."""
    if all(line.act.verb in (INTRODUCE, WHATS_NEW) for line in talk.lines):
        return (
            not talk.lines
            or talk.lines[-1].act.verb is INTRODUCE
            or bool(topics.options(mind, talk, listener))
        )
    if len(talk.speakers) > 2 and len(talk.lines) < CIRCLE_LINES - 1:
        return True
    return len(talk.lines) <= MOST_LINES - 2 and topics.has_pressing(mind, listener)


def _answer(mind: Mind, talk: Talk) -> Act | None:
    if not talk.lines or (line := talk.lines[-1]).act.listener != mind.name or _are_introduced(talk):
        return None
    if line.answer:
        return line.act.answered_with(line.answer)
    if line.act.verb is WHATS_NEW and topics.options(mind, talk, line.act.speaker):
        return None
    usual = line.act.verb.answer_to(mind, talk, line)
    if usual and usual.verb is REMARK and mind.warmth(usual.listener) < COLD:
        return replace(usual, verb=SCOFF)
    is_open = usual.verb is REMARK if usual else line.act.verb.invites
    has_room = (
        sum(each.event >= (talk.subject or 0) for each in talk.lines) < LINES[mind.commons.shared.depth] - 1
    )
    return (topics.response(mind, talk, line) if is_open and has_room else None) or usual


class WhichTopic(Turn, Choice[int]):
    name = "topic"
    options: list[Act]

    def put(self, mind: Mind, talk: Talk) -> None:
        listener, lettered = self.options[0].listener, zip(ascii_uppercase, self.options, strict=False)
        text = self.wording(
            mind,
            name=mind.persona.first_name,
            traits=mind.traits,
            listener=mind.first_name_of(listener),
            relation=opinions.describe(mind, listener),
            options="\n".join(f"{letter}. {wording.plain(mind, act)[:200]}" for letter, act in lettered),
        )
        talk.asking = self.ask(mind, self.prompt(mind, text, len(self.options)), 1)

    def holds(self, mind: Mind) -> bool:
        return self.waiting_talk(mind) is not None

    def read(self, mind: Mind, question: Filed, reply: Reply) -> int:
        return int(likeliest(self.odds(mind, question, reply)))

    def fall_back(self, mind: Mind, question: Filed) -> int:
        return 0

    def use(self, mind: Mind, question: Filed, answer: int) -> None:
        if talk := self.waiting_talk(mind):
            wording.raise_subject(mind, talk, self.options[answer])
