"""People as they are drawn: where exactly, which way they face, and in what pose."""

import math
import zlib
from collections import defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import pygame

from game.language.uses import needs_met
from game.ui.scene import Person, Point, Scene
from game.ui.view.camera import Camera
from game.ui.view.feelings import Gesture
from game.ui.view.icons import icon
from game.ui.view.parties import sway
from game.ui.view.wardrobe import DOWN, HEIGHT, LEFT, RIGHT, UP, WIDTH, Facing, Pose, Wardrobe
from game.world.events import VISITOR
from game.world.town import Thing, Tile, distance, neighbours

VISITOR_SPEED = 6.0  # tiles a second
HURRY_SPEED = 10.0
STRIDE = (Pose.STEP, Pose.STAND, Pose.OTHER_STEP, Pose.STAND)
PACES = 11  # frames of a walk a second, at most
SEATED = {"sit", "eat", "toilet"}
HEAD = 14  # rows of a frame that show above a blanket
THROUGH = 170  # of 255: how strongly the visitor shows through a tree
HAT_BRIM = 6  # the row of a frame down to which a party hat reaches
# Where those who share a tile stand, in tiles from its middle.
HUDDLE = (
    (-0.38, 0.0),
    (0.38, 0.0),
    (0.0, 0.36),
    (0.0, -0.4),
    (-0.7, 0.34),
    (0.7, 0.34),
    (-0.7, -0.38),
    (0.7, -0.38),
)


