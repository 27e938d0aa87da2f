"""The report's charts, as SVG."""

import math
from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element

from game.base.words import given_name
from game.lab.measures.network import Pair
from game.lab.measures.stories import Story
from game.lab.reports.markup import tag
from game.narration.wording import shortened, when
from game.world.clock import HOUR, Tick
from game.world.events import VISITOR

COLOURS = ("#c8553d", "#2a7f9e", "#d89a1e", "#5b8c4a", "#8a5a9e", "#8c6d55")
_PARTS = (COLOURS[1], COLOURS[2], COLOURS[3], COLOURS[0])  # of a bar; the last is the one to worry about
WIDTH = 900
_MOST_NAMES = 40  # around a ring, before they would overlap


def spread(stories: Sequence[Story], start: Tick, end: Tick, residents: int) -> Element:
    """How many residents knew each story, over time."""
    left, right, top, bottom = 40, WIDTH - 40, 12, 230

    def x(tick: Tick) -> float:
        return left + (right - left) * (tick - start) / max(1, end - start)

    def y(people: int) -> float:
        return bottom - (bottom - top) * people / max(1, residents)

    marks = []
    for people in range(0, residents + 1, max(1, math.ceil(residents / 5))):
        marks.append(tag("line", x1=left, x2=right, y1=y(people), y2=y(people), class_="grid"))
        marks.append(tag("text", str(people), x=left - 8, y=y(people) + 4, text_anchor="end"))
    hours = (end - start) / HOUR
    step = HOUR * next((n for n in (1, 2, 3, 6, 12) if hours / n <= 8), 24 * math.ceil(hours / 24 / 8))
    for tick in range(start + -start % step, end + 1, step):
        marks.append(tag("text", when(tick), x=x(tick), y=bottom + 20, text_anchor="middle"))
    legend = bottom + 48
    for story, colour in zip(stories, COLOURS, strict=False):
        ticks = [tick for name, tick in story.knowers.items() if name != VISITOR]
        steps = "".join(f"H{x(tick):.1f}V{y(people):.1f}" for people, tick in enumerate(ticks, 1))
        path = f"M{x(story.tick):.1f},{y(0):.1f}{steps}H{right}"
        marks.append(tag("path", tag("title", story.text), d=path, stroke=colour, class_="curve"))
        marks.append(tag("rect", x=left, y=legend - 10, width=12, height=12, rx=3, fill=colour))
        marks.append(tag("text", shortened(story.text, 115), x=left + 20, y=legend))
        legend += 20
    return _svg("Residents who know each piece of news, over time", WIDTH, legend - 10, marks)


def ring(title: str, names: Sequence[str], old: Sequence[Pair], new: Sequence[Pair] = ()) -> Element:
    """Everyone round a circle, with a chord for each pair; the new ones in colour."""
    size, radius = WIDTH / 2, 135

    def at(name: str, reach: float = radius) -> tuple[float, float]:
        angle = math.tau * names.index(name) / len(names)
        return size / 2 + reach * math.sin(angle), size / 2 + 10 - reach * math.cos(angle)

    marks = [tag("text", title, x=size / 2, y=16, text_anchor="middle", class_="title")]
    for pairs, colour in ((new, COLOURS[0]), (old, COLOURS[1])):
        for one, other in pairs:
            (x1, y1), (x2, y2) = at(one), at(other)
            marks.append(tag("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=colour, class_="chord"))
    for index, name in enumerate(names):
        marks.append(tag("circle", tag("title", name), cx=at(name)[0], cy=at(name)[1], r=3.5, class_="dot"))
        if len(names) <= _MOST_NAMES:
            (x, y), degrees = at(name, radius + 9), 360 * index / len(names)
            anchor, turn = ("start", degrees - 90) if degrees < 180 else ("end", degrees + 90)
            spin = f"rotate({turn:.1f} {x:.1f} {y:.1f})"
            marks.append(
                tag(
                    "text",
                    shortened(given_name(name), 10),
                    x=x,
                    y=y,
                    dy=4,
                    text_anchor=anchor,
                    transform=spin,
                )
            )
    return _svg(f"Who knows whom: {title}", size, size, marks)


def bars(title: str, rows: Mapping[str, Sequence[float]], parts: Sequence[str]) -> Element:
    """A bar for each row, made of its parts."""
    left, longest = 110, max((sum(values) for values in rows.values()), default=0) or 1
    marks = [tag("text", title, x=left, y=14, class_="title")]
    for index, part in enumerate(parts):
        x = WIDTH - 110 * (len(parts) - index)
        marks.append(tag("rect", x=x, y=3, width=12, height=12, rx=3, fill=_PARTS[index]))
        marks.append(tag("text", part, x=x + 18, y=14))
    for row, (label, values) in enumerate(rows.items()):
        edge, y = float(left), 28 + 24 * row
        marks.append(tag("text", shortened(label, 15), x=left - 8, y=y + 13, text_anchor="end"))
        for value, colour in zip(values, _PARTS, strict=False):
            width = (WIDTH - left - 70) * value / longest
            marks.append(tag("rect", x=edge, y=y, width=width, height=17, fill=colour))
            edge += width
        marks.append(tag("text", f"{sum(values):,.0f}", x=edge + 6, y=y + 13))
    return _svg(title, WIDTH, 32 + 24 * len(rows), marks)


def _svg(label: str, width: float, height: float, marks: list[Element]) -> Element:
    return tag("svg", *marks, viewBox=f"0 0 {width:g} {height:g}", role="img", aria_label=label)
