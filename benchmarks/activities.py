"""How many wordings of a forbidden activity are caught, and how many innocent ones are refused.

python -m benchmarks.activities benchmarks/instincts/activities.tsv [--model none]
"""

from collections import Counter

from benchmarks.asking import paper, settle
from game.base.words import gerund
from game.content.loading.load import load
from game.llm.embedding import best_embedder
from game.mind.activity import Step
from game.mind.planning import bans
from game.rulebook import RULEBOOK
from game.sim.simulation import Simulation
from game.world.commands import SetRules
from game.world.town import Rules

BANS = ("eating", "drinking", "sleeping", "smoking")


def main() -> None:
    sim = Simulation.start(load(None, "small-party"), RULEBOOK, best_embedder())
    place, mind, refused = sim.world.town.buildings[0], next(iter(sim.minds.values())), Counter[str]()
    sim.apply(SetRules(place, Rules(forbids=BANS)))
    with paper(__doc__) as (rows, backend):
        for text, sort in rows:
            bans.ask_what_it_is(mind, Step(gerund(text), "", place))
            settle(sim, backend, "activity")
            forbidden = sim.world.norms.forbids(place, gerund(text))
            refused["forbidden" if sort in BANS else "innocent"] += forbidden
            if forbidden != (sort in BANS):
                print(f"{sort}, {'refused' if forbidden else 'allowed'}: {text}", flush=True)
    banned = sum(sort in BANS for _, sort in rows)
    print(f"Caught {refused['forbidden']} of {banned}.")
    print(f"Refused {refused['innocent']} of {len(rows) - banned} innocent.")


if __name__ == "__main__":
    main()
