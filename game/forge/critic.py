"""The critic runs what was made (`check`, rollouts, a short run of the town), and has the model read it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from game.content.content import Content
from game.content.loading.draft import read_draft
from game.content.reading.problems import Faulty, Findings
from game.content.shelf import NO_SCENARIO
from game.forge import reading
from game.forge.adviser import Adviser
from game.forge.draft import Draft
from game.forge.flaws import Flaw
from game.forge.planner import Outline
from game.forge.playtest import Playtest
from game.forge.rehearsal import Rehearsal, rehearse
from game.llm.embedding import best_embedder
from game.llm.question import Depth
from game.store.files import writing
from game.venture.model import Venture, figure


@dataclass(frozen=True)
class Verdict:
    content: Content
    rehearsal: Rehearsal
    playtest: Playtest | None = None
    flaws: list[Flaw] = field(default_factory=list)  # the worst first

    @property
    def score(self) -> float:
        """A hundred if it finds nothing wrong."""
        return round(100 - sum(flaw.penalty for flaw in self.flaws), 1)

    @property
    def measures(self) -> dict[str, float]:
        played = self.playtest.measures if self.playtest else {}
        return {"score": self.score} | self.rehearsal.measures | played

    @property
    def summary(self) -> str:
        seen = self.measures
        text = f"In town, {seen['heard']} of {seen['audience']} hear of it"
        text += f", and {seen['came']} come." if "came" in seen else "."
        text = text if self.rehearsal.tellers else ""
        if self.playtest:
            text += f" Good play wins {seen['best_wins']:.0%}, random play {seen['random_wins']:.0%}"
            text += f" and one action repeated {seen['repeated_wins']:.0%}."
        return text


class Critic:
    def __init__(self, town: str | Path | None, seed: int = 0, depth: Depth = "light") -> None:
        """Raises BadInput if the town itself does not pass `check`."""
        self._town = read_draft(town, Findings())
        self.embedder, self._seed, self._depth = best_embedder(), seed, depth
        self._playtests: dict[str, Playtest] = {}
        self._rehearsals: dict[str, Rehearsal] = {}
        self._town.findings.insist()
        self.town = self.check(NO_SCENARIO)

    def check(self, scenario: str | Path) -> Content:
        """Raises Faulty with what `check` would print."""
        findings = Findings()
        content = replace(self._town, findings=findings).stage(scenario)
        if findings.problems or content is None:
            raise Faulty(findings.problems)
        return content

    def judge(self, draft: Draft, plan: Outline, adviser: Adviser | None, trial: int) -> Verdict:
        """Scores a draft on the seeds of a `trial`; with no adviser, by play alone. Raises Faulty."""
        with writing(Path("The draft")), TemporaryDirectory() as folder:
            (path := Path(folder) / "draft.toml").write_text(draft.text, "utf-8")
            content = self.check(path)
        venture = content.scenario.venture
        counted = [replace(each, estimate="") for each in venture.inputs] if venture else []
        key = repr(({**draft.story, "goal": None}, counted, trial))
        if key not in self._rehearsals:
            self._rehearsals[key] = rehearse(content, self.embedder, self._seed + trial, self._depth)
        rehearsal = self._rehearsals[key]
        playtest = replace(self.playtest(venture), trial=trial) if venture else None
        flaws = list(rehearsal.flaws(content, bool(plan.those("hosts"))))
        if playtest:
            flaws += [*playtest.flaws, *_misjudged(playtest, rehearsal)]
            flaws += reading.read(plan.sentence, playtest.venture, adviser) if adviser else []
        return Verdict(content, rehearsal, playtest, sorted(flaws, key=lambda flaw: -flaw.penalty))

    def playtest(self, venture: Venture) -> Playtest:
        # A file gives back as floats what was written as whole numbers, so ventures are compared as text.
        return self._playtests.setdefault(Draft({}, venture).text, Playtest(venture, abs(self._seed)))


def _misjudged(playtest: Playtest, rehearsal: Rehearsal) -> Iterator[Flaw]:
    """Only visitors: one day says little about the rest, which come in bursts."""
    for each in playtest.venture.inputs:
        if each.counts == "visitors" and each.name in rehearsal.inputs:
            real, guess = rehearsal.inputs[each.name], float(playtest.best.inputs[each.name][0].mean())
            if abs(real - guess) > max(2, guess / 2):
                text = f"Rollouts assume {figure(guess)} visitors a day, but the town sends {figure(real)}."
                yield Flaw("misjudged", text, 6, each.name)
