"""The date, the time, and how fast they pass."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from game.ui.kit import theme
from game.ui.kit.layout import columns, cut_right, cut_top
from game.ui.kit.ui import Ui
from game.ui.news import phrases
from game.world.clock import DAY, HOUR, Tick, digits

HEIGHT = 138

_TIME = theme.Style(30, bold=True)


def clock_card(
    ui: Ui, rect: Rect, now: Tick, note: str, speeds: Sequence[int], speed: float, pace: float = 1.0
) -> int | None:
    """`speed` is 0 when paused. Returns the speed that was clicked, if any."""
    area = ui.frame(rect, 15)
    top = cut_top(area, 52, 0)
    _sky(ui, cut_right(top, 50).inflate(0, -4), now)
    ui.text(cut_top(top, 18, 0), phrases.date(now, short=True), theme.LABEL)
    ui.text(top, digits(now), _TIME)
    ui.text(cut_top(area, 20, 3), note, theme.SMALL)
    chosen = None
    for each, cell in zip((0, *speeds), columns(cut_top(area, 26, 3), len(speeds) + 1, 3), strict=True):
        if ui.button(cell, f"{each}×" if each else "II", on=each == speed):
            chosen = each
    if pace < 1:
        ui.bar(cut_top(area, 4), pace, theme.RED)
    return chosen


def _sky(ui: Ui, rect: Rect, now: Tick) -> None:
    hour = now % DAY / HOUR
    daylight = round(min(max(min(hour - 5, 20 - hour) / 2, 0), 1), 1)
    sky = theme.mix((44, 48, 92), (150, 205, 232), daylight)
    ui.box(rect, sky, theme.WOOD_DARK)
    across = (hour - 6) % 12 / 12
    body = pygame.Vector2(rect.x + 11 + across * (rect.w - 22), rect.y + 13 + 70 * (across - 0.5) ** 2)
    by_day = 6 <= hour < 18
    ui.dot((body.x, body.y), 7, theme.GOLD if by_day else theme.CREAM)
    if not by_day:
        ui.dot((body.x + 3, body.y - 2), 5, sky)
    ui.fill(
        Rect(rect.x + 2, rect.bottom - 12, rect.w - 4, 9), theme.mix((36, 66, 56), (104, 160, 78), daylight)
    )
