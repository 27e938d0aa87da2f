import pygame
import pytest

from game.content.content import DEFAULT_START
from game.world.clock import HOUR, digits
from game.world.commands import SetRules
from game.world.events import VISITOR
from tests.towns import rules
from tests.ui.screens.hamlet import DOORSTEP, hamlet


def test_a_held_key_walks_even_while_the_clock_is_paused(visitor):
    began = visitor.scene.tick
    visitor.press("d", frames=30)
    x, y = visitor.scene.tile(VISITOR)
    assert (visitor.scene.tick, y) == (began, DOORSTEP[1])
    assert 5 <= x - DOORSTEP[0] <= 8


def test_a_click_walks_there(visitor):
    visitor.click_at(visitor.screen.view.camera.to_screen((11, 6)))
    visitor.wait(20, 0.1)
    assert visitor.scene.tile(VISITOR) == (11, 6)


def test_a_click_in_a_closed_shop_walks_to_its_door_and_says_when_it_opens(visitor):
    visitor.click_at(visitor.screen.view.camera.to_screen((13, 3)))
    visitor.wait(25, 0.1)
    assert visitor.scene.tile(VISITOR) == (14, 5)
    assert "Cafe is closed. It opens today at 08:00." in visitor.reads()


def test_leaning_on_a_private_door_is_refused_once_and_then_one_can_knock(visitor):
    visitor.press("w", frames=15)
    assert len(visitor.events("refuse", VISITOR)) == 1
    assert "Knock at Cottage" in visitor.reads()
    visitor.press("e")
    assert [knock.place for knock in visitor.events("knock")] == ["Cottage"]


def test_the_action_key_sits_on_a_bench(arrive):
    visitor = arrive(tile=(4, 8))
    visitor.press("e")
    visitor.wait(3)
    assert visitor.scene.people[VISITOR].act.object == "Green:bench"


def test_speed_and_pause_set_how_much_time_passes(visitor):
    passed = []
    for key in ("space", ".", "space"):
        visitor.press(key)
        began = visitor.scene.tick
        visitor.wait(30)
        passed.append(visitor.scene.tick - began)
    assert 5 <= passed[0] <= 7 and 17 <= passed[1] <= 19 and passed[2] == 0


def test_an_observer_leaves_town_and_comes_back_to_the_same_spot(visitor):
    visitor.press("o")
    assert visitor.scene.tile(VISITOR) is None
    visitor.press("d", frames=5)
    visitor.click("observe")
    assert (visitor.scene.tile(VISITOR), visitor.scene.people[VISITOR].label) == (DOORSTEP, "Robin")


def test_the_night_is_skipped_only_at_night(arrive):
    visitor = arrive()
    visitor.press("n")
    assert visitor.screen.night.until is None
    arrive(hamlet(start=DEFAULT_START - HOUR))
    visitor.press("n", "return")
    visitor.until(lambda: visitor.screen.night.until is None, seconds=0.1)
    assert "06:00" <= digits(visitor.scene.tick) < "06:15"


def test_find_follows_whoever_is_typed(visitor):
    visitor.press("f")
    visitor.enter("otto")
    assert (visitor.panel, visitor.screen.view.camera.following) == (None, "Otto Vale")


def test_losing_the_focus_lets_go_of_the_keys(visitor):
    visitor.post(pygame.KEYDOWN, key=pygame.K_d, mod=0)
    visitor.wait()
    visitor.post(pygame.WINDOWFOCUSLOST)
    visitor.wait(20)
    assert visitor.scene.tile(VISITOR)[0] == DOORSTEP[0] + 1


@pytest.mark.parametrize(("welcome", "place"), [(True, "Cottage"), (False, "")])
def test_seeking_someone_at_home_knocks_and_ends_in_a_talk_even_on_the_doorstep(
    visitor, monkeypatch, welcome, place
):
    monkeypatch.setattr("game.behaviours.doors.Door.fall_back", lambda *_: welcome)
    runner = visitor.screen.runner
    while runner.sim.minds["Otto Vale"].body.asleep:
        runner.run_until(runner.sim.tick + 6)
    visitor.press("space")
    visitor.screen.errands.talk("Otto Vale")
    visitor.until(lambda: visitor.panel, seconds=0.1)
    assert (visitor.panel.name, visitor.scene.person(VISITOR).place) == ("Otto Vale", place)
    assert "Press E to knock" not in str(visitor.screen.visit.notices.showing)


def test_seeking_someone_in_a_full_room_waits_for_them_to_come_out(visitor):
    runner, world = visitor.screen.runner, visitor.screen.runner.sim.world
    runner.run_until(runner.sim.tick + 4 * HOUR)
    visitor.press("space")
    world.put(world.bodies["Otto Vale"], (12, 2))
    visitor.screen.visit.send(SetRules("Cafe", rules(capacity=1)))
    visitor.screen.errands.talk("Otto Vale")
    visitor.until(lambda: "You wait for Otto Vale" in visitor.reads(), seconds=0.1)
    world.put(world.bodies["Otto Vale"], (2, 6))
    runner.run_until(runner.sim.tick)
    visitor.until(lambda: visitor.panel, seconds=0.1)
    assert visitor.panel.name == "Otto Vale" and len(visitor.events("refuse", VISITOR)) == 1
