"""A venture's books, and in a live game its controls."""

from collections.abc import Callable
from functools import partial

import numpy as np
from pygame import Rect

from game.base.words import capitalised
from game.lab.measures.accounts import Accounts, Entry, accounts
from game.language.window import tr
from game.narration.wording import count
from game.ui.kit import theme
from game.ui.kit.layout import cut_bottom, cut_left, cut_right, cut_top
from game.ui.kit.rows import Row, Rows
from game.ui.kit.ui import ROW, Ui
from game.ui.news import phrases
from game.ui.panels.parts import explain
from game.ui.panels.venture_charts import Charts
from game.ui.play.watch import Watch
from game.ui.shell.layers import Panel, buttons
from game.venture.episodes import Episodes
from game.venture.model import WAIT, Choice, Venture, figure
from game.venture.wording import gains
from game.world.commands import Command, Decide, Manage, Skip
from game.world.events import VISITOR, StandingChanged, of_kind

WEEK = 7
_WEEKS = [(weeks, tr("Keep to this for {count}", count=count(weeks, "week"))) for weeks in (1, 2, 3, 4, 8)]


class VenturePanel(Panel):
    size = (1100, 660)

    def __init__(self, watch: Watch, venture: Venture, send: Callable[[Command], bool] | None = None) -> None:
        """With no `send`, as in a replay, it only shows."""
        self.title, self.tab = venture.name, "Today" if send else "Past days"
        self._watch, self._venture, self._send = watch, venture, send
        self._charts, self._lists = Charts(), {tab: Rows("list", lead=48) for tab in ("Today", "Past days")}
        self._seen = len(watch.scene.events)
        self._read()
        recent = [entry.choice for entry in self.accounts.entries[-WEEK:]]
        self.plan, self.weeks = [*recent, *[WAIT.name] * WEEK][:WEEK], 1

    def update(self, seconds: float) -> None:
        events = self._watch.scene.events
        if of_kind(events[self._seen :], StandingChanged):
            self._read()
        self._seen = len(events)

    def head(self, ui: Ui, area: Rect) -> None:
        colour = {"won": theme.GREEN, "lost": theme.RED}.get(self.accounts.outcome, theme.FADED)
        ui.text(cut_right(area, 210), self.accounts.note.rstrip("."), theme.STRONG.tinted(colour), "right")
        super().head(ui, area)

    def body(self, ui: Ui, area: Rect) -> None:
        self.update(0)
        side = cut_right(area, max(area.w * 2 // 5, 330), 16)
        goal = tr("Goal: {aim}", aim=self._venture.aim or self._venture.goal)
        cut_top(area, ui.paragraph(Rect(area.topleft, (area.w, 46)), goal, theme.STRONG))
        self._charts.show(ui, area, self.accounts)
        playing = self._send and not self.accounts.standing.is_over(self._venture)
        tabs = ["Today", "Past days", "Skip ahead"] if playing else ["Past days"]
        self.tab = ui.tabs(cut_top(side, ROW), tabs, self.tab if self.tab in tabs else tabs[0])
        if self.tab == "Today":
            self._today(ui, side)
        elif self.tab == "Skip ahead":
            self._skipping(ui, side)
        else:
            past = self.accounts.entries[::-1]
            self._lists[self.tab].show_each(ui, side, past, _entry, "No day has ended yet.")

    def _read(self) -> None:
        self.accounts: Accounts = accounts(self._venture, self._watch.scene.events)
        episode = Episodes(self._venture, 1, np.random.default_rng(0), self.accounts.standing)
        self._options = [self._option(choice, episode) for choice in self._venture.choices]

    def _option(self, choice: Choice, episode: Episodes) -> Row:
        text, price, today = capitalised(choice.text), episode.price(choice), self.accounts.today
        if today and today.choice == choice.name:
            return Row(text, tag="chosen", style=theme.STRONG, accent=theme.GREEN)
        more = gains(self._venture, choice.action)
        note = " ".join(
            filter(
                None,
                (price and tr("Costs {price}.", price=price), more and tr("For more {more}.", more=more)),
            )
        )
        if today:
            return Row(text, note, style=theme.BODY.tinted(theme.FADED))
        if obstacle := episode.obstacle(choice):
            return Row(text, f"{capitalised(obstacle)}. {note}".strip(), style=theme.BODY.tinted(theme.FADED))
        decide = partial(self._order, Decide(choice.name))
        return Row(text, note, tag="choose", style=theme.STRONG, accent=theme.BLUE, action=decide)

    def _today(self, ui: Ui, area: Rect) -> None:
        books, owner = self.accounts, phrases.first_name(self._venture.owner)
        managers = ((False, tr("{owner} decides each day", owner=owner)), (True, "You decide each day"))
        if ui.choice(cut_top(area, ROW), "manager", managers, books.player) != books.player:
            self._order(Manage(not books.player))
        if books.today:
            text = tr(
                "{what} chosen for today.", what="You have" if books.today.who == VISITOR else owner + " has"
            )
        elif books.player:
            text = "Choose one thing before midnight."
        else:
            hour, minute = divmod(self._venture.decides, 60)
            text = tr(
                "{owner} chooses at {hour}:{minute}, unless you do first.",
                owner=owner,
                hour=format(hour, "02"),
                minute=format(minute, "02"),
            )
        explain(ui, area, text)
        self._lists["Today"].show(ui, area, self._options)

    def _skipping(self, ui: Ui, area: Rect) -> None:
        chosen = buttons(ui, area, "Skip")
        self.weeks = ui.choice(cut_bottom(area, ROW), "weeks", _WEEKS, self.weeks)
        text = "The books run on estimates, and the town waits. What cannot be done is left out."
        explain(ui, area, f"{text} Today's choice stands." if self.accounts.today else text)
        options = [(choice.name, capitalised(choice.text)) for choice in self._venture.choices]
        self.plan = [name if name in dict(options) else WAIT.name for name in self.plan]
        height = min(area.h // WEEK - 4, ROW)
        for offset in range(WEEK):
            row = cut_top(area, height, 4)
            ui.text(
                cut_left(row, 52, 4), tr("Day {day}", day=self.accounts.standing.day + offset), theme.LABEL
            )
            self.plan[offset] = ui.choice(row, f"plan {offset}", options, self.plan[offset])
        if chosen:
            self._order(Skip(WEEK * self.weeks, tuple(self.plan)))

    def _order(self, command: Command) -> None:
        if self._send:
            self._send(command)


def _entry(entry: Entry) -> Row:
    inputs = ", ".join(f"{name.replace('_', ' ')} {figure(value)}" for name, value in entry.inputs.items())
    source = "Estimated" if entry.estimated else "In town"
    note = " ".join([*entry.told, f"{source}: {inputs}." if inputs else ""]).strip()
    reward = f"{'+' * (entry.reward > 0)}{figure(entry.reward)}"
    accent = theme.RED if entry.reward < 0 else theme.GREEN
    return Row(capitalised(entry.text), note, lead=tr("Day {day}", day=entry.day), tag=reward, accent=accent)
