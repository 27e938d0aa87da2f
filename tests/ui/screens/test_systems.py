"""Other people's screens, keyboards and trackpads."""

import pygame
import pytest

from game.ui.shell.display import size_for
from game.ui.shell.keys import ACTIONS, HEADINGS, Keys, keyboard

CYRILLIC_O = ord("о")  # where an American keyboard has J


@pytest.mark.parametrize(
    ("desktop", "size"),
    [((1366, 768), (1088, 612)), ((1920, 1080), (1280, 720)), ((3840, 2160), (2560, 1440))],
)
def test_the_first_window_suits_the_desktop(desktop, size):
    assert size_for(desktop) == size


def test_a_key_of_another_alphabet_counts_by_its_position(visitor):
    visitor.post(pygame.KEYDOWN, key=CYRILLIC_O, scancode=pygame.KSCAN_J, mod=0)
    visitor.post(pygame.KEYUP, key=CYRILLIC_O, scancode=pygame.KSCAN_J, mod=0)
    visitor.wait()
    assert visitor.panel.title == "Journal" and not visitor.window.held


def test_a_french_keyboard_walks_by_position_and_loses_no_action(player):
    swaps = str.maketrans("qawz[].", "aqzw^$:")
    french = {position: name.translate(swaps) for position, name in keyboard().items()}
    keys = Keys({}, french)
    assert [keys.name(action) for action in (*HEADINGS, "nearby", "journal", "on")] == list("zqsdaj$")
    for each in (keys, Keys({"journal": "z"}, french)):
        assert len(set(map(each.name, ACTIONS))) == len(ACTIONS)


def test_the_systems_shortcuts_are_not_the_games(visitor):
    visitor.press("m", "q", mod=pygame.KMOD_LMETA)
    assert visitor.window.preferences.minimap and visitor.panel is None


def test_plus_zooms_in_and_a_swipe_is_one_step(visitor):
    camera = visitor.screen.view.camera
    zoom = camera.zoom
    visitor.press("+")
    assert camera.zoom == zoom + 1
    visitor.post(pygame.MOUSEMOTION, pos=(480, 270))
    for _ in range(20):
        visitor.post(pygame.MOUSEWHEEL, x=0, y=1)
    visitor.wait()
    assert camera.zoom == zoom + 2


def test_an_action_whose_key_was_taken_gets_the_freed_one(player):
    keys = Keys({"help": "h"}, {})
    assert (keys.action(pygame.K_h), keys.action(pygame.K_F1)) == ("help", "chronicle")
