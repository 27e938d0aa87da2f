"""Plays a situation until it is clear whether it holds, and no longer."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from game.lab.checking.patterns import Pattern
from game.lab.checking.situation import Situation
from game.llm.backend import Backend
from game.llm.embedding import Embedder
from game.llm.question import Depth, Question, Reply
from game.llm.queue import QuestionQueue
from game.rulebook import RULEBOOK
from game.sim.records import Page
from game.sim.runner import Runner
from game.sim.simulation import Simulation
from game.store.play import Playthrough
from game.store.rows import Row, event_row
from game.world.clock import Tick


@dataclass(frozen=True)
class Check:
    pattern: Pattern
    held: bool | None  # None if another failed before this was decided
    event: Row | None  # the first that matched


class Judge:
    def __init__(self, patterns: Sequence[Pattern]) -> None:
        self._patterns = patterns
        self._matches: dict[int, Row] = {}  # by the pattern's index
        self.now: Tick = 0

    def read(self, page: Page) -> None:
        self.now = page.tick
        for event in page.events:
            row, earlier = event_row(event), {None, *self._matches}
            for index, pattern in enumerate(self._patterns):
                due = pattern.after in earlier and pattern.first <= event.tick <= pattern.last
                if due and index not in self._matches and pattern.fits(row):
                    self._matches[index] = row

    def checks(self) -> list[Check]:
        checks = []
        for index, pattern in enumerate(self._patterns):
            row = self._matches.get(index)
            decided = row is not None or self.now >= pattern.last
            checks.append(Check(pattern, (row is not None) == pattern.must if decided else None, row))
        return checks

    def is_decided(self) -> bool:
        results = [check.held for check in self.checks()]
        return False in results or None not in results


class OnDemandQueue(QuestionQueue):
    """Asks nothing ahead of time: most of what minds file falls due after a situation has ended."""

    def __init__(self, backend: Backend | None) -> None:
        super().__init__(backend)
        self._filed: dict[int, Question] = {}

    def submit(self, question: Question) -> None:
        self._filed[question.id] = question

    def wait(self, id: int) -> Reply:
        super().submit(self._filed.pop(id))
        return super().wait(id)


@dataclass(frozen=True)
class Stage:
    """What all the situations of one command share."""

    backend: Backend | None
    queue: QuestionQueue
    embedder: Embedder
    seed: int = 0
    depth: Depth = "light"
    without: Sequence[str] = ()  # ablations
    plain_talk: bool = False

    def play(
        self, situation: Situation, readers: Iterable[Callable[[Page], None]] = (), save: Path | None = None
    ) -> Judge:
        judge = Judge(situation.patterns)
        with ExitStack() as stack:
            runner, opening = self._open(situation, save, stack)
            runner.plain_talk = self.plain_talk
            for reader in (judge.read, *readers):
                reader(opening)
                runner.readers.append(reader)
            while not judge.is_decided():
                runner.run_until(runner.sim.tick + 1)
        return judge

    def _open(self, situation: Situation, save: Path | None, stack: ExitStack) -> tuple[Runner, Page]:
        scenario, norms = situation.content.scenario, "norms" not in self.without
        tuning = scenario.tuning.model_copy(update={name: False for name in self.without if name != "norms"})
        content = replace(situation.content, scenario=replace(scenario, tuning=tuning))
        if save is None:
            sim = Simulation.start(
                content, RULEBOOK, self.embedder, seed=self.seed, norms=norms, depth=self.depth
            )
            return Runner(sim, self.queue), sim.turn_page()
        game = Playthrough.new(
            content,
            save,
            self.backend,
            seed=self.seed,
            norms=norms,
            depth=self.depth,
            force=True,  # the command has checked every path before the first is written
            embedder=self.embedder,
        )
        return stack.enter_context(game).runner, game.history()
