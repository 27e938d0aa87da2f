"""A case, from the victim's complaint to the ending."""

from game.content.loading.load import load
from game.llm.embedding import HashedWords
from game.mind import opinions
from game.plots.favours.progress import HELPED
from game.plots.mystery.case import Case
from game.plots.mystery.evidence import contradicts
from game.store.play import Playthrough
from game.store.reading import fresh_path
from game.ui.news.notes import unexamined
from game.ui.panels.dialogue import Dialogue
from game.ui.panels.ending import Ending
from game.ui.screens.arriving import ArrivingScreen
from game.ui.screens.live import LiveScreen
from game.ui.view.town_view import Pick
from game.world.commands import Arrive
from game.world.events import VISITOR


def stand(player, tile):
    world = player.screen.runner.sim.world
    world.put(world.bodies[VISITOR], tile)
    player.screen.runner.run_until(player.scene.tick)


def stand_by(player, name):
    mind = player.screen.runner.sim.minds[name]
    opinions.meet_visitor(mind)
    opinions.feel(mind, VISITOR, HELPED)  # so that they hold nothing back
    stand(player, mind.body.tile)


def walk_up(player, name):
    stand_by(player, name)
    player.talk_to(name)


def answered(player, verb):
    player.until(lambda: verb in [line.verb for line in player.scene.heard[-3:]])
    player.wait(2)


def open_a_case(player, seed=0):
    play = Playthrough.new(load(None, "mystery"), fresh_path("case"), embedder=HashedWords(), seed=seed)
    player.window.go(ArrivingScreen(player.window, play, Arrive("Robin")))
    player.until(lambda: isinstance(player.screen, LiveScreen))


def test_the_card_a_click_and_the_notebook_do_the_legwork(player):
    open_a_case(player)
    sim = player.screen.runner.sim
    case, crime, town = sim.state(Case), sim.state(Case).crime, sim.world.town
    walk_up(player, crime.victim)
    player.click("Question")
    player.until(lambda: player.events("suspects"))
    player.press("escape", "x")
    player.until(lambda: case.examined, seconds=0.1, frames=1500)
    thing = unexamined(player.scene)[0]
    player.screen.click(Pick(thing.tiles[0], None, thing.address, crime.place), False)
    player.until(lambda: thing.address in case.examined, seconds=0.1, frames=1500)

    stand(player, town.spots(thing)[0])
    player.press("j")
    player.click(f"go to {crime.culprit}")
    player.until(lambda: isinstance(player.panel, Dialogue), seconds=0.1, frames=1500)
    assert player.panel.name == crime.culprit
    player.click("Question")
    player.until(lambda: crime.culprit in case.statements)
    player.wait(2)
    assert f"On {crime.culprit} you notice" in str(player.screen.visit.notices.showing)


def test_a_case_is_reasoned_out_with_the_notebook(player, look=lambda name: None, seed=0):
    open_a_case(player, seed)
    sim = player.screen.runner.sim
    case, crime, town = sim.state(Case), sim.state(Case).crime, sim.world.town
    assert "Who did it?" in player.reads() and f"Question {crime.victim}" in player.reads()
    for name in (crime.victim, *case.suspects):
        walk_up(player, name)
        player.click("Question")
        answered(player, "testify")
        look(f"question-{name == crime.victim}")
        player.press("escape")
    player.wait(2, 0.5)
    assert f"Search {crime.place}" in player.reads() and "on fire" not in player.reads()

    for thing in (each for room in town.rooms(crime.place) for each in town.things_in(room)):
        stand(player, town.spots(thing)[0])
        if "Examine the" in player.reads():
            player.press("e")
    assert case.traces_found == case.traces
    player.wait(2)
    look("search")
    player.press("j")
    assert case.traces[0].lower() in player.reads().lower()
    look("notebook-before")
    player.press("escape")

    def against(name):
        return next(each.who for each in case.statements.values() if contradicts(each, case.statements[name]))

    innocent = next(name for name, each in case.suspects.items() if each.is_lying and name != crime.culprit)
    walk_up(player, innocent)
    player.click(f"{against(innocent).split()[0]} says…")
    answered(player, "recant")
    look("recant")
    player.press("escape")

    stand_by(player, crime.culprit)
    player.press("j")
    if f"confront {crime.culprit}" not in player.window.ui.widgets:
        player.click("More…")
    player.click(f"confront {crime.culprit}")
    look("confront")
    player.enter(against(crime.culprit))
    player.until(lambda: case.statements[crime.culprit].text)
    assert isinstance(player.panel, Dialogue)
    player.click("Accuse")
    assert "Are you sure?" in player.reads() and not player.events("verdict")
    player.press("escape", "escape", "j")
    look("notebook")
    player.press("escape")

    walk_up(player, crime.victim)
    player.click("Name the culprit…")
    assert not [
        name for name in sim.minds if name in player.reads() and name not in (*case.suspects, crime.victim)
    ]
    player.enter(crime.culprit)
    answered(player, "verify")
    look("verify")
    player.click("Yes, I am sure.")
    player.press("escape")
    player.wait(4, 1.0)
    assert isinstance(player.panel, Ending) and player.panel.won
    look("ending")
    assert f"It was {crime.culprit}." in player.reads() and "Your reward is 20 coins." in player.reads()
