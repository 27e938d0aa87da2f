"""The report in words and tables. The terminal prints these, and the page sets charts among them."""

from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import indent

from game.base.words import capitalised
from game.lab.measures.accounts import Accounts
from game.lab.measures.cost import Cost
from game.lab.measures.gatherings import Gathering
from game.lab.measures.liveliness import Day
from game.lab.measures.stories import Story
from game.lab.reports.report import Report
from game.lab.reports.tables import Table
from game.narration.wording import count, place_name, when
from game.venture.model import Input, Variable, figure
from game.world.clock import HOUR, digits, moment
from game.world.events import Said, of_kind

MOST_ROWS = 15  # of a story's lines, of refusals and of violations; the JSON has them all


@dataclass(frozen=True)
class Part:
    text: str
    table: Table | None = None
    title: str = ""


def heading(report: Report) -> tuple[str, str]:
    info = report.info
    model = "no model" if info.model in (None, "", "none") else f"{info.model} at {info.depth} depth"
    facts = (
        f"{count(len(report.residents), 'resident')} for {figure((info.tick - info.start) / HOUR)} hours "
        f"from {moment(info.start):%a %Y-%m-%d %H:%M}; {model}; {info.embedder} vectors; "
        f"seed {info.seed}; norms {'on' if info.norms else 'off'}."
    )
    return ": ".join(filter(None, (info.town, info.scenario))), facts


def headlines(report: Report) -> dict[str, str]:
    """The main figures, by their captions. The main news is the scenario's, if it has any."""
    reach = report.stories[0].reach if report.stories else 0
    came = max((len(each.came) for each in report.gatherings), default=0)
    return {
        "conversations": f"{sum(day.conversations for day in report.days):,}",
        "know the main news": f"{reach} of {len(report.residents)}",
        "came to the best gathering": str(came),
        "norms broken": f"{len(report.violations):,}",
        "answers by fallback": f"{report.cost.total.fallback_share:.0%}",
        "tokens a resident-day": f"{report.cost.tokens_per_resident_day:,.0f}",
    }


def sections(report: Report, most_stories: int) -> dict[str, list[Part]]:
    found = {
        "Chronicle": list(_chronicle(report, most_stories)),
        "News": list(_news(report, most_stories)),
        "Gatherings": list(_gatherings(report)),
        "Acquaintance": [_network(report)],
        "Norms": list(_norms(report)),
        "Goals": [
            Part(f"{'Won' if goal.won else 'Lost' if goal.lost else 'Open'}. {goal.note}", title=goal.text)
            for goal in report.goals
        ],
        "Venture": [_venture(report.venture)] if report.venture else [],
        "Days": [day_table(report.days)],
        "Cost": [cost_table(report.cost)],
    }
    return {title: parts for title, parts in found.items() if parts}


def as_text(report: Report, most_stories: int) -> str:
    figures = "\n".join(f"{value:>10}  {caption}" for caption, value in headlines(report).items())
    blocks = ["\n".join(heading(report)), figures]
    for title, parts in sections(report, most_stories).items():
        blocks.append(f"{title}\n{'=' * len(title)}")
        for part in parts:
            table = indent(str(part.table), "  ") if part.table and part.table.rows else ""
            blocks.append("\n".join(filter(None, (part.title, part.text, table))))
    return "\n\n".join(blocks)


def day_table(days: list[Day]) -> Part:
    columns = (
        "From",
        "Hours",
        "Conversations",
        "Lines",
        "Model's lines each",
        "Insights",
        "Model's day plans",
    )
    rows = [
        (
            when(day.start),
            f"{day.hours:.3g}",
            str(day.conversations),
            str(day.lines),
            f"{day.model_lines_each:.1f}",
            str(day.insights),
            f"{day.model_plans}/{day.plans}",
        )
        for day in days
    ]
    return Part("Each 24 hours from the start. Talks with the visitor are left out.", Table(columns, rows))


def cost_table(cost: Cost) -> Part:
    columns = "Question,Calls,Model,Cache,Instinct,Fallback,Retried,Stale,Prompt tokens,Reply tokens,Seconds"
    rows = [
        (
            each.kind,
            *(f"{number:,}" for number in (each.calls, each.model, each.cache, each.instinct)),
            f"{each.fallback:,} ({each.fallback_share:.0%})",
            *(f"{number:,}" for number in (each.retried, each.stale, each.prompt_tokens, each.reply_tokens)),
            f"{each.seconds:,.1f}",
        )
        for each in (*cost.kinds, cost.total)
    ]
    text = f"{cost.tokens_per_resident_day:,.0f} tokens a resident-day, cached prompt tokens included."
    if cost.reply_rate:
        text += f" The model wrote {cost.reply_rate:.1f} tokens a second, at the median."
    if cost.prompt_rate:
        text += f" It read about {cost.prompt_rate:.0f} uncached tokens a second."
    return Part(text, Table(columns.split(","), rows))


