"""A tiny town whose events a test writes by hand, and a view of it."""

import io
import os
from dataclasses import replace

import pygame

from game.content.map.art import Art, Layer, Picture
from game.sim.records import Page
from game.ui.scene import Scene
from game.ui.view.town_view import TownView
from game.world.clock import HOUR, midnight
from game.world.town import lineage
from tests.events import make
from tests.towns import draw, peopled, resident, rules

_CAFE = """
    #########
    #Sccc#tt#
    #ccccctt#
    #BcccccN#
    #Bcccccc#
    ####c####
"""
TOWN = draw(
    _CAFE.rstrip() + ("\n    " + "." * 40) * 24,
    {"Cafe": rules(open="08:00-20:00"), "Cafe:toilet": rules(capacity=1)},
    c="Cafe",
    t="Cafe:toilet",
    S="Cafe:stove",
    B="Cafe:bed",
    N="Cafe:bench",
)
NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")
CONTENT = peopled(TOWN, *(resident(name, "Cafe") for name in NAMES))
START = CONTENT.scenario.start
NOON = midnight(START) + 12 * HOUR
GRASS, ROOF, GLASS, WAVE = (40, 160, 40), (200, 40, 40), (120, 180, 230), (20, 60, 220)


def png(colour, size=(16, 16)):
    surface, file = pygame.Surface(size, pygame.SRCALPHA), io.BytesIO()
    surface.fill(colour)
    pygame.image.save(surface, file, "png")
    return file.getvalue()


def painted(size=(16, 16), **more):
    """Grass, with water at (12, 8), a window in the cafe's front wall and a roof on the rest."""

    def cells(picture):
        return tuple(tuple(picture(x, y) for x in range(TOWN.width)) for y in range(TOWN.height))

    pictures = {
        1: Picture(png(GRASS, size)),
        2: Picture(png(ROOF, size)),
        3: Picture(png(GLASS, size), glow=True),
        4: Picture(png(WAVE, size), frames=((4, 500), (1, 500))),
    }
    layers = (
        Layer("land", cells=cells(lambda x, y: {(12, 8): 4, (1, 4): 3}.get((x, y), 1))),
        Layer("roof", "roof", cells(lambda x, y: 2 if x < 9 and y < 4 else 0)),
    )
    return replace(CONTENT, art=Art(size, layers, pictures, **more))


def open_display():
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    return pygame.display.set_mode((800, 600))


def where(view, name):
    return view.crowd.figures[name].area(view.camera).center


class Stage:
    def __init__(self, content=CONTENT, tick=START):
        self.scene = Scene(content)
        self.scene.read(Page(tick))

    def happen(self, kind, who="", place="", object="", to=(), text="", **details):
        scene = self.scene
        event = make(len(scene.events) + 1, scene.tick, kind, who, place, object, to, text, **details)
        scene.read(Page(scene.tick, events=[event]))

    def put(self, who, tile):
        self.happen("move", who, path=(tile,))
        for place in lineage(TOWN.place_at(tile)):
            self.happen("enter", who, place)


class Show(Stage):
    def __init__(self, content=CONTENT, tick=NOON):
        super().__init__(content, tick)
        self.surface = open_display()
        self.view = TownView(self.scene)
        self.view.camera.look_at((0, 0), at_once=True)

    def run(self, seconds=0.05, step=0.05):
        for _ in range(round(seconds / step)):
            self.view.update(step)
            self.view.draw(self.surface, self.scene.tick)

    def colour(self, tile):
        return tuple(self.surface.get_at(self.view.camera.to_screen(tile)))[:3]
