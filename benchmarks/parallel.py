"""How well a large town keeps a large server busy. The server is a local mock, so the words mean nothing.

python -m benchmarks.parallel [--residents 250] [--hours 24] [--slots 32] [--route /v1]

On one slot, the same requests would take at least their number times the delay.
"""

import argparse
import os
import time
from itertools import cycle
from multiprocessing import Pipe, Process
from multiprocessing.connection import Connection
from threading import Semaphore
from typing import Any

from game.llm.connect import ModelChoice, connect
from game.llm.embedding import best_embedder
from game.llm.queue import QuestionQueue
from game.rulebook import RULEBOOK
from game.sim.runner import Runner
from game.sim.simulation import Simulation
from game.world.clock import HOUR
from tests.llm.faulty_server import FaultyServer, parrot
from tests.towns import generate

DELAY = 0.15  # seconds a request
REMARKS = cycle(["Well, I never.", "Is that so?", "How about that.", "Good to know.", "You do not say."])
WRITTEN = {
    "Briefly: plan.": " read at home",
    "Briefly: news.": "I found my old boots.",
    "Briefly: want.": " mend my garden gate.",
}


def serve(line: Connection, slots: int) -> None:
    """In a process of its own, so that it takes no time from the town's."""
    free = Semaphore(slots)

    def think(_: Any) -> None:
        with free:
            time.sleep(DELAY)

    with FaultyServer() as server:
        server.before_reply, server.answer = think, usable
        line.send(server.url)
        line.recv()
        line.send(len(server.requests))


def usable(request: Any) -> str:
    """Answers that pass their checks, since retries are asked one after another."""
    chat = request["messages"]
    asked = next(each["content"] for each in reversed(chat) if each["role"] == "user")
    heading = chat[0]["content"].partition("\n")[0]
    if heading == "Scene.":
        return asked.partition("(Say: ")[2].rstrip(")") or next(REMARKS)
    if heading == "Reflect.":
        return f" that {asked.splitlines()[0]}"
    if heading.startswith("Split"):
        return "get ready, get on with it, tidy up"
    return WRITTEN.get(heading) or parrot(request)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--residents", type=int, default=250)
    parser.add_argument("--hours", type=int, default=24)
    parser.add_argument("--slots", type=int, default=32)
    parser.add_argument("--route", default="", help="/v1 for the OpenAI-style API")
    args = parser.parse_args()
    os.environ["SMALLVILLE_PARALLEL"] = str(args.slots)
    ours, theirs = Pipe()
    Process(target=serve, args=(theirs, args.slots), daemon=True).start()
    sim = Simulation.start(generate(args.residents), RULEBOOK, best_embedder())
    with connect(ModelChoice("faulty", ours.recv() + args.route)) as model:
        runner = Runner(sim, QuestionQueue(model.backend))
        began = time.perf_counter()
        cpu = time.process_time()
        slowest = 0.0
        for _ in range(args.hours):
            since = time.perf_counter()
            runner.run_until(sim.tick + HOUR)
            slowest = max(slowest, time.perf_counter() - since)
        seconds, cpu = time.perf_counter() - began, time.process_time() - cpu
        runner.queue.close()
    ours.send("stop")
    requests = ours.recv()
    print(f"{requests:,} requests in {seconds:.0f} s, of which the game's process worked for {cpu:.0f}.")
    print(f"The slowest game hour took {slowest:.0f} s, where 60 would keep up with a game minute a second.")
    print(
        f"{requests * DELAY / seconds:.1f} were in flight on average, and so it ran that many times as fast."
    )


if __name__ == "__main__":
    main()
