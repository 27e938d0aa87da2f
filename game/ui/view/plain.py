"""Art for a town that has none: flat tiles, from its walls, roads, places and objects."""

import io

import pygame

from game.content.map.art import Art, Layer, Picture
from game.ui.view.camera import PIXELS
from game.world.town import Tile, Town

GRASS, ROAD, FLOOR, WALL, THING = range(1, 6)
_COLOURS = {  # the face of a tile, and its lower edge
    GRASS: ("#74a94b", "#70a449"),
    ROAD: ("#d6ae72", "#d0a76c"),
    FLOOR: ("#e6cfa6", "#d8bd94"),
    WALL: ("#7d7379", "#574f5e"),
    THING: ("#c0854b", "#74432f"),
}


def plain_art(town: Town) -> Art:
    furnished = {tile for thing in town.things.values() for tile in thing.tiles}

    def picture(tile: Tile) -> int:
        if tile in furnished:
            return THING
        ground = town.ground[tile[1]][tile[0]]
        return {"#": WALL, "=": ROAD}.get(ground, FLOOR if town.place_at(tile) else GRASS)

    cells = tuple(tuple(picture((x, y)) for x in range(town.width)) for y in range(town.height))
    pictures = {id: _picture(*colours) for id, colours in _COLOURS.items()}
    return Art((PIXELS, PIXELS), (Layer("ground", cells=cells),), pictures)


def _picture(face: str, edge: str) -> Picture:
    surface, png = pygame.Surface((PIXELS, PIXELS)), io.BytesIO()
    surface.fill(edge)
    surface.fill(face, (0, 0, PIXELS - 1, PIXELS - 2))
    pygame.image.save(surface, png, "png")
    return Picture(png.getvalue())
