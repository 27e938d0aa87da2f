"""The report as one HTML page, with no script and nothing to fetch."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, tostring

from game.lab.reports import charts
from game.lab.reports.markup import tag
from game.lab.reports.report import Report
from game.lab.reports.sections import Part, heading, headlines, sections
from game.lab.reports.tables import Table
from game.sim.records import SOURCES

MOST_STORIES = 15

_STYLE = """
:root { color-scheme: light dark; --paper: #fbf7ef; --card: #fff; --ink: #2e2a25; --soft: #6f665b;
        --rule: #e6ddcd }
@media (prefers-color-scheme: dark) {
  :root { --paper: #1f1c19; --card: #2a2622; --ink: #eee6d9; --soft: #aaa092; --rule: #433d36 } }
body { margin: 0 auto; padding: 2rem 1rem 4rem; max-width: 60rem; background: var(--paper);
       color: var(--ink); font: 15px/1.5 system-ui, sans-serif; overflow-wrap: break-word }
h1, h2 { font-family: Georgia, serif; margin: 0 0 .4rem }
section, .figures div { background: var(--card); border: 1px solid var(--rule); border-radius: 8px }
section { margin-top: 1rem; padding: 1.1rem 1.4rem }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: .7rem }
.figures div { padding: .6rem 1rem; color: var(--soft); font-size: 13px }
.figures b { display: block; font: 1.7rem Georgia, serif; color: var(--ink) }
p { margin: .4rem 0 .8rem } header p, summary span, th { color: var(--soft) }
details { border-top: 1px solid var(--rule); padding: .6rem 0 } summary { cursor: pointer }
summary span { display: block; margin-left: 1.1em }
.table { overflow-x: auto; margin: .5rem 0 }
table { border-collapse: collapse; width: 100%; font-size: 13px; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .6rem; text-align: left; vertical-align: top; border-bottom: 1px solid var(--rule) }
td:nth-child(-n+2), .number { white-space: nowrap } .number { text-align: right }
svg { display: block; width: 100%; margin: .8rem 0 } .pair { display: flex } .pair svg { width: 50% }
text { fill: var(--soft); font-size: 12.5px } text.title { fill: var(--ink); font-weight: 600 }
.grid { stroke: var(--rule) } .curve { fill: none; stroke-width: 2.5; opacity: .9 }
.chord { opacity: .5 } .dot { fill: var(--ink) }
"""


def as_html(report: Report) -> str:
    title, facts = heading(report)
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        tag("style", _STYLE),
    )
    body = tag("body", tag("header", tag("h1", title), tag("p", facts)), _figures(report))
    for name, parts in sections(report, MOST_STORIES).items():
        written = (
            element for index, part in enumerate(parts) for element in _part(part, unfolded=index == 0)
        )
        body.append(tag("section", tag("h2", name), *_charts(name, report), *written))
    return "<!doctype html>\n" + tostring(tag("html", head, body, lang="en"), "unicode", method="html")


def _figures(report: Report) -> Element:
    cards = (tag("div", tag("b", value), caption) for caption, value in headlines(report).items())
    return tag("div", *cards, class_="figures")


def _charts(section: str, report: Report) -> Iterator[Element]:
    start, end, names, kinds = report.info.start, report.info.tick, report.residents, report.cost.kinds
    if section == "News" and report.stories:
        yield charts.spread(report.stories, start, end, len(names))
    elif section == "Acquaintance":
        old = report.pairs(start)
        new = [pair for pair, since in report.acquaintances.items() if since > start]
        yield tag(
            "div", charts.ring("Before", names, old), charts.ring("After", names, old, new), class_="pair"
        )
    elif section == "Cost" and kinds:
        answers = {each.kind: (each.model, each.cache, each.instinct, each.fallback) for each in kinds}
        yield charts.bars("Who answered", answers, SOURCES)
        if report.cost.total.seconds:
            seconds = {each.kind: (each.prompt_seconds, each.seconds - each.prompt_seconds) for each in kinds}
            yield charts.bars("The model's seconds", seconds, ("reading", "writing"))


def _part(part: Part, unfolded: bool) -> list[Element]:
    table = [_table(part.table)] if part.table and part.table.rows else []
    if not part.title:
        return [tag("p", part.text), *table]
    summary = tag("summary", tag("b", part.title), tag("span", part.text))
    return [tag("details", summary, *table, **({"open": ""} if unfolded else {}))]


def _table(table: Table) -> Element:
    kinds = ["number" if table.numeric(column) else "words" for column in range(len(table.columns))]
    rows = [
        tag("tr", *(tag(name, cell, class_=kind) for cell, kind in zip(row, kinds, strict=True)))
        for name, row in [("th", table.columns), *(("td", row) for row in table.rows)]
    ]
    return tag("div", tag("table", *rows), class_="table")
