"""Whether a mystery can be solved by comparing statements, and not by guessing. No model is used.

python -m benchmarks.detective [--town NAME] [--scenario NAME] [--seeds 50]

A detective reads only what is said to them and what goes into their notebook, and makes one accusation.
Their lines reach people wherever they are. A scenario with no mystery is given one.
"""

import argparse
from collections import Counter
from dataclasses import replace

from game.content.loading.load import load
from game.content.plots import Mystery
from game.llm.embedding import best_embedder
from game.llm.queue import QuestionQueue
from game.plots.mystery.case import Case
from game.plots.mystery.evidence import bears_on, contradicts
from game.plots.opening import skip_to_arrival
from game.rulebook import RULEBOOK
from game.sim.runner import Runner
from game.sim.simulation import Simulation
from game.world.clock import MINUTE
from game.world.commands import Approach, Arrive, Farewell, Say, Use
from game.world.events import VISITOR, Event, Examined, Said, Stated, Suspected, Verdict, of_kind
from game.world.town import Address


class Detective:
    def __init__(self, sim: Simulation, victim: str, scene: Address) -> None:
        self._sim, self._runner, self._scene = sim, Runner(sim, QuestionQueue(None)), scene
        self._events: list[Event] = []
        self._runner.readers.append(lambda page: self._events.extend(page.events))
        self._runner.send(Arrive("Alex", stays=True))
        self._question(victim)
        self._suspects = of_kind(self._events, Suspected)[0].to

    @property
    def _statements(self) -> dict[str, Stated]:
        return {each.who: each for each in of_kind(self._events, Stated)}

    def first_name_given(self) -> str:
        """They question the suspects all the same, so that the accusation would stick if it were right."""
        self._ask_round()
        return next(
            each.person for each in of_kind(self._events, Said) if each.who != VISITOR and each.person
        )

    def compare_statements(self) -> str:
        """Of those who change their story, the one whom nobody clears and whom the traces fit."""
        traces = self._search()
        self._ask_round()
        self._confront()
        liars = [each for each in self._statements.values() if each.text]
        for name in dict.fromkeys(name for liar in liars for name in liar.to):
            if name not in self._statements:
                self._question(name)
        stories = (self._statements[name] for name in self._suspects)
        return max(
            stories, key=lambda each: (not self._is_cleared(each), bool(each.text), traces <= {*each.signs})
        ).who

    def first_liar(self) -> str:
        return next((each.who for each in of_kind(self._events, Stated) if each.text), "")

    def convicts(self, name: str) -> bool:
        self._say(name, "It was you.", "accuse")
        return any(each.result == "guilty" for each in of_kind(self._events, Verdict))

    def _search(self) -> set[str]:
        world = self._sim.world
        for thing in (each for room in world.town.rooms(self._scene) for each in world.town.things_in(room)):
            if (spots := world.town.spots(thing)) and all(
                each.more for each in of_kind(self._events, Examined)
            ):
                world.put(world.bodies[VISITOR], spots[0])
                self._runner.send(Use(thing.address))
        return {each.text for each in of_kind(self._events, Examined) if each.text}

    def _ask_round(self) -> None:
        for name in self._suspects:
            self._question(name)

    def _confront(self) -> None:
        for name in self._suspects:
            for word in self._statements.values():
                if contradicts(word, self._statements[name]):
                    self._say(name, f"{word.who} tells it differently.", "inquire")

    def _is_cleared(self, story: Stated) -> bool:
        words = self._statements.values()
        return story.place != self._scene and any(
            bears_on(each, story) and not contradicts(each, story) for each in words
        )

    def _question(self, name: str) -> None:
        """Someone who holds back gets praise and a present."""
        self._say(name, "Where were you, and whom did you see?", "inquire")
        if name in self._statements and self._statements[name].guarded:
            pockets = self._sim.world.state.pockets
            self._say(name, "You are good company.", "praise")
            self._say(name, f"Have this {pockets.items[0]}." if pockets.items else "Have 6 coins.", "give")
            self._say(name, "Whom did you see?", "inquire")

    def _say(self, name: str, text: str, verb: str) -> None:
        while self._sim.minds[name].body.asleep:
            self._runner.run_until(self._sim.tick + 10 * MINUTE)
        for command in (Approach(name), Say(name, text, verb=verb)):
            self._runner.send(command)
        self._runner.run_until(self._sim.tick + 4 * MINUTE)
        self._runner.send(Farewell())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--town")
    parser.add_argument("--scenario", default="mystery")
    parser.add_argument("--seeds", type=int, default=50)
    options = parser.parse_args()
    content, embedder = load(options.town, options.scenario), best_embedder()
    content = replace(
        content, scenario=replace(content.scenario, mystery=content.scenario.mystery or Mystery())
    )
    solved, scenes, culprits, circles, liars = (Counter[object]() for _ in range(5))
    for seed in range(options.seeds):
        sim = Simulation.start(content, RULEBOOK, embedder, seed=seed)
        skip_to_arrival(Runner(sim, QuestionQueue(None)))
        case, snapshot = sim.state(Case), sim.snapshot()
        crime = case.crime
        careful, hasty = (
            Detective(
                Simulation.restore(content, RULEBOOK, embedder, snapshot, sim.commons.embed),
                crime.victim,
                crime.place,
            )
            for _ in range(2)
        )
        solved["comparing statements"] += (won := careful.convicts(careful.compare_statements()))
        solved["the first name given"] += hasty.convicts(hasty.first_name_given())
        solved["the first liar found"] += careful.first_liar() == crime.culprit
        scenes[crime.place] += 1
        culprits[crime.culprit] += 1
        circles[len(case.suspects)] += 1
        liars[sum(each.is_lying for each in case.suspects.values()) - 1] += 1
        news = crime.describe(sim.minds[crime.victim], "news")
        print(f"{seed}: {'solved' if won else 'missed'}. {news} {crime.culprit}: {crime.motive}", flush=True)
    print(f"Solved at the first accusation, of {options.seeds}: {dict(solved)}")
    for title, counts in (
        ("Scenes", scenes),
        ("Culprits", culprits),
        ("Suspects", circles),
        ("Innocent liars", liars),
    ):
        print(f"{title}: {dict(counts.most_common())}")


if __name__ == "__main__":
    main()
