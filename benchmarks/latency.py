"""In a busy town at the live pace: from Enter to a reply's first word, and from an emergency to a reaction.

python -m benchmarks.latency --trials 4 --slowed
"""

import random
import time
from collections.abc import Callable, Sequence
from itertools import cycle, islice

import numpy as np

from benchmarks import live
from game.content.loading.load import load
from game.lab.reports.tables import Table
from game.llm import speed
from game.llm.backend import Backend
from game.llm.connect import ModelChoice, connect
from game.llm.embedding import best_embedder
from game.llm.question import Prompt, Question, Reply
from game.llm.queue import QuestionQueue
from game.rulebook import RULEBOOK
from game.sim.conduct import is_alarmed
from game.sim.runner import Runner
from game.sim.simulation import Simulation
from game.world.clock import HOUR
from game.world.commands import Approach, Arrive, Farewell, Say, SetState
from game.world.events import VISITOR, Acted, Alarmed, Event, Moved, Said
from game.world.town import Thing, distance

TYPING = 5.0  # seconds from the end of a greeting or a reply to Enter, over which the line is typed
SETTLING = 75.0  # for the server to read the prompts' beginnings, as it does during a new game's tour
PATIENCE = 60.0  # after which a trial counts as missed
LINES = (
    "Hello! What are you up to today?",
    "I am new in town. What is worth seeing?",
    "Have you heard any news lately?",
    "Who is your best friend around here?",
    "What do you do for a living?",
    "Where can I get a good lunch?",
    "Is anything happening tomorrow?",
    "What a lovely town this is.",
    "I used to live by the sea.",
)
TROUBLES = ("on fire", "leaking", "pouring out smoke", "throwing sparks", "flooding the floor")


class Slowed:
    """A server that is held back to the reference rates, so that a fast machine gives a slow one's waits."""

    is_local = True

    def __init__(self, backend: Backend, rates: speed.Speed) -> None:
        self._backend, self.name, self.parallel = backend, backend.name, backend.parallel
        self._reading = max(0, rates.prompt_rate / live.PROMPT_RATE - 1)
        self._writing = max(0, rates.reply_rate / live.REPLY_RATE - 1)
        self._token = 1 / rates.reply_rate

    def ask(self, question: Question, on_text: Callable[[str], None] | None = None) -> Reply:
        began, shown = time.perf_counter(), []

        def slowly(text: str) -> None:
            # The server writes on during the sleep, so each token is held until it is due.
            if not shown:
                time.sleep((time.perf_counter() - began) * self._reading)
            else:
                time.sleep(max(0, shown[-1] + self._token * (1 + self._writing) - time.perf_counter()))
            shown.append(time.perf_counter())
            if on_text:
                on_text(text)

        reply = self._backend.ask(question, slowly)
        if not shown:
            slowly("")
        return reply

    def prime(self, prompts: Sequence[Prompt]) -> None:
        self._backend.prime(prompts)


