"""A player who has only a keyboard and a mouse."""

import pygame

from game.llm.connect import ModelChoice
from game.ui.screens.title import TitleScreen
from game.ui.shell.model_link import ModelLink
from game.ui.shell.window import Window

FRAME = 1 / 30


class Player:
    def __init__(self, size=(1280, 720), link=None):
        self.window = Window(link or ModelLink(ModelChoice("none")), TitleScreen, size)

    @property
    def screen(self):
        return self.window.screen

    @property
    def scene(self):
        return self.screen.scene

    @property
    def panel(self):
        return self.window.panels[-1] if self.window.panels else None

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))

    def wait(self, frames=1, seconds=FRAME):
        for _ in range(frames):
            self.window.frame(seconds)

    def until(self, happened, seconds=FRAME, frames=600):
        for _ in range(frames):
            if happened():
                return
            self.wait(seconds=seconds)
            pygame.time.wait(10)  # for whatever is being done on a thread
        raise AssertionError("it never happened")

    def press(self, *names, mod=0, frames=1):
        for name in names:
            key = pygame.key.key_code(name)
            self.post(pygame.KEYDOWN, key=key, mod=mod)
            self.wait(frames)
            self.post(pygame.KEYUP, key=key, mod=mod)
        self.wait()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.wait()

    def enter(self, text):
        self.type(text)
        self.press("return")

    def click_at(self, position, button=pygame.BUTTON_LEFT):
        self.post(pygame.MOUSEMOTION, pos=position)
        self.wait()
        self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=button)
        self.wait()
        self.post(pygame.MOUSEBUTTONUP, pos=position, button=button)
        self.wait()

    def nudge(self):
        """Has everything redrawn, as any input does."""
        self.post(pygame.MOUSEWHEEL, x=0, y=0)
        self.wait(seconds=0)

    def click(self, widget, across=0.5, down=0.5):
        self.nudge()
        rect = self.window.ui.pixels(self.window.ui.widgets[widget])
        self.click_at((int(rect.x + rect.w * across), int(rect.y + rect.h * down)))

    def tab_to(self, widget):
        for _ in self.window.ui.widgets:
            if (self.panel or self.screen).focus == widget:
                return
            self.press("tab")
        assert (self.panel or self.screen).focus == widget

    def choose(self, widget):
        self.tab_to(widget)
        self.press("return")

    def talk_to(self, name):
        self.press("f")
        self.enter(name)
        self.press("i")
        self.choose("Talk")
        self.until(lambda: self.panel, seconds=0.1)

    def reads(self):
        """All that the widgets write in one frame."""
        ui, written = self.window.ui, []
        draw = ui.text
        ui.text = lambda rect, text, *rest: (written.append(text), draw(rect, text, *rest))
        self.nudge()
        del ui.text
        return " ".join(written)

    def events(self, kind, who=None):
        return [each for each in self.scene.events if each.kind == kind and who in (None, each.who)]
