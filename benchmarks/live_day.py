"""A day at the live pace, with a visitor who walks from one public place to the next and lingers at each.

python -m benchmarks.live_day live.smallville

The model's time is scaled to 25 tokens read and 7 written a second, from the rates measured just before.
The server times its own reading, so what it had cached costs nothing.
"""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import cycle
from pathlib import Path

from benchmarks import live
from benchmarks.live import PROMPT_RATE, REPLY_RATE
from game.content.loading.load import load
from game.lab.reports.tables import Table
from game.llm import speed
from game.llm.backend import Backend
from game.llm.connect import ModelChoice, connect
from game.llm.question import Priority, Prompt, Question, Reply
from game.sim.runner import Runner
from game.store.play import Playthrough
from game.world.clock import DAY, HOUR, MINUTE
from game.world.commands import Arrive, Walk
from game.world.events import VISITOR
from game.world.town import Tile, distance

SCREEN = (13, 7)  # tiles from the middle of a 1280x720 window to its edges
LINGER = 30 * MINUTE
AWAKE = range(8 * HOUR, 22 * HOUR)


class Meter:
    """A backend that notes how long each kind of question keeps the server reading and writing."""

    def __init__(self, backend: Backend) -> None:
        self._backend, self.name, self.parallel = backend, backend.name, backend.parallel
        self.calls, self.reading, self.writing = Counter[str](), Counter[str](), Counter[str]()

    def prime(self, prompts: Sequence[Prompt]) -> None:
        self._backend.prime(prompts)

    def ask(self, question: Question, on_text: Callable[[str], None] | None = None) -> Reply:
        kind = "idle" if question.priority == Priority.IDLE else question.kind
        began, read = time.perf_counter(), None
        try:
            reply = self._backend.ask(question, on_text)
            read = reply.prompt_seconds
            return reply
        finally:  # one that is broken off counts too
            seconds = time.perf_counter() - began
            self.calls[kind] += 1
            self.reading[kind] += seconds if read is None else read
            self.writing[kind] += 0 if read is None else seconds - read

    def scaled(self, rates: speed.Speed) -> dict[str, float]:
        """Seconds by kind, as they would be at the standard rates."""
        reading, writing = rates.prompt_rate / PROMPT_RATE, rates.reply_rate / REPLY_RATE
        return {kind: self.reading[kind] * reading + self.writing[kind] * writing for kind in self.calls}


class Stroller:
    def __init__(self, runner: Runner) -> None:
        self._runner, self._world = runner, runner.sim.world
        town = self._world.town
        self._sights = cycle(each for each in town.buildings if not self._world.rules[each].private)
        self._route: list[Tile] = []
        self._next = 0
        runner.send(Arrive("Alex"))

    def step(self) -> None:
        world = self._world
        here, room = world.bodies[VISITOR].tile, world.place_of(VISITOR).partition(":")[0]
        self._runner.watched = [
            name
            for name, body in world.bodies.items()
            if all(abs(a - b) <= reach for a, b, reach in zip(body.tile, here, SCREEN, strict=True))
            and world.place_of(name).partition(":")[0] in ("", room)  # the others are under their roofs
        ]
        if world.now < self._next or world.now % DAY not in AWAKE:
            return
        if self._route and distance(self._route[0], here) == 1:
            self._runner.send(Walk(self._route.pop(0)))
            self._next = world.now + (1 if self._route else LINGER)
        else:
            floor = world.town.floor(next(self._sights))
            self._route = (floor and world.route(VISITOR, floor[len(floor) // 2])) or []


def main() -> None:
    parser = live.options(__doc__)
    parser.add_argument("save", type=Path, help="a new file for the run")
    parser.add_argument("--hours", type=float, default=24)
    args = parser.parse_args()

    content = load(scenario=args.scenario)
    end = content.scenario.start + round(args.hours * HOUR)
    with connect(ModelChoice(args.model, args.host)) as model:
        assert model.backend
        rates, meter = speed.measure(model.backend), Meter(model.backend)
        with Playthrough.new(content, args.save, meter, seed=args.seed, depth=args.depth) as game:
            stroller = Stroller(game.runner)
            seconds = live.play(game.runner, lambda: stroller.step() or game.runner.sim.tick >= end)
    scaled = meter.scaled(rates)
    rows = [
        (
            kind,
            str(meter.calls[kind]),
            f"{meter.reading[kind]:.0f}",
            f"{meter.writing[kind]:.0f}",
            f"{cost:.0f}",
        )
        for kind, cost in sorted(scaled.items(), key=lambda each: -each[1])
    ]
    print(Table(("Kind", "Calls", "Reading", "Writing", "Scaled"), rows))
    print(f"{sum(scaled.values()) - scaled.get('idle', 0):.0f} model seconds, not counting idle work.")
    print(
        f"{args.hours:g} game hours took {seconds / 60:.1f} minutes "
        f"at {rates.prompt_rate} and {rates.reply_rate}."
    )


if __name__ == "__main__":
    main()
