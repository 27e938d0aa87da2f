"""Pieces that several panels share."""

from pygame import Rect, Surface

from game.language.window import current, tr
from game.mind.memory.record import Memory
from game.narration.wording import when
from game.ui.kit import theme
from game.ui.kit.fonts import Colour
from game.ui.kit.layout import cut_left, cut_top
from game.ui.kit.rows import Row
from game.ui.kit.ui import ROW, Ui
from game.ui.play.watch import Watch
from game.ui.scene import Person
from game.world.events import BondChanged

_MEMORY_KINDS = {
    "seed": ("always knew", theme.FADED),
    "observation": ("saw", theme.GREEN),
    "heard": ("heard", theme.BLUE),
    "reflection": ("realised", theme.PLUM),
    "plan": ("planned", theme.WOOD),
    "summary": ("summed up", theme.FADED),
}
# Any other mood is a sour one.
_MOODS = {"cheerful": theme.GREEN, "calm": theme.FADED, "smitten": theme.PLUM, "ashamed": theme.BLUE}


def face(watch: Watch, name: str) -> Surface:
    return watch.view.portrait(name, 48)


def portrait(ui: Ui, rect: Rect, watch: Watch, name: str) -> None:
    ui.box(rect, theme.SAND, theme.WOOD)
    ui.picture(rect.inflate(-8, -8), watch.view.portrait(name, 48, watch.view.feelings.expression(name)))


def mood(ui: Ui, card: Rect, person: Person) -> None:
    word = person.mood.text if person.mood else "calm"
    style = theme.STRONG.tinted(_MOODS.get(current().mood_called(word) if person.mood else "calm", theme.RED))
    ui.text(cut_top(card, style.line, 4), tr("Feels {word}", word=word), style, "centre")


def regard(bond: BondChanged) -> tuple[str, Colour]:
    """How one person feels about another, in a word or three."""
    warmth, trust, attraction = bond.warmth, bond.trust, bond.attraction
    more = {"trusted": trust >= 0.5, "distrusted": trust <= -0.15, "attracted": attraction >= 0.15}
    feelings = (
        (0.6, "close", theme.GREEN),
        (0.15, "friendly", theme.GREEN),
        (-0.15, "neutral", theme.FADED),
        (-0.6, "cool", theme.BLUE),
    )
    word, colour = next(((w, c) for least, w, c in feelings if warmth >= least), ("hostile", theme.RED))
    return ", ".join(map(tr, [word, *filter(more.get, more)])), colour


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
    note = tr(
        "{when}  ·  importance {importance} of 10",
        when=when(memory.tick),
        importance=format(memory.importance, ".0f"),
    )
    return Row(memory.text, note, tag=kind, accent=colour)
