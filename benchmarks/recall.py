"""How often the memory that answers a reworded question is among the five that are considered, of 600.

python -m benchmarks.recall benchmarks/talk/recall.tsv benchmarks/talk/recall-others.txt
"""

import argparse
import random
from dataclasses import replace
from pathlib import Path

from game.content.loading.load import load
from game.llm.embedding import best_embedder
from game.mind.importance import remember
from game.rulebook import RULEBOOK
from game.sim.interview import interview
from game.sim.simulation import Simulation
from game.world.clock import MINUTE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("pairs", type=Path)
    parser.add_argument("others", type=Path)
    args = parser.parse_args()
    pairs = [row.split("\t") for row in args.pairs.read_text("utf-8").splitlines()]
    texts = [memory for memory, _ in pairs] + args.others.read_text("utf-8").splitlines()
    content = load(None, "none")
    name, persona = next(iter(content.cast.items()))
    blank = replace(persona, memories=(), wants=(), secrets=(), knows={})
    embedder = best_embedder()
    sim = Simulation.start(replace(content, cast={**content.cast, name: blank}), RULEBOOK, embedder)

    # Ages and importance are drawn, so that neither gives the answer away.
    dice = random.Random(0)
    dice.shuffle(texts)
    for text in texts:
        sim.world.state.now += 10 * MINUTE
        remember(sim.minds[name], "observation", text, dice.uniform(1, 8))
    found = 0
    for memory, question in pairs:
        if memory in [each.text for each in interview(sim, name, question, None).considered]:
            found += 1
        else:
            print(f"Missed: {question} [{memory}]")
    print(f"{found} of {len(pairs)}, among {len(texts)} memories, with {embedder.name}")


if __name__ == "__main__":
    main()
