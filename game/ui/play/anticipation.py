"""Guessing whom the player is about to talk to, so that the model reads who they are beforehand."""

from game.ui.play.walker import Walker
from game.world.town import Tile, distance

BESIDE = 2  # tiles
MOMENT = 1.5  # seconds


class Anticipation:
    """Reading ahead takes some seconds, so passers-by do not count, and each stop makes one guess."""

    def __init__(self, walker: Walker) -> None:
        self._walker, self._visit = walker, walker.visit
        self._pair: tuple[Tile | None, str | None] = (None, None)  # where the player stands, and by whom
        self._stood = 0.0
        self._guessed_at: Tile | None = None

    def update(self, seconds: float) -> None:
        visit, here = self._visit, self._visit.tile
        if here != self._guessed_at:
            self._guessed_at = None
        if name := self._walker.chasing:
            if not visit.scene.person(name).asleep:
                visit.runner.expect(name)
        elif here and not self._guessed_at and not visit.window.panels:
            name = self._neighbour(here)
            self._stood = self._stood + seconds if self._pair == (here, name) else 0.0
            self._pair = here, name
            if name and self._stood >= MOMENT:
                self._guessed_at = here
                visit.runner.expect(name)

    def _neighbour(self, here: Tile) -> str | None:
        person = self._walker.listener()
        there = self._visit.scene.tile(person.name) if person and not person.asleep else None
        return person.name if person and there and distance(here, there) <= BESIDE else None
