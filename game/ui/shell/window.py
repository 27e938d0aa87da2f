"""The window: one screen, the panels that are open over it, and the loop that runs them."""

from __future__ import annotations

import signal
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import perf_counter

import pygame
from pygame import Event

from game.base.errors import BadInput, SmallvilleError, StorageError
from game.base.settings import Settings
from game.language.pack import language
from game.language.window import speak
from game.ui.kit.ui import Layer, Ui
from game.ui.shell.display import SIZE, Display
from game.ui.shell.keys import HEADINGS, Keys, keyboard, latin
from game.ui.shell.layers import Message, Panel, Screen
from game.ui.shell.model_link import ModelLink
from game.ui.shell.preferences import Preferences
from game.ui.shell.sound import Sound

BACKDROP_EVERY = 0.08  # seconds

_FOR_WIDGETS = (
    pygame.KEYDOWN,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEWHEEL,
    pygame.TEXTINPUT,
    pygame.TEXTEDITING,
)
_REPEATING = (
    *(pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_PAGEUP, pygame.K_PAGEDOWN),
    *(pygame.K_BACKSPACE, pygame.K_DELETE),
)


class Window:
    def __init__(
        self, link: ModelLink, home: Callable[[Window], Screen], size: tuple[int, int] | None = None
    ) -> None:
        """`home` makes the screen that leaving a town goes back to."""
        self.link = link
        self.preferences = Preferences.read(Settings.load().window)
        self.display = Display(size)
        self.keys = Keys(self.preferences.keys, keyboard())
        self.ui = Ui(self.surface, 1.0)
        self.sound = Sound()
        self.screen = Screen()
        self.panels: list[Panel] = []
        self.held: list[int] = []  # the keys that are down, the latest last
        self.running = True
        self.forgetful = False  # keeps no change to the settings
        self.work = 0.0  # seconds that a frame takes, smoothed
        self.failure: SmallvilleError | None = None
        self._home = home
        self._size = (0, 0)
        self._drawn: tuple[object, ...] = ()
        self._backdrop_age = 0.0

    @property
    def surface(self) -> pygame.Surface:
        return self.display.surface

    def go(self, screen: Screen) -> None:
        try:
            self.close_panels()
        finally:
            left, self.screen = self.screen, screen
            left.close()

    def go_home(self) -> None:
        self.go(self._home(self))

    def open(self, panel: Panel) -> None:
        panel.close = lambda: self._close(panel)
        self.panels.append(panel)
        self.sound.play("open")

    def close_panels(self) -> None:
        while self.panels:
            self.panels[-1].close()

    def quit(self) -> None:
        self.running = False

    def heading(self) -> tuple[int, int] | None:
        """Where the walking key that was pressed last points."""
        actions = (self.keys.action(key) for key in reversed(self.held) if not self.panels)
        return next((HEADINGS[action] for action in actions if action in HEADINGS), None)

    @property
    def covered(self) -> bool:
        return bool(self.panels) and self.panels[-1].covers

    @property
    def hurrying(self) -> bool:
        return pygame.K_LSHIFT in self.held or pygame.K_RSHIFT in self.held

    def remember(self, **more: str | None) -> None:
        if self.forgetful:
            return
        # Losing a volume level is no reason to stop a game.
        with suppress(StorageError):
            Settings.load().model_copy(update={"window": self.preferences.model_dump(), **more}).save()

    def run(self) -> None:
        # Ctrl-C ends the game between frames, never halfway through a tick.
        before = {
            sign: signal.signal(sign, lambda *_: self.quit()) for sign in (signal.SIGINT, signal.SIGTERM)
        }
        clock = pygame.Clock()
        try:
            while self.running:
                seconds, began = min(clock.tick(self.screen.frame_rate) / 1000, 0.1), perf_counter()
                self.frame(seconds)
                self.work += (perf_counter() - began - self.work) / 20
                self.display.flip()
            self.go(Screen())
        finally:
            for sign, handler in before.items():
                signal.signal(sign, handler)
        if self.failure:
            raise self.failure

    def close(self) -> None:
        try:
            self.go(Screen())
        finally:
            speak(language())
            self.sound.close()
            self.link.close()
            self.display.close()

    def frame(self, seconds: float) -> None:
        self._fit()
        speak(self.screen.language or language(self.preferences.language))
        self.sound.volume, self.sound.muted = self.preferences.volume, self.preferences.muted
        try:
            for event in pygame.event.get():
                if self._note(event):
                    with self.ui.clipped(pygame.Rect(0, 0, 0, 0)):
                        self._show(event)
            self.screen.update(seconds)
            if self.panels:
                self.panels[-1].update(seconds)
        except BadInput as error:
            self.open(Message("That didn't work", str(error)))
        except SmallvilleError as error:
            self._stop(error)
        self._fit()
        self._draw_backdrop(seconds)
        self._show(None)
        self.ui.show_tip()
        self.display.type_at(self.ui.caret)

    def _draw_backdrop(self, seconds: float) -> None:
        """Behind a panel it is dimmed and all but still, so it is seldom redrawn."""
        layers = (self.ui, self.screen, *self.panels)
        self._backdrop_age += seconds
        if not self.covered or layers != self._drawn or self._backdrop_age > BACKDROP_EVERY:
            self._drawn, self._backdrop_age = layers, 0.0
            self.screen.draw(self.ui)
            if self.covered:
                self.ui.dim()

    def _show(self, event: Event | None) -> None:
        ui, panel = self.ui, self.panels[-1] if self.panels else None
        if not (self.covered or (panel and event)):
            self._run(self.screen, event, live=panel is None)
        if panel:
            self._run(panel, event, live=True)
        if event and event.type == pygame.MOUSEBUTTONDOWN and ui.event is None:
            self.sound.play("click")

    def _run(self, layer: Layer, event: Event | None, live: bool) -> None:
        self.ui.begin(layer, event, live)
        layer.show(self.ui)
        self.ui.end()

    def _note(self, event: Event) -> bool:
        """Keeps track of the mouse and the keys, and says whether the widgets should see the event."""
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self.ui.mouse = (int(event.pos[0] / self.ui.scale), int(event.pos[1] / self.ui.scale))
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            event.key = latin(event)
        match event.type:
            case pygame.QUIT:
                self.quit()
            case pygame.DROPFILE:
                self.screen.dropped(Path(event.file))
            case pygame.WINDOWLEAVE:
                self.ui.mouse = self.ui.mouse if self.ui.dragging else (-1, -1)
            case pygame.WINDOWFOCUSLOST:
                self.held.clear()
            case pygame.MOUSEBUTTONUP:
                self.ui.dragging = ""
            case pygame.KEYUP if event.key in self.held:
                self.held.remove(event.key)
            case pygame.KEYDOWN if event.key in self.held:
                return event.key in _REPEATING and bool(self.panels)
            case pygame.KEYDOWN:
                self.held.append(event.key)
                if event.key == pygame.K_F11:
                    self.display.switch_full_screen()
        return event.type in _FOR_WIDGETS

    def _fit(self) -> None:
        size = self.surface.get_size()
        scale = max(min(size[0] / SIZE[0], size[1] / SIZE[1]), 0.25) * self.preferences.scale
        if (size, scale, self.surface) != (self._size, self.ui.scale, self.ui.surface):
            self._size, self.ui = size, Ui(self.surface, scale)

    def _close(self, panel: Panel) -> None:
        if panel in self.panels:
            self.panels.remove(panel)
            self.ui.dragging = ""
            panel.closed()

    def _stop(self, error: SmallvilleError) -> None:
        self.failure = error
        self.panels.clear()
        with suppress(StorageError):
            self.go(Screen())
        self.open(Message("The game has had to stop", str(error), "Quit", after=self.quit))
