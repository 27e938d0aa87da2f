"""The mouse, the keyboard focus and the simple widgets.

Whatever is on show is run once for each input event, with drawing clipped away, and once more to draw the
frame. A widget that uses the event takes it, so no two act on the same press.
"""

from collections.abc import Container, Sequence
from typing import TypeVar

import pygame
from pygame import Event, Rect, Surface

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import cut_left, cut_right

T = TypeVar("T")

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
ROW = 36  # the height of a button or a field


class Layer:
    focus: str | None = None  # the widget that has the keyboard; None where Tab has no use

    def show(self, ui: "Ui") -> None:
        pass


class Ui(Canvas):
    def __init__(self, surface: Surface, scale: float) -> None:
        super().__init__(surface, scale)
        self.mouse = (-1, -1)
        self.dragging = ""  # the widget on which the button went down, while it is held
        self.begin(Layer(), None)

    def begin(self, layer: Layer, event: Event | None, live: bool = True) -> None:
        """A layer that is not `live` is only drawn."""
        self.event = event if live else None
        self._layer, self._focus_before = layer, layer.focus
        self.live = live
        self.widgets: dict[str, Rect] = {}
        self.caret: Rect | None = None  # where text is being typed
        self.tip: tuple[Rect, str] | None = None

    def end(self) -> None:
        """Moves the focus with the keys that no widget wanted."""
        names = list(self.widgets)
        if self._layer.focus is None or not (self.live and names):
            return
        if self._layer.focus != self._focus_before:
            return  # It may have been given to a widget that first shows in the next run.
        at = names.index(self._layer.focus) if self._layer.focus in names else 0
        backwards = self.modifier(pygame.KMOD_SHIFT)
        if self.pressed(pygame.K_TAB):
            at += -1 if backwards else 1
        at += self.pressed(pygame.K_DOWN, pygame.K_RIGHT) - self.pressed(pygame.K_UP, pygame.K_LEFT)
        self._layer.focus = names[at % len(names)]

    def take(self, kind: int) -> Event | None:
        event = self.event
        if event is None or event.type != kind:
            return None
        self.event = None
        return event

    def pressed(self, *keys: int) -> bool:
        return getattr(self.event, "key", None) in keys and bool(self.take(pygame.KEYDOWN))

    def modifier(self, mask: int) -> bool:
        return bool(getattr(self.event, "mod", 0) & mask)

    def over(self, rect: Rect) -> bool:
        return self.live and rect.collidepoint(self.mouse)

    def clicked(self, rect: Rect, button: int = pygame.BUTTON_LEFT) -> bool:
        aimed = self.over(rect) and getattr(self.event, "button", None) == button
        return aimed and bool(self.take(pygame.MOUSEBUTTONDOWN))

    def wheel(self, rect: Rect) -> int:
        event = self.take(pygame.MOUSEWHEEL) if self.over(rect) else None
        return int(event.y) if event else 0

    def focusable(self, name: str, rect: Rect) -> bool:
        """Gives a widget its turn in the Tab order, and says whether it has the focus."""
        self.widgets[name] = rect
        if self._layer.focus is not None and self.over(rect) and getattr(self.event, "button", None) == 1:
            self._layer.focus = name
        return self.live and self._layer.focus == name

    def button(
        self, rect: Rect, label: str, *, name: str = "", main: bool = False, on: bool = False, tip: str = ""
    ) -> bool:
        """`main` marks the likely choice, and `on` a switch that is set."""
        focused = self.focusable(name or label, rect)
        fill = theme.GREEN if main else theme.GOLD if on else theme.SAND
        if self.over(rect):
            fill = theme.mix(fill, theme.CREAM, 0.15 if main else 0.55)
            self.tip = (rect, tip) if tip else None
        if focused:
            self.box(rect.inflate(6, 6), theme.BLUE)
        self.box(rect, theme.mix(fill, theme.WOOD_DARK, 0.35), theme.WOOD_DARK)
        self.box(Rect(rect.x + 2, rect.y + 2, rect.w - 4, rect.h - 7), fill)
        size = 22 if label == "×" else 15 if rect.h >= 32 else 13
        style = theme.Style(size, theme.CREAM if main else theme.INK, bold=True)
        self.text(rect.inflate(-8, 0).move(0, -1), label, style, "centre")
        return self.clicked(rect) or (focused and self.pressed(*ENTER, pygame.K_SPACE))

    def choice(self, rect: Rect, name: str, options: Sequence[tuple[T, str]], value: T) -> T:
        """One of several values, each with its label, stepped through with arrows."""
        focused = self.focusable(name, rect)
        at = next((index for index, (option, _) in enumerate(options) if option == value), 0)
        self.box(rect, theme.CREAM, theme.BLUE if focused else theme.RULE)
        middle = rect.copy()
        back, on = cut_left(middle, 32, 0), cut_right(middle, 32, 0)
        for side, arrow in ((back, "‹"), (on, "›")):
            self.text(side.move(0, -3), arrow, theme.Style(26, theme.WOOD, bold=True), "centre")
        self.text(middle, options[at][1], theme.STRONG, "centre")
        step = -self.clicked(back) + self.clicked(rect)
        if focused:
            step += self.pressed(pygame.K_RIGHT, pygame.K_SPACE, *ENTER) - self.pressed(pygame.K_LEFT)
        return options[(at + step) % len(options)][0] if step else value

    def tabs(self, rect: Rect, labels: Sequence[str], value: str) -> str:
        focused = self.focusable("tabs", rect)
        self.fill(Rect(rect.x, rect.bottom - 2, rect.w, 2), theme.RULE)
        widths = [self.width(label, theme.STRONG) for label in labels]
        padding, rest = min((rect.w - sum(widths)) // len(labels), 32), rect.copy()
        for label, width in zip(labels, widths, strict=True):
            tab = cut_left(rest, width + padding, 0)
            if label == value:
                self.fill(Rect(tab.x, tab.bottom - 4, tab.w, 4), theme.BLUE if focused else theme.WOOD)
            lit = label == value or self.over(tab)
            self.text(
                tab.move(0, -2), label, theme.STRONG.tinted(theme.INK if lit else theme.FADED), "centre"
            )
            if self.clicked(tab):
                return label
        step = self.pressed(pygame.K_RIGHT) - self.pressed(pygame.K_LEFT) if focused else 0
        return labels[(labels.index(value) + step) % len(labels)]

    def slider(self, rect: Rect, name: str, value: float, step: float = 0.1) -> float:
        """From 0 to 1."""
        focused = self.focusable(name, rect)
        track = Rect(rect.x + 10, rect.centery - 4, max(rect.w - 20, 1), 8)
        if self.clicked(rect):
            self.dragging = name
        if self.live and self.dragging == name:
            value = (self.mouse[0] - track.x) / track.w
        elif focused:
            value += step * (self.pressed(pygame.K_RIGHT) - self.pressed(pygame.K_LEFT))
        value = min(max(value, 0.0), 1.0)
        self.bar(track, value, theme.WOOD)
        knob = Rect(track.x + value * track.w - 8, rect.centery - 11, 16, 22)
        self.box(knob, theme.GOLD, theme.BLUE if focused else theme.WOOD_DARK)
        return value

    def chips(self, area: Rect, labels: Sequence[str], lit: Container[str] = ()) -> str | None:
        """Small buttons in rows, as many as fit. Returns the one that was chosen."""
        chosen, (x, y) = None, area.topleft
        for label in labels:
            width = min(self.width(label, theme.LABEL) + 20, area.w)
            if x + width > area.right:
                if y + 34 + 28 > area.bottom:
                    continue
                x, y = area.x, y + 34
            if self.button(Rect(x, y, width, 28), label, on=label in lit):
                chosen = label
            x += width + 6
        return chosen

    def show_tip(self) -> None:
        if self.tip:
            owner, text = self.tip
            rect = Rect(0, 0, self.width(text, theme.SMALL) + 20, 28)
            rect.midbottom = (owner.centerx, owner.top - 6 if owner.top > 60 else owner.bottom + 34)
            rect.clamp_ip(self.area.inflate(-8, -8))
            self.box(rect, theme.NIGHT)
            self.text(rect, text, theme.SMALL.tinted(theme.CREAM), "centre")
