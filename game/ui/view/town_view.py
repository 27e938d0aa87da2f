"""The town on screen: a scene, seen through a camera."""

import math
from dataclasses import dataclass, replace

import pygame

from game.dialogue.verb import Manner, Verb
from game.language.window import tr
from game.rulebook import RULEBOOK
from game.ui.scene import Scene
from game.ui.view import effects, labels, marks
from game.ui.view.bubbles import Bubbles
from game.ui.view.camera import Camera, bounds
from game.ui.view.captions import Captions
from game.ui.view.crowd import Crowd, Figure
from game.ui.view.feelings import Feelings
from game.ui.view.light import Light
from game.ui.view.minimap import Minimap
from game.ui.view.parties import Parties
from game.ui.view.plain import plain_art
from game.ui.view.roofs import Roofs
from game.ui.view.sheets import Bakery, Sheet
from game.ui.view.signs import Signs
from game.ui.view.wardrobe import FACINGS, Expression, Facing
from game.world.clock import MINUTE
from game.world.events import VISITOR, Alarmed, Event, Said
from game.world.town import Address, Thing, Tile

DWELL = 0.3  # seconds of pointing before a roof lifts, so that roofs do not flicker under a passing mouse
NEWS = 10 * MINUTE  # an event older than this, as after a jump in a replay, is neither shown nor heard


@dataclass(frozen=True)
class Pick:
    tile: Tile
    person: str | None
    thing: Address | None
    place: Address


