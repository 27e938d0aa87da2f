"""Kills `smallville run` outright at random moments, and checks what each kill left.

    python benchmarks/kills.py [--kills 100] [--seed 0]

Each victim goes on from the last one's save, so damage would add up. A save that reaches the end is compared
with an unbroken run, and the next victim starts a new one. Needs `fork`, so not on Windows.
"""

import argparse
import multiprocessing
import os
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

import game.cli.headless  # noqa: F401
from game.cli.app import execute
from game.content.load import load
from game.sim.simulation import Simulation
from game.store import opening
from game.store.reading import SaveReader
from game.world.clock import MINUTE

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


def attempt(save: Path, seconds: float | None) -> int | None:
    """The tick that the run had reached when it was killed; None if it finished first."""
    reached = processes.RawValue("q", 0)
    victim = processes.Process(target=run, args=(save, reached))
    victim.start()
    victim.join(seconds)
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
    lost, absent, mid_commit, finished, matched = [], 0, 0, 0, 0

    with tempfile.TemporaryDirectory() as folder:
        os.environ["SMALLVILLE_HOME"] = folder
        # The engine and the map are read before forking, so that kills land where the save is written.
        content = load(scenario="small-party")
        opening.load = lambda *_: content
        began = time.monotonic()
        attempt(Path(folder, "unbroken"), None)
        whole = time.monotonic() - began
        with SaveReader(Path(folder, "unbroken")) as reader:
            expected = reader.history()

        save = Path(folder, "victim")
        while len(lost) + absent < options.kills or save.exists():
            spared = len(lost) + absent >= options.kills
            reached = attempt(save, None if spared else dice.uniform(0, whole / 2))
            if not save.exists():
                absent += 1
                continue
            mid_commit += Path(folder, "victim-journal").exists()
            with SaveReader(save) as reader:
                if reached is not None:
                    lost.append(max(0, reached - reader.info.tick) / MINUTE)
                    continue
                finished += 1
                matched += reader.history() == expected
            save.unlink()

    print(f"kills                         {len(lost) + absent}")
    print(f"  before the save existed     {absent}")
    print(f"  left a save that opened     {len(lost)}")
    print(f"  with a commit under way     {mid_commit}")
    print(f"game minutes lost             median {statistics.median(lost):.1f}, most {max(lost):.1f}")
    print(f"resumed runs equal to unbroken {matched} of {finished}")
    sys.exit(0 if matched == finished and max(lost) <= 10 else 1)


if __name__ == "__main__":
    main()
