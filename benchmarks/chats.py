"""The visitor's chats with residents of a save, as JSON lines for a judge. Each has the town as it was saved.

python -m benchmarks.chats assets/recordings/valentine.smallville --at 2023-02-14T12:00 < chats.txt

Each line of input, like "Tom Moreno: How's business?", is the visitor's next line to that resident.
"""

import argparse
import json
import sys
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import groupby
from pathlib import Path

from benchmarks.asking import answer
from game.dialogue import sheet
from game.llm.backend import Backend
from game.llm.connect import ModelChoice, connect
from game.llm.question import Priority
from game.mind.query import families
from game.rulebook import RULEBOOK
from game.sim.simulation import Simulation
from game.store.reading import SaveReader
from game.world.clock import tick_of
from game.world.commands import Approach, Arrive, Say
from game.world.events import Said

VISITORS = {"en": Arrive("Alex", "a newcomer"), "zh": Arrive("小安", "新来的人")}


def chat(
    sim: Simulation, backend: Backend | None, name: str, lines: Iterable[str]
) -> Iterator[dict[str, object]]:
    sim.apply(VISITORS[sim.commons.language.code])
    sim.apply(Approach(name))
    mind = sim.minds[name]
    knows = [fact.text for fact in (*sheet.core(mind), *sheet.facts(mind))]
    sim.turn_page()
    for text in lines:
        sim.apply(Say(name, text))
        while question := next(
            (each for each in sim.pending.values() if each.priority == Priority.VISITOR), None
        ):
            answer(sim, question, backend)
        page = sim.turn_page()
        said = [event for event in page.events if isinstance(event, Said) and event.who == name]
        recalled = filter(None, (mind.stream.get(id) for event in said for id in event.memories))
        yield {
            "who": name,
            "line": text,
            "reply": " ".join(event.text for event in said),
            "knows": [*knows, *(memory.text for memory in recalled)],
            "calls": [call.kind for call in page.calls],
            "prompt": next((call.prompt for call in page.calls if call.kind == "reply"), ""),
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("save", type=Path)
    parser.add_argument("--at", type=datetime.fromisoformat, required=True)
    parser.add_argument("--model", help="a model's name, or none")
    args = parser.parse_args()
    typed = [[part.strip() for part in line.split(":", 1)] for line in filter(str.strip, sys.stdin)]
    with SaveReader(args.save) as reader, connect(ModelChoice(args.model)) as model:
        if model.backend:
            model.backend.prime(families(reader.content().language, RULEBOOK))
        for name, lines in groupby(typed, lambda each: each[0]):
            sim = reader.simulation(tick_of(args.at))
            for turn in chat(sim, model.backend, name, [text for _, text in lines]):
                print(json.dumps(turn, ensure_ascii=False), flush=True)


if __name__ == "__main__":
    main()
