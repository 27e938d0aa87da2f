"""Asking a resident a question without their noticing."""

from dataclasses import dataclass

from game.errors import BadInput
from game.llm.backend import Backend
from game.llm.question import Priority, Question
from game.mind import briefing
from game.mind.asking import Unusable
from game.mind.lines import leaks, read_line
from game.mind.memory import Memory
from game.mind.talk import Line
from game.sim.answers import ATTEMPTS
from game.sim.records import Source
from game.sim.simulation import Simulation
from game.text import MAX_TEXT, one_line
from game.world.events import VISITOR


@dataclass(frozen=True)
class Interview:
    answer: str
    memories: list[Memory]
    source: Source


def interview(
    sim: Simulation, name: str, text: str, backend: Backend | None, hide: frozenset[str] = frozenset()
) -> Interview:
    if name not in sim.minds:
        raise BadInput(f"Nobody in this town is called {name!r}.")
    if len(text) > MAX_TEXT or not one_line(text):
        raise BadInput(f"Ask a question of 1 to {MAX_TEXT:,} characters.")
    mind = sim.minds[name]
    full = briefing.brief(mind, VISITOR, [Line(VISITOR, one_line(text))], hide=hide)
    memories = [memory for each in full.recalled if (memory := mind.stream.get(each.memory))]
    shown = full.prompt.turns[-1]
    prompt = full.prompt
    for attempt in range(1, ATTEMPTS + 1):
        if backend is None:
            break
        prompt = prompt.warmer() if attempt > 1 else prompt
        reply = backend.ask(
            Question(0, "interview", name, prompt, sim.tick, Priority.VISITOR, attempt=attempt)
        )
        try:
            answer = briefing.trim(mind, full.prompt, read_line(mind, full.prompt, reply, [], shown))
        except Unusable:
            continue
        if not leaks(answer, briefing.EXAMPLE_WORDS, shown):
            return Interview(answer, memories, "model")
    return Interview(full.plain, memories, "fallback")
