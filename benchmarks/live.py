"""The window's loop without the window, for benchmarks at the live pace."""

import argparse
import time
from collections.abc import Callable

from game.sim.runner import Runner

FRAME = 1 / 60
PROMPT_RATE, REPLY_RATE = 25, 7  # tokens a second of the reference machine


def options(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--scenario", default="valentine")
    parser.add_argument("--model", help="a model's name, or none")
    parser.add_argument("--host")
    parser.add_argument("--depth", choices=("light", "full"), default="light")
    parser.add_argument("--seed", type=int, default=0)
    return parser


def play(runner: Runner, done: Callable[[], object] = bool, limit: float = float("inf")) -> float:
    """Frames, until `done` or for `limit` seconds. Gives the seconds that they took."""
    began = last = time.perf_counter()
    while not done() and last - began < limit:
        time.sleep(max(0, last + FRAME - time.perf_counter()))
        now = time.perf_counter()
        runner.advance(now - last)
        last = now
        if outage := runner.queue.outage:
            raise outage  # the town would go on without its model, and the figures would mean nothing
    return time.perf_counter() - began
