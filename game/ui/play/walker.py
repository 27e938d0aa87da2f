"""The visitor's feet: steps by key, routes by click, and what is within reach."""

from collections.abc import Callable

from game.ui.play.visit import Visit
from game.ui.scene import Person
from game.world.commands import Walk
from game.world.events import VISITOR
from game.world.town import Address, Thing, Tile, distance, lineage, parent

EARSHOT = 4  # tiles: residents walk briskly, so a word has to carry a little way
DOORSTEP = 2
BEHIND = 2  # tiles that the visitor leaves to a guide
REBUFFED = 1.0  # seconds before a barred door is tried again, so that leaning on a key logs one refusal


class Walker:
    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.chasing: str | None = None
        self._guide: str | None = None
        self._route: list[Tile] = []
        self._then: Callable[[], object] | None = None
        self._barred: tuple[Tile | None, float] = (None, 0.0)
        self._tapped: tuple[int, int] | None = None

    def tap(self, heading: tuple[int, int]) -> None:
        """A key that goes down and up within one frame is still worth a step."""
        self._tapped = heading if self.visit.view.visitor_ready else None

    def go(self, goal: Tile, then: Callable[[], object] | None = None) -> bool:
        """Where a norm bars the way, it goes as far as the door, to be told why."""
        self.stop()
        route = self.visit.runner.sim.world.route(VISITOR, goal) if self.visit.tile else None
        if route is None:
            self.visit.notices.post("You can't get there from here.", "warning")
            return False
        self._route, self._then, self._barred = route, then, (None, 0.0)
        self.visit.view.camera.follow(VISITOR)
        return True

    def go_to_person(self, name: str, then: Callable[[], object]) -> None:
        if self.can_talk(name):
            then()
        elif (tile := self.visit.scene.tile(name)) and self.go(tile, then):
            self.chasing = name

    def go_to_thing(self, thing: Thing, then: Callable[[], object]) -> None:
        here, spots = self.visit.tile, self.visit.scene.content.town.spots(thing)
        if here and spots:
            self.go(min(spots, key=lambda spot: distance(spot, here)), then)

    def go_behind(self, guide: str) -> None:
        """A guide is off the screen in a second or two, so the visitor keeps up until the player steers."""
        self.stop()
        self._guide = guide

    def stop(self) -> None:
        self._route, self._then, self.chasing, self._guide = [], None, None, None

    def update(self, seconds: float) -> None:
        visit, view = self.visit, self.visit.view
        self._barred = (self._barred[0], self._barred[1] - seconds)
        heading, self._tapped = visit.window.heading() or self._tapped, None
        if heading or visit.tile is None:
            self.stop()
        elif visit.window.panels:  # a guide is followed again once the panel has closed
            self._route, self._then, self.chasing = [], None, None
        view.hurry = visit.window.hurrying or self.chasing is not None
        view.hurry |= self._guide is not None and len(self._route) > BEHIND
        view.target = self._route[-1] if self._route and not self._guide else None
        if (here := visit.tile) is None or not view.visitor_ready or visit.window.panels:
            return
        if heading:
            view.camera.follow(VISITOR)
            view.turn_visitor(heading)
            self._step((here[0] + heading[0], here[1] + heading[1]))
        elif self.chasing and self.can_talk(self.chasing):
            self._finish()
        elif self._route:
            if not self._step(self._route.pop(0)):
                self.stop()
        elif self._guide:
            self._keep_up(self._guide, here)
        elif self.chasing and self._then:
            self.go_to_person(self.chasing, self._then)
        else:
            self._finish()

    def can_talk(self, name: str) -> bool:
        here, there = self.visit.tile, self.visit.scene.tile(name)
        if here is None or there is None:
            return False
        town = self.visit.scene.content.town
        return distance(here, there) <= (EARSHOT if town.place_at(here) == town.place_at(there) else 1)

    def listener(self) -> Person | None:
        """The nearest who could be talked to, and a sleeper only if there is nobody else."""
        here, scene = self.visit.tile, self.visit.scene
        near = [person for person in scene.present() if person.name != VISITOR and self.can_talk(person.name)]
        if here is None or not near:
            return None
        return min(near, key=lambda each: (each.asleep, distance(scene.tile(each.name) or here, here)))

    def thing(self) -> Thing | None:
        """What could be used from where the visitor stands."""
        here, town = self.visit.tile, self.visit.scene.content.town
        if here is None:
            return None
        things = [each for each in town.things_in(town.place_at(here)) if here in town.spots(each)]
        return min(things, key=lambda each: here not in each.tiles, default=None)

    def door(self) -> Address | None:
        """A private place whose way in is a step or two away."""
        here, scene = self.visit.tile, self.visit.scene
        if here is None:
            return None
        town, steps = scene.content.town, range(-DOORSTEP, DOORSTEP + 1)
        around = [(here[0] + x, here[1] + y) for x in steps for y in steps if abs(x) + abs(y) <= DOORSTEP]
        for tile in sorted(filter(town.walkable, around), key=lambda tile: distance(tile, here)):
            for place in lineage(town.place_at(tile)):
                if parent(place) == town.place_at(here) and scene.rules(place).private:
                    return place
        return None

    def _keep_up(self, guide: str, here: Tile) -> None:
        there = self.visit.scene.tile(guide)
        if there and distance(here, there) > BEHIND:
            self._route = (self.visit.runner.sim.world.route(VISITOR, there) or [])[:-BEHIND]
            if not self._route:
                self.stop()
        elif not self.visit.scene.person(guide).errand:
            self.stop()

    def _step(self, tile: Tile) -> bool:
        visit = self.visit
        if not visit.scene.content.town.walkable(tile) or (self._barred[0] == tile and self._barred[1] > 0):
            return False
        if visit.send(Walk(tile)) and visit.tile == tile:
            visit.view.selected = None
            visit.learn("walk")
            return True
        self._barred = (tile, REBUFFED)
        return False

    def _finish(self) -> None:
        then = self._then
        self.stop()
        if then:
            then()
