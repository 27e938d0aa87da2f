"""Quiet sounds of the town. With no audio device it is simply silent."""

import zlib

import pygame

from game.base.folders import ASSETS
from game.ui.view.sky import darkness
from game.ui.view.town_view import TownView
from game.world.events import VISITOR, Alarmed, Entered, Event, Knocked, Left
from game.world.town import parent

VOICES = 5
LOOPS = ("day", "night", "fire")
STEP = 0.27  # seconds between footfalls
REST = 0.12  # seconds before the same sound may start again, so that fast-forward is no din


class Sound:
    def __init__(self) -> None:
        self.volume = 0.7
        self.muted = False
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._levels = dict.fromkeys(LOOPS, 0.0)
        self._played: dict[str, int] = {}
        self._until_step = 0.0
        try:
            pygame.mixer.init()
            pygame.mixer.set_reserved(len(LOOPS))
            self._sounds = {file.stem: pygame.mixer.Sound(file) for file in (ASSETS / "sounds").glob("*.wav")}
        except (pygame.error, NotImplementedError):  # no device, or a pygame built without its mixer
            pass

    def play(self, name: str) -> None:
        now = pygame.time.get_ticks()
        if name not in self._sounds or not self._loudness or now < self._played.get(name, 0):
            return
        self._played[name] = now + int(REST * 1000)
        self._sounds[name].set_volume(self._loudness)
        self._sounds[name].play()

    def update(self, seconds: float, view: TownView) -> None:
        followed = view.crowd.figures.get(view.camera.following or "")
        indoors = followed is not None and view.indoors(followed.tile)
        self._until_step -= seconds
        if followed and followed.person.name == VISITOR and followed.walking and self._until_step <= 0:
            self._until_step = STEP
            self.play("step-indoors" if indoors else "step")
        for line in view.bubbles.begun:
            self.play(f"voice-{zlib.crc32(line.who.encode()) % VOICES}")
        for event in view.news:
            self.play(_sound_of(event, view))
        dark, open_air = darkness(view.scene.tick), 0.3 if indoors else 1.0
        for name, level in zip(LOOPS, ((1 - dark) * open_air, dark * open_air, view.burning), strict=True):
            self._loop(name, self._levels[name] + (level - self._levels[name]) * min(seconds * 2, 1))

    def hush(self) -> None:
        for name in LOOPS:
            self._loop(name, 0)

    def close(self) -> None:
        if self._sounds:
            self._sounds = {}
            pygame.mixer.quit()

    @property
    def _loudness(self) -> float:
        return 0 if self.muted else min(max(self.volume, 0), 1)

    def _loop(self, name: str, level: float) -> None:
        self._levels[name] = level
        if name not in self._sounds:
            return
        channel = pygame.mixer.Channel(LOOPS.index(name))
        if level * self._loudness < 0.01:
            channel.stop()
            return
        if not channel.get_busy():
            channel.play(self._sounds[name], loops=-1)
        channel.set_volume(level * self._loudness)


def _sound_of(event: Event, view: TownView) -> str:
    figure = view.crowd.figures.get(event.who)
    if not figure or not view.camera.visible().collidepoint(figure.point):
        return ""
    match event:
        case Entered() | Left():
            through_door = not parent(event.place) and view.has_roof(event.place)
            return "door" if through_door and event.who == view.camera.following else ""
        case Alarmed():
            return "alarm"
        case Knocked():
            return "knock"
    return ""
