"""A town being played."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal

from pygame import Rect

from game.base.errors import BadInput
from game.imports.card import read_character
from game.imports.card_file import Lorebook, open_card
from game.lab.chronicle import Tale
from game.llm.backend import Backend
from game.llm.embedding import HashedWords
from game.llm.models import NO_MODEL
from game.sim.records import SetDepth
from game.store.faculties import FacultiesMissing
from game.store.files import may_write, same_file
from game.store.play import Playthrough
from game.store.reading import fresh_path, list_saves
from game.ui.hud import cards, debug
from game.ui.hud.status import banner, model_status, status_chip
from game.ui.hud.toolbar import prompt
from game.ui.kit.layout import cut_top
from game.ui.kit.ui import Ui
from game.ui.news import knowledge
from game.ui.panels.consent import offer_set_up
from game.ui.panels.ending import Ending
from game.ui.panels.help import PLAYING
from game.ui.panels.journal import Journal
from game.ui.panels.menu import Choices
from game.ui.panels.resident_form import ResidentForm
from game.ui.panels.saves import SaveCopy, save_picker
from game.ui.panels.settings import SettingsPanel
from game.ui.play.anticipation import Anticipation
from game.ui.play.newsdesk import Newsdesk
from game.ui.play.revisions import Revisions
from game.ui.play.visit import Visit
from game.ui.play.walker import Walker
from game.ui.screens import night
from game.ui.screens.errands import Errands
from game.ui.screens.replay import Flashback
from game.ui.screens.town import TownScreen
from game.ui.shell.keys import HEADINGS
from game.ui.shell.layers import Message
from game.ui.shell.window import Window
from game.ui.view.town_view import Pick
from game.world.commands import Arrive, Command
from game.world.events import VISITOR

SPARING_RATE = 20  # frames a second while the player stands waiting for a model that needs the same cores
MOST_WAIT = 30.0  # seconds for which the clock waits for a model that is connecting

_SCRIPTED = (
    "A script replaced how its residents recall, reflect or plan. To go on as before, load it from that "
    "script. Here they can go on only with the game's own ways of thinking."
)


def enter(window: Window, play: Playthrough, arrival: Arrive | None = None, *, loaded: bool = False) -> None:
    try:
        screen = LiveScreen(Visit(window, play, arrival), loaded)
    except BaseException:
        play.close()
        raise
    window.go(screen)
    if play.notices:
        window.open(Message("About this save", "\n".join(play.notices)))


def resume(window: Window, path: Path, built_in_faculties: bool = False) -> None:
    """A script's save goes on in a new file, as does a read-only one, such as the player's own copy."""
    link, in_place = window.link, may_write(path) and not built_in_faculties
    try:
        play = Playthrough.load(
            path,
            link.backend,
            save_as=None if in_place else fresh_path(f"{path.stem} continued"),
            depth=link.chosen_depth,
            built_in_faculties=built_in_faculties,
        )
    except FacultiesMissing:
        go_on = partial(resume, window, path, built_in_faculties=True)
        window.open(Message("This save needs its script", _SCRIPTED, "Go on in a copy", agreed=go_on))
    else:
        enter(window, play, loaded=True)


class LiveScreen(TownScreen):
    speeds = (1, 3, 10, 30)
    guide = PLAYING

    def __init__(self, visit: Visit, loaded: bool) -> None:
        super().__init__(visit)
        self.visit, self.runner = visit, visit.runner
        self.walker = Walker(visit)
        self.errands = errands = Errands(visit, self.walker)
        self.newsdesk = Newsdesk(visit, self.walker)
        self._anticipation = Anticipation(self.walker)
        self.debugging = False
        self.night = night.Night(visit)
        self._revisions = Revisions(visit, loaded)
        self._keeps_depth = loaded and visit.play.info.model != NO_MODEL
        self._ended = self.newsdesk.ended
        self._waited = 0.0
        self._joined: Backend | Literal["not yet"] | None = "not yet"
        self.actions |= {
            "act": errands.act,
            "knock": errands.knock,
            "nearby": errands.nearby,
            "whisper": partial(self.with_nearest, errands.whisper),
            "journal": lambda: self.window.open(
                Journal(visit, self.newsdesk.goals, errands.choices, errands.talk)
            ),
            "observe": visit.switch_observing,
            "night": self.night.switch,
            "next": errands.follow_lead,
            "save": lambda: self.window.open(SaveCopy(visit)),
            "debug": lambda: setattr(self, "debugging", not self.debugging),
            **{action: partial(self.walker.tap, heading) for action, heading in HEADINGS.items()},
        }
        if not self.window.preferences.welcomed:
            self.window.preferences.welcomed = True
            self.window.remember()
            visit.notices.post(
                "The residents are computer-generated characters. Nobody here is a real person."
            )

    def menu(self) -> Choices:
        choices: Choices = {"Save a copy": self.actions["save"], "Load": self._choose_save}
        choices["Make a resident"] = lambda: self.window.open(ResidentForm(self.visit))
        if self.visit.blinkered:
            choices["See everything…"] = self.visit.offer_to_see_all
        elif self.scene.content.scenario.has_goals:
            choices["See only what you know"] = self._blinker
        return choices | super().menu()

    def dropped(self, file: Path) -> None:
        opened = open_card(file)
        if isinstance(opened.holds, Lorebook):
            raise BadInput(f"{file} is a lorebook. Add it to a town with `smallville import-card`.")
        character = read_character(opened.holds, self.scene.content.language)
        self.visit.welcome(character.fields, opened.pictures)

    def retell(self, tale: Tale) -> None:
        self.window.close_panels()
        self.visit.play.save_copy(self.visit.play.path)  # which brings the file up to this moment
        self.window.screen = Flashback(self, self.visit.play.path, tale)

    def act(self, action: str) -> None:
        super().act(action)
        if action in ("journal", "rumours", "help"):
            self.visit.learn(action)

    def inspect(self, name: str, actions: Choices | None = None) -> None:
        super().inspect(name, self.errands.choices(name))
        self.visit.learn("mind")

    def open_books(self, send: Callable[[Command], bool] | None = None) -> None:
        super().open_books(self.visit.send)

    def set_speed(self, speed: int) -> None:
        super().set_speed(speed)
        self.night.until = None

    def click(self, pick: Pick, second: bool) -> None:
        if pick.person and pick.person != VISITOR:
            (self.errands.talk if second and self.visit.tile else self.inspect)(pick.person)
        elif second:
            self.errands.edit_place(pick.place)
        elif pick.thing:
            self.errands.click_thing(pick.thing)
        elif self.visit.tile is None:
            super().click(pick, second)
        elif self.scene.content.town.walkable(pick.tile):
            self.walker.go(pick.tile)

    def update(self, seconds: float) -> None:
        runner, window = self.runner, self.window
        self._join_model(seconds)
        self.night.update()
        self.paused &= not self.night.until
        if self.visit.tile is None:
            self.pan(seconds)
        self.walker.update(seconds)
        self.errands.update(seconds)
        self._anticipation.update(seconds)
        runner.speed = night.SPEED if self.night.until else self.speed
        runner.paused = self.stopped or self._awaiting_model
        runner.attentive = bool(window.panels or self.walker.chasing)
        runner.watched = () if self.night.until else self.view.in_sight
        runner.advance(seconds)
        self.visit.take_leave()
        self.now = runner.sim.tick + runner.fraction
        thinking = runner.queue.backend and (runner.pace < 1 or runner.attentive)
        self.frame_rate = SPARING_RATE if thinking and self.view.visitor_ready else TownScreen.frame_rate
        self.newsdesk.update(seconds)
        if self.newsdesk.ended and not self._ended and not window.panels:
            self._ended, ending = True, Ending(self.visit, self.newsdesk.goals)
            window.open(ending)
            window.sound.play("win" if ending.won else "refuse")
        self.language = self.scene.content.language  # which may have been edited
        self._revisions.update()
        offer_set_up(window)
        super().update(seconds)

    def hud(self, ui: Ui, left: Rect, middle: Rect, right: Rect) -> None:
        window, occupied, camera = self.window, self.occupied, self.view.camera
        slowed = self.runner.pace < 0.9 and not self.runner.paused
        self.show_clock(ui, left, self._note(slowed), self.runner.pace if slowed else 1.0)
        self.show_minimap(ui, right)
        status = model_status(window.link, self.runner.queue.outage)
        occupied.append(cut_top(right, 28, 6))
        if status_chip(ui, occupied[-1], status):
            window.open(SettingsPanel(window, "Model"))
        if self.scene.bed or self.scene.pockets != self.scene.content.scenario.pockets:
            occupied.append(cards.pockets_card(ui, right, self.scene.pockets))
        if status.urgent:
            occupied.append(banner(ui, middle, status))
        self.show_notices(ui, middle)
        if window.panels:
            return
        if self.debugging:
            occupied.append(debug.debug_card(ui, right, debug.figures(self.visit.play, window.work)))
        if goal := next((goal for goal in self.newsdesk.goals if not (goal.won or goal.lost)), None):
            occupied.append(cards.goal_card(ui, left, goal))
        if lead := self.errands.lead:
            occupied.append(cards.lead_card(ui, left, lead, window.keys.label("next")))
            if ui.clicked(occupied[-1]):
                self.errands.follow_lead()
        hint = cards.hint(window.preferences, window.keys, knowledge.is_case_open(self.scene))
        if hint and left.h > cards.HINT_ROOM:
            occupied.append(cards.hint_card(ui, left, hint))
        modes = {"observe": self.visit.tile is None, "night": self.night.until is not None}
        bar = self.show_toolbar(ui, *(mode for mode, on in modes.items() if on))
        if self.visit.tile is None:
            occupied.append(prompt(ui, bar, window.keys.label("observe"), "Observing. Step back into town"))
        elif camera.following != VISITOR and not camera.visible().collidepoint(self.visit.tile):
            keys = " ".join(map(window.keys.label, HEADINGS))
            occupied.append(prompt(ui, bar, keys, "Back to where you stand"))
            if ui.clicked(occupied[-1]):
                camera.follow(VISITOR)
        elif found := self.errands.at_hand():
            occupied.append(prompt(ui, bar, window.keys.label("act"), found[0]))
            if ui.clicked(occupied[-1]):
                found[1]()

    def close(self) -> None:
        super().close()
        try:
            self.visit.take_leave(at_once=True)
        finally:
            self.visit.play.close()

    @property
    def _awaiting_model(self) -> bool:
        """Else the day's plans would all be made by fallback, seconds before the model is there."""
        return self.window.link.stage == "connecting" and self._waited < MOST_WAIT

    def _join_model(self, seconds: float) -> None:
        link = self.window.link
        self._waited = self._waited + seconds if link.stage == "connecting" else 0.0
        if (backend := link.backend) is not self._joined:
            self._joined = backend
            if backend is not self.runner.queue.backend:
                self.runner.queue.attach(backend)
            if backend and not self._keeps_depth and link.depth != self.runner.sim.depth:
                self.visit.send(SetDepth(link.depth))
            if backend and self.visit.play.info.embedder == HashedWords.name:
                self.visit.notices.post(
                    "This game has no embedding model, so memories are matched by their words."
                )

    def _note(self, slowed: bool) -> str:
        if self._awaiting_model:
            return "Waiting for the model"
        if self.stopped:
            return "Paused"
        if self.runner.attentive:
            return "Time crawls while you talk" if self.window.panels else "Catching up"
        if slowed:
            return "Slowed: minds are thinking"
        return "Skipping the night" if self.night.until else self.whereabouts()

    def _blinker(self) -> None:
        self.visit.blinkered = True
        self.window.close_panels()

    def _choose_save(self) -> None:
        others = [info for info in list_saves() if not same_file(info.path, self.visit.play.path)]
        self.window.open(save_picker("Load", others, partial(resume, self.window)))
