"""What happened in a run and what it cost, measured once for the text, the JSON and the HTML page."""

from collections import Counter
from dataclasses import asdict, dataclass
from typing import Any

from game.content.content import Content
from game.lab.chronicle import Tale, chronicle
from game.lab.measures.accounts import Accounts, accounts
from game.lab.measures.audit import Violation, audit
from game.lab.measures.cost import Cost, cost
from game.lab.measures.gatherings import Gathering, gatherings
from game.lab.measures.goals import Progress, progress
from game.lab.measures.liveliness import Day, days
from game.lab.measures.network import Pair, acquaintances, density
from game.lab.measures.stories import Story, seeded, stories
from game.sim.records import Page
from game.store.reading import SaveInfo
from game.world.clock import DAY, Tick, iso
from game.world.events import Refused, Said, of_kind
from game.world.town import Address

_SETTINGS = ("town", "scenario", "seed", "norms", "model", "depth", "embedder")


@dataclass(frozen=True)
class Report:
    info: SaveInfo
    residents: tuple[str, ...]
    stories: list[Story]  # the scenario's own, then all others that were ever told
    seeded: set[int]  # the ids of the scenario's own
    lines: dict[int, str]  # what was said, by event
    gatherings: list[Gathering]
    acquaintances: dict[Pair, Tick]
    refusals: Counter[tuple[Address, str]]  # by place and norm
    violations: list[Violation]
    goals: list[Progress]
    days: list[Day]
    cost: Cost
    venture: Accounts | None = None
    meetings: tuple[Gathering, ...] = ()  # of two people, unless the scenario began them
    chronicle: tuple[Tale, ...] = ()

    def pairs(self, tick: Tick) -> list[Pair]:
        return [pair for pair, since in self.acquaintances.items() if since <= tick]

    def density(self, tick: Tick) -> float:
        return density(len(self.pairs(tick)), len(self.residents))


def measure(info: SaveInfo, content: Content, history: Page, about: str = "") -> Report:
    """With `about`, it follows only the news that holds all of those words, whether or not it was told."""
    events, now = history.events, info.tick
    news = stories(events, history.memories)
    own = seeded(content.scenario, history)
    told = [story for story in news if story.tellings or story.id in own]
    if words := about.casefold().split():
        told = [story for story in news if all(word in story.text.casefold() for word in words)]
    held = gatherings(events, news, now)
    meetings = tuple(each for each in held if each.private and own.isdisjoint(each.stories))
    return Report(
        info=info,
        residents=tuple(content.cast),
        stories=sorted(told, key=lambda story: story.id not in own),
        seeded=own,
        lines={line.id: line.text for line in of_kind(events, Said)},
        gatherings=[each for each in held if each not in meetings],
        meetings=meetings,
        chronicle=tuple(chronicle(events, history.memories)),
        acquaintances=acquaintances(events),
        refusals=Counter((event.place, event.text) for event in of_kind(events, Refused)),
        violations=audit(events),
        goals=progress(content, events, history.memories, now),
        days=days(history, info.start),
        cost=cost(history.calls, len(content.cast) * (now - info.start) / DAY),
        venture=accounts(content.scenario.venture, events) if content.scenario.venture else None,
    )


def up_to(history: Page, tick: Tick) -> Page:
    return Page(
        tick,
        events=[event for event in history.events if event.tick <= tick],
        memories=[memory for memory in history.memories if memory.tick <= tick],
        calls=[call for call in history.calls if call.tick <= tick],
    )


def as_data(report: Report) -> dict[str, Any]:
    """The object that `report --json` prints."""
    info = report.info
    return {
        **{key: getattr(info, key) for key in _SETTINGS},
        "start": iso(info.start),
        "end": iso(info.tick),
        "residents": report.residents,
        "stories": [
            {
                "id": story.id,
                "text": story.text,
                "origin": story.origin,
                "true": story.is_true,
                "seeded": story.id in report.seeded,
                "reach": story.reach,
                "knowers": {name: iso(tick) for name, tick in story.knowers.items()},
                "tellings": [
                    _fields(telling) | {"text": report.lines.get(telling.event or 0, "")}
                    for telling in story.tellings
                ],
            }
            for story in report.stories
        ],
        "chronicle": [tale.as_data() for tale in report.chronicle],
        "gatherings": [_gathering(each) for each in report.gatherings],
        "meetings": [_gathering(each) for each in report.meetings],
        "network": {
            "density_before": report.density(info.start),
            "density_after": report.density(info.tick),
            "pairs": [{"who": pair, "since": iso(tick)} for pair, tick in report.acquaintances.items()],
        },
        "refusals": [
            {"place": place, "norm": norm, "count": count}
            for (place, norm), count in report.refusals.most_common()
        ],
        "violations": [_fields(each) for each in report.violations],
        "goals": [asdict(each) for each in report.goals],
        "venture": report.venture and _venture(report.venture),
        "days": [_fields(each) for each in report.days],
        "cost": asdict(report.cost) | {"fallback_share": report.cost.total.fallback_share},
    }


def _gathering(held: Gathering) -> dict[str, Any]:
    return _fields(held) | {"said_yes": held.said_yes, "said_no": held.said_no, "came": held.came}


def _venture(books: Accounts) -> dict[str, Any]:
    return {
        "name": books.venture.name,
        "owner": books.venture.owner,
        "outcome": books.outcome,
        "score": books.standing.score,
        "values": books.standing.values,
        "days": [asdict(entry) for entry in books.entries],
    }


def _fields(record: Any) -> dict[str, Any]:
    """With its ticks as times."""
    times = {"tick": "time", "start": "start", "end": "end"}
    return {
        times.get(key, key): iso(value) if key in times else value for key, value in asdict(record).items()
    }
