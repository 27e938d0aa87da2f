import signal

import pygame
import pytest

from game.base.errors import StorageError
from game.base.settings import Settings
from game.cli.app import execute
from game.mind.faculties import Faculties
from game.store.play import Playthrough
from game.store.reading import SaveReader, fresh_path, list_saves
from game.ui.screens.live import LiveScreen
from game.ui.screens.title import TitleScreen
from game.ui.shell.preferences import Preferences
from game.world.clock import HOUR
from game.world.events import VISITOR
from tests.ui.screens.hamlet import hamlet


def test_a_new_game_is_begun_by_keys_in_the_users_own_town(player, own_town):
    player.window.go_home()
    player.wait()
    player.choose("New game")
    player.press("up", "up", "left", "down", "return")
    player.type("Zoë")
    player.choose("a detective")
    player.choose("Begin")
    player.until(lambda: isinstance(player.screen, LiveScreen), frames=3000)
    assert player.scene.content.town.name == "Mine"
    me = player.scene.people[VISITOR]
    assert (me.label, me.role) == ("Zoë", "a detective")
    assert "computer-generated" in player.reads()


def test_continue_goes_on_where_the_game_was_left(visitor):
    visitor.press("d", frames=12)
    left = visitor.scene.tick, visitor.scene.tile(VISITOR)
    visitor.press("escape")
    visitor.choose("Title screen")
    assert isinstance(visitor.screen, TitleScreen)
    visitor.choose("Continue")
    assert (visitor.scene.tick, visitor.scene.tile(VISITOR)) == left
    assert "computer-generated" not in visitor.reads()


def test_a_copy_keeps_its_moment_and_can_be_loaded(visitor):
    then = visitor.scene.tick
    visitor.press("f5")
    visitor.enter("../Before")
    visitor.screen.runner.run_until(then + HOUR)
    visitor.press("escape")
    visitor.choose("Load")
    visitor.enter("before")
    play = visitor.screen.visit.play
    assert visitor.scene.tick == then
    play.runner.run_until(then + HOUR)
    play.close()
    with SaveReader(play.path.with_name("before-1.smallville")) as copy:
        assert copy.info.tick == then


@pytest.mark.parametrize(
    "end", [lambda: pygame.event.post(pygame.Event(pygame.QUIT)), lambda: signal.raise_signal(signal.SIGINT)]
)
def test_closing_the_window_or_ctrl_c_loses_nothing(guest, end, monkeypatch):
    guest.enter("My last words.")
    path, scene = guest.screen.visit.play.path, guest.scene
    monkeypatch.setattr(guest.window.display, "flip", end)
    guest.window.run()
    with SaveReader(path) as save:
        assert (save.info.tick, len(save.events())) == (scene.tick, len(scene.events))


def test_a_storage_failure_stops_the_game_with_its_cause(visitor, monkeypatch):
    def full(*_):
        raise StorageError("The disk is full. Make room.")

    monkeypatch.setattr(visitor.screen.runner, "advance", full)
    assert "The disk is full. Make room." in visitor.reads()
    visitor.press("return")
    with pytest.raises(StorageError):
        visitor.window.run()


def test_a_replay_scrubs_both_ways_and_shows_the_town_as_it_was(visitor):
    start = visitor.scene.tick
    visitor.screen.runner.run_until(start + 2 * HOUR)
    visitor.press("q")
    visitor.enter("green bench")
    visitor.enter("painted")
    visitor.screen.runner.run_until(start + 4 * HOUR)
    visitor.window.go_home()
    visitor.wait()
    visitor.choose("Replays")
    visitor.enter("hamlet")
    visitor.press("space", "end")
    late = len(visitor.scene.memories)
    assert (visitor.scene.tick, visitor.scene.state("Green:bench")) == (start + 4 * HOUR, "painted")
    visitor.click("timeline", across=0.25)
    assert abs(visitor.scene.tick - start - HOUR) < HOUR / 10
    assert visitor.scene.state("Green:bench") == "idle" and len(visitor.scene.memories) < late
    visitor.press("i")
    assert "Follow" in visitor.window.ui.widgets and "Talk" not in visitor.window.ui.widgets


def test_settings_and_keys_are_kept(visitor):
    visitor.press("escape")
    visitor.choose("Settings")
    visitor.choose("scale")
    visitor.tab_to("tabs")
    visitor.press("left", "tab", "return", "j", "escape", "escape")
    kept = Preferences.read(Settings.load().window)
    assert kept.scale > 1 and kept.keys == {"up": "j", "journal": "w"}
    visitor.press("w")
    assert visitor.panel.title == "Journal"


def test_one_bad_setting_does_not_cost_the_others():
    read = Preferences.read({"scale": "huge", "volume": 0.2})
    assert (read.scale, read.volume) == (1.0, 0.2)


def test_a_screenshot_leaves_no_save_and_no_setting_behind(home, own_town):
    file = home / "town.png"
    assert execute(["play", "--town", str(own_town), "--screenshot", str(file)]) == 0
    assert pygame.image.load(file).size == (1280, 720)
    assert set(home.iterdir()) - {home / "bookmarks"} == {file, own_town.parent} and not list_saves()
    assert execute(["play", "--screenshot", str(file)]) == 2


def test_with_no_display_it_points_to_run(home, monkeypatch, capsys):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none at all")
    pygame.display.quit()
    assert execute(["--model", "none"]) == 2
    assert "smallville run" in capsys.readouterr().err


def test_a_scripts_save_goes_on_without_its_faculties_only_on_purpose_and_in_a_copy(player):
    path = fresh_path("study")
    Playthrough.new(hamlet(), path, faculties=Faculties(reflection=lambda *_: [])).close()
    player.window.go_home()
    player.wait()
    player.choose("Continue")
    assert isinstance(player.screen, TitleScreen) and player.panel.title == "This save needs its script"
    player.choose("Go on in a copy")
    assert isinstance(player.screen, LiveScreen) and player.screen.visit.play.path != path
    with SaveReader(path) as reader:
        assert reader.info.own_faculties == ("reflection",)
