"""One line of typed text, with paste and input methods."""

import unicodedata

import pygame
from pygame import Rect

from game.base.text import MAX_TEXT, one_line
from game.ui.kit import theme
from game.ui.kit.ui import ENTER, Ui

_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META


class Field:
    def __init__(self, name: str, text: str = "", hint: str = "", limit: int = MAX_TEXT) -> None:
        self.name = name
        self.hint = hint
        self.limit = limit
        self.set(text)

    def set(self, text: str, selected: bool = True) -> None:
        """Typing replaces text that is selected, and otherwise goes on from its end."""
        self.text = text[: self.limit]
        self._caret = len(self.text)
        self._selected = selected and bool(text)
        self._composing = ""  # what an input method has not yet committed
        self._scroll = 0

    @property
    def value(self) -> str:
        return one_line(self.text)

    def show(self, ui: Ui, rect: Rect) -> bool:
        """True when Enter is pressed."""
        focused = ui.focusable(self.name, rect)
        inner = rect.inflate(-20, -8)
        if ui.clicked(rect):
            x = round((ui.mouse[0] - inner.x) * ui.scale) + self._scroll
            caret = ui.font(theme.BODY).carets(self.text)
            self._caret = min(range(len(self.text) + 1), key=lambda count: abs(caret(count) - x))
            self._selected = False
        if not focused:
            self._composing = ""
        entered = focused and self._edit(ui)
        ui.box(rect, theme.CREAM, theme.BLUE if focused else theme.RULE)
        if not self.text and not self._composing:
            ui.text(inner.move(3, 0), self.hint, theme.BODY.tinted(theme.mix(theme.FADED, theme.CREAM, 0.25)))
        with ui.clipped(inner):
            self._draw(ui, ui.pixels(inner), focused)
        return entered

    def _edit(self, ui: Ui) -> bool:
        if event := ui.take(pygame.TEXTEDITING):
            self._composing = one_line(event.text)
        elif event := ui.take(pygame.TEXTINPUT):
            self._composing = ""
            self._insert(event.text)
        elif self._composing:
            ui.take(pygame.KEYDOWN)  # Enter, Escape and the arrows belong to the input method for now
        elif ui.modifier(_COMMAND | pygame.KMOD_ALT) and ui.pressed(pygame.K_BACKSPACE):
            self._remove(self.text[: self._caret].rstrip().rfind(" ") + 1, self._caret)
        elif ui.modifier(_COMMAND) and not ui.modifier(pygame.KMOD_ALT):  # AltGr is Ctrl+Alt on Windows
            self._shortcut(ui)
        elif ui.pressed(pygame.K_BACKSPACE):
            self._remove(self._caret - 1, self._caret)
        elif ui.pressed(pygame.K_DELETE):
            self._remove(self._caret, self._caret + 1)
        else:
            moves = {
                pygame.K_LEFT: max(self._caret - 1, 0),
                pygame.K_RIGHT: min(self._caret + 1, len(self.text)),
                pygame.K_HOME: 0,
                pygame.K_END: len(self.text),
            }
            for key, caret in moves.items():
                if ui.pressed(key):
                    self._caret, self._selected = caret, False
        return ui.pressed(*ENTER)

    def _shortcut(self, ui: Ui) -> None:
        try:
            if ui.pressed(pygame.K_a):
                self._selected = True
            elif ui.pressed(pygame.K_v):
                self._insert(pygame.scrap.get_text())
            elif ui.pressed(pygame.K_c):
                pygame.scrap.put_text(self.text)
        except (pygame.error, UnicodeError):
            pass  # There is no clipboard, or what is on it is not text.

    def _insert(self, text: str) -> None:
        self._remove(self._caret, self._caret)
        text = text.replace("\r\n", " ")[: self.limit - len(self.text)]
        text = "".join(" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in text)
        self.text = self.text[: self._caret] + text + self.text[self._caret :]
        self._caret += len(text)

    def _remove(self, start: int, end: int) -> None:
        start, end = (0, len(self.text)) if self._selected else (max(start, 0), end)
        self.text = self.text[:start] + self.text[end:]
        self._caret, self._selected = start, False

    def _draw(self, ui: Ui, box: Rect, focused: bool) -> None:
        face, before = ui.font(theme.BODY), self.text[: self._caret]
        text = before + self._composing + self.text[self._caret :]
        line, carets = face.render(text, theme.INK), face.carets(text)
        caret = carets(len(before + self._composing))
        self._scroll = max(min(self._scroll, caret - box.w // 4), caret - box.w + 2, 0) if focused else 0
        at = line.get_rect(midleft=(box.x - self._scroll, box.centery))
        if focused and self._selected:
            ui.surface.fill(theme.GOLD, at.clip(box))
        ui.surface.blit(line, at)
        if focused:
            ui.caret = Rect(at.x + caret, at.y, 2, at.h)
            start = at.x + carets(len(before))
            ui.surface.fill(theme.BLUE, Rect(start, at.bottom - 2, ui.caret.x - start, 2).clip(box))
            if pygame.time.get_ticks() % 1000 < 600:
                ui.surface.fill(theme.INK, ui.caret)
