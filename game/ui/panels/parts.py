"""Pieces that several panels share."""

from pygame import Rect, Surface

from game.lab.wording import when
from game.mind.memory.record import Memory
from game.ui.fonts import Colour
from game.ui.kit import theme
from game.ui.kit.layout import cut_left, cut_top
from game.ui.kit.rows import Row
from game.ui.kit.ui import ROW, Ui
from game.ui.watch import Watch

_MEMORY_KINDS = {
    "seed": ("always knew", theme.FADED),
    "observation": ("saw", theme.GREEN),
    "heard": ("heard", theme.BLUE),
    "reflection": ("realised", theme.PLUM),
    "plan": ("planned", theme.WOOD),
    "summary": ("summed up", theme.FADED),
}


def face(watch: Watch, name: str) -> Surface:
    return watch.view.portrait(name, 48)


def portrait(ui: Ui, rect: Rect, watch: Watch, name: str) -> None:
    ui.box(rect, theme.SAND, theme.WOOD)
    ui.picture(rect.inflate(-8, -8), face(watch, name))


def labelled(ui: Ui, area: Rect, label: str, width: int = 150) -> Rect:
    """Cuts one line of a form, and returns the room beside its label."""
    row = cut_top(area, ROW, 10)
    ui.text(cut_left(row, width), label, theme.STRONG)
    return row


def explain(ui: Ui, area: Rect, text: str, style: theme.Style = theme.SMALL) -> None:
    cut_top(area, ui.paragraph(area, text, style), 10)


def memory_kind(memory: Memory) -> tuple[str, Colour]:
    if memory.doubted:
        return "heard, doubted", theme.RED
    if memory.kind == "seed" and memory.source:  # a whisper
        return "thought", theme.PLUM
    return _MEMORY_KINDS[memory.kind]


def memory_row(memory: Memory) -> Row:
    kind, colour = memory_kind(memory)
    note = f"{when(memory.tick)}  ·  importance {memory.importance:.0f} of 10"
    return Row(memory.text, note, tag=kind, accent=colour)
