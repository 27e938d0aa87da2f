"""The system's window: its size, full screen, and typed text."""

import os
from contextlib import suppress

import pygame

from game.base.errors import BadInput
from game.ui.view.icons import icon

SIZE = (1280, 720)  # at which a layout unit is a pixel
SMALLEST = (800, 450)  # below which the small print cannot be read

_SCALES = (2.0, 1.5, 1.0, 0.85, 0.75)
_ROOM = 0.9  # of the desktop: the rest is for the title bar, and a task bar or a dock
_UNSEEN = ("dummy", "offscreen")
_HINTS = {
    "SDL_IME_SHOW_UI": "1",  # else SDL hides an input method's candidates, and expects the game to draw them
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # else Windows stretches the picture, which blurs it
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
}


class Display:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        """With no `size`, one that suits the desktop."""
        for hint, value in _HINTS.items():
            os.environ.setdefault(hint, value)
        no_display = BadInput("There is no display to open a window on. `smallville run` needs none.")
        try:
            pygame.display.init()
            if pygame.display.get_driver() in _UNSEEN:
                if not os.environ.get("SDL_VIDEODRIVER"):
                    raise no_display
                size = size or SIZE
            size = size or size_for(pygame.display.get_desktop_sizes()[0])
            self.window = pygame.Window("Smallville", size, resizable=True)
            self.window.get_surface()  # which gives pictures a format to be converted to
        except pygame.error as error:
            raise no_display from error
        self.window.minimum_size = min(size[0], SMALLEST[0]), min(size[1], SMALLEST[1])
        self.window.set_icon(icon("talk", 4))
        self.full_screen = False
        self._typing = False
        pygame.key.set_repeat(350, 35)
        pygame.key.stop_text_input()

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    def flip(self) -> None:
        self.window.flip()

    def switch_full_screen(self) -> None:
        """Not `toggle_fullscreen`, which on Windows works only at one of the monitor's own resolutions."""
        with suppress(pygame.error):
            if self.full_screen:
                self.window.set_windowed()
            else:
                self.window.set_fullscreen(desktop=True)
            self.full_screen = not self.full_screen

    def type_at(self, caret: pygame.Rect | None) -> None:
        """Text input is on only in a field. Elsewhere an input method would swallow the walking keys."""
        if caret:
            pygame.key.set_text_input_rect(caret)
        if (caret is not None) != self._typing:
            self._typing = caret is not None
            (pygame.key.start_text_input if caret else pygame.key.stop_text_input)()

    def close(self) -> None:
        self.window.destroy()
        pygame.display.quit()


def size_for(desktop: tuple[int, int]) -> tuple[int, int]:
    sizes = ((round(SIZE[0] * scale), round(SIZE[1] * scale)) for scale in _SCALES)
    fitting = (size for size in sizes if size[0] <= desktop[0] * _ROOM and size[1] <= desktop[1] * _ROOM)
    return next(fitting, SMALLEST)
