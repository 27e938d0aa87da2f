"""A live game. Everything that the player does to the town goes through here."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from game.base import folders
from game.base.errors import BadInput
from game.content.content import Content
from game.imports.newcomer import move_in
from game.language.window import tr
from game.sim.records import Input, Revise
from game.store.play import Playthrough
from game.ui.news.diary import Diary
from game.ui.play.watch import Watch
from game.ui.scene import Scene
from game.ui.shell.window import Window
from game.world.commands import Arrive, Depart, Farewell
from game.world.events import VISITOR, Moved
from game.world.town import Tile, building


class Visit(Watch):
    def __init__(self, window: Window, play: Playthrough, arrival: Arrive | None = None) -> None:
        self.play, self.runner = play, play.runner
        scene = Scene(self.runner.sim.content)
        scene.read(play.history())
        self.runner.readers.append(scene.read)
        if scene.tile(VISITOR) is None:
            self.runner.send(arrival or _returning(window, scene))
        super().__init__(window, scene)
        self.diary = Diary(scene)
        self.blinkered = scene.content.scenario.has_goals
        self.pinned: int | None = None  # the request that the player has chosen to follow
        self.is_leaving = False  # the player has left a talk, which goes on until its last reply is in

    @property
    def tile(self) -> Tile | None:
        """Where the visitor stands. None in observer mode."""
        return self.scene.tile(VISITOR)

    @property
    def all_seeing(self) -> bool:
        return super().all_seeing or self.tile is None

    def read(self, lines: Collection[int]) -> None:
        self.runner.hurry(lines)

    def send(self, command: Input) -> bool:
        try:
            self.runner.send(command)
        except BadInput as error:
            self.notices.post(str(error), "warning")
            self.window.sound.play("refuse")
            return False
        return True

    def take_leave(self, at_once: bool = False) -> None:
        """Ends a talk that the player has left. A reply that is coming is called after them first."""
        if self.is_leaving and (at_once or not self.runner.reply()):
            self.is_leaving = False
            self.send(Farewell())

    def welcome(self, fields: Mapping[str, Any], pictures: Mapping[str, bytes]) -> None:
        """A newcomer, from the fields of their file. That is kept apart from the town's. Raises BadInput."""
        content, file = move_in(self.scene.content, folders.home() / "residents", fields, pictures)
        self.runner.send(Revise(content))
        name = content.newcomers[-1]
        home = building(content.cast[name].home)
        self.notices.post(tr("{name} has moved in, at {place}.", name=name, place=home), "good")
        self.notices.post(tr("Their file is {file}.", file=file))

    def switch_observing(self) -> None:
        if self.tile:
            self.view.camera.look_at(self.centre())
            self.send(Depart())
            return
        # Nobody may appear indoors, past the door's norms. If the map has changed, the town finds a spot.
        try:
            self.runner.send(_returning(self.window, self.scene, _last_outdoors(self.scene)))
        except BadInput:
            self.send(_returning(self.window, self.scene))
        self.view.camera.follow(VISITOR)

    def learn(self, hint: str) -> None:
        if hint not in self.window.preferences.learned:
            self.window.preferences.learned.append(hint)
            self.window.remember()


def newcomer(window: Window, content: Content) -> Arrive:
    usual = Arrive(window.preferences.name or Arrive.name, window.preferences.role)
    return replace(content.scenario.visitor or usual, stays=True)


def _returning(window: Window, scene: Scene, tile: Tile | None = None) -> Arrive:
    if before := scene.people.get(VISITOR):
        return Arrive(before.label, before.role, tile)
    return newcomer(window, scene.content)


def _last_outdoors(scene: Scene) -> Tile | None:
    moves = (event for event in reversed(scene.events) if isinstance(event, Moved) and event.who == VISITOR)
    tiles = (tile for move in moves for tile in reversed(move.path))
    return next((tile for tile in tiles if not scene.content.town.place_at(tile)), None)
