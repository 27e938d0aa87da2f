from dataclasses import replace

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.map.art import Layer, Picture, Stamp
from game.sim.records import Page
from game.ui.shell.sound import Sound
from game.ui.view import labels
from game.ui.view.camera import Camera
from game.ui.view.icons import activity_icon
from game.ui.view.signs import status
from game.world.clock import HOUR
from game.world.events import VISITOR
from tests.ui.stage import GLASS, GRASS, NOON, ROOF, START, WAVE, Show, Stage, painted, png, where

MIDNIGHT = NOON + 12 * HOUR


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    st.lists(st.tuples(st.integers(-3000, 3000), st.integers(-3000, 3000), st.integers(-3, 3)), max_size=6)
)
def test_the_camera_stays_on_the_map_and_picks_what_it_shows(moves):
    camera = Camera((120, 90), (5, 5))
    for right, down, steps in moves:
        camera.pan(right, down)
        camera.zoom_by(steps, (100, 100))
        assert pygame.FRect(0, 0, 120, 90).inflate(0.1, 0.1).contains(camera.visible())
        assert camera.to_tile(camera.to_screen((33, 44))) == (33, 44)


def test_the_camera_starts_on_whom_it_follows_and_then_eases_after_them():
    camera = Camera((120, 90), (60, 45))
    camera.update(0, (70, 45))
    assert camera.centre == (70, 45)
    camera.update(0.05, (74, 45))
    assert 70 < camera.centre[0] < 74


def test_zooming_keeps_what_is_under_the_pointer():
    camera = Camera((120, 90), (60, 45))
    pointer = camera.to_screen((55, 42))
    camera.zoom_by(2, pointer)
    assert camera.to_tile(pointer) == (55, 42)


@pytest.mark.parametrize("size", [(16, 16), (8, 8), (64, 64), (24, 20)])
def test_any_tile_size_draws_the_same_town(size):
    show = Show(painted(size))
    show.run()
    for tile, colour in (((2, 1), ROOF), ((12, 8), WAVE), ((13, 8), GRASS)):
        assert show.colour(tile) == pytest.approx(colour, abs=4)


def test_a_town_with_no_art_shows_walls_floors_and_grass():
    show = Show()
    show.run()
    assert len({show.colour(tile) for tile in ((0, 0), (3, 2), (1, 1), (12, 8))}) == 4


def test_a_large_picture_is_whole_across_chunks():
    content = painted()
    art = content.art
    art = replace(
        art,
        pictures={**art.pictures, 9: Picture(png(GLASS, (48, 48)))},
        layers=(*art.layers, Layer("statue", stamps=(Stamp(9, (7 * 16, 7 * 16)),))),
    )
    show = Show(replace(content, art=art))
    show.run()
    assert {show.colour(tile) for tile in ((7, 7), (9, 7), (7, 9), (9, 9))} == {GLASS}


def test_the_maps_background_shows_where_nothing_is_painted():
    content = painted()
    show = Show(replace(content, art=replace(content.art, layers=(), background=(20, 90, 200))))
    show.run()
    assert tuple(show.colour((12, 8)))[:3] == (20, 90, 200)


def test_water_moves():
    show = Show(painted())
    show.run(0.6, step=0.6)
    assert show.colour((12, 8)) == GRASS
    show.run(0.6, step=0.6)
    assert show.colour((12, 8)) == WAVE


def test_a_roof_hides_people_and_things_until_it_is_pointed_at():
    show = Show(painted())
    show.put("Ada", (3, 2))
    show.run()
    ada, stove = where(show.view, "Ada"), show.view.camera.to_screen((1, 1))
    assert (show.view.pick(ada).person, show.view.pick(stove).thing) == (None, None)
    show.view.hover = show.view.pick(stove)
    show.run(0.2)
    assert show.colour((3, 2)) == ROOF
    show.run(0.4)
    assert (show.view.pick(ada).person, show.view.pick(stove).thing) == ("Ada", "Cafe:stove")
    show.view.hover = None
    show.run(0.4)
    assert show.colour((3, 2)) == ROOF


def test_whoever_stands_before_a_building_keeps_their_head():
    show = Show(painted())
    show.put("Ada", (4, 4))
    show.run()
    x, y = show.view.camera.to_screen((4, 3))
    assert show.colour((6, 3)) == ROOF != show.surface.get_at((x, y + 6 * show.view.camera.zoom))[:3]


@pytest.mark.parametrize("who", [VISITOR, "Ada"])
def test_a_roof_lifts_for_whoever_is_followed_in(who):
    show = Show(painted())
    show.put(who, (3, 3))
    show.view.camera.follow(who)
    show.run(0.4)
    assert show.colour((7, 1)) == GRASS


