"""The hour's light, and what shines in the dark: lamps, windows, rooms and fires."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np
import pygame

from game.ui.scene import Point, Scene
from game.ui.view.camera import PIXELS, Camera, bounds
from game.ui.view.roofs import Roofs
from game.ui.view.sheets import Pictures
from game.world.clock import DAY, HOUR
from game.world.town import Address, Tile, building, lineage

Colour = tuple[int, int, int]

NOON, NIGHT = (255, 255, 255), (84, 92, 156)
SKY = (  # by the hour
    (0.0, NIGHT),
    (4.75, NIGHT),
    (5.6, (168, 146, 186)),
    (6.3, (250, 214, 200)),
    (7.2, (255, 242, 224)),
    (8.5, NOON),
    (16.0, NOON),
    (17.5, (255, 234, 198)),
    (18.5, (246, 190, 160)),
    (19.3, (164, 132, 172)),
    (20.3, NIGHT),
    (24.0, NIGHT),
)
LAMPLIGHT, ROOMLIGHT, FIRELIGHT, MOONLIGHT = (
    (255, 224, 156),
    (255, 234, 196),
    (255, 196, 120),
    (176, 170, 190),
)
LIGHTING_UP = 0.3  # how dark it is when windows and lamps come on


def sky(tick: float) -> pygame.Color:
    hour = tick % DAY / HOUR
    (start, first), (end, last) = next(span for span in pairwise(SKY) if hour <= span[1][0])
    return pygame.Color(first).lerp(last, (hour - start) / (end - start))


def darkness(tick: float) -> float:
    """0 by day, 1 at night."""
    return (NOON[1] - sky(tick).g) / (NOON[1] - NIGHT[1])


@dataclass(frozen=True)
class _Pane:
    picture: int
    at: tuple[int, int]  # in the map's pixels
    tile: Tile
    level: str
    owner: Address | None


class Light:
    def __init__(self, scene: Scene, pictures: Pictures, roofs: Roofs) -> None:
        self._scene, self._pictures, self._roofs = scene, pictures, roofs
        art, town = pictures.art, scene.content.town
        (width, height), glowing = art.tile_size, {id for id, picture in art.pictures.items() if picture.glow}
        self._panes = []
        for layer in art.layers if glowing else ():
            cells = (
                (id, x, y) for y, row in enumerate(layer.cells) for x, id in enumerate(row) if id in glowing
            )
            placed = [(id, (x * width, y * height)) for id, x, y in cells]
            placed += [(stamp.picture, stamp.at) for stamp in layer.stamps if stamp.picture in glowing]
            for id, at in placed:
                tile = at[0] // width, at[1] // height
                self._panes.append(_Pane(id, at, tile, layer.level, roofs.over(tile)))
        self._rooms = {
            address: (bounds(place.tiles), _strips(t for t in place.tiles if town.place_at(t) == address))
            for address, place in town.places.items()
            if any(roofs.covers(tile) for tile in place.tiles)
        }
        self._glass: dict[tuple[int, int], pygame.Surface] = {}
        self._shade = pygame.Surface((0, 0))
        self._lit: list[_Pane] = []
        self._awake: set[Address] = set()
        self._as_of = (-1, 0)

    def switch(self, camera: Camera, tick: float) -> None:
        """A building is lit while anyone in it is awake, or it is open. What is outdoors always is."""
        scene = self._scene
        if self._as_of != (scene.tick, len(scene.events)):
            self._as_of = scene.tick, len(scene.events)
            self._awake = {at for each in scene.present() if not each.asleep for at in lineage(each.place)}
            self._awake |= {at for at in self._rooms if scene.rules(at).open and scene.is_open(at)}
        visible = camera.visible().inflate(6, 6)
        self._lit = [
            pane
            for pane in (self._panes if darkness(tick) > LIGHTING_UP else ())
            if visible.collidepoint(pane.tile)
            and (pane.owner in self._awake or pane.owner not in self._rooms)
        ]

    def draw_glass(self, surface: pygame.Surface, camera: Camera, level: str) -> None:
        left, top = camera.origin
        for pane in self._lit:
            if pane.level == level and (level != "roof" or self._roofs.hides(pane.tile)):
                key = pane.picture, camera.scale
                if key not in self._glass:
                    self._glass[key] = _lit_glass(self._pictures.scaled(pane.picture))
                surface.blit(self._glass[key], self._pictures.area(pane.picture, pane.at).move(-left, -top))

    def draw(
        self, surface: pygame.Surface, camera: Camera, tick: float, sources: list[tuple[Point, Colour]]
    ) -> None:
        """Lights only ever raise the sky's colour, so they come out by themselves as it darkens."""
        colour = sky(tick)
        if colour[:3] == NOON:
            return
        if self._shade.size != surface.size:
            self._shade = pygame.Surface(surface.size)
        self._shade.fill(colour)
        visible = camera.visible().inflate(8, 8)
        self._light_rooms(camera, colour)
        pools = [(point, tint, 3.5) for point, tint in sources]
        if darkness(tick) > LIGHTING_UP:
            pools += [
                (lamp, LAMPLIGHT, 4.0) for lamp in self._pictures.art.lamps if visible.collidepoint(lamp)
            ]
            pools += [
                (pane.tile, LAMPLIGHT, 1.75)
                for pane in self._lit
                if self._roofs.hides(pane.tile) == (pane.level == "roof")
            ]
        for point, tint, radius in pools:
            pool = _pool(tint, radius, camera.zoom)
            self._shade.blit(pool, pool.get_rect(center=camera.to_screen(point)), None, pygame.BLEND_RGB_MAX)
        surface.blit(self._shade, (0, 0), None, pygame.BLEND_RGB_MULT)

    def _light_rooms(self, camera: Camera, outside: pygame.Color) -> None:
        visible, screen = camera.visible(), self._shade.get_rect()
        for address, (area, strips) in self._rooms.items():
            if visible.colliderect(area) and (lift := self._roofs.lift(address)):
                asleep = self._scene.occupants[address] and address not in self._awake
                level = 1 if address in self._awake else 0.6 if building(address) in self._awake else 0.12
                warm = pygame.Color(*map(max, outside[:3], ROOMLIGHT))
                for strip in strips:
                    self._shade.fill(
                        outside.lerp(warm, lift * (0.12 if asleep else level)),
                        camera.area(strip).clip(screen),
                    )


