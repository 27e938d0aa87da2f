"""Why a resident did something: what led to it, the memories that came to mind, and who answered."""

import re
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.base.words import capitalised
from game.language.window import tr
from game.llm.question import Recalled
from game.mind.memory.record import Memory
from game.narration.wording import when
from game.sim.records import Call
from game.ui.kit import theme
from game.ui.kit.fonts import Colour
from game.ui.kit.layout import cut_left, cut_top
from game.ui.kit.rows import Row, Rows, heading, remark
from game.ui.kit.ui import ROW, Ui
from game.ui.news import phrases
from game.ui.news.causes import chain
from game.ui.news.deeds import addressed, deed
from game.ui.panels.parts import face, memory_row
from game.ui.play.watch import Watch
from game.ui.shell.layers import Panel
from game.world.events import (
    Acted,
    BondChanged,
    Decided,
    Event,
    GoalEvent,
    Intended,
    MoodChanged,
    Noticed,
    Outcome,
    Planned,
    Said,
    Voted,
    Whispered,
)

_TABS = ("What came to mind", "What the model was asked")
_SOURCES = {
    "model": "The model answered",
    "cache": "The model's earlier answer to the same question was used again",
    "instinct": "An instinct answered, with no need of the model",
    "fallback": "No model answered: a built-in rule stood in",
}
_PLAIN = "No model wrote this line. There was none, it has yet to word it, or its answer was unusable."
_FROM_SHEET = "No one memory stood out. The reply rests on their sheet of facts, which is on the next page."
_WEIGHED = (GoalEvent, BondChanged, MoodChanged, Noticed)
_TURN = re.compile(r"^\[(system|user|assistant)\] ", re.MULTILINE)


def ask_why(watch: Watch, event: Event) -> None:
    watch.read([event.id])
    watch.window.open(Why(watch, watch.scene.event(event.id) or event))


class Why(Panel):
    size = (860, 560)

    def __init__(self, watch: Watch, event: Event) -> None:
        self.watch, self.event = watch, event
        self.title = tr("Why, {name}?", name=phrases.first_name(event.who))
        call = event.call if isinstance(event, Acted | Said | Planned | Decided) else None
        self.call = watch.scene.calls.get(call or -1)
        self.tab, self._deed = _TABS[0], deed(watch.scene, event)
        self._pages = dict(zip(_TABS, (self._memories(), self._exchange()), strict=True))
        self._lists = {tab: Rows("list", lead=76) for tab in _TABS}

    def body(self, ui: Ui, area: Rect) -> None:
        head = cut_top(area, 68, 0)
        ui.picture(cut_left(head, 52, 12), face(self.watch, self.event.who))
        cut_top(head, ui.paragraph(Rect(head.topleft, (head.w, 44)), self._deed, theme.STRONG), 0)
        source = _answered(self.call) if self.call else self._unasked()
        ui.paragraph(Rect(head.topleft, (head.w, 0)), f"{when(self.event.tick)}  ·  {source}", theme.SMALL)
        self.tab = ui.tabs(cut_top(area, ROW), _TABS, self.tab)
        self._lists[self.tab].show(ui, area, self._pages[self.tab])

    def _unasked(self) -> str:
        if isinstance(self.event, Said):
            return "Plain, set words, not the model's"
        # Whether to agree was a question of its own, which the event does not name.
        weighed = isinstance(self.event, _WEIGHED)
        return "This came of what is listed below" if weighed else "No question was put to the model"

    def _memories(self) -> list[Row]:
        scene, event = self.watch.scene, self.event
        scored = {each.memory: each for each in self.call.recalled} if self.call else {}
        reason = event.reason if isinstance(event, Said | Outcome | Voted) else ""
        rows = [Row(capitalised(reason), lead="Reason")] if reason else []
        for depth, cause in chain(scene, event, scored):
            if isinstance(cause, Memory):
                rows.append(replace(memory_row(cause), depth=depth, meters=_meters(scored.get(cause.id))))
            elif (row := self._happening(cause)).text:
                rows.append(replace(row, depth=depth))
        from_sheet = self.call and self.call.kind == "reply" and isinstance(event, Said)
        return rows or [remark(_FROM_SHEET if from_sheet else "No memory was called on for this.")]

    def _happening(self, event: Event) -> Row:
        """Someone else's deed has reasons of its own, a click away."""
        scene = self.watch.scene
        who = "The inner voice" if isinstance(event, Whispered) else phrases.who(scene, event.who)
        if isinstance(event, Said) and event.listener:
            who += tr(", to {name}", name=addressed(event.listener))
        place = "" if isinstance(event, GoalEvent) else phrases.brief(event.place)
        row = Row(deed(scene, event), "  ·  ".join(filter(None, (when(event.tick), who, place))))
        if event.who != self.event.who and event.who in scene.content.cast:
            return replace(row, tag="why?", action=partial(ask_why, self.watch, event))
        return replace(row, style=theme.STRONG) if isinstance(event, Intended) else row

    def _exchange(self) -> list[Row]:
        """The question and its answer come first, since what stands before them can run to pages."""
        if self.call is None:
            return [remark(_PLAIN if isinstance(self.event, Said) else "No prompt is kept for this.")]
        _, *parts = _TURN.split(self.call.prompt)
        turns = [(role, text.strip()) for role, text in zip(parts[::2], parts[1::2], strict=True)]
        system = [line for role, text in turns if role == "system" for line in text.splitlines() if line]
        *earlier, (_, asked) = [turn for turn in turns[:-1] if turn[0] != "system"] or [("", "")]
        rows = [
            Row(asked, lead="Asked"),
            Row(self.call.reply.strip() or "(none)", lead="Reply", style=theme.STRONG),
            heading("Their sheet" if self.call.kind == "reply" else "Instructions"),
            *(Row(line, style=theme.Style(15)) for line in system),
        ]
        if earlier:
            rows.append(heading("Examples and earlier turns"))
        leads = {"user": "Asked", "assistant": "Reply"}
        return rows + [Row(text, lead=leads[role], style=theme.SMALL) for role, text in earlier]


def _meters(score: Recalled | None) -> tuple[tuple[str, float, Colour], ...]:
    if score is None:
        return ()
    return (
        (tr("Recent {recency}", recency=format(score.recency, ".2f")), score.recency, theme.GREEN),
        (
            tr("Important {importance}", importance=format(score.importance, ".2f")),
            score.importance,
            theme.RED,
        ),
        (tr("Relevant {relevance}", relevance=format(score.relevance, ".2f")), score.relevance, theme.BLUE),
    )


def _answered(call: Call) -> str:
    took = tr(" in {seconds} s", seconds=format(call.seconds, ".1f")) if call.source == "model" else ""
    return _SOURCES[call.source] + took
