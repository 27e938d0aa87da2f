from game.forge import planner, wishes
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
    script = PARTY | {wishes.WISH: "On her mind: memory", planner.MEMORY: " am baking Otto a cake."}
    player.window.link.backend = Oracle(script)
    open_forge(player)
    player.enter("a birthday for Otto")
    player.enter("Inês is baking Otto a cake")
    player.until(lambda: player.panel.focus == "Play", frames=PATIENCE)
    assert "I am baking Otto a cake." in player.panel.file.read_text("utf-8")
    player.window.link.backend = None
    player.press("return")
    player.until(lambda: isinstance(player.screen, LiveScreen), frames=PATIENCE)
    assert "a birthday party for Otto" in player.scene.content.scenario.seeds[0].text


def test_with_no_model_it_says_so_and_keeps_the_sentence(player):
    open_forge(player)
    player.enter("a birthday for Otto")
    player.until(lambda: "The forge needs a model" in player.reads())
    assert (player.panel.sentence.value, player.panel.file) == ("a birthday for Otto", None)
