"""Speech bubbles. They keep to reading speed at any game speed, and to clear parts of the screen."""

from dataclasses import dataclass

import pygame

from game.behaviours.emergencies.noticing import SHOUT
from game.ui.kit.fonts import font
from game.ui.view.labels import INK, PAPER
from game.world.events import Said

LETTERS = 17  # read in a second
MOST = 4  # on screen at once
BACKLOG = 4  # lines of one talk that may wait; when the game runs ahead, older ones are dropped
PATIENCE = 14.0  # seconds after which a line that is still waiting is no longer news
LINES = 5
FADE = 0.15
TAIL = 10
NAME = (156, 82, 52)


@dataclass(eq=False)
class Bubble:
    line: Said
    label: str
    waited: float = 0.0
    age: float = 0.0
    offset: tuple[int, int] | None = None  # of its foot from the speaker's head; None until it has found room
    area: pygame.Rect | None = None
    picture: pygame.Surface | None = None

    @property
    def reading(self) -> float:
        return min(1.8 + len(self.line.text) / LETTERS, 11)

    @property
    def thread(self) -> object:
        return self.line.talk or self.line.who


class Bubbles:
    def __init__(self) -> None:
        self.shown: list[Bubble] = []
        self.begun: list[Said] = []  # the lines that came up in the last frame
        self._waiting: list[Bubble] = []

    def hear(self, line: Said, label: str) -> None:
        bubble = Bubble(line, label)
        self._waiting.append(bubble)
        for old in [each for each in self._waiting if each.thread == bubble.thread][:-BACKLOG]:
            self._waiting.remove(old)

    def cut_off(self, name: str) -> None:
        """Drops all that is left of the talks that someone was in. A cry of alarm stays."""
        theirs = (
            each for each in (*self.shown, *self._waiting) if name in (each.line.who, each.line.listener)
        )
        threads = {each.thread for each in theirs if each.line.verb != SHOUT.name}
        self.shown = [each for each in self.shown if each.thread not in threads]
        self._waiting = [each for each in self._waiting if each.thread not in threads]

    def unread(self, talk: int) -> int:
        """How many of its lines are on show, or waiting to be."""
        return sum(bubble.thread == talk for bubble in (*self.shown, *self._waiting))

    def update(self, seconds: float) -> None:
        for bubble in self.shown:
            bubble.age += seconds
        for bubble in self._waiting:
            bubble.waited += seconds
        self.shown = [bubble for bubble in self.shown if bubble.age < bubble.reading]
        self._waiting = [bubble for bubble in self._waiting if bubble.waited < PATIENCE]

    def lay_out(
        self, heads: dict[str, pygame.Rect], screen: pygame.Rect, clear: list[pygame.Rect], size: int
    ) -> None:
        """`heads` holds those who can be seen; the lines of others are dropped."""
        self.shown = [bubble for bubble in self.shown if bubble.line.who in heads]
        self._waiting = [bubble for bubble in self._waiting if bubble.line.who in heads]
        self.begun = []
        taken = list(clear)
        for bubble in self.shown:
            _find_room(bubble, heads, screen, taken)
        threads = set()
        for bubble in list(self._waiting):
            if bubble.thread not in threads and self._may_begin(bubble):
                bubble.picture = bubble.picture or _picture(bubble, size)
                if _find_room(bubble, heads, screen, taken):
                    self._waiting.remove(bubble)
                    self.shown.append(bubble)
                    self.begun.append(bubble.line)
            threads.add(bubble.thread)

    def covered(self, heads: dict[str, pygame.Rect]) -> list[pygame.Rect]:
        """The bubbles on show, and their tails."""
        placed = ((each.area, heads[each.line.who]) for each in self.shown if each.area)
        return [part for area, head in placed for part in (area, _tail_area(area, head))]

    def draw(self, surface: pygame.Surface, heads: dict[str, pygame.Rect]) -> None:
        placed = [
            (bubble, bubble.picture, bubble.area) for bubble in self.shown if bubble.picture and bubble.area
        ]
        tails = [_tail(area, heads[bubble.line.who]) for bubble, _, area in placed]
        for (bubble, picture, area), tail in zip(placed, tails, strict=True):
            solid = min(bubble.age, bubble.reading - bubble.age) / FADE
            picture.set_alpha(round(255 * min(0.3 + solid, 1)))
            surface.blit(picture, area)
            if solid > 0.5:
                pygame.draw.polygon(surface, PAPER, tail)
                pygame.draw.lines(surface, INK, False, tail, 2)

    def _may_begin(self, bubble: Bubble) -> bool:
        """A reply may come up while the end of the line before it is still being read."""
        return len(self.shown) < MOST and not any(
            other.line.who == bubble.line.who
            or (other.thread == bubble.thread and other.age < 0.6 * other.reading)
            for other in self.shown
        )