def _chronicle(report: Report, most: int) -> Iterator[Part]:
    """The longest stories, each with the lines that were spoken in it."""
    for tale in sorted(report.chronicle, key=lambda tale: -len(tale.events))[:most]:
        said = [(when(each.tick), each.who, each.text) for each in of_kind(tale.events, Said)]
        yield Part(tale.text, Table(("When", "Who", "Said"), said[:MOST_ROWS]), tale.title)
    if rest := len(report.chronicle[most:]):
        yield Part(
            f"And {count(rest, 'other story', 'other stories')}: `smallville chronicle` tells them all."
        )


def _news(report: Report, most: int) -> Iterator[Part]:
    if not report.stories:
        yield Part("There is none to follow.")
    for story in report.stories[:most]:
        yield _story(story, report)
    if rest := len(report.stories[most:]):
        yield Part(
            f"And {count(rest, 'other piece')} of news: pick one with --about, or see all with --json."
        )


def _story(story: Story, report: Report) -> Part:
    rows = []
    for name, since in story.knowers.items():
        if chain := story.chain(name):
            words = report.lines.get(chain[-1].event or 0, "")
            rows.append((when(since), name, " > ".join(telling.teller for telling in chain), words))
    text = (
        f"Began with {story.origin}, {when(story.tick)}, and reached {count(len(rows), 'other')}. "
        f"Known to {story.reach} of {len(report.residents)}."
        f"{'' if story.is_true else ' Nothing in the town bears it out.'}"
    )
    return Part(text, Table(("When", "Who", "By way of", "What they heard"), rows), f"“{story.text}”")


def _gatherings(report: Report) -> Iterator[Part]:
    yield from [_gathering(each, report) for each in report.gatherings] or [Part("There were none.")]
    if report.meetings:
        meetings = count(len(report.meetings), "private meeting")
        yield Part(f"Not counted here: {meetings} of two people, kept or not.")


def _gathering(gathering: Gathering, report: Report) -> Part:
    text = (
        f"{when(gathering.start)}-{digits(gathering.end)} at {place_name(gathering.place)}"
        f"{f', hosted by {gathering.host}' if gathering.host else ''}. "
        f"{len(gathering.guests)} heard of it, {len(gathering.said_no)} said no, "
        f"{len(gathering.said_yes)} said yes"
    )
    if report.info.tick <= gathering.start:
        text += ", and it has not begun."
    else:
        text += f" and {len(gathering.came)} came{' so far' * (report.info.tick < gathering.end)}."
    guests = sorted(gathering.guests, key=lambda guest: (not guest.came, guest.answer != "yes", guest.name))
    rows = [
        (guest.name, guest.answer or "none", "yes" if guest.came else "no", str(guest.minutes), guest.reason)
        for guest in guests
    ]
    return Part(
        text, Table(("Who", "Answer", "Came", "Minutes", "Why not"), rows), capitalised(gathering.text)
    )


def _venture(books: Accounts) -> Part:
    venture = books.venture
    parts: list[Input | Variable] = [*venture.inputs, *venture.shown]
    titles = (capitalised(each.title) for each in parts)
    rows = [
        (
            str(entry.day),
            entry.choice,
            "estimate" if entry.estimated else entry.by or "nobody",
            *(figure(entry.inputs.get(each.name, 0)) for each in venture.inputs),
            *(figure(entry.values.get(each.name, each.start)) for each in venture.shown),
            figure(entry.reward),
        )
        for entry in books.entries
    ]
    text = f"{venture.owner}'s venture. {books.note} Its score is {figure(books.standing.score)}."
    return Part(text, Table(("Day", "Action", "By", *titles, "Reward"), rows), venture.name)


def _network(report: Report) -> Part:
    before, after = report.info.start, report.info.tick
    return Part(
        f"Pairs who know each other by name went from {len(report.pairs(before))} to "
        f"{len(report.pairs(after))}: a density of {report.density(before):.2f}, then "
        f"{report.density(after):.2f}."
    )


def _norms(report: Report) -> Iterator[Part]:
    def first_of(rows: int) -> str:
        return f" The first {MOST_ROWS} rows of {rows}:" if rows > MOST_ROWS else ""

    refusals = [(place, norm, str(times)) for (place, norm), times in report.refusals.most_common(MOST_ROWS)]
    text = f"{count(report.refusals.total(), 'refusal')}.{first_of(len(report.refusals))}"
    yield Part(text, Table(("Place", "Why", "Times"), refusals))
    broken = [(when(each.tick), each.who, each.place, each.text) for each in report.violations[:MOST_ROWS]]
    text = f"{count(len(report.violations), 'violation')} in the audit.{first_of(len(report.violations))}"
    yield Part(text, Table(("When", "Who", "Place", "What"), broken))
