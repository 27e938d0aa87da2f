"""The engine's own cost, with no model. Name some rows, or none for all.

python -m benchmarks.no_model day scale crowded aging retrieval
"""

import argparse
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
import psutil

from game.content.content import Content
from game.content.loading.load import load
from game.lab.reports.tables import Table
from game.llm.embedding import SIZE, best_embedder
from game.mind.memory.record import Memory
from game.rulebook import RULEBOOK
from game.sim.simulation import Simulation
from game.store.play import Playthrough
from game.world.clock import DAY, HOUR
from tests.towns import crowd, generate

Row = tuple[str, str, str]


class Day(NamedTuple):
    seconds: float
    cpu: float  # ratios use this: waiting for the disk costs a small town as much as a large one
    megabytes: int  # of the whole process, at its end


def days(content: Content, count: int, length: int = DAY) -> list[Day]:
    """It saves as it goes, as `run` does."""
    found = []
    with tempfile.TemporaryDirectory() as folder, Playthrough.new(content, Path(folder) / "save") as game:
        for _ in range(count):
            wall, cpu = time.perf_counter(), time.process_time()
            game.runner.run_until(game.runner.sim.tick + length)
            size = psutil.Process().memory_info().rss >> 20
            found.append(Day(time.perf_counter() - wall, time.process_time() - cpu, size))
    return found


def ratio(one: float, other: float, unit: str) -> str:
    return f"{one / other:.2f} times: {one:.4g} and {other:.4g} {unit}"


def day(_: argparse.Namespace) -> list[Row]:
    (lived,) = days(load(scenario="valentine"), 1)
    return [("A day of 25 residents", f"{lived.seconds:.1f} s; {lived.cpu:.1f} CPU seconds", "15 s")]


def scale(args: argparse.Namespace) -> list[Row]:
    few, many = (days(generate(size), 1)[0] for size in (args.residents // 10, args.residents))
    work = f"{args.residents} residents against {args.residents // 10}"
    return [(work, ratio(many.cpu, few.cpu, "CPU seconds"), "12 times")]


def crowded(args: argparse.Namespace) -> list[Row]:
    """Their first three hours, in which they all get up and want the bathroom."""
    few, many = (days(crowd(size), 1, 3 * HOUR)[0] for size in (args.residents // 10, args.residents))
    return [("The same, in one flat", ratio(many.cpu, few.cpu, "CPU seconds"), "12 times")]


def aging(args: argparse.Namespace) -> list[Row]:
    lived = days(load(scenario="valentine"), args.days)
    early, late, work = lived[1], lived[-1], f"Day {args.days} against day 2"
    return [
        (f"{work}, time", ratio(late.cpu, early.cpu, "CPU seconds"), "1.3 times"),
        (f"{work}, memory", ratio(late.megabytes, early.megabytes, "MB"), "1.5 times"),
    ]


def retrieval(args: argparse.Namespace) -> list[Row]:
    """Through a resident's own `recall`: embedding the question, scoring every memory, picking the best."""
    content, dice = generate(25), np.random.default_rng(0)
    sim = Simulation.start(content, RULEBOOK, best_embedder())
    names = list(content.cast)
    mind = sim.minds[names[0]]
    for number in range(args.memories):
        vector = dice.standard_normal(SIZE, np.float32)
        tick, person = sim.tick - int(dice.integers(365 * DAY)), names[number % len(names)]
        text, importance = f"{person} did thing {number}.", dice.uniform(1, 10)
        memory = Memory(10**6 + number, mind.name, tick, "observation", text, importance, people=(person,))
        mind.stream.add(memory, vector / np.linalg.norm(vector))
    times = []
    for name, topic in product(names, ("the picnic", "work", "the weather yesterday", "chess")):
        began = time.perf_counter()
        mind.recall(f"What did {name} say about {topic}?", mind.tuning.retrieved)
        times.append(1000 * (time.perf_counter() - began))
    middle, worst = np.percentile(times, (50, 95))
    return [
        (f"Retrieval among {args.memories:,}", f"{middle:.1f} ms; 95th percentile {worst:.1f} ms", "10 ms")
    ]


ROWS = {measure.__name__: measure for measure in (day, scale, crowded, aging, retrieval)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("rows", nargs="*", metavar="|".join(ROWS))
    parser.add_argument("--residents", type=int, default=1000, help="for scale, against a tenth as many")
    parser.add_argument("--days", type=int, default=30, help="for aging")
    parser.add_argument("--memories", type=int, default=100_000, help="for retrieval")
    args = parser.parse_args()
    if unknown := set(args.rows) - ROWS.keys():
        parser.error(f"there is no row {unknown.pop()}")
    # A process for each, so that none finds another's caches warm or its memory taken.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        rows = [row for name in args.rows or ROWS for row in pool.submit(ROWS[name], args).result()]
    print(Table(("No model", "Measured", "Target"), rows))
    print(f"Embeddings: {best_embedder().name}")


if __name__ == "__main__":
    main()
