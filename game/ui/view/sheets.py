"""The map's layers, baked into chunks at the zoom in use and kept while they are near the screen."""

import io
from collections import OrderedDict
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product

import pygame

from game.content.map.art import Art, Layer, Pixel
from game.ui.view.camera import Camera
from game.world.town import Tile

CHUNK = 8  # tiles along an edge
KEPT = 2.75  # screenfuls that stay baked, with their borders: the ground, roofs and a sparse canopy
VOID = (34, 28, 42)

Placed = tuple[int, pygame.Rect]  # a picture, and where it goes in its chunk


class Pictures:
    """The art's pictures at one scale, whatever size its tiles have."""

    def __init__(self, art: Art) -> None:
        self.art = art
        self.scale = 0
        self.background = art.background or VOID
        self.originals = {
            id: pygame.image.load(io.BytesIO(picture.png)).convert_alpha()
            for id, picture in art.pictures.items()
        }
        width, height = art.tile_size
        stamped = {stamp.picture for layer in art.layers for stamp in layer.stamps}
        in_cells = (
            id for id in art.pictures if id not in stamped or max(self.originals[id].size) <= 8 * width
        )
        bounds = pygame.Rect(0, 0, width, height).unionall(
            [self.originals[id].get_rect(topleft=art.pictures[id].offset) for id in in_cells]
        )
        # How many tiles beyond its own cell a picture may cover.
        self.reach = max(
            -(bounds.left // width),
            -(bounds.top // height),
            (bounds.right - 1) // width,
            (bounds.bottom - 1) // height,
        )
        self._scaled: dict[int, pygame.Surface] = {}

    def rescale(self, scale: int) -> None:
        if scale != self.scale:
            self.scale, self._scaled = scale, {}

    def area(self, id: int, at: Pixel) -> pygame.Rect:
        """Where a picture at these map pixels lies on the zoomed map."""
        (width, height), (right, down) = self.art.tile_size, self.art.pictures[id].offset
        picture = self.originals[id]
        return pygame.Rect(
            (at[0] + right) * self.scale // width,
            (at[1] + down) * self.scale // height,
            -(-picture.width * self.scale // width),
            -(-picture.height * self.scale // height),
        )

    def scaled(self, id: int) -> pygame.Surface:
        if id not in self._scaled:
            original, size = self.originals[id], self.area(id, (0, 0)).size
            resize = pygame.transform.scale if size[0] >= original.width else pygame.transform.smoothscale
            self._scaled[id] = resize(original, size)
        return self._scaled[id]

    def showing(self, id: int, milliseconds: int) -> int:
        frames = self.art.pictures[id].frames
        milliseconds %= sum(length for _, length in frames) or 1
        for picture, length in frames:
            milliseconds -= length
            if milliseconds < 0:
                return picture
        return id


@dataclass(eq=False)
class Sheet:
    """Layers that are drawn as one: the ground, the canopy, or one building's roof."""

    layers: Sequence[Layer]
    only: Container[Tile] | None = None
    opaque: bool = False

    def placed(self, pictures: Pictures, tiles: pygame.Rect) -> Iterator[Placed]:
        only = self.only
        width, height = pictures.art.tile_size
        near = tiles.inflate(2 * pictures.reach, 2 * pictures.reach)
        left, top, right, bottom = (max(edge, 0) for edge in (*near.topleft, *near.bottomright))
        for layer in self.layers:
            for y, row in enumerate(layer.cells[top:bottom], top):
                for x, id in enumerate(row[left:right], left):
                    if id and (only is None or (x, y) in only):
                        yield id, pictures.area(id, (x * width, y * height))
            for stamp in layer.stamps:
                rect = pictures.area(stamp.picture, stamp.at)
                if only is None or (rect.centerx // pictures.scale, rect.centery // pictures.scale) in only:
                    yield stamp.picture, rect


@dataclass
class _Chunk:
    surface: pygame.Surface | None = None
    corner: Pixel = (0, 0)  # on the zoomed map
    moving: list[tuple[pygame.Rect, list[Placed]]] = field(default_factory=list)  # with all that overlaps it
    animations: tuple[int, ...] = ()
    shown: tuple[int, ...] = ()

    @property
    def pixels(self) -> int:
        return self.surface.width * self.surface.height if self.surface else 1000


class Bakery:
    def __init__(self, art: Art) -> None:
        self.pictures = Pictures(art)
        self._chunks: OrderedDict[tuple[Sheet, int, int], _Chunk] = OrderedDict()
        self._pixels = self._scale = 0

    def draw(
        self, surface: pygame.Surface, camera: Camera, sheet: Sheet, seconds: float, alpha: int = 255
    ) -> None:
        self.pictures.rescale(camera.scale)
        if camera.scale != self._scale:
            self._scale = camera.scale
            self._chunks.clear()
            self._pixels = 0
        screen, edge = surface.get_rect(topleft=camera.origin), CHUNK * camera.scale
        for x, y in _chunks_in(screen, edge):
            chunk = self._chunk(sheet, x, y)
            if chunk.surface:
                self._animate(chunk, chunk.surface, int(seconds * 1000))
                if sheet.only is not None:
                    chunk.surface.set_alpha(alpha)
                surface.blit(chunk.surface, (chunk.corner[0] - screen.x, chunk.corner[1] - screen.y))
        # One a frame from just beyond the screen, so that a whole row is not baked at once as it comes in.
        for x, y in _chunks_in(screen.inflate(edge // 2, edge // 2), edge):
            if (sheet, x, y) not in self._chunks:
                self._chunk(sheet, x, y)
                break
        while self._pixels > KEPT * (screen.width + 2 * edge) * (screen.height + 2 * edge):
            self._pixels -= self._chunks.popitem(last=False)[1].pixels

    def _chunk(self, sheet: Sheet, x: int, y: int) -> _Chunk:
        key = sheet, x, y
        if key not in self._chunks:
            self._chunks[key] = self._bake(sheet, pygame.Rect(x * CHUNK, y * CHUNK, CHUNK, CHUNK))
            self._pixels += self._chunks[key].pixels
        self._chunks.move_to_end(key)
        return self._chunks[key]

    def _bake(self, sheet: Sheet, tiles: pygame.Rect) -> _Chunk:
        area = pygame.Rect(*(edge * self.pictures.scale for edge in tiles))
        placed = [(id, rect) for id, rect in sheet.placed(self.pictures, tiles) if rect.colliderect(area)]
        if not sheet.opaque:
            if not placed:
                return _Chunk()
            area = area.clip(placed[0][1].unionall([rect for _, rect in placed]))
        rects = [rect for _, rect in placed]
        for rect in rects:
            rect.move_ip(-area.x, -area.y)
        surface = pygame.Surface(area.size, 0 if sheet.opaque else pygame.SRCALPHA)
        surface.fill((*self.pictures.background, 0))
        surface.fblits([(self.pictures.scaled(id), rect) for id, rect in placed])
        animated = [(id, rect) for id, rect in placed if self.pictures.art.pictures[id].frames]
        moving = [(rect, [placed[index] for index in rect.collidelistall(rects)]) for _, rect in animated]
        if not (sheet.opaque or sheet.only or moving):
            surface.set_alpha(255, pygame.RLEACCEL)  # a canopy is mostly gaps, which this skips
        return _Chunk(surface, area.topleft, moving, tuple({id for id, _ in animated}))

    def _animate(self, chunk: _Chunk, surface: pygame.Surface, milliseconds: int) -> None:
        showing = {id: self.pictures.showing(id, milliseconds) for id in chunk.animations}
        if chunk.shown == tuple(showing.values()):
            return
        chunk.shown = tuple(showing.values())
        for rect, stack in chunk.moving:
            surface.set_clip(rect)
            surface.fill((*self.pictures.background, 0))
            surface.fblits([(self.pictures.scaled(showing.get(id, id)), at) for id, at in stack])
        surface.set_clip(None)


def _chunks_in(area: pygame.Rect, edge: int) -> Iterator[tuple[int, int]]:
    across = range(area.left // edge, (area.right - 1) // edge + 1)
    return product(across, range(area.top // edge, (area.bottom - 1) // edge + 1))
