import re

import pygame

from game.content.content import DEFAULT_START
from game.content.loading.load import load
from game.llm.question import Recalled
from game.mind.memory.record import Memory
from game.sim.records import Call, Page
from game.ui.panels.inspector import Inspector
from game.world.clock import HOUR
from game.world.events import Said
from tests.ui.screens.hamlet import SECRET, hamlet
from tests.ui.stage import where


def test_an_object_is_edited_by_keys_alone(visitor):
    visitor.press("q")
    visitor.enter("cafe stove")
    visitor.enter("full of bees")
    assert (visitor.panel, visitor.scene.state("Cafe:stove")) == (None, "full of bees")


def test_an_object_is_edited_by_mouse_alone(visitor):
    visitor.click_at(visitor.screen.view.camera.to_screen((4, 8)))
    visitor.click("on fire")
    assert visitor.scene.state("Green:bench") == "on fire"


def test_the_editor_shows_how_a_state_was_taken_and_takes_a_correction(visitor):
    bench = visitor.screen.view.camera.to_screen((4, 8))
    visitor.click_at(bench)
    visitor.click("on fire")
    visitor.until(lambda: visitor.scene.natures["Green:bench"])
    visitor.wait()
    assert "Taken as: a fire" in visitor.reads() and "Green" in visitor.scene.dangerous
    visitor.click_at(bench)
    visitor.click("Harmless")
    visitor.wait()
    assert visitor.scene.natures["Green:bench"] == "plain" and not visitor.scene.dangerous
    assert visitor.scene.state("Green:bench") == "on fire"


def test_the_player_is_told_how_trouble_ended(guest):
    guest.press("escape", "q")
    guest.enter("cafe stove")
    guest.enter("on fire")
    guest.screen.runner.run_until(guest.scene.tick + HOUR)
    assert "Nora Vale has dealt with the stove" in guest.reads()


def test_a_place_takes_new_rules_and_keeps_the_form_open_on_bad_ones(visitor):
    visitor.click_at(visitor.screen.view.camera.to_screen((13, 3)), pygame.BUTTON_RIGHT)
    visitor.enter("teatime")
    assert visitor.panel.fault and visitor.scene.rules("Cafe").open.text == "08:00-20:00"
    visitor.click("Shut it")
    visitor.tab_to("capacity")
    visitor.enter("2")
    rules = visitor.scene.rules("Cafe")
    assert (rules.open.spans, rules.capacity) == ((), 2)


def test_a_click_on_a_resident_shows_their_plan_memories_and_people(guest):
    guest.press("escape")
    guest.wait(10, 0.1)
    guest.click_at(where(guest.screen.view, "Nora Vale"))
    assert isinstance(guest.panel, Inspector) and "The day's plan" in guest.reads()
    guest.press("right", "right", "tab")
    guest.type("GOLD coin")
    assert SECRET in guest.reads()
    guest.type(" zeppelin")
    assert "No memory of that." in guest.reads()
    guest.tab_to("tabs")
    guest.press("right", "right")
    assert "Otto Vale" in guest.reads()


def test_of_two_on_one_tile_the_one_who_is_followed_is_looked_into(visitor):
    people = visitor.scene.people
    people["Otto Vale"].move = people["Nora Vale"].move
    visitor.press("f")
    visitor.enter("Otto")
    visitor.press("i")
    assert visitor.panel.title == "Otto Vale"


def test_why_shows_the_three_scores_and_thoughts_show_their_evidence(visitor):
    scene, who = visitor.scene, visitor.screen.visit.residents()[0].name
    seen = Memory(900, who, scene.tick, "observation", "The well is dry.", 6)
    thought = Memory(901, who, scene.tick, "reflection", "We need rain.", 7, evidence=(900,))
    call = Call(902, scene.tick, who, "line", "cache", "", "", recalled=(Recalled(900, 0.25, 0.5, 0.75),))
    line = Said(who, text="Pray for rain.", id=903, tick=scene.tick, talk=0, call=902)
    scene.read(Page(scene.tick, events=[line], memories=[seen, thought], calls=[call]))
    visitor.press("i", "right", "tab", "return")
    page = visitor.reads()
    assert all(
        part in page for part in ("The well is dry.", "Recent 0.25", "Important 0.50", "Relevant 0.75")
    )
    visitor.press("escape", "up", "right", "right")
    assert "We need rain." in (page := visitor.reads()) and "The well is dry." in page


def test_the_gazette_opens_on_yesterday_and_turns_to_today(arrive):
    visitor = arrive(hamlet(start=DEFAULT_START + 17 * HOUR))
    visitor.screen.runner.run_until(visitor.scene.tick + 2 * HOUR)
    visitor.press("g")
    assert "MONDAY 13" in (page := visitor.reads()) and "Robin" in page
    visitor.choose("Later ›")
    assert "TUESDAY 14" in visitor.reads()


def test_saved_files_change_the_running_town_and_a_broken_one_does_not(arrive, own_town):
    visitor = arrive(load(own_town), tile=None)
    file = min((own_town / "residents").glob("*.toml"))
    good = file.read_text(encoding="utf-8")
    file.write_text("name = ", encoding="utf-8")
    visitor.until(lambda: visitor.panel, frames=3000)
    assert file.name in visitor.reads() and not visitor.events("revise")
    visitor.press("return")
    file.write_text(re.sub(r"age = \d+", "age = 77", good), encoding="utf-8")
    visitor.until(lambda: visitor.events("revise"), frames=3000)
    assert 77 in [each.age for each in visitor.scene.content.cast.values()]


def test_loading_a_save_tells_of_a_broken_edit(arrive, own_town):
    visitor = arrive(load(own_town), tile=None)
    visitor.window.go_home()
    file = min((own_town / "residents").glob("*.toml"))
    file.write_text("name = ", encoding="utf-8")
    visitor.wait()
    visitor.choose("Continue")
    visitor.until(lambda: visitor.panel, frames=3000)
    assert file.name in visitor.reads() and not visitor.events("revise")


def test_a_view_that_has_left_the_visitor_offers_the_way_back(arrive):
    visitor = arrive()
    camera = visitor.screen.view.camera
    camera.zoom = 6
    camera.look_at(camera.extent, at_once=True)
    visitor.wait()
    assert "Back to where you stand" in visitor.reads()
    visitor.click_at(visitor.window.ui.pixels(visitor.screen.occupied[-1]).center)
    assert camera.following == "visitor" and "Back to where you stand" not in visitor.reads()


def test_loading_a_save_offers_what_was_edited_since(arrive, own_town):
    visitor = arrive(load(own_town), tile=None)
    visitor.window.go_home()
    file = min((own_town / "residents").glob("*.toml"))
    file.write_text(re.sub(r"age = \d+", "age = 77", file.read_text(encoding="utf-8")), encoding="utf-8")
    visitor.wait()
    visitor.choose("Continue")
    visitor.until(lambda: visitor.events("revise") or visitor.panel, frames=3000)
    assert not visitor.events("revise")
    visitor.choose("Bring them in")
    assert 77 in [each.age for each in visitor.scene.content.cast.values()]
