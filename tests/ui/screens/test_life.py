from dataclasses import replace

import pytest

from game.content.content import DEFAULT_START
from game.content.goals import Trace
from game.content.loading.load import load, towns
from game.content.plots import Election
from game.content.shelf import forged_stories
from game.llm.embedding import HashedWords
from game.store.play import Playthrough
from game.store.reading import fresh_path
from game.ui.panels.acquaintance import Acquaintance
from game.ui.panels.day_page import DayPage
from game.ui.panels.dialogue import Dialogue
from game.ui.panels.inspector import Inspector
from game.ui.screens.arriving import ArrivingScreen
from game.ui.screens.live import LiveScreen
from game.ui.screens.replay import Flashback
from game.world.clock import DAY, HOUR, MINUTE, midnight
from game.world.commands import Arrive, Say
from game.world.events import VISITOR
from game.world.pockets import Ware
from tests.ui.screens.hamlet import SECRET, hamlet


def with_wares(content):
    counter = replace(content.town.things["Cafe:counter"], sells=(Ware("coffee", 3),))
    return replace(
        content, town=replace(content.town, things=content.town.things | {counter.address: counter})
    )


@pytest.fixture
def begin(player):
    def begin(content):
        play = Playthrough.new(content, fresh_path("life"), embedder=HashedWords())
        player.window.go(ArrivingScreen(player.window, play, Arrive("Robin")))
        player.until(lambda: isinstance(player.screen, LiveScreen))
        return player

    return begin


def walk_on(player):
    player.press("x")
    player.until(lambda: player.panel, seconds=0.1)
    player.wait(2)


def say(player, chip):
    """Clicks the ready line that starts so, and waits for the answer."""
    player.nudge()
    heard = len(player.scene.heard)
    player.click(next(name for name in player.window.ui.widgets if name.startswith(chip)))
    await_answer(player, heard)


def send(player):
    heard = len(player.scene.heard)
    player.press("return")
    await_answer(player, heard)


def await_answer(player, heard):
    player.until(lambda: len(player.scene.heard) > heard + 1, seconds=0.5)
    player.wait(2)


def take_the_tour(player):
    for _ in range(5):
        player.until(lambda: isinstance(player.panel, Dialogue), seconds=0.1, frames=1500)
        player.wait(5, 0.5)
        if player.scene.requests:
            return
        player.press("escape")
    raise AssertionError("no errand was set")


def test_a_newcomer_is_shown_round_and_does_the_first_errand_by_following_the_card(begin):
    player = begin(hamlet())
    assert 9 * HOUR <= player.scene.tick % DAY < 20 * HOUR
    take_the_tour(player)
    assert "Welcome" in player.scene.heard[0].text and player.scene.bed
    say(player, "Yes")
    player.press("escape", "j")
    assert "Find your feet" in player.reads() and "you promised" in player.reads()
    player.press("escape")

    walk_on(player)
    say(player, "Hello!")
    say(player, "Will you come with me?")
    player.press("escape")
    walk_on(player)
    player.click("polished")
    walk_on(player)
    say(player, "I did what")
    player.press("escape")
    assert "24 coins" in player.reads()

    player.screen.runner.run_until(midnight(player.scene.tick) + 22 * HOUR + MINUTE)
    player.window.close_panels()
    walk_on(player)
    assert isinstance(player.panel, DayPage)
    assert "a favour" in player.reads() and "thinks better of you" in player.reads()
    player.press("return")
    player.until(lambda: not player.screen.night.until, seconds=1, frames=3000)
    assert player.scene.tick % DAY // HOUR == 8


def test_an_errand_is_announced_once_it_is_agreed_to_and_can_be_dropped(begin):
    player = begin(hamlet())
    take_the_tour(player)
    assert "In your journal" not in str(player.screen.visit.notices.showing)
    say(player, "Yes")
    assert "In your journal" in str(player.screen.visit.notices.showing)
    player.press("escape", "j")
    next(row for row in player.panel._pages["Requests"] if row.text.startswith("Drop it")).action()
    player.until(lambda: player.events("request")[-1].status == "declined", seconds=0.1)


def test_something_is_ordered_at_a_counter_and_given_away(arrive):
    player = arrive(with_wares(hamlet()))
    player.screen.runner.run_until(player.scene.tick + 4 * HOUR)
    player.talk_to("Nora Vale")
    player.click("Order…")
    assert "3 coins" in player.reads()
    send(player)
    assert (player.scene.pockets.money, player.scene.pockets.items) == (17, ("coffee",))
    player.click("Actions…")
    player.click("give")
    player.enter("coffee")
    send(player)
    assert player.scene.pockets.items == ()
    player.press("escape", "j")
    player.tab_to("tabs")
    while player.panel.tab != "People":
        player.press("left")
    player.choose("list")
    assert isinstance(player.panel, Acquaintance) and "coffee" in player.reads()