def _strips(tiles: Iterable[Tile]) -> list[pygame.Rect]:
    """The same tiles as a few rectangles."""
    runs: list[pygame.Rect] = []
    for y, x in sorted((y, x) for x, y in tiles):
        if runs and runs[-1].topright == (x, y):
            runs[-1].width += 1
        else:
            runs.append(pygame.Rect(x, y, 1, 1))
    strips: dict[tuple[int, int, int], pygame.Rect] = {}
    for run in runs:
        strips[run.x, run.width, run.bottom] = run.union(strips.pop((run.x, run.width, run.top), run))
    return list(strips.values())


def _lit_glass(picture: pygame.Surface) -> pygame.Surface:
    """Glass is told from its frame by being bluish, or already bright yellow."""
    glass = picture.copy()
    colours, alpha = pygame.surfarray.pixels3d(glass), pygame.surfarray.pixels_alpha(glass)
    red, green, blue = (colours[..., channel].astype(int) for channel in range(3))
    alpha[~(((blue > red + 25) & (green > 105)) | ((red > 235) & (green > 200) & (blue < 180)))] = 0
    colours[...] = np.stack([np.full_like(red, 255), 190 + green // 4, 70 + green // 2], axis=-1)
    return glass


@lru_cache(maxsize=8)
def _pool(tint: Colour, radius: float, zoom: int) -> pygame.Surface:
    """It fades to the night's own colour, and so has no rim."""
    axis = np.linspace(-1, 1, int(2 * radius * PIXELS))
    strength = np.clip(1.25 * (1 - np.hypot(axis[:, None], axis[None, :])), 0, 1)[..., None]
    strength = np.round(strength**2 * (3 - 2 * strength) * 14) / 14
    colours = np.array(NIGHT) + (np.array(tint) - np.array(NIGHT)) * strength
    return pygame.transform.scale_by(pygame.surfarray.make_surface(colours.astype(np.uint8)).convert(), zoom)
