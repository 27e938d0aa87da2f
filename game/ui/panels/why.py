"""Why a resident did or said something: the memories that came to mind, and who answered."""

import re
from dataclasses import replace

from pygame import Rect

from game.lab.wording import capitalised, when
from game.sim.records import Call
from game.ui import phrases
from game.ui.kit import theme
from game.ui.kit.layout import cut_left, cut_top
from game.ui.kit.rows import Row, Rows, heading, remark
from game.ui.kit.ui import ROW, Ui
from game.ui.layers import Panel
from game.ui.panels.parts import face, memory_row
from game.ui.watch import Watch
from game.world.events import Event
from game.world.town import short_name

_TABS = ("What came to mind", "What the model was asked")
_SOURCES = {
    "model": "The model answered",
    "cache": "The model's earlier answer to the same question was used again",
    "fallback": "No model answered: a built-in rule stood in",
}
_PLAIN = "The model did not write this line. Either there was none, or its answer could not be used."
_FROM_SHEET = "No one memory stood out. The reply rests on their sheet of facts, which is on the next page."
_TURN = re.compile(r"^\[(system|user|assistant)\] ", re.MULTILINE)


def deed(event: Event) -> str:
    """What happened, without who did it."""
    place, text = phrases.brief(event.place), event.text
    match event.kind:
        case "say":
            return f"“{text}”"
        case "plan":
            return "Planned the day"
        case "alarm":
            return f"Dropped everything: the {short_name(event.object)} is {text}"
        case "decide":
            return f"Decided to {text}"
        case "intend":
            spreads = event.details["verb"] == "spread"
            return f"Wants to talk about this: {text}" if spreads else f"Agreed to {text}"
        case "promise":
            return f"Decided to go to {place}: {text}"
        case "decline" | "withdraw":
            return f"Decided {'not to go' if event.kind == 'decline' else 'against it after all'}: {text}"
        case "refuse":
            return f"Was turned away from {place}: {text}"
    return capitalised(text)


def ask_why(watch: Watch, event: Event) -> None:
    watch.window.open(Why(watch, event))


class Why(Panel):
    size = (860, 560)

    def __init__(self, watch: Watch, event: Event) -> None:
        self.watch, self.event = watch, event
        self.title = f"Why, {phrases.first_name(event.who)}?"
        self.call = watch.scene.calls.get(event.details.get("call") or -1)
        self.tab = _TABS[0]
        self._pages = dict(zip(_TABS, (self._memories(), self._exchange()), strict=True))
        self._lists = {tab: Rows("list", lead=76) for tab in _TABS}

    def body(self, ui: Ui, area: Rect) -> None:
        head = cut_top(area, 68, 0)
        ui.picture(cut_left(head, 52, 12), face(self.watch, self.event.who))
        cut_top(head, ui.paragraph(Rect(head.topleft, (head.w, 44)), deed(self.event), theme.STRONG), 0)
        source = _answered(self.call) if self.call else self._unasked()
        ui.paragraph(Rect(head.topleft, (head.w, 0)), f"{when(self.event.tick)}  ·  {source}", theme.SMALL)
        self.tab = ui.tabs(cut_top(area, ROW), _TABS, self.tab)
        self._lists[self.tab].show(ui, area, self._pages[self.tab])

    def _unasked(self) -> str:
        if self.event.kind == "say":
            return "Plain, set words, not the model's"
        # Whether to agree was a question of its own, which the event does not name.
        weighed = self.event.kind in ("intend", "promise", "decline")
        return "This came of what is listed below" if weighed else "No question was put to the model"

    def _memories(self) -> list[Row]:
        scene, details = self.watch.scene, self.event.details
        scored = {each.memory: each for each in self.call.recalled} if self.call else {}
        rows = [Row(capitalised(details["reason"]), lead="Reason")] if details.get("reason") else []
        if cause := scene.event(details.get("source") or 0):
            rows.append(Row(deed(cause), when(cause.tick), lead=phrases.first_name(cause.who)))
        for id in dict.fromkeys([*scored, *(details.get("memories") or ()), details.get("memory", 0)]):
            if id in scene.memories:
                row = memory_row(scene.memories[id])
                if score := scored.get(id):
                    meters = (
                        (f"Recent {score.recency:.2f}", score.recency, theme.GREEN),
                        (f"Important {score.importance:.2f}", score.importance, theme.RED),
                        (f"Relevant {score.relevance:.2f}", score.relevance, theme.BLUE),
                    )
                    row = replace(row, meters=meters)
                rows.append(row)
        from_sheet = self.call and self.call.kind == "reply" and "verb" in details
        return rows or [remark(_FROM_SHEET if from_sheet else "No memory was called on for this.")]

    def _exchange(self) -> list[Row]:
        """The question and its answer come first, since what stands before them can run to pages."""
        if self.call is None:
            return [remark(_PLAIN if self.event.kind == "say" else "No prompt is kept for this.")]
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


def _answered(call: Call) -> str:
    took = f" in {call.seconds:.1f} s" if call.source == "model" else ""
    return _SOURCES[call.source] + took
