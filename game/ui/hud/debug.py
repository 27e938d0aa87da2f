"""The model's queue, its speed and who has answered."""

from pygame import Rect

from game.language.window import tr
from game.sim.records import SOURCES
from game.store.play import Playthrough
from game.ui.kit import theme
from game.ui.kit.layout import cut_left, cut_top
from game.ui.kit.ui import Ui

_NAME = theme.Style(13, theme.RULE)
_VALUE = theme.Style(13, theme.CREAM, bold=True)
_MOST_KINDS = 5


def figures(play: Playthrough, frame_seconds: float) -> list[tuple[str, str]]:
    runner = play.runner
    status, answers = runner.queue.status(), runner.sources
    waiting = sorted(status.waiting.items(), key=lambda each: -each[1])
    return [
        ("Depth", runner.sim.depth),
        ("Embedder", play.info.embedder),
        (
            "Reads",
            tr("{prompt_rate} tokens/s", prompt_rate=format(status.prompt_rate, ".0f"))
            if status.prompt_rate
            else "not known",
        ),
        (
            "Writes",
            tr("{reply_rate} tokens/s", reply_rate=format(status.reply_rate, ".1f"))
            if status.reply_rate
            else "not known",
        ),
        ("Clock", tr("{pace} of its pace", pace=format(runner.pace, ".0%"))),
        ("Frame", tr("{frame_seconds} ms of work", frame_seconds=format(frame_seconds * 1000, ".1f"))),
        *(
            (tr("By {by}", by=by), f"{answers[by]:,} ({answers[by] / max(answers.total(), 1):.0%})")
            for by in SOURCES
        ),
        ("Asking", ", ".join(f"{each.kind}: {each.who}" for each in status.asking) or "nothing"),
        ("Waiting", str(sum(status.waiting.values()))),
        *((f"   {kind}", str(count)) for kind, count in waiting[:_MOST_KINDS]),
    ]


def debug_card(ui: Ui, column: Rect, lines: list[tuple[str, str]]) -> Rect:
    lines = lines[: (column.h - 16) // _NAME.line]
    rect = cut_top(column, len(lines) * _NAME.line + 16)
    ui.box(rect, theme.NIGHT)
    area = rect.inflate(-20, -16)
    for name, value in lines:
        row = cut_top(area, _NAME.line, 0)
        ui.text(cut_left(row, 76, 2), name, _NAME)
        ui.text(row, value, _VALUE)
    return rect
