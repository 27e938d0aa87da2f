import pytest

from game.ui.panels.ending import Ending
from game.ui.screens.replay import ReplayScreen
from game.world.clock import HOUR
from tests.ui.screens.hamlet import hamlet
from tests.venture.stall import stall


@pytest.fixture
def keeper(arrive):
    venture = stall(hamlet().town, owner="Nora Vale", place="Cafe", goal="coins >= 12")
    player = arrive(hamlet(venture=venture))
    player.press("c")
    return player


def test_the_player_takes_over_and_decides_by_keys_alone(keeper):
    assert "Goal: Become famous." in keeper.reads()
    keeper.choose("manager")
    keeper.tab_to("list")
    keeper.press("down", "down", "down")
    assert "Not enough coins" in keeper.reads()
    keeper.press("return")
    assert not keeper.events("decide")
    keeper.press("up", "return")
    assert [each.choice for each in keeper.events("decide")] == ["shout 8"]
    assert keeper.panel.accounts.player and "You have chosen for today." in keeper.reads()


def test_a_chart_ends_at_the_figure_above_it(keeper, monkeypatch):
    def dots():
        drawn = []
        monkeypatch.setattr(keeper.window.ui, "dot", lambda centre, *_: drawn.append(centre))
        keeper.wait()
        return drawn

    before = dots()
    keeper.tab_to("list")
    keeper.press("down", "down", "return")
    assert keeper.events("decide") and dots() != before


def test_a_skip_can_win_the_story_and_a_replay_shows_the_books(keeper):
    keeper.tab_to("tabs")
    keeper.press("left")
    keeper.click("plan 3")
    keeper.click("Skip")
    assert len(keeper.events("books")) == 7 and "Reached on day 2" in keeper.reads()
    assert keeper.events("decide")[3].choice == "shout 3"
    keeper.press("escape")
    keeper.wait(4, seconds=1)
    assert isinstance(keeper.panel, Ending) and "Everyone knows the stall." in keeper.reads()

    keeper.screen.runner.run_until(keeper.scene.tick + HOUR)
    path = keeper.screen.visit.play.path
    keeper.window.go_home()
    keeper.window.go(ReplayScreen(keeper.window, path))
    keeper.press("end", "c")
    assert "Estimated: callers 2" in keeper.reads() and "Skip ahead" not in keeper.reads()
