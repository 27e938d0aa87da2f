import pytest

from game.cli.app import execute
from game.content.shelf import user_towns
from game.llm.embedding import best_embedder
from game.store.play import Playthrough
from game.store.reading import fresh_path
from game.ui.screens.live import enter
from game.world.clock import HOUR
from game.world.commands import Arrive
from tests.ui.screens.hamlet import DOORSTEP, hamlet
from tests.ui.screens.player import Player


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SMALLVILLE_HOME", str(tmp_path))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr("game.ui.shell.model_link.installed_models", lambda choice: ["one", "another"])
    monkeypatch.setattr("game.ui.screens.title.RECORDINGS", tmp_path / "recordings")
    return tmp_path


@pytest.fixture
def own_town(home):
    """A small town in the user's folder."""
    assert execute(["new", str(user_towns() / "Mine")]) == 0
    return user_towns() / "Mine"


@pytest.fixture
def player(home, monkeypatch):
    monkeypatch.setattr("game.ui.screens.title.load", hamlet)  # a backdrop that is quick to make
    player = Player((960, 540))
    yield player
    player.window.close()


@pytest.fixture
def arrive(player):
    """Puts the player into a town, paused."""

    def arrive(content=None, tile=DOORSTEP):
        play = Playthrough.new(content or hamlet(), fresh_path("hamlet"), embedder=best_embedder())
        enter(player.window, play, Arrive("Robin", "a reporter", tile))
        player.press("space")
        return player

    return arrive


@pytest.fixture
def visitor(arrive):
    return arrive()


@pytest.fixture
def guest(visitor):
    """Mid-morning, a few words into a talk with the cafe's keeper."""
    visitor.screen.runner.run_until(visitor.scene.tick + 3 * HOUR)
    visitor.talk_to("Nora Vale")
    return visitor
