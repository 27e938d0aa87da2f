from game.base.errors import ModelError
from game.ui.screens.live import LiveScreen
from tests.forge.oracle import PARTY, Oracle

PATIENCE = 6000  # frames


def open_forge(player):
    player.window.go_home()
    player.wait()
    player.choose("Forge a story")
    player.choose("town")
    assert player.panel.towns[player.panel.town].name == "Heron Mere"
    player.tab_to("sentence")


def test_a_story_is_forged_criticised_and_played(player):
    script = PARTY | {"mend": "Inês knows: I am baking Otto a cake."}
    player.window.link.backend = Oracle(script)
    open_forge(player)
    player.enter("a birthday for Otto")
    player.enter("Inês is baking Otto a cake")
    player.until(lambda: player.panel.focus == "Play", frames=PATIENCE)
    assert "I am baking Otto a cake." in player.panel.forging.file.read_text("utf-8")
    player.window.link.backend = None
    player.press("return")
    player.until(lambda: isinstance(player.screen, LiveScreen), frames=PATIENCE)
    assert "a birthday party for Otto" in player.scene.content.scenario.seeds[0].text


def test_a_forge_that_fails_says_why_and_keeps_the_sentence(player, monkeypatch):
    def stopped(*_):
        raise ModelError("The server has stopped.", "Start it again.")

    monkeypatch.setattr(Oracle, "ask", stopped)
    player.window.link.backend = Oracle({})
    open_forge(player)
    player.enter("a birthday for Otto")
    player.until(lambda: "The server has stopped." in player.reads(), frames=PATIENCE)
    assert (player.panel.focus, player.panel.sentence.value) == ("sentence", "a birthday for Otto")


def test_with_no_model_it_says_so_at_once_and_leads_to_the_set_up(player):
    open_forge(player)
    assert "The forge needs a model" in player.reads()
    player.enter("a birthday for Otto")
    assert "Set up whatever is missing" in player.reads()
    player.press("escape")
    assert (player.panel.sentence.value, player.panel.forging) == ("a birthday for Otto", None)
