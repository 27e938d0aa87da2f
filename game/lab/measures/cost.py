"""What a run asked of the model, by kind of question, and how fast the model was."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from os.path import commonprefix
from statistics import median

from game.sim.records import Call

# Shorter reads and replies time the server's overhead, not the model.
_LONG_READ = 20
_LONG_REPLY = 5


@dataclass(frozen=True)
class Spending:
    """Each call is in one of the four sources, or retried, or stale. A postponed one counts as stale."""

    kind: str
    calls: int
    model: int
    cache: int
    instinct: int
    fallback: int
    retried: int
    stale: int
    prompt_tokens: int  # cached ones included
    reply_tokens: int
    seconds: float
    prompt_seconds: float

    @property
    def fallback_share(self) -> float:
        """Of the answers that took effect."""
        return self.fallback / max(1, self.model + self.cache + self.instinct + self.fallback)


@dataclass(frozen=True)
class Cost:
    kinds: tuple[Spending, ...]  # the slowest first
    total: Spending
    tokens_per_resident_day: float
    prompt_rate: float | None  # tokens a second that were not in the server's cache; an estimate
    reply_rate: float | None


def cost(calls: Sequence[Call], resident_days: float) -> Cost:
    by_kind: dict[str, list[Call]] = {}
    for call in calls:
        by_kind.setdefault(call.kind, []).append(call)
    kinds = [_spending(kind, each) for kind, each in by_kind.items()]
    kinds.sort(key=lambda each: (-each.seconds, -each.calls))
    total = _spending("all", calls)
    per_day = (total.prompt_tokens + total.reply_tokens) / resident_days if resident_days else 0.0
    return Cost(tuple(kinds), total, per_day, _prompt_rate(calls), _reply_rate(calls))


def _spending(kind: str, calls: Sequence[Call]) -> Spending:
    fates = Counter(call.source if call.outcome == "used" else call.outcome for call in calls)
    return Spending(
        kind,
        len(calls),
        fates["model"],
        fates["cache"],
        fates["instinct"],
        fates["fallback"],
        fates["retried"],
        fates["stale"] + fates["postponed"],
        sum(call.prompt_tokens for call in calls),
        sum(call.reply_tokens for call in calls),
        sum(call.seconds for call in calls),
        sum(call.prompt_seconds for call in calls),
    )


def _prompt_rate(calls: Sequence[Call]) -> float | None:
    """A server does not say how much it had cached: take it to be what the last prompt of the kind shared."""
    last: dict[str, str] = {}
    rates = []
    for call in calls:
        if call.prompt_seconds and call.prompt:
            if call.kind in last:
                shared = len(commonprefix([last[call.kind], call.prompt])) / len(call.prompt)  # noqa: RUF071
                if (fresh := call.prompt_tokens * (1 - shared)) >= _LONG_READ:
                    rates.append(fresh / call.prompt_seconds)
            last[call.kind] = call.prompt
    return median(rates) if rates else None


def _reply_rate(calls: Sequence[Call]) -> float | None:
    """A median, which a computer that went to sleep during a call does not spoil."""
    rates = [
        call.reply_tokens / (call.seconds - call.prompt_seconds)
        for call in calls
        if call.reply_tokens >= _LONG_REPLY and 0 < call.prompt_seconds < call.seconds
    ]
    return median(rates) if rates else None
