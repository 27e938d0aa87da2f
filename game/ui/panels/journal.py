"""The visitor's journal: goals, requests, standing, people, dates, news and talk."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import zip_longest

from pygame import Rect

from game.lab.measures.goals import Progress
from game.language.window import tr
from game.narration.wording import listed, when
from game.ui.kit import theme
from game.ui.kit.layout import cut_top
from game.ui.kit.rows import Row, Rows
from game.ui.kit.ui import ROW, Ui
from game.ui.news import phrases
from game.ui.news.diary import Occasion
from game.ui.panels import journal_pages
from game.ui.panels.menu import Choices, GoAndTalk
from game.ui.panels.notebook import Notebook
from game.ui.panels.parts import face
from game.ui.panels.rumours import RumourMap
from game.ui.play.visit import Visit
from game.ui.shell.layers import Panel
from game.world.events import VISITOR, Said

_STANDINGS = {
    "host": ("your event", theme.GREEN),
    "agreed": ("agreed", theme.GREEN),
    "off": ("not happening", theme.FADED),
    "promised": ("you promised", theme.GREEN),
    "declined": ("you said no", theme.FADED),
    "invited": ("you're invited", theme.BLUE),
    "heard": ("you heard of it", theme.BLUE),
}
_WITH_A_CASE = (1120, 680)  # the size that the notebook needs
_EMPTY = {
    "Goals": "",
    "Requests": "Nobody has asked anything of you yet. Look out for someone with a gold ! over their head.",
    "Standing": "",
    "People": "You haven't met anyone yet.",
    "Dates": "Nothing is arranged. Invite someone to a place at a time, or ask what's on.",
    "News": "You haven't heard any news yet. Ask around, or listen in.",
    "Talk": "You haven't said or heard anything yet.",
}


class Journal(Panel):
    title = "Journal"
    size = (800, 580)

    def __init__(
        self, visit: Visit, goals: Sequence[Progress], choices: Callable[[str], Choices], talk: GoAndTalk
    ) -> None:
        self.visit = visit
        dates = sorted(visit.diary.occasions(), key=lambda occasion: occasion.end <= visit.scene.tick)
        self._pages = {
            "Goals": [*self._goals(goals), *journal_pages.votes(visit)],
            "Requests": list(journal_pages.requests(visit, talk)),
            "Standing": list(journal_pages.place_in_town(visit)),
            "Dates": [self._date(occasion) for occasion in dates],
            "News": [self._news(story, line) for story, line in reversed(visit.diary.news.items())],
        }
        self.tab = next((tab for tab, rows in self._pages.items() if rows), "Talk")
        self._pages["People"] = list(journal_pages.people(visit, choices))
        self._tabs = [tab for tab in _EMPTY if _EMPTY[tab] or self._pages[tab]]
        self._notebook = Notebook(visit, talk)
        if visit.scene.case:
            self.tab, self._tabs, self.size = "Notebook", ["Notebook", *self._tabs], _WITH_A_CASE
        self._lists = {tab: Rows("list", lead=76, follow=tab == "Talk") for tab in _EMPTY}

    def body(self, ui: Ui, area: Rect) -> None:
        self.tab = ui.tabs(cut_top(area, ROW), self._tabs, self.tab)
        if self.tab == "Notebook":
            self._notebook.show(ui, area)
            return
        rows, empty = self._lists[self.tab], _EMPTY[self.tab]
        if self.tab == "Talk":
            rows.show_each(ui, area, self.visit.diary.lines, _line, empty)
        else:
            rows.show(ui, area, self._pages[self.tab], empty)

    def _goals(self, goals: Sequence[Progress]) -> Iterator[Row]:
        scenario = self.visit.scene.content.scenario
        if goals and scenario.description:
            yield Row(scenario.description)
        deadlines = [goal.deadline for goal in scenario.goals]  # a venture or a plot tells its own
        for goal, deadline in zip_longest(goals, deadlines):
            tag, colour = (
                ("won", theme.GREEN) if goal.won else ("lost", theme.RED) if goal.lost else ("", theme.WOOD)
            )
            due = (
                tr(" You have until {time}.", time=phrases.day_and_time(deadline, self.visit.scene.tick))
                if deadline
                else ""
            )
            meter = (
                tr("{done} of {needed}", done=goal.done, needed=goal.needed),
                goal.done / max(goal.needed, 1),
                colour,
            )
            meters = (meter,) if goal.needed > 1 else ()
            note = goal.note + ("" if tag else due)
            yield Row(goal.text, note, tag=tag, style=theme.STRONG, accent=colour, meters=meters)

    def _date(self, occasion: Occasion) -> Row:
        now = self.visit.scene.tick
        note = f"{phrases.where(occasion.place)}, {phrases.day_and_time(occasion.start, now)}."
        if occasion.host == VISITOR:
            coming = [name for name in occasion.coming if name != VISITOR]
            absent = [name for name in occasion.answers if name not in (VISITOR, *coming)]
            if coming and not occasion.meeting:
                note += f" {tr('Coming')}: {listed(coming, 12)}."
            if absent:
                note += f" {tr('Not coming')}: {listed(absent, 12)}."
        elif occasion.host and not occasion.meeting:
            note += tr(" Hosted by {host}.", host=occasion.host)
        tag, colour = _STANDINGS[self.visit.diary.standing(occasion)]
        if occasion.end <= now:
            tag, colour = "over", theme.FADED
        picture = face(self.visit, occasion.host) if occasion.host in self.visit.scene.people else None
        return Row(occasion.title, note, tag=tag, style=theme.STRONG, accent=colour, picture=picture)

    def _news(self, story: int, line: Said) -> Row:
        note = f"{line.who}, {phrases.day_and_time(line.tick, self.visit.scene.tick)}"
        trace = partial(self._trace, story)
        return Row(f"“{line.text}”", note, tag="trace", picture=face(self.visit, line.who), action=trace)

    def _trace(self, story: int) -> None:
        self.visit.window.open(RumourMap(self.visit, story))


def _line(line: Said) -> Row:
    style = theme.BODY.tinted(theme.BLUE) if line.who == VISITOR else theme.BODY
    return Row(line.text, lead=phrases.first_name(line.who), tag=when(line.tick), style=style)