def test_the_visitor_shows_through_a_tree():
    content = painted()
    leaves = Layer("leaves", "canopy", tuple((2,) * len(row) for row in content.art.layers[0].cells))
    show = Show(replace(content, art=replace(content.art, layers=(*content.art.layers, leaves))))
    show.put(VISITOR, (12, 10))
    show.put("Ada", (15, 10))
    show.run()
    assert show.colour((15, 10)) == ROOF != show.colour((12, 10))


def test_night_is_dark_but_for_lamps_and_the_windows_of_those_awake():
    show = Show(painted(lamps=((14, 3),)), MIDNIGHT)
    show.run()
    assert show.colour((10, 11))[1] < GRASS[1] / 2 < show.colour((14, 3))[1]
    assert show.colour((1, 4))[0] < 60
    show.put("Ada", (3, 2))
    show.run()
    assert show.colour((1, 4))[0] > 220
    show.happen("act", "Ada", use="sleeping")
    show.run()
    assert show.colour((1, 4))[0] < 60


def test_an_edited_map_is_shown_at_once():
    show = Show()
    show.run()
    show.scene.revise(painted())
    show.run()
    assert show.colour((2, 1)) == ROOF


def test_the_minimap_keeps_its_shape_and_leads_back_to_tiles():
    show = Show(painted())
    assert show.view.minimap((200, 200)).size == (200, 150)
    assert show.view.minimap_tile((102, 52), (200, 200)) == (20, 10)
    assert show.view.minimap_tile((999, -5), (200, 200)) == (39, 0)


def test_what_is_pointed_at_or_chosen_is_marked():
    show = Show()
    show.put("Ada", (10, 9))
    pictures = set()
    for selected, target in ((None, None), ("Ada", None), ("Cafe:stove", None), (None, (12, 8))):
        show.view.selected, show.view.target = selected, target
        show.view.draw(show.surface, NOON)
        pictures.add(pygame.image.tobytes(show.surface, "RGB"))
    assert len(pictures) == 4


def test_a_roofed_shop_is_named_close_up(monkeypatch):
    plates, plate = [], labels.plate
    monkeypatch.setattr(labels, "plate", lambda *parts: plates.append(parts[:2]) or plate(*parts))
    show = Show(painted())
    show.run()
    assert show.view.camera.zoom > 1 and ("Cafe", "Open") in plates


def test_doors_say_closed_open_and_occupied():
    stage = Stage(tick=START)
    assert status(stage.scene, "Cafe")[0] == "Closed until 8am"
    stage.scene.read(Page(NOON))
    stage.put("Ada", (7, 1))
    assert [status(stage.scene, place)[0] for place in ("Cafe", "Cafe:toilet")] == ["Open", "Occupied"]
    stage.happen("rule", place="Cafe", capacity=1)
    assert status(stage.scene, "Cafe")[0] == "Full"


@pytest.mark.parametrize(
    "state", ["on fire", "smoking", "leaking", "decorated", "polished", "boiling", "odd"]
)
def test_each_effect_shows_and_goes(state):
    show = Show()
    show.run()
    before = pygame.image.tobytes(show.surface, "RGB")
    for text, same in ((state, False), ("idle", True)):
        show.happen("object", object="Cafe:stove", text=text)
        show.run()
        assert (pygame.image.tobytes(show.surface, "RGB") == before) == same


def test_an_icon_follows_the_use_and_then_the_words():
    assert activity_icon("sleeping", "dreaming of painting") == "sleep"
    assert activity_icon("working", "painting a mural") == "paint"
    assert activity_icon("working", "doing the accounts") == "work"
    assert activity_icon("levitating") is None


def test_sound_is_silent_and_harmless_with_no_device(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    sound, show = Sound(), Show()
    sound.play("click")
    sound.update(1, show.view)
    assert pygame.mixer.get_init() is None
    sound.close()


def test_muting_stops_the_ambience_and_every_sound(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    sound, show = Sound(), Show()
    sound.update(1, show.view)
    assert pygame.mixer.get_busy()
    sound.muted = True
    sound.update(1, show.view)
    sound.play("win")
    assert not pygame.mixer.get_busy()
    sound.close()


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(1, 900), st.integers(1, 700), st.integers(1, 6), st.integers(0, 24 * HOUR))
def test_any_window_is_filled_at_any_zoom_and_hour(width, height, zoom, later):
    show = Show(painted(lamps=((3, 6),)), NOON + later)
    show.surface = pygame.Surface((width, height))
    show.surface.fill("magenta")
    show.view.camera.zoom = zoom
    show.put("Ada", (1, 6))
    show.happen("say", "Ada", text="Fire!")
    show.happen("object", object="Cafe:stove", text="on fire")
    show.run(0.1)
    assert not pygame.mask.from_threshold(show.surface, "magenta", (1, 1, 1)).count()
