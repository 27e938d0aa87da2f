"""Asking a resident a question without their noticing."""

from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from game.base.errors import BadInput
from game.base.text import MAX_TEXT, one_line
from game.llm.backend import Backend
from game.llm.question import Priority, Prompt, Question
from game.mind.memory.record import Memory
from game.mind.prompting.kind import Kind, Unusable
from game.mind.social import replies, streaming
from game.mind.social.acts import Act, Line
from game.sim.answers import ATTEMPTS
from game.sim.records import Source
from game.sim.simulation import Simulation
from game.world.events import VISITOR

T = TypeVar("T")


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
    line = Line(Act("ask", VISITOR, name), one_line(text))
    sheet = replies.written_sheet(mind, hide)
    briefing = replies.brief(mind, [line], sheet, hide)

    def consult(kind: Kind[T], prompt: Prompt, **about: float) -> T:
        assert backend
        question = Question(0, kind.name, name, prompt, sim.tick, Priority.VISITOR, about)
        return kind.read(mind, question, backend.ask(question))

    if backend and briefing.check:
        with suppress(Unusable):
            if (covered := consult(replies.COVERED, briefing.check)) < replies.BEARS_OUT:
                gap = consult(replies.GAP, replies.GAP.prompt(mind, line.text[:300]), covered=covered)
                briefing = replies.brief(mind, [line], sheet, hide, gap)
    memories = [memory for each in briefing.recalled if (memory := mind.stream.get(each.memory))]
    prompt = briefing.prompt
    for attempt in range(1, ATTEMPTS + 1) if backend else ():
        assert backend
        reply = backend.ask(
            Question(0, "interview", name, prompt, sim.tick, Priority.VISITOR, attempt=attempt)
        )
        try:
            return Interview(
                streaming.read_reply(mind, prompt, reply), memories, briefing.considered, "model"
            )
        except Unusable:
            prompt = replies.REPLY.again(mind, prompt)
    return Interview(briefing.plain, memories, briefing.considered, "fallback")