@dataclass
class Figure:
    person: Person
    point: Point
    nudge: Point = (0.0, 0.0)
    facing: Facing = DOWN
    pose: Pose = Pose.STAND
    walking: bool = False
    in_bed: bool = False
    stride: float = 0.0
    rest: Tile = (0, 0)  # where they are drawn while they stand still
    posed_for: object = None
    gesture: Gesture | None = None
    festive: bool = False  # they are a guest at a party

    @property
    def tile(self) -> Tile:
        return round(self.point[0]), round(self.point[1])

    @property
    def spot(self) -> Point:
        return self.point[0] + self.nudge[0], self.point[1] + self.nudge[1]

    def jolt(self, seconds: float) -> tuple[int, int]:
        """It moves only the picture, so that their bubble and their name keep still."""
        if self.in_bed:
            return 0, 0
        if self.gesture:
            return self.gesture.jolt(self.facing, self.walking)
        return sway(self.person.name, seconds) if self.festive and not self.walking else (0, 0)

    def area(self, camera: Camera) -> pygame.Rect:
        (x, y), zoom = camera.to_screen(self.spot), camera.zoom
        if self.in_bed:
            return pygame.Rect(x - WIDTH // 2 * zoom, y - 8 * zoom, WIDTH * zoom, HEAD * zoom)
        feet = 4 if self.pose == Pose.SIT else 6
        return pygame.Rect(x - WIDTH // 2 * zoom, y + (feet - HEIGHT) * zoom, WIDTH * zoom, HEIGHT * zoom)


class Crowd:
    def __init__(self, scene: Scene) -> None:
        self.figures: dict[str, Figure] = {}
        self.wardrobe = Wardrobe(scene.content)
        self._scene = scene
        self._things = {tile: thing for thing in scene.content.town.things.values() for tile in thing.tiles}
        self._steps: deque[Tile] = deque()  # that the visitor has taken, and their figure has yet to

    @property
    def visitor_ready(self) -> bool:
        """A step is asked for a little early, so that a long walk does not stutter at each tile."""
        figure, tile = self.figures.get(VISITOR), self._scene.tile(VISITOR)
        return not figure or not tile or math.dist(figure.point, tile) <= 0.25

    def thing_at(self, tile: Tile) -> Thing | None:
        return self._things.get(tile)

    def glide(self, seconds: float, hurry: bool) -> None:
        figure, tile = self.figures.get(VISITOR), self._scene.tile(VISITOR)
        if not figure or not tile:
            return
        if tile != (self._steps[-1] if self._steps else figure.point):
            self._steps.append(tile)
        if math.dist(figure.point, tile) > 4 or len(self._steps) > 6:
            figure.point = tile
            self._steps.clear()
        figure.walking = bool(self._steps)
        reach = seconds * (HURRY_SPEED if hurry else VISITOR_SPEED)
        while self._steps and reach > 0:
            gap = math.dist(figure.point, self._steps[0])
            x, y = pygame.Vector2(figure.point).move_towards(self._steps[0], reach)
            _walk(figure, self._steps.popleft() if gap <= reach else (x, y), seconds)
            reach -= gap

    def place(self, tick: float, seconds: float) -> None:
        figures, resting = {}, defaultdict(list)
        for person in self._scene.present():
            point = self._scene.position(person.name, tick)
            assert point and person.move
            figure = figures[person.name] = self.figures.get(person.name) or Figure(person, point)
            figure.person = person
            if person.name != VISITOR:
                figure.walking = tick < person.move.tick + len(person.move.path) - 1
                _walk(figure, point, seconds)
            if figure.walking:
                figure.pose, figure.in_bed = STRIDE[int(figure.stride) % len(STRIDE)], False
                figure.posed_for = None
                _ease(figure, (0, 0), seconds)
                continue
            if figure.posed_for != (now := (figure.point, person.act, person.talk)):
                figure.posed_for, figure.rest = now, self._settle(figure)
            resting[figure.rest].append(figure)
        for (x, y), sharing in resting.items():
            for index, figure in enumerate(sharing):
                right, down = HUDDLE[index % len(HUDDLE)] if len(sharing) > 1 else (0, 0)
                goal = x + right - figure.point[0], y + down - figure.point[1]
                _ease(figure, goal, seconds if figure.person.name in self.figures else math.inf)
        self.figures = figures
        for figure in figures.values():
            self._face_company(figure)

    def draw(self, surface: pygame.Surface, camera: Camera, seconds: float) -> None:
        visible = camera.visible().inflate(4, 4)
        shown = sorted(
            (f for f in self.figures.values() if visible.collidepoint(f.point)), key=lambda f: f.spot[1]
        )
        for figure in shown:
            area = figure.area(camera)
            if not figure.in_bed and figure.pose != Pose.SIT:
                surface.blit(_shadow(camera.zoom), (area.x + 2 * camera.zoom, area.bottom - 4 * camera.zoom))
            self._draw(surface, camera, figure, seconds, area)

    def draw_heads(
        self, surface: pygame.Surface, camera: Camera, figures: Iterable[Figure], seconds: float
    ) -> None:
        """Only what reaches above the tile on which each stands."""
        for figure in figures:
            area = figure.area(camera)
            area.height = camera.area(pygame.Rect(figure.tile, (1, 1))).top - area.top
            self._draw(surface, camera, figure, seconds, area)

    def draw_through(self, surface: pygame.Surface, camera: Camera, figure: Figure, seconds: float) -> None:
        """Again and faintly, which shows only where something has been drawn over them."""
        area = figure.area(camera)
        faint = pygame.Surface(area.size, pygame.SRCALPHA)
        self._draw(faint, camera, figure, seconds, faint.get_rect())
        faint.set_alpha(THROUGH)
        surface.blit(faint, area)

    def _draw(
        self, surface: pygame.Surface, camera: Camera, figure: Figure, seconds: float, area: pygame.Rect
    ) -> None:
        name, pose = figure.person.name, figure.pose
        if pose == Pose.STAND and (seconds + zlib.crc32(name.encode()) % 97 / 10) % 4.3 < 0.13:
            pose = Pose.ASLEEP  # a blink
        frame = self.wardrobe.frame(name, figure.facing, pose, camera.zoom, figure.in_bed)
        (right, down), zoom = figure.jolt(seconds), camera.zoom
        area = area.move(right * zoom, down * zoom)
        surface.blit(frame, area, ((0, 0), area.size))
        if figure.festive and not figure.in_bed:
            crown = area.top + (HAT_BRIM + (figure.pose == Pose.SIT)) * zoom
            surface.blit(hat := icon("hat", zoom), hat.get_rect(midbottom=(area.centerx, crown)))

    def _settle(self, figure: Figure) -> Tile:
        """Poses someone who stands still, and returns the tile on which to draw them."""
        person, tile = figure.person, figure.tile
        under = self._things.get(tile)
        figure.in_bed = person.asleep and under is not None
        if person.asleep:
            figure.pose, figure.facing = Pose.ASLEEP, DOWN
            return min((x, y) for x, y in under.tiles if x == tile[0]) if under else tile
        using = self._scene.content.town.things.get(person.act.object) if person.act else None
        seated = under and (SEATED & needs_met(under) or person.use == "sitting")
        figure.pose = Pose.SIT if seated and (person.name != VISITOR or using is under) else Pose.STAND
        if figure.pose == Pose.SIT:
            tables = (
                n for n in neighbours(tile) if n in self._things and not self._scene.content.town.walkable(n)
            )
            figure.facing = _towards(tile, next(tables, tile)) or DOWN
        elif using and person.name != VISITOR:
            nearest = min(using.tiles, key=lambda near: distance(near, tile))
            figure.facing = _towards(tile, nearest) or DOWN
        return tile

    def _face_company(self, figure: Figure) -> None:
        talk = self._scene.talks.get(figure.person.talk) if figure.person.talk is not None else None
        if not talk or figure.walking or figure.person.asleep:
            return
        speakers = [*(line.who for line in talk.lines[-1:]), *talk.speakers]
        others = (
            self.figures[name] for name in speakers if name != figure.person.name and name in self.figures
        )
        if other := next(others, None):
            figure.facing = _towards(figure.spot, other.spot) or figure.facing


def _walk(figure: Figure, point: Point, seconds: float) -> None:
    if point != figure.point:
        figure.stride += min(math.dist(point, figure.point) * 1.8, seconds * PACES)
        figure.facing, figure.point = _towards(figure.point, point) or figure.facing, point


def _ease(figure: Figure, goal: Point, seconds: float) -> None:
    if figure.nudge != goal:
        x, y = pygame.Vector2(figure.nudge).move_towards(goal, min(seconds * 4, 100))
        figure.nudge = x, y


def _towards(start: Point, end: Point) -> Facing | None:
    right, down = end[0] - start[0], end[1] - start[1]
    if abs(right) >= abs(down):
        return None if right == 0 else RIGHT if right > 0 else LEFT
    return DOWN if down > 0 else UP


@cache
def _shadow(zoom: int) -> pygame.Surface:
    shadow = pygame.Surface((12, 5), pygame.SRCALPHA)
    pygame.draw.ellipse(shadow, (51, 34, 62, 72), shadow.get_rect())
    return pygame.transform.scale_by(shadow, zoom)
