"""What shines in the dark: lamps, windows, rooms and fires."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pygame

from game.content.map.art import Art, Level, Pixel
from game.ui.kit.fonts import Colour
from game.ui.scene import Point, Scene
from game.ui.view.camera import PIXELS, Camera, bounds
from game.ui.view.roofs import Roofs
from game.ui.view.sheets import Pictures
from game.ui.view.sky import NIGHT, NOON, darkness, sky
from game.world.clock import MINUTE
from game.world.town import Address, Tile, building, lineage

Glow = tuple[Colour, float]  # at its middle, and its radius in tiles

LAMP: Glow = (255, 228, 170), 3.75
WINDOW: Glow = (214, 184, 164), 1.6
FIRE: Glow = (255, 200, 130), 3.5
PERSON: Glow = (176, 174, 204), 1.75  # or they would be lost in the dark
MOST_PEOPLE = 10
ROOM = (255, 238, 208)
LIGHTING_UP = 0.3  # how dark it is when windows and lamps come on
MARGIN = 4  # tiles by which the camera can move before the light is worked out again


@dataclass(frozen=True)
class _Pane:
    picture: int
    at: Pixel
    tile: Tile
    level: Level


class Light:
    """Lights only ever raise the sky's colour, so they come out by themselves as it darkens."""

    def __init__(self, scene: Scene, pictures: Pictures, roofs: Roofs) -> None:
        self._scene, self._pictures, self._roofs = scene, pictures, roofs
        town = scene.content.town
        self._panes = list(_panes(pictures.art))
        self._rooms = {
            address: (bounds(roofed), _strips(roofed))
            for address, place in town.places.items()
            if (
                roofed := [
                    tile for tile in place.tiles if roofs.covers(tile) and town.place_at(tile) == address
                ]
            )
        }
        self._roofed = {building(address) for address in self._rooms}
        self._awake: frozenset[Address] = frozenset()
        self._as_of = (-1, 0)
        self._made_for: object = None
        self._area = pygame.Rect()  # the tiles that the shade covers; empty in full daylight
        self._shade = pygame.Surface((0, 0))
        self._glass: list[tuple[Level, pygame.Surface, pygame.Rect]] = []

    def update(self, camera: Camera, fires: list[Tile]) -> None:
        scene = self._scene
        minute = scene.tick - scene.tick % MINUTE
        if sky(minute)[:3] == NOON:
            self._area, self._glass, self._made_for = pygame.Rect(), [], None
            return
        if self._as_of != (minute, len(scene.events)):
            self._as_of = minute, len(scene.events)
            up = (at for person in scene.present() if not person.asleep for at in lineage(person.place))
            trading = (at for at in self._rooms if scene.rules(at).open and scene.is_open(at))
            self._awake = frozenset((*up, *trading))
        visible = camera.visible()
        corner = [edge // MARGIN * MARGIN for edge in visible.topleft]
        self._area = pygame.Rect(corner, (visible.width + MARGIN + 1, visible.height + MARGIN + 1))
        made_for = self._area, camera.zoom, sky(minute), self._awake, self._roofs.lifts(), fires
        if made_for != self._made_for:
            self._made_for = made_for
            self._make_shade(camera, minute, fires)

    def draw_glass(self, surface: pygame.Surface, camera: Camera, level: Level) -> None:
        corner = camera.area(self._area).topleft
        surface.fblits([(glass, area.move(corner)) for its, glass, area in self._glass if its == level])

    def draw(self, surface: pygame.Surface, camera: Camera, outdoors: list[Point]) -> None:
        """The shade is kept from frame to frame, so the glow round each person is rubbed out again."""
        if not self._area:
            return
        kept = []
        for x, y in outdoors[:MOST_PEOPLE] if darkness(self._scene.tick) > 0.65 else ():
            spot = self._within(camera, (x, y - 0.3), _pool(PERSON, camera.zoom)).clip(self._shade.get_rect())
            if spot:
                kept.append((self._shade.subsurface(spot).copy(), spot))
                self._shine(camera, (x, y - 0.3), PERSON)
        surface.blit(self._shade, camera.area(self._area), None, pygame.BLEND_RGB_MULT)
        self._shade.fblits(kept[::-1])

    def _make_shade(self, camera: Camera, minute: int, fires: list[Tile]) -> None:
        size, near = camera.area(self._area).size, self._area.inflate(8, 8)
        if self._shade.size != size:
            self._shade = pygame.Surface(size)
        self._shade.fill(sky(minute))
        self._light_rooms(camera, sky(minute))
        for fire in fires:
            self._shine(camera, fire, FIRE)
        self._glass = []
        if darkness(minute) < LIGHTING_UP:
            return
        for x, y in filter(near.collidepoint, self._pictures.art.lamps):
            self._shine(camera, (x, y + 0.6), LAMP)
        lit = [pane for pane in self._panes if near.collidepoint(pane.tile) and self._is_lit(pane)]
        for pane in lit:
            self._shine(camera, pane.tile, WINDOW)
        self._pictures.rescale(camera.scale)
        left, top = self._area.x * camera.scale, self._area.y * camera.scale
        for pane in lit:
            glass, shape = _lit_glass(self._pictures.scaled(pane.picture))
            area = self._pictures.area(pane.picture, pane.at).move(-left, -top)
            self._glass.append((pane.level, glass, area))
            self._shade.blit(shape, area)

    def _is_lit(self, pane: _Pane) -> bool:
        """A building's windows are, while it is open or anyone in it is awake. What is outdoors always is."""
        owner = self._roofs.over(pane.tile)
        showing = self._roofs.hides(pane.tile) == (pane.level == "roof")
        return showing and (owner in self._awake or owner not in self._roofed)

    def _light_rooms(self, camera: Camera, outside: pygame.Color) -> None:
        warm, (left, top) = pygame.Color(*map(max, outside[:3], ROOM)), camera.area(self._area).topleft
        for address, (area, strips) in self._rooms.items():
            if self._area.colliderect(area) and (lift := self._roofs.lift(address)):
                # An empty room borrows light from the rest of the house; a sleeper's door is shut.
                borrows = building(address) in self._awake and not self._scene.occupants[address]
                colour = outside.lerp(
                    warm, lift * (1 if address in self._awake else 0.65 if borrows else 0.2)
                )
                for strip in strips:
                    self._shade.fill(colour, camera.area(strip.clip(self._area)).move(-left, -top))

    def _shine(self, camera: Camera, point: Point, glow: Glow) -> None:
        pool = _pool(glow, camera.zoom)
        self._shade.blit(pool, self._within(camera, point, pool), None, pygame.BLEND_RGB_MAX)

    def _within(self, camera: Camera, point: Point, pool: pygame.Surface) -> pygame.Rect:
        """Where on the shade a pool of light falls."""
        x, y = point[0] + 0.5 - self._area.x, point[1] + 0.5 - self._area.y
        return pool.get_rect(center=(x * camera.scale, y * camera.scale))


def _panes(art: Art) -> Iterator[_Pane]:
    (width, height), glowing = art.tile_size, {id for id, picture in art.pictures.items() if picture.glow}
    for layer in art.layers if glowing else ():
        for y, row in enumerate(layer.cells):
            for x, id in enumerate(row):
                if id in glowing:
                    yield _Pane(id, (x * width, y * height), (x, y), layer.level)
        for stamp in layer.stamps:
            if stamp.picture in glowing:
                yield _Pane(
                    stamp.picture, stamp.at, (stamp.at[0] // width, stamp.at[1] // height), layer.level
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


@lru_cache(maxsize=256)
def _lit_glass(picture: pygame.Surface) -> tuple[pygame.Surface, pygame.Surface]:
    """The glass in lamplight, and its shape in white. It is told from its frame by being blue or bright."""
    glass = picture.copy()
    colours, alpha = pygame.surfarray.pixels3d(glass), pygame.surfarray.pixels_alpha(glass)
    red, green, blue = (colours[..., channel].astype(int) for channel in range(3))
    alpha[~(((blue > red + 25) & (green > 105)) | ((red > 235) & (green > 200) & (blue < 180)))] = 0
    colours[...] = np.stack([np.full_like(red, 255), 190 + green // 4, 70 + green // 2], axis=-1)
    del colours, alpha  # which unlocks the surface
    shape = glass.copy()
    shape.fill(NOON, special_flags=pygame.BLEND_RGB_MAX)
    return glass, shape


@lru_cache(maxsize=8)
def _pool(glow: Glow, zoom: int) -> pygame.Surface:
    """It fades to the night's own colour, and so has no rim."""
    tint, radius = glow
    axis = np.linspace(-1, 1, int(2 * radius * PIXELS))
    strength = np.clip(1.25 * (1 - np.hypot(axis[:, None], axis[None, :])), 0, 1)[..., None]
    strength = np.round(strength**2 * (3 - 2 * strength) * 14) / 14
    colours = np.array(NIGHT) + (np.array(tint) - np.array(NIGHT)) * strength
    return pygame.transform.scale_by(pygame.surfarray.make_surface(colours.astype(np.uint8)).convert(), zoom)
