"""What `situations` prints: a verdict as each one ends, and then the count or the JSON."""

import time
from pathlib import Path
from typing import Any

from game.cli import terminal
from game.cli.progress import Tally
from game.cli.trace import Trace
from game.lab.checking.situation import Situation
from game.lab.experiments.situations import Check, Stage
from game.narration.wording import count
from game.world.clock import iso


class Verdicts:
    def __init__(self, stage: Stage, *, trace: bool, json: bool) -> None:
        self._stage, self._trace, self._json = stage, trace, json
        self._show = terminal.warn if json else terminal.say
        self._results: list[dict[str, Any]] = []

    @property
    def held(self) -> int:
        return sum(result["held"] for result in self._results)

    def play(self, situation: Situation, save: Path | None) -> None:
        began, tally, transcript = time.monotonic(), Tally(), []

        def note(line: str) -> None:
            transcript.append(line)
            if self._trace:
                self._show(f"    {line}")

        if self._trace:
            self._show(f"{situation.name}:")
        judge = self._stage.play(situation, [tally.read, Trace(note).read], save)
        checks, seconds = judge.checks(), time.monotonic() - began
        held = all(check.held for check in checks)
        cost = f"{count(tally.sources['model'], 'answer')} from the model, {seconds:.1f} s"
        self._show(f"{'held  ' if held else 'FAILED'}  {situation.name} ({cost})")
        for check in checks:
            if check.held is False:
                self._show(f"        {_complaint(check)}")
        self._results.append(
            {
                "name": situation.name,
                "description": situation.content.scenario.description,
                "held": held,
                "checks": list(map(_as_data, checks)),
                "time": iso(judge.now),
                "seconds": round(seconds, 2),
                "sources": tally.sources,
                "prompt_tokens": tally.prompt_tokens,
                "reply_tokens": tally.reply_tokens,
                "save": str(save) if save else None,
                "transcript": transcript,
            }
        )

    def sum_up(self, total: int, stopped: str | None = None) -> None:
        stage, unplayed = self._stage, total - len(self._results)
        if not self._json:
            rest = f", and {unplayed} did not finish" if unplayed else ""
            terminal.say(f"{self.held} of {count(total, 'situation')} held{rest}.")
            return
        terminal.say_json(
            {
                "ok": self.held == total,
                "stopped": stopped,
                "held": self.held,
                "total": total,
                "model": stage.backend.name if stage.backend else "none",
                "depth": stage.depth,
                "embedder": stage.embedder.name,
                "seed": stage.seed,
                "without": stage.without,
                "situations": self._results,
            }
        )


def _complaint(check: Check) -> str:
    pattern, event = check.pattern, check.event
    if event is None:
        return f"{pattern.where}: must happen, and did not: {pattern.text}"
    text = f' ("{event["text"]}")' if "text" in event else ""
    return f"{pattern.where}: must not happen, and did at {event['time']}: {pattern.text}{text}"


def _as_data(check: Check) -> dict[str, Any]:
    pattern = check.pattern
    return {
        "must": pattern.must,
        "where": pattern.where,
        "pattern": pattern.text,
        "held": check.held,
        "event": check.event,
    }
