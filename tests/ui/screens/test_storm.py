"""Random input, seeded. Whatever is pressed, nothing crashes and every widget stays in the window."""

import random
from itertools import combinations

import pygame
import pytest

from game.store.reading import SaveReader
from game.ui.screens.live import LiveScreen, resume
from game.ui.screens.replay import ReplayScreen
from game.ui.shell.keys import ACTIONS
from tests.ui.screens.hamlet import hamlet

KEYS = [key for key, _ in ACTIONS.values()] + ["up", "down", "left", "right"]
KEYS += ["tab", "return", "escape"] * 5 + ["backspace", "delete"]
TEXTS = [
    "on fire",
    "",
    " ",
    "\0\x1b[2J",
    "你好",
    "مرحبا",
    "👩‍🚀",
    "\u202e",
    "x" * 5000,
    "<b>",
    "²",
    "-1",
    "8am-8pm",
]
SIZES = [(960, 540), (640, 700), (1100, 400), (40, 30)]


def gust(player, dice):
    ui = player.window.ui
    width, height = player.window.surface.size
    anywhere = dice.randrange(width), dice.randrange(height)
    match dice.choices(
        ["key", "text", "widget", "click", "wheel", "ime", "resize"], [40, 8, 16, 10, 4, 1, 1]
    )[0]:
        case "key":
            key, mod = pygame.key.key_code(dice.choice(KEYS)), dice.choice([0, 0, 0, pygame.KMOD_LSHIFT])
            player.post(pygame.KEYDOWN, key=key, mod=mod)
            player.post(pygame.KEYUP, key=key, mod=mod)
        case "text":
            player.post(pygame.TEXTINPUT, text=dice.choice(TEXTS))
        case "widget" if ui.widgets:
            spot = ui.pixels(dice.choice(list(ui.widgets.values()))).center
            player.post(pygame.MOUSEBUTTONDOWN, pos=spot, button=1)
            player.post(pygame.MOUSEBUTTONUP, pos=spot, button=1)
        case "click":
            kind = dice.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION])
            player.post(kind, pos=anywhere, button=dice.choice([1, 1, 2, 3]))
        case "wheel":
            player.post(pygame.MOUSEWHEEL, x=0, y=dice.randint(-9, 9))
        case "ime":
            player.post(pygame.TEXTEDITING, text=dice.choice(["に", ""]), start=0, length=0)
        case "resize":
            player.window.display.window.minimum_size = (1, 1)  # a tiling window manager pays it no heed
            player.window.display.window.size = dice.choice(SIZES)


@pytest.mark.parametrize(("seed", "replayed"), [(1, False), (2, False), (3, True)])
def test_a_storm_of_input(guest, seed, replayed, monkeypatch):
    monkeypatch.setattr(guest.window.link, "start", lambda *_, **__: None)
    monkeypatch.setattr("game.ui.panels.new_game.load", lambda *_: hamlet())
    dice, window, path, seen = random.Random(seed), guest.window, guest.screen.visit.play.path, set()
    guest.enter("I saw a ghost dancing on the green last night.")
    if replayed:
        window.go_home()
        window.go(ReplayScreen(window, path))
    for step in range(500):
        if step % 12 == 0:
            window.close_panels()
        if step % 60 == 0 and not isinstance(guest.screen, LiveScreen | ReplayScreen):
            resume(window, path)
        gust(guest, dice)
        guest.wait(seconds=0.05)
        seen.add(type(guest.panel))
    assert len(seen) > 4 and window.failure is None
    window.go_home()
    with SaveReader(path) as save:
        assert save.events()


@pytest.mark.parametrize("key", ["e", "q", "i", "v", "f", "j", "r", "g", "f1", "f5", "escape"])
def test_at_the_largest_size_no_widget_overlaps_another_or_leaves_the_window(guest, key):
    guest.window.preferences.scale = 1.25
    guest.press("escape", key)
    ui = guest.window.ui
    assert guest.panel and all(ui.area.contains(rect) for rect in ui.widgets.values())
    assert not any(one.colliderect(other) for one, other in combinations(ui.widgets.values(), 2))
