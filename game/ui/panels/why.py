"""Why a resident did or said something: the memories that came to mind, and who answered."""

from dataclasses import replace

from pygame import Rect

from game.lab.wording import capitalised, when
from game.sim.records import Call
from game.ui import phrases
from game.ui.kit import theme
from game.ui.kit.layout import cut_left, cut_top
from game.ui.kit.rows import Row, Rows, remark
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
        source = _answered(self.call) if self.call else "No question was put to the model"
        ui.paragraph(Rect(head.topleft, (head.w, 0)), f"{when(self.event.tick)}  ·  {source}", theme.SMALL)
        self.tab = ui.tabs(cut_top(area, ROW), _TABS, self.tab)
        self._lists[self.tab].show(ui, area, self._pages[self.tab], "Nothing was asked.")

    def _memories(self) -> list[Row]:
        scene, details = self.watch.scene, self.event.details
        scored = {each.memory: each for each in self.call.recalled} if self.call else {}
        rows = [Row(capitalised(details["reason"]), lead="Reason")] if details.get("reason") else []
        if cause := scene.event(details.get("source") or 0):
            rows.append(Row(deed(cause), when(cause.tick), lead=phrases.first_name(cause.who)))
        for id in dict.fromkeys([*scored, *(details.get("memories") or ())]):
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
        return rows or [remark("No memory was called on for this.")]

    def _exchange(self) -> list[Row]:
        if self.call is None:
            return []
        examples, _, asked = self.call.prompt.rpartition("[user] ")
        return [
            Row(asked.removesuffix("[assistant] ").strip(), lead="Asked"),
            Row(self.call.reply or "(none)", lead="Reply", style=theme.STRONG),
            Row(examples.strip(), lead="Examples", style=theme.SMALL),
        ]


def _answered(call: Call) -> str:
    took = f" in {call.seconds:.1f} s" if call.source == "model" else ""
    return _SOURCES[call.source] + took