def _find_room(
    bubble: Bubble, heads: dict[str, pygame.Rect], screen: pygame.Rect, taken: list[pygame.Rect]
) -> bool:
    """Best is where it already is; next, wherever it hides nobody, the nearer the better.

    It never hides the speaker, nor whomever they speak to.
    """
    assert bubble.picture
    head, people = heads[bubble.line.who], list(heads.values())
    aside, below = max(bubble.picture.width // 2 - 22, 0), head.height + bubble.picture.height + TAIL
    near = [(right, down) for down in (-TAIL, below) for right in (0, -aside, aside)]
    far = [(right, down) for down in (-TAIL - 40, below + 40, -TAIL - 110) for right in (0, -aside, aside)]
    pair = [head, heads.get(bubble.line.listener, head)]
    tries = [(bubble.offset, pair)] if bubble.offset else []
    for offset, unhidden in tries + [(at, people) for at in near + far] + [(at, pair) for at in near + far]:
        area = bubble.picture.get_rect(midbottom=head.midtop).move(offset).clamp(screen.inflate(-12, -12))
        if area.inflate(6, 6).collidelist(taken) < 0 and area.collidelist(unhidden) < 0:
            bubble.offset, bubble.area = offset, area
            taken += [area, _tail_area(area, head)]
            return True
    bubble.area = None
    return False


def _tail(area: pygame.Rect, head: pygame.Rect) -> list[tuple[int, int]]:
    x = min(max(head.centerx, area.left + 16), area.right - 16)
    root, tip = (area.bottom - 3, head.top) if area.centery < head.centery else (area.top + 2, head.bottom)
    return [(x - 7, root), (head.centerx, tip), (x + 6, root)]


def _tail_area(area: pygame.Rect, head: pygame.Rect) -> pygame.Rect:
    first, *others = (pygame.Rect(corner, (1, 1)) for corner in _tail(area, head))
    return first.unionall(others)


def _picture(bubble: Bubble, size: int) -> pygame.Surface:
    face, small, width, pad = font(size), font(size - 3, bold=True), size * 16, size * 2 // 3
    lines = face.wrap(bubble.line.text, width)
    if len(lines) > LINES:
        lines[LINES - 1 :] = [face.fit(" ".join(lines[LINES - 1 : LINES + 1]) + "…", width)]
    rows = [small.render(small.fit(bubble.label, width), NAME), *(face.render(line, INK) for line in lines)]
    height = sum(row.height - 2 for row in rows)
    picture = pygame.Surface((max(row.width for row in rows) + 2 * pad, height + pad + 4), pygame.SRCALPHA)
    pygame.draw.rect(picture, PAPER, picture.get_rect(), border_radius=9)
    pygame.draw.rect(picture, INK, picture.get_rect(), 2, border_radius=9)
    y = pad // 2 + 1
    for row in rows:
        y = picture.blit(row, (pad, y)).bottom - 2
    return picture
