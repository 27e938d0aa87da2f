"""How many typed lines are given the right verb.

python -m benchmarks.verbs benchmarks/talk/verbs.tsv [--model none]
"""

import argparse
from collections import Counter
from pathlib import Path

from game.content.load import load
from game.llm.connect import ModelChoice, connect
from game.llm.embedding import best_embedder
from game.sim.records import Answer
from game.sim.simulation import Simulation
from game.world.commands import Arrive, Farewell, Say
from game.world.events import VISITOR


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("lines", type=Path)
    parser.add_argument("--model")
    args = parser.parse_args()
    sim = Simulation.start(load(None, "none"), best_embedder())
    sim.apply(Arrive())
    while not (awake := [name for name, mind in sim.minds.items() if not mind.body.asleep]):
        sim.step()
    asked, right = Counter[str](), Counter[str]()
    with connect(ModelChoice(args.model)) as model:
        for row in args.lines.read_text("utf-8").splitlines():
            verb, text, *trap = row.split("\t")
            sim.apply(Say(awake[0], text))
            while question := next(
                (each for each in sim.pending.values() if each.kind == "understand"), None
            ):
                sim.apply(Answer(question.id, model.backend and model.backend.ask(question)))
            sim.apply(Farewell())
            said = [each for each in sim.turn_page().events if (each.kind, each.who) == ("say", VISITOR)]
            taken = said[-1].details["verb"]
            for group in ("all", "traps" if trap else "plain"):
                asked[group] += 1
                right[group] += taken == verb
            if taken != verb:
                print(f"{verb}, taken as {taken}: {text}", flush=True)
    print(", ".join(f"{group} {right[group]} of {count}" for group, count in asked.items()))


if __name__ == "__main__":
    main()
