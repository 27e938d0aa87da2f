"""Whether a mystery can be solved by asking round, and not otherwise. No model is used.

python -m benchmarks.detective [--town NAME] [--scenario NAME] [--seeds 50]

The detective reads only what is said to them. Their lines reach people wherever they are.
"""

import argparse
from collections import Counter
from random import Random

from game.content.loading.load import load
from game.llm.embedding import best_embedder
from game.llm.queue import QuestionQueue
from game.plots.mystery.crime import Case
from game.plots.opening import skip_to_arrival
from game.rulebook import RULEBOOK
from game.sim.runner import Runner
from game.sim.simulation import Simulation
from game.world.clock import MINUTE
from game.world.commands import Approach, Arrive, Farewell, Say
from game.world.events import VISITOR, CaseOpened, Event, Said, Verdict
from game.world.town import distance


class Detective:
    def __init__(self, sim: Simulation) -> None:
        self._sim, self._runner = sim, Runner(sim, QuestionQueue(None))
        self._events: list[Event] = []
        self._runner.readers.append(lambda page: self._events.extend(page.events))
        skip_to_arrival(self._runner)
        self._runner.send(Arrive("Alex", stays=True))
        self.case = next(each for each in self._events if isinstance(each, CaseOpened))
        self.suspects = [name for name in sim.minds if name != self.case.who]

    def nearest(self) -> str:
        """To the scene, on arriving."""
        scene = self._sim.world.town.places[self.case.place].tiles
        return min(
            self.suspects, key=lambda name: distance(self._sim.minds[name].body.tile, scene[len(scene) // 2])
        )

    def ask_round(self) -> str:
        """Whoever was seen at the scene and denies it. A witness who holds back gets praise and a gift."""
        seen, deniers = set(), []
        for name in self.suspects:
            heard = self._say(name, "Where were you, and whom did you see?", "inquire")
            if any(line.verb == "withhold" for line in heard):
                pockets = self._sim.world.state.pockets
                self._say(name, "You are good company.", "praise")
                self._say(
                    name, f"Have this {pockets.items[0]}." if pockets.items else "Have 6 coins.", "give"
                )
                heard += self._say(name, "Whom did you see?", "inquire")
            for line in heard:
                if line.verb == "testify":
                    seen.update(self._sim.commons.named_in(line.text))
                elif line.verb == "alibi" and line.venue != self.case.place:
                    deniers.append(name)
        return next((name for name in deniers if name in seen), Random(self._sim.seed).choice(deniers))

    def is_guilty(self, name: str) -> bool:
        self._say(name, "It was you.", "accuse")
        return any(isinstance(each, Verdict) and each.result == "guilty" for each in self._events)

    def _say(self, name: str, text: str, verb: str) -> list[Said]:
        since, mind = len(self._events), self._sim.minds[name]
        while mind.body.asleep:
            self._runner.run_until(self._sim.tick + 10 * MINUTE)
        for command in (Approach(name), Say(name, text, verb=verb)):
            self._runner.send(command)
        self._runner.run_until(self._sim.tick + 8 * MINUTE)
        self._runner.send(Farewell())
        return [
            each
            for each in self._events[since:]
            if isinstance(each, Said) and (each.who, each.to[0]) == (name, VISITOR)
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--town")
    parser.add_argument("--scenario", default="mystery")
    parser.add_argument("--seeds", type=int, default=50)
    options = parser.parse_args()
    content, embedder = load(options.town, options.scenario), best_embedder()
    solved, culprits = Counter[str](), Counter[str]()
    for seed in range(options.seeds):
        sim = Simulation.start(content, RULEBOOK, embedder, seed=seed)
        detective = Detective(sim)
        assert sim.state(Case).crime
        culprit = sim.state(Case).crime.culprit
        culprits[culprit] += 1
        solved["at random"] += Random(seed).choice(detective.suspects) == culprit
        solved["the nearest"] += detective.nearest() == culprit
        solved["asking round"] += (won := detective.is_guilty(detective.ask_round()))
        print(f"{seed}: {detective.case.text} {culprit}; {'solved' if won else 'missed'}", flush=True)
    print(f"Solved at the first accusation, of {options.seeds}: {dict(solved)}.")
    print(f"Chance is 1 in {len(content.cast) - 1}. The culprits: {dict(culprits.most_common())}")


if __name__ == "__main__":
    main()
