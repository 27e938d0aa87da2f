"""The visitor's chats with residents of a save, for a reader to label. Each has the town as it was saved.

python -m benchmarks.chats assets/recordings/valentine.smallville --at 2023-02-14T12:00 < chats.txt

Each line of input, like "Tom Moreno: How's business?", is the visitor's next line to that resident.
"""

import argparse
import sys
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from game.content.load import load
from game.language.pack import language
from game.llm.backend import Backend
from game.llm.connect import ModelChoice, connect
from game.llm.question import Priority
from game.mind.prompting.kinds import families
from game.sim.records import Answer, Revise
from game.sim.simulation import Simulation
from game.store.reading import SaveReader
from game.world.clock import tick_of
from game.world.commands import Approach, Arrive, Say


def reply(sim: Simulation, backend: Backend | None, name: str, text: str) -> str:
    sim.apply(Say(name, text))
    while question := next(
        (each for each in sim.pending.values() if each.priority == Priority.VISITOR), None
    ):
        sim.apply(Answer(question.id, backend and backend.ask(question)))
    said = [event for event in sim.turn_page().events if event.kind == "say" and event.who == name][-1]
    recalled = filter(None, map(sim.minds[name].stream.get, said.details["memories"]))
    return f"{name}: {said.text}" + "".join(f"\n    [remembers: {memory.text}]" for memory in recalled)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("save", type=Path)
    parser.add_argument("--at", type=datetime.fromisoformat, required=True)
    parser.add_argument("--model", help="a model's name, or none")
    args = parser.parse_args()
    towns: dict[str, Simulation] = {}
    with SaveReader(args.save) as reader, connect(ModelChoice(args.model)) as model:
        if model.backend:
            model.backend.prime(families(language()))
        for line in filter(str.strip, sys.stdin):
            name, _, text = (part.strip() for part in line.partition(":"))
            if name not in towns:
                towns[name] = reader.simulation(tick_of(args.at))
                # The save may be older than the residents' files.
                towns[name].apply(Revise(replace(towns[name].content, cast=load(None, "none").cast)))
                towns[name].apply(Arrive("Alex", "a newcomer"))
                towns[name].apply(Approach(name))
            print(f"Alex: {text}\n{reply(towns[name], model.backend, name, text)}\n", flush=True)


if __name__ == "__main__":
    main()
