"""How many wordings of a forbidden activity are caught, and how many innocent ones are refused.

python -m benchmarks.activities benchmarks/things/activities.tsv [--model none]
"""

import argparse
from collections import Counter
from pathlib import Path

from game.base.words import gerund
from game.content.load import load
from game.llm.connect import ModelChoice, connect
from game.llm.embedding import best_embedder
from game.mind.planning import bans
from game.mind.state import Step
from game.sim.records import Answer
from game.sim.simulation import Simulation
from game.world.commands import SetRules
from game.world.town import Rules

BANS = ("eating", "drinking", "sleeping", "smoking")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("lines", type=Path)
    parser.add_argument("--model")
    args = parser.parse_args()
    sim = Simulation.start(load(None, "small-party"), best_embedder())
    place, mind, refused = sim.world.town.buildings[0], next(iter(sim.minds.values())), Counter[str]()
    sim.apply(SetRules(place, Rules(forbids=BANS)))
    rows = [row.split("\t") for row in args.lines.read_text("utf-8").splitlines()]
    with connect(ModelChoice(args.model)) as model:
        for text, sort in rows:
            bans.ask_what_it_is(mind, Step(gerund(text), "", place))
            while question := next((each for each in sim.pending.values() if each.kind == "activity"), None):
                sim.apply(Answer(question.id, model.backend and model.backend.ask(question)))
            forbidden = sim.world.norms.forbids(place, gerund(text))
            refused["forbidden" if sort in BANS else "innocent"] += forbidden
            if forbidden != (sort in BANS):
                print(f"{sort}, {'refused' if forbidden else 'allowed'}: {text}", flush=True)
    banned = sum(sort in BANS for _, sort in rows)
    print(f"Caught {refused['forbidden']} of {banned}.")
    print(f"Refused {refused['innocent']} of {len(rows) - banned} innocent.")


if __name__ == "__main__":
    main()
