"""Kills `smallville run` outright at random moments, and checks what each kill left.

    python benchmarks/kills.py [--kills 100] [--seed 0]

Each victim goes on from the last one's save, so damage would add up. A save that reaches the end is compared
with an unbroken run, and the next victim starts a new one. Needs `fork`, so not on Windows.
"""

import argparse
import math
import multiprocessing
import os
import random
import statistics
import sys
import tempfile
from pathlib import Path

import game.cli.headless  # noqa: F401
from game.cli.app import execute
from game.content.loading.load import load
from game.sim.simulation import Simulation
from game.store import opening
from game.store.reading import SaveReader
from game.world.clock import HOUR, MINUTE

UNTIL = "2023-02-14T06:00"

processes = multiprocessing.get_context("fork")


def run(save: Path, reached) -> None:
    step = Simulation.step

    def watched(sim: Simulation) -> None:
        step(sim)
        reached.value = sim.tick

    Simulation.step = watched
    sys.stdout = sys.stderr = Path(os.devnull).open("w")  # noqa: SIM115
    town = ["--load", str(save)] if save.exists() else ["--scenario", "small-party", "--save", str(save)]
    sys.exit(execute(["run", *town, "--model", "none", "--until", UNTIL]))


def attempt(save: Path, ticks: float = math.inf) -> int | None:
    """The tick that the run had reached when it was killed; None if it finished first.

    Its life is counted in ticks from its first, because a kill timed in seconds mostly lands in the start-up.
    """
    reached = processes.RawValue("q", 0)
    victim = processes.Process(target=run, args=(save, reached))
    victim.start()
    first = 0
    while victim.is_alive() and not (first and reached.value >= first + ticks):
        first = first or reached.value
        victim.join(0.005)
    victim.kill()
    victim.join()
    if victim.exitcode > 0:
        sys.exit(f"A run of {save} ended with status {victim.exitcode}.")
    return reached.value if victim.exitcode else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    dice = random.Random(options.seed)
    lost, finished, matched = [], 0, 0

    with tempfile.TemporaryDirectory() as folder:
        os.environ["SMALLVILLE_HOME"] = folder
        # The engine and the map are read before forking, so that each victim starts quickly.
        content = load(scenario="small-party")
        opening.load = lambda *_: content
        attempt(Path(folder, "unbroken"))
        with SaveReader(Path(folder, "unbroken")) as reader:
            expected = reader.history()

        save = Path(folder, "victim")
        while len(lost) < options.kills or save.exists():
            spared = len(lost) >= options.kills
            reached = attempt(save, math.inf if spared else dice.uniform(0, 4 * HOUR))
            with SaveReader(save) as reader:
                if reached is not None:
                    lost.append(max(0, reached - reader.info.tick) / MINUTE)
                    continue
                finished += 1
                matched += reader.history() == expected
            save.unlink()

    print(f"kills whose save opened       {len(lost)}")
    print(f"game minutes lost             median {statistics.median(lost):.1f}, most {max(lost):.1f}")
    print(f"resumed runs equal to unbroken {matched} of {finished}")
    sys.exit(0 if matched == finished and max(lost) <= 10 else 1)


if __name__ == "__main__":
    main()
