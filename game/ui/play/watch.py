"""A town on show, live or replayed: all that a panel needs in order to look at it."""

from collections.abc import Collection
from functools import partial

from game.ui.hud.notices import Notices
from game.ui.scene import Person, Scene
from game.ui.shell.layers import Message
from game.ui.shell.window import Window
from game.ui.view.town_view import TownView
from game.world.events import VISITOR
from game.world.town import Tile, distance


class Watch:
    def __init__(self, window: Window, scene: Scene) -> None:
        self.window = window
        self.scene = scene
        self.view = TownView(scene)
        self.notices = Notices()
        self.blinkered = False  # in a story with goals, until the player asks to see everything

    @property
    def all_seeing(self) -> bool:
        """Otherwise panels show only what the visitor has learnt."""
        return not self.blinkered

    def offer_to_see_all(self) -> None:
        text = (
            "You will see every resident's thoughts and secrets, and where each rumour began. "
            "That gives this story's answers away. The menu switches back."
        )
        agreed = partial(setattr, self, "blinkered", False)
        self.window.close_panels()
        self.window.open(Message("See everything?", text, "See everything", agreed=agreed))

    def read(self, lines: Collection[int]) -> None:
        """The player has opened these lines, so a live game has any that are still plain worded next."""

    def residents(self) -> list[Person]:
        """Those nearest to the middle of the player's attention first."""
        centre = self.centre()
        present = [person for person in self.scene.present() if person.name != VISITOR]
        present.sort(key=lambda person: person.name != self.view.camera.following)  # two may share a tile
        return sorted(present, key=lambda person: distance(self.scene.tile(person.name) or centre, centre))

    def centre(self) -> Tile:
        camera = self.view.camera
        followed = self.scene.tile(camera.following) if camera.following else None
        return followed or (round(camera.centre[0]), round(camera.centre[1]))

    def follow(self, name: str) -> None:
        self.view.camera.follow(name)
        self.window.close_panels()
