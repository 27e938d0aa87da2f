"""How a scenario's venture has gone, from the events."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import TypeAdapter

from game.language.window import tr
from game.venture.model import WAIT, Venture
from game.venture.standing import Standing
from game.world.events import BooksClosed, Decided, Event, StandingChanged

_STANDING = TypeAdapter(Standing)


@dataclass(frozen=True)
class Entry:
    """One day that has been closed."""

    day: int
    choice: str
    text: str
    by: str  # empty if nobody decided
    inputs: dict[str, float]
    values: dict[str, float]
    reward: float
    told: list[str]
    estimated: bool


@dataclass(frozen=True)
class Accounts:
    venture: Venture
    entries: list[Entry]
    standing: Standing
    player: bool  # whether the player decides
    today: Decided | None  # today's decision

    @property
    def outcome(self) -> str:
        return self.standing.outcome(self.venture)

    @property
    def note(self) -> str:
        if self.standing.won_on:
            return tr("Reached on day {won_on}.", won_on=self.standing.won_on)
        if self.standing.ruined:
            return tr("It failed on day {day}.", day=self.standing.day - 1)
        if self.outcome == "lost":
            return "Time has run out."
        return tr("Day {day} of {days}.", day=self.standing.day, days=self.venture.days)

    def series(self, variable: str) -> list[float]:
        """From the start, night by night."""
        start = self.venture.named[variable].start
        return [start, *(entry.values.get(variable, start) for entry in self.entries)]


def accounts(venture: Venture, events: Sequence[Event]) -> Accounts:
    entries, decision, latest = [], None, None
    for event in events:
        match event:
            case Decided():
                decision = event
            case StandingChanged():
                latest = event
            case BooksClosed():
                entries.append(_entry(event, decision))
                decision = None
    if latest is None:
        return Accounts(venture, entries, Standing.first(venture), False, decision)
    standing = _STANDING.validate_python(latest.standing).fitted(venture)
    return Accounts(venture, entries, standing, latest.player, decision)


def _entry(books: BooksClosed, decision: Decided | None) -> Entry:
    choice, text, by = (
        (decision.choice, decision.text, decision.who) if decision else (WAIT.name, WAIT.text, "")
    )
    return Entry(
        books.day,
        choice,
        text,
        by,
        books.inputs,
        books.values,
        books.reward,
        list(books.told),
        books.estimated,
    )
