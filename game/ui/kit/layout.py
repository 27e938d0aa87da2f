"""Layout by cutting: each cut takes a strip off a rectangle, which shrinks, and returns the strip."""

from pygame import Rect

GAP = 8


def cut_top(area: Rect, height: int, gap: int = GAP) -> Rect:
    strip = Rect(area.x, area.y, area.w, height)
    area.update(area.x, area.y + height + gap, area.w, max(area.h - height - gap, 0))
    return strip


def cut_bottom(area: Rect, height: int, gap: int = GAP) -> Rect:
    strip = Rect(area.x, area.bottom - height, area.w, height)
    area.h = max(area.h - height - gap, 0)
    return strip


def cut_left(area: Rect, width: int, gap: int = GAP) -> Rect:
    strip = Rect(area.x, area.y, width, area.h)
    area.update(area.x + width + gap, area.y, max(area.w - width - gap, 0), area.h)
    return strip


def cut_right(area: Rect, width: int, gap: int = GAP) -> Rect:
    strip = Rect(area.right - width, area.y, width, area.h)
    area.w = max(area.w - width - gap, 0)
    return strip


def columns(area: Rect, count: int, gap: int = GAP) -> list[Rect]:
    step = (area.w + gap) / count
    return [Rect(area.x + round(step * index), area.y, round(step) - gap, area.h) for index in range(count)]


def centred(outer: Rect, width: int, height: int, margin: int = 16) -> Rect:
    """Of that size, or as near to it as fits."""
    rect = Rect(0, 0, min(width, outer.w - 2 * margin), min(height, outer.h - 2 * margin))
    rect.center = outer.center
    return rect
