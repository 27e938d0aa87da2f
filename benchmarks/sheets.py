"""How much of a resident's sheet llama-server reads again when the visitor comes back to them.

llama-server --model model.gguf --alias smallville-3b --parallel 1 --ctx-size 2048 --port 8080
python -m benchmarks.sheets --host http://127.0.0.1:8080/v1

The visitor talks with every resident, and hours later walks up to each again. Only whoever they are with
thinks with the model. Any model will do, since the alias gets it the taught one's prompts.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import cycle, islice, takewhile
from statistics import median
from threading import Lock

import httpx

from benchmarks import live
from benchmarks.latency import LINES
from game.content.loading.load import load
from game.lab.reports.tables import Table
from game.llm.chatml import spelt_out
from game.llm.embedding import best_embedder
from game.llm.host import Host
from game.llm.models import base_of
from game.llm.openai import OpenAIBackend
from game.llm.pieces import Piece
from game.llm.question import Prompt, Question, Reply
from game.llm.queue import QuestionQueue
from game.rulebook import RULEBOOK
from game.sim.runner import Runner
from game.sim.simulation import Simulation
from game.world.clock import HOUR, MINUTE
from game.world.commands import Approach, Arrive, Farewell, Say

REPLY_TOKENS = 24  # a small untaught model would ramble on
GAP = 10 * MINUTE  # between visits


@dataclass(frozen=True)
class Reading:
    prompt: Prompt
    cached: int  # tokens
    afresh: int


class Metered(OpenAIBackend):
    """Notes what the server read of each prompt."""

    parallel = 1

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.name = self.models()[0]
        self.readings: list[Reading] = []
        self.busy = Lock()
        self._timings: dict[str, int] = {}

    def ask(self, question: Question, on_text: Callable[[str], None] | None = None) -> Reply:
        prompt = question.prompt if base_of(self.name) else question.prompt.coached()
        brief = replace(question.prompt, max_tokens=min(question.prompt.max_tokens, REPLY_TOKENS))
        with self.busy:
            reply = super().ask(replace(question, prompt=brief), on_text)
            self.readings.append(Reading(prompt, self._timings["cache_n"], self._timings["prompt_n"]))
        return reply

    def _piece(self, data: str) -> Piece:
        self._timings = json.loads(data).get("timings", self._timings)
        return super()._piece(data)

    def tokens(self, text: str) -> int:
        url = f"{self.host.url.removesuffix('/v1')}/tokenize"
        return len(httpx.post(url, json={"content": text}, trust_env=False).json()["tokens"])


def common_start(one: Prompt, other: Prompt) -> str:
    pairs = zip(spelt_out(one), spelt_out(other), strict=False)
    return "".join(letter for letter, _ in takewhile(lambda pair: pair[0] == pair[1], pairs))


def next_reading(runner: Runner, server: Metered, name: str) -> Reading:
    def found() -> list[Reading]:
        return [each for each in server.readings if f"My name is {name}" in each.prompt.system]

    live.play(runner, found)
    return found()[0]


def walk_up(runner: Runner, server: Metered, name: str) -> Reading:
    runner.run_until(runner.sim.tick + GAP)
    server.readings.clear()
    runner.expect(name)
    return next_reading(runner, server, name)


def talk(runner: Runner, server: Metered, name: str, lines: list[str]) -> None:
    everyone = set(runner.sim.minds)
    runner.extras = everyone - {name}
    runner.send(Approach(name))
    for line in lines:
        runner.send(Say(name, line, verb="chat"))
        live.play(runner, lambda: not runner.reply())
    runner.send(Farewell())
    live.play(runner, limit=1)
    runner.extras = everyone
    live.play(runner, lambda: not server.busy.locked())


def main() -> None:
    parser = live.options(__doc__)
    parser.add_argument("--longest", type=int, default=5, help="talks have from one to so many lines")
    args = parser.parse_args()

    sim = Simulation.start(
        load(scenario=args.scenario), RULEBOOK, best_embedder(), seed=args.seed, depth=args.depth
    )
    runner, server = Runner(sim, QuestionQueue(None)), Metered(Host.parse(args.host))
    runner.run_until(sim.tick + 4 * HOUR)  # with no model yet: only to get everyone up and about
    runner.extras, runner.attentive = set(sim.minds), True
    runner.queue.attach(server)
    runner.send(Arrive())

    firsts, rows, lines = {}, [], cycle(LINES)
    for name, length in zip(sim.minds, cycle(range(1, args.longest + 1))):
        firsts[name] = walk_up(runner, server, name)
        talk(runner, server, name, list(islice(lines, length)))
        print(name, length, flush=True)
    for name, first in firsts.items():
        second = walk_up(runner, server, name)
        unchanged = server.tokens(common_start(first.prompt, second.prompt))
        rows.append((first.afresh, second.afresh, max(0, unchanged - second.cached)))
        print(name, *rows[-1], flush=True)
    runner.queue.close()

    titles = ("A first visit", "Going back", "  of which it had read before")
    table = [
        (title, f"{median(counts):g}", str(max(counts)), f"{sum(each <= 50 for each in counts)}/{len(rows)}")
        for title, counts in zip(titles, zip(*rows, strict=True), strict=True)
    ]
    print(Table(("Tokens read", "Median", "Worst", "At most 50"), table))


if __name__ == "__main__":
    main()
