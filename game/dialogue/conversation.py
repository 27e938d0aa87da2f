"""A talk between residents, act by act: answer what was said, raise something, or take leave."""

from dataclasses import replace
from string import ascii_uppercase

from game.dialogue import calls, topics, wording
from game.dialogue.act import Act, Claim
from game.dialogue.talk import Talk
from game.dialogue.verbs import INTRODUCE, PART, REMARK, SCOFF, TELL
from game.dialogue.wording import Turn
from game.llm.question import Reply
from game.mind import opinions, privacy
from game.mind.goals import COLD
from game.mind.query import Choice, Filed
from game.mind.resident import Mind
from game.questions.instincts import likeliest

LINES = {"light": 4, "full": 6}  # after which only something pressing is raised
CIRCLE_LINES = 2  # more, when there are over two speakers
MOST_LINES = 9


def take_turn(mind: Mind, talk: Talk, listener: str) -> bool:
    """Files the next line. False if they have no more to say."""
    room = (
        LINES[mind.commons.shared.depth] + (CIRCLE_LINES if len(talk.speakers) > 2 else 0) - len(talk.lines)
    )
    if answer := _answer(mind, talk):
        leads_on = answer.verb.answer or answer.verb.final or answer.verb.leads_on
        wording.word(
            mind, talk, answer, closing=room <= 1 and not leads_on and not _has_more(mind, talk, listener)
        )
    elif listener not in mind.bonds and not talk.lines and not calls.has_call(mind, listener):
        wording.word(mind, talk, INTRODUCE.to(mind, listener))
    elif (room > 1 or _has_more(mind, talk, listener)) and (options := topics.options(mind, talk, listener)):
        if mind.deep and len(options) > 1:
            WhichTopic(talk=talk.id, turn=len(talk.lines), options=options).put(mind, talk)
        else:
            wording.word(mind, talk, options[0])
    elif not talk.lines_of(mind.name) and room > 1 and privacy.is_openly_busy(mind):
        fact = mind.language.text("acts.busy", doing=mind.body.doing)
        wording.word(mind, talk, Act(TELL, mind.name, listener, Claim(fact)))
    elif room > 0 and talk.lines:
        wording.word(mind, talk, Act(PART, mind.name, listener))
    else:
        return False
    return True


def next_speakers(talk: Talk) -> list[tuple[str, str]]:
    """Who may speak next and to whom, in order of their claim."""
    last = talk.lines[-1].act
    if last.verb is PART or last.verb.final:
        return []
    if last.verb.answer and not _are_introduced(talk):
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


def _has_more(mind: Mind, talk: Talk, listener: str) -> bool:
    return len(talk.lines) <= MOST_LINES - 2 and topics.has_pressing(mind, listener)


def _answer(mind: Mind, talk: Talk) -> Act | None:
    if not talk.lines or (line := talk.lines[-1]).act.listener != mind.name or _are_introduced(talk):
        return None
    answer = line.act.answered_with(line.answer) if line.answer else line.act.verb.answer_to(mind, talk, line)
    if answer and answer.verb is REMARK and mind.warmth(answer.listener) < COLD:
        return replace(answer, verb=SCOFF)
    return answer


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
            wording.word(mind, talk, self.options[answer])