class TownView:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        town = scene.content.town
        start = scene.tile(VISITOR) or town.spawn or (town.width // 2, town.height // 2)
        self.camera = Camera((town.width, town.height), start)
        self.camera.follow(VISITOR if scene.tile(VISITOR) else None)
        self.hover: Pick | None = None
        self.selected: str | None = None  # a name, or an object's address
        self.target: Tile | None = None
        self.aim: Tile | None = None  # where the next thing to do is
        self.discreet = False  # secrets that the visitor did not hear are not shown
        self.roofs = True
        self.labels = True
        self.hurry = False
        self.text_scale = 1.0
        self.muted_talk: str | None = None  # whose words, with the visitor's, are being shown elsewhere
        self.keep_clear: list[pygame.Rect] = []
        self.spectacles: list[pygame.Rect] = []  # afflicted objects and quarrels, which nothing may cover
        self.news: list[Event] = []  # since the frame before
        self.burning = False  # whether a fire is on screen
        self.in_sight: list[str] = []
        self.bubbles = Bubbles()
        self.feelings = Feelings(scene)
        self._seconds = self._drawn = self._pointed_since = 0.0
        self._pointed: Address | None = None
        self._read, self._rewinds = len(scene.events), scene.rewinds
        self._build()

    @property
    def visitor_ready(self) -> bool:
        return self.crowd.visitor_ready

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self.scene.content is not self._content:
            self._build()
        self._read_news()
        self.crowd.glide(seconds, self.hurry)
        self.bubbles.update(seconds)
        self.feelings.update(seconds)
        self.parties.update()
        pointed = self._roofs.over(self.hover.tile) if self.hover else None
        if pointed != self._pointed:
            self._pointed, self._pointed_since = pointed, self._seconds
        self._roofs.update(seconds, self._opened())

    def draw(self, surface: pygame.Surface, tick: float) -> None:
        camera, seconds = self.camera, self._seconds
        # People and the camera move here, where the tick is known, or whoever is followed would shiver.
        elapsed, self._drawn = seconds - self._drawn, seconds
        self.crowd.place(tick, elapsed)
        for name, figure in self.crowd.figures.items():
            figure.gesture, figure.festive = self.feelings.gestures.get(name), name in self.parties.guests
        followed = self.crowd.figures.get(camera.following or "")
        camera.size = surface.size
        camera.update(elapsed, followed.point if followed else None)
        seen, afflicted = self._seen(), list(effects.afflicted(self.scene, camera))
        fires = [thing.tiles[0] for thing, effect in afflicted if effect == "fire"]
        self.burning, self.in_sight = bool(fires), [figure.person.name for figure in seen]
        self._light.update(camera, [*fires, *self.parties.lanterns()])

        self._bakery.draw(surface, camera, self._ground, seconds)
        self._light.draw_glass(surface, camera, "below")
        self.parties.draw_inside(surface, camera, seconds)
        self._mark_ground(surface)
        effects.draw_on_objects(surface, camera, afflicted, seconds)
        self.crowd.draw(surface, camera, seconds)
        self._bakery.draw(surface, camera, self._canopy, seconds)
        if (visitor := self.crowd.figures.get(VISITOR)) and not self.indoors(visitor.tile):
            self.crowd.draw_through(surface, camera, visitor, seconds)
        self._light.draw_glass(surface, camera, "canopy")
        self._roofs.draw(surface, camera, self._bakery, seconds)
        self._light.draw_glass(surface, camera, "roof")
        # A building's front lifts with its roof, so it has just been drawn over those who stand before it.
        outdoors = [each for each in seen if not self.indoors(each.tile)]
        before = (each for each in outdoors if self.indoors(camera.to_tile(each.area(camera).midtop)))
        self.crowd.draw_heads(surface, camera, before, seconds)
        effects.draw_in_the_air(surface, camera, afflicted, self._roofs, seconds)
        self.parties.draw_in_the_air(surface, camera, seconds)
        self._light.draw(surface, camera, [each.spot for each in outdoors])
        if self.aim and visitor:
            marks.pointer(surface, camera, visitor.spot, self.aim, seconds)
        self._write(surface, seen if self.labels else [], afflicted)

    def pick(self, position: tuple[int, int]) -> Pick:
        tile = self.camera.to_tile(position)
        narrow = -4 * self.camera.zoom
        under = [f for f in self._seen() if f.area(self.camera).inflate(narrow, 0).collidepoint(position)]
        front = max(under, key=lambda figure: (figure.person.name != VISITOR, figure.spot[1]), default=None)
        thing = None if self._roofs.hides(tile) else self.crowd.thing_at(tile)
        place = self.scene.content.town.place_at(tile)
        return Pick(tile, front.person.name if front else None, thing.address if thing else None, place)

    def turn_visitor(self, facing: Facing) -> None:
        if VISITOR in self.crowd.figures and facing in FACINGS:
            self.crowd.figures[VISITOR].facing = facing

    def indoors(self, tile: Tile) -> bool:
        return self._roofs.covers(tile)

    def has_roof(self, place: Address) -> bool:
        return self._roofs.has(place)

    def minimap(self, size: tuple[int, int]) -> pygame.Surface:
        return self._minimap.draw(
            size, self.camera, self.crowd, self.selected or self.camera.following, self.aim
        )

    def town_picture(self, size: tuple[int, int]) -> pygame.Surface:
        """The minimap with nobody on it. It is shared, so copy it before changing it."""
        return self._minimap.picture(size)

    def minimap_tile(self, position: tuple[int, int], size: tuple[int, int]) -> Tile:
        return self._minimap.tile(position, size)

    def portrait(self, name: str, size: int = 96, expression: Expression = Expression.CALM) -> pygame.Surface:
        return self.crowd.wardrobe.portrait(name, size, expression)

    def _build(self) -> None:
        self._content = self.scene.content
        town = self._content.town
        art = self._content.art if self._content.art and self._content.art.pictures else plain_art(town)
        self.camera.extent = town.width, town.height
        self._bakery = Bakery(art)
        self._ground = Sheet([layer for layer in art.layers if layer.level == "below"], opaque=True)
        self._canopy = Sheet([layer for layer in art.layers if layer.level == "canopy"])
        self._roofs = Roofs(town, self._bakery.pictures)
        self._light = Light(self.scene, self._bakery.pictures, self._roofs)
        self._signs = Signs(self.scene, self._roofs)
        self.parties = Parties(self.scene, self._roofs)
        self._minimap = Minimap(town, self._bakery.pictures)
        self.crowd = Crowd(self.scene)
        self.crowd.place(self.scene.tick, 0)
        self._roofs.update(math.inf, self._opened())

    def _read_news(self) -> None:
        scene = self.scene
        if scene.rewinds != self._rewinds:
            self._read, self._rewinds, self.bubbles = len(scene.events), scene.rewinds, Bubbles()
            self.feelings, self.parties = Feelings(scene), Parties(scene, self._roofs)
        self.news = [event for event in scene.events[self._read :] if event.tick >= scene.tick - NEWS]
        self._read = len(scene.events)
        for event in self.news:
            self.feelings.note(event)
            if isinstance(event, Alarmed):
                self.bubbles.cut_off(event.who)
            elif isinstance(event, Said) and self.muted_talk and event.who in (self.muted_talk, VISITOR):
                self.feelings.act_out(event)
            elif isinstance(event, Said) and event.text and not event.corrects:
                self.bubbles.hear(self._as_heard(event), scene.people[event.who].label)

    def _as_heard(self, line: Said) -> Said:
        verb = RULEBOOK.instances(Verb).get(line.verb)
        hushed = verb and verb.manner is Manner.HUSHED and VISITOR not in (line.who, *line.to)
        return replace(line, text=tr("(in a whisper)")) if self.discreet and hushed else line

    def _opened(self) -> set[Address | None] | None:
        if not self.roofs:
            return None
        watched = (
            self.crowd.figures.get(name or "") for name in (VISITOR, self.camera.following, self.selected)
        )
        tiles = [figure.tile for figure in watched if figure]
        thing = self._content.town.things.get(self.selected or "")
        opened = {self._roofs.over(tile) for tile in [*tiles, *(thing.tiles if thing else ())]}
        return opened | {self._pointed} if self._seconds - self._pointed_since >= DWELL else opened

    def _seen(self) -> list[Figure]:
        visible = self.camera.visible().move(-0.5, 0)
        return [
            f
            for f in self.crowd.figures.values()
            if visible.collidepoint(f.spot) and not self._roofs.hides(f.tile)
        ]

    def _mark_ground(self, surface: pygame.Surface) -> None:
        camera, hover = self.camera, self.hover
        if self.target:
            marks.target(surface, camera, self.target, self._seconds)
        for name, colour in (
            (hover and (hover.person or hover.thing), labels.PAPER),
            (self.selected, labels.GOLD),
        ):
            if (figure := self.crowd.figures.get(name or "")) and not figure.in_bed:
                marks.ring(surface, figure.area(camera), colour, camera.zoom)
            elif thing := self._content.town.things.get(name or ""):
                marks.brackets(surface, camera.area(bounds(thing.tiles)), colour, camera.zoom)

    def _write(
        self, surface: pygame.Surface, seen: list[Figure], afflicted: list[tuple[Thing, effects.Effect]]
    ) -> None:
        camera, size = self.camera, round(13 * self.text_scale)
        areas = {figure.person.name: figure.area(camera) for figure in seen}
        heads = {name: area for name, area in areas.items() if name != self.muted_talk}
        things = list(effects.extents(camera, afflicted, self._roofs))
        quarrelling = [areas[each.person.name] for each in seen if each.gesture and each.gesture.is_sour]
        self.spectacles = [*things, *quarrelling]
        captions = Captions(surface, camera.zoom, areas, [*self.keep_clear, *things])
        captions.emote(seen)
        clear = [*self.keep_clear, *self.spectacles]
        self.bubbles.lay_out(heads, surface.get_rect(), clear, round(15 * self.text_scale))
        for line in self.bubbles.begun:
            self.feelings.act_out(line)
        speaking = {bubble.line.who for bubble in self.bubbles.shown if bubble.area}
        captions.taken += self.bubbles.covered(heads)
        tags = effects.tags(self.scene, camera, afflicted, self._roofs, size)
        for plate, area in (*self._signs.plates(camera, size), *tags) if self.labels else ():
            captions.sign(plate, area)
        silent = (figure for figure in seen if figure.person.name not in speaking)
        captions.name(silent, (self.selected, self.hover.person if self.hover else None), size, self._seconds)
        self.bubbles.draw(surface, areas)
