"""Asking a resident a question without their noticing."""

from dataclasses import dataclass, replace

from game.base.errors import BadInput
from game.base.text import MAX_TEXT, one_line
from game.dialogue import chat, replies, wording
from game.dialogue.act import Act
from game.dialogue.replies import FreeReply
from game.dialogue.talk import Line
from game.dialogue.verbs import ASK
from game.llm.backend import Backend
from game.llm.patience import ask_patiently
from game.llm.question import Priority, Question
from game.mind.memory.record import Memory
from game.questions.reading import Unusable
from game.sim.records import Source
from game.sim.simulation import Simulation
from game.world.events import VISITOR


@dataclass(frozen=True)
class Interview:
    answer: str
    memories: list[Memory]  # that were brought to mind
    considered: list[Memory]  # the best candidates for that
    source: Source


def interview(
    sim: Simulation, name: str, text: str, backend: Backend | None, hide: frozenset[str] = frozenset()
) -> Interview:
    if name not in sim.minds:
        raise BadInput(f"Nobody in this town is called {name!r}.")
    if len(text) > MAX_TEXT or not one_line(text):
        raise BadInput(f"Ask a question of 1 to {MAX_TEXT:,} characters.")
    mind = sim.minds[name]
    line = Line(Act(ASK, VISITOR, name), one_line(text))
    briefing = replies.brief(mind, chat.whole(mind, hide), [line], hide)
    memories = [memory for each in briefing.recalled if (memory := mind.stream.get(each.memory))]
    question = Question(0, "interview", name, briefing.prompt, sim.tick, Priority.VISITOR)
    while backend and question.attempt <= FreeReply.attempts:
        try:
            said = wording.spoken_words(mind, question.prompt, ask_patiently(backend, question))
            return Interview(said, memories, briefing.considered, "model")
        except Unusable:
            question = replace(question, prompt=question.prompt.warmer(), attempt=question.attempt + 1)
    return Interview(briefing.plain, memories, briefing.considered, "fallback")