class Trials:
    def __init__(self, runner: Runner, seed: int) -> None:
        self.runner, self.dice = runner, random.Random(seed)
        self.events: list[Event] = []
        self.troubled: set[str] = set()  # each thing only once, so that no answer comes from the cache
        runner.readers.append(lambda page: self.events.extend(page.events))

    def chat(self, lines: list[str]) -> list[float | None]:
        runner = self.runner
        who = self.dice.choice(self._awake())
        runner.attentive = True
        runner.send(Approach(who))
        waits = [self._first_word(who, line) for line in lines]
        runner.send(Farewell())
        runner.attentive = False
        return waits

    def _first_word(self, who: str, line: str) -> float | None:
        runner = self.runner
        for typed in range(len(line)):
            runner.expect(who, line[:typed])
            live.play(runner, limit=TYPING / len(line))
        since = len(self.events)
        runner.send(Say(who, line))

        def said() -> bool:
            return any(isinstance(e, Said) and e.who == who and VISITOR in e.to for e in self.events[since:])

        seconds = live.play(runner, lambda: (runner.reply() or ("", ""))[1].strip() or said(), PATIENCE)
        live.play(runner, said, PATIENCE)
        return seconds if seconds < PATIENCE else None

    def reaction(self, state: str) -> float | None:
        while not (things := self._in_view()):
            live.play(self.runner, limit=1)
        thing, since = self.dice.choice(things), len(self.events)
        self.troubled.add(thing.address)
        self.runner.send(SetState(thing.address, state))

        def alarmed() -> bool:
            return any(isinstance(e, Alarmed) and e.object == thing.address for e in self.events[since:])

        seconds = live.play(self.runner, alarmed, PATIENCE)
        return seconds if seconds < PATIENCE else None

    def _awake(self) -> list[str]:
        """And not busy with an earlier trial's emergency."""
        doing = {event.who: event.use for event in self.events if isinstance(event, Acted)}
        awake = (who for who, use in doing.items() if use != "sleeping" and who != VISITOR)
        return [who for who in awake if not is_alarmed(self.runner.sim.minds[who])]

    def _in_view(self) -> list[Thing]:
        """Close to someone who is awake and standing still."""
        sim = self.runner.sim
        walks = {e.who: e.tick + len(e.path) for e in self.events if isinstance(e, Moved)}
        tiles = [sim.world.bodies[who].tile for who in self._awake() if walks.get(who, 0) <= sim.tick]
        town = sim.content.town
        return [
            thing
            for tile in tiles
            for thing in town.things_in(town.place_at(tile))
            if distance(tile, thing.tiles[0]) <= 3 and thing.address not in self.troubled
        ]


def summary(work: str, times: list[float | None], target: str) -> tuple[str, ...]:
    """A missed trial counts as the whole of the patience."""
    spread = np.percentile([PATIENCE if each is None else each for each in times], (50, 95, 100))
    return (work, str(len(times)), str(times.count(None)), *(f"{each:.2f}" for each in spread), target)


def main() -> None:
    parser = live.options(__doc__)
    parser.add_argument("--trials", type=int, default=4, help="chats of three lines, and emergencies")
    parser.add_argument("--gap", type=float, default=8, help="seconds of town life before each trial")
    parser.add_argument("--slowed", action="store_true", help="to 25 tokens read and 7 written a second")
    args = parser.parse_args()

    sim = Simulation.start(
        load(scenario=args.scenario), RULEBOOK, best_embedder(), seed=args.seed, depth=args.depth
    )
    runner = Runner(sim, QuestionQueue(None))
    trials = Trials(runner, args.seed)
    runner.run_until(sim.tick + 4 * HOUR)  # with no model yet: only to get everyone up and about
    chats, reactions = [], []
    with connect(ModelChoice(args.model, args.host)) as model:
        rates = speed.measure(model.backend) if model.backend else None
        runner.queue.attach(Slowed(model.backend, rates) if rates and args.slowed else model.backend)
        runner.send(Arrive())
        live.play(runner, limit=SETTLING)
        for state in islice(cycle(TROUBLES), args.trials):
            live.play(runner, limit=args.gap)
            chats.append(trials.chat(trials.dice.sample(LINES, 3)))
            live.play(runner, limit=args.gap)
            reactions.append(trials.reaction(state))
            print(*(each and round(each, 1) for each in (*chats[-1], reactions[-1])), flush=True)
        runner.queue.close()

    rows = [
        summary("Enter to the first word", [wait for chat in chats for wait in chat], "median 2"),
        summary("  a chat's first line", [chat[0] for chat in chats], "median 5"),
        summary("  its later lines", [wait for chat in chats for wait in chat[1:]], ""),
        summary("Emergency to the reaction", reactions, "at most 5"),
    ]
    print(Table(("Seconds", "Trials", "Missed", "Median", "95th", "Worst", "Target"), rows))
    print(f"{rates.prompt_rate} prompt and {rates.reply_rate} reply tokens a second" if rates else "No model")


if __name__ == "__main__":
    main()