def test_a_story_with_goals_hides_what_has_not_been_learnt_until_the_player_switches(arrive):
    player = arrive(hamlet(goals=(Trace(text="Who started it?", about=("gold coin",), source="Nora Vale"),)))
    player.screen.runner.run_until(player.scene.tick + 14 * HOUR)
    heard = any("gold" in line.text for line in player.scene.heard)
    player.press("r")
    assert ("gold" in player.reads()) == heard
    player.press("escape", "i")
    assert isinstance(player.panel, Acquaintance) and "Memories" not in player.reads()
    player.choose("See everything…")
    player.press("return", "r")
    assert SECRET[:20] in player.reads()
    player.press("escape", "i")
    assert isinstance(player.panel, Inspector)


def test_an_observer_sees_everything(arrive):
    player = arrive(hamlet(goals=(Trace(text="Who started it?", about=("gold coin",), source="Nora Vale"),)))
    player.press("o", "i")
    assert isinstance(player.panel, Inspector)


def test_canvassing_is_noted_in_the_journal(arrive):
    player = arrive(hamlet(election=Election("mayor", hamlet().scenario.start + DAY, ("Otto Vale",))))
    player.screen.runner.run_until(player.scene.tick + 3 * HOUR)
    player.talk_to("Nora Vale")
    player.click("Canvass…")
    player.enter("Otto")
    player.until(lambda: player.events("say")[-1].verb in ("support", "oppose"))
    player.press("escape", "j")
    assert "You back Otto Vale" in player.reads() or "Whom you have canvassed" in player.reads()
    assert player.events("say", VISITOR)[-1].person == "Otto Vale"


def test_a_story_from_the_chronicle_is_replayed_and_the_game_then_goes_on(visitor):
    runner, live = visitor.screen.runner, visitor.screen
    runner.run_until(visitor.scene.tick + 3 * HOUR)
    for text, verb in (("You are a bore.", "insult"), ("I am sorry.", "apologise")):
        runner.send(Say("Nora Vale", text, verb=verb))
        runner.run_until(visitor.scene.tick + 3 * HOUR)
    now = visitor.scene.tick
    visitor.press("h")
    assert "Robin insulted Nora Vale" in visitor.reads()
    visitor.press("return")
    assert isinstance(visitor.screen, Flashback) and visitor.scene.tick < now
    visitor.until(lambda: "insulted" in visitor.reads(), seconds=0.2)
    visitor.until(lambda: visitor.screen is live, seconds=0.5)
    assert visitor.scene.tick == now


def test_someone_on_their_way_is_said_to_be_walking_there(visitor):
    runner = visitor.screen.runner
    while "Walking to Cafe" not in (visitor.press("f"), visitor.reads(), visitor.press("escape"))[1]:
        moves = len(visitor.events("move", "Nora Vale"))
        while len(visitor.events("move", "Nora Vale")) == moves:
            runner.run_until(visitor.scene.tick + 1)
        assert visitor.scene.tick % DAY < 12 * HOUR


def test_of_two_on_one_tile_the_chosen_one_is_talked_to(visitor):
    visitor.screen.runner.run_until(visitor.scene.tick + 3 * HOUR)
    world = visitor.screen.runner.sim.world
    world.put(world.bodies["Otto Vale"], world.bodies["Nora Vale"].tile)
    for name in ("Otto Vale", "Nora Vale"):
        visitor.talk_to(name)
        assert visitor.panel.name == name
        visitor.press("escape")


def test_a_forged_story_is_listed_under_its_own_town(own_town):
    forged_stories(own_town).mkdir(parents=True)
    (forged_stories(own_town) / "fair.toml").write_text('name = "The fair"', encoding="utf-8")
    listed = {town.path: [each for each in town.scenarios if each.title == "The fair"] for town in towns()}
    (story,) = listed.pop(own_town)
    assert load(own_town, story.name).scenario.name == "The fair" and not any(listed.values())


def test_following_the_guide_goes_on_after_the_menu(begin):
    player = begin(with_wares(hamlet(start=DEFAULT_START + 4 * HOUR)))
    player.until(lambda: isinstance(player.panel, Dialogue), seconds=0.1)
    guide = player.panel.name
    player.until(lambda: player.scene.person(guide).errand, seconds=0.1)
    player.press("escape")
    player.wait(2)
    player.press("escape")
    player.wait(10, seconds=0.1)
    player.choose("Carry on")
    goal = player.scene.person(guide).errand.place
    player.until(lambda: player.scene.person(VISITOR).place == goal, seconds=0.1, frames=150)


def test_new_game_keeps_the_experiments_apart(player):
    player.window.go_home()
    player.click("New game")
    assert "Valentine's Day" in player.reads() and "Full house" not in player.reads()
    player.tab_to("tabs")
    player.press("right")
    assert "Full house" in player.reads() and "Valentine's Day" not in player.reads()
