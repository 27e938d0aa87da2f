"""How many typed lines are given the right verb, and whether any costs the visitor something unasked.

python -m benchmarks.verbs benchmarks/instincts/verbs.tsv [--model none]

So that every verb is possible, the listener is serving at a counter and has just agreed to follow
the visitor, who carries money and one of everything that is sold.
"""

from collections import Counter

from benchmarks.asking import Remembering, paper, settle
from game.behaviours import trade
from game.behaviours.escort import Follow
from game.content.loading.load import load
from game.rulebook import RULEBOOK
from game.sim.simulation import Simulation
from game.world.commands import Arrive, Farewell, Say
from game.world.events import VISITOR, Gave, Said, of_kind
from game.world.pockets import Pockets


def main() -> None:
    sim = Simulation.start(load(None, "none"), RULEBOOK, Remembering())
    sim.apply(Arrive())
    while not (sellers := [mind for mind in sim.minds.values() if trade.on_sale(mind)]):
        sim.step()
    Follow.towards(sellers[0], VISITOR).take_on(sellers[0])
    wares = {ware.name for place in sim.world.town.buildings for ware in sim.world.town.wares(place)}
    start, scores = sim.snapshot(), Counter[str]()
    with paper(__doc__) as (rows, backend):
        for verb, text, *trap in rows:
            sim = Simulation.restore(sim.content, RULEBOOK, Remembering(), start, sim.commons.embed)
            sim.world.state.pockets = Pockets(500, tuple(sorted(wares)))
            sim.apply(Say(sellers[0].name, text))
            scores["put to the model"] += settle(sim, backend, "understand")
            sim.apply(Farewell())
            events = sim.turn_page().events
            taken = next(each for each in of_kind(events, Said) if each.who == VISITOR).verb
            lost = verb not in (trade.ORDER.name, trade.GIVE.name) and any(
                isinstance(each, Gave) for each in events
            )
            scores.update(
                {"right": taken == verb, "traps": bool(trap), "traps right": bool(trap) and taken == verb}
            )
            scores["wrong purchases or gifts"] += lost
            if taken != verb:
                print(f"{verb}, taken as {taken}: {text}", flush=True)
    print(f"Of {len(rows)}:", ", ".join(f"{name} {count}" for name, count in scores.items()))


if __name__ == "__main__":
    main()
