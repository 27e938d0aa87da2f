import shutil

import pytest

from game.world.clock import HOUR
from game.world.commands import Say


@pytest.fixture
def shipped(visitor, home):
    """A day in the hamlet as the game's recording, with the title screen open."""
    folder, path = home / "recordings", visitor.screen.visit.play.path
    visitor.press("o")
    visitor.screen.runner.run_until(visitor.scene.tick + 17 * HOUR)
    visitor.window.go_home()
    folder.mkdir()
    shutil.move(path, folder)
    visitor.window.go_home()
    visitor.wait()
    return folder


def test_the_title_offers_it_and_watching_writes_nothing_beside_it(player, shipped):
    before = {file: file.read_bytes() for file in shipped.iterdir()}
    assert "17 game hours, recorded with no model" in player.reads()
    player.choose("Watch the recording")
    assert "A recording: no model" in player.reads()
    assert {file: file.read_bytes() for file in shipped.iterdir()} == before


def test_the_tour_shows_every_line_of_a_talk_and_skips_the_quiet(player, shipped):
    player.choose("Watch the recording")
    shown, screen = {}, player.screen
    for _ in range(400):
        player.wait(seconds=0.5)
        shown |= {bubble.line.id: bubble.line for bubble in screen.view.bubbles.shown}
        if not screen.tour.on:
            break
    assert not screen.tour.on and player.scene.tick > screen.info.start + 10 * HOUR
    assert shown and list(shown.values()) == player.events("say")


def test_the_tour_outlasts_a_jump_but_not_a_move_of_the_camera(player, shipped):
    player.choose("Watch the recording")
    player.press("home")
    assert player.screen.tour.on
    player.press("d", frames=2)
    assert not player.screen.tour.on
    player.press("t")
    assert player.screen.view.camera.following


def test_help_lists_a_replays_keys_and_not_a_visitors(player, shipped):
    player.choose("Watch the recording")
    player.press("f1")
    assert "An hour back" in (page := player.reads()) and "Knock" not in page


def test_a_recording_opens_on_its_best_story(visitor, home):
    runner, path = visitor.screen.runner, visitor.screen.visit.play.path
    runner.run_until(visitor.scene.tick + 3 * HOUR)
    moves = {"Otto Vale": ("insult", "insult"), "Nora Vale": ("insult", "apologise")}
    for name, verbs in moves.items():
        for verb in verbs:
            runner.send(Say(name, "Well.", verb=verb))
            runner.run_until(visitor.scene.tick + 3 * HOUR)
    runner.run_until(visitor.scene.tick + HOUR)
    visitor.window.go_home()
    (home / "recordings").mkdir()
    shutil.move(path, home / "recordings")
    visitor.window.go_home()
    visitor.click("Watch the recording")
    assert "apologised to Nora" in visitor.screen.tale.text
    visitor.until(lambda: not visitor.screen.tale, seconds=0.5)
