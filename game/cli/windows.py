"""From the command line's options to an open window."""

from contextlib import closing
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.base.errors import BadInput
from game.llm.connect import ModelChoice
from game.llm.models import NO_MODEL
from game.store.files import check_free, write_file
from game.store.opening import ModelOptions, TownOptions
from game.ui.screens.arriving import ArrivingScreen
from game.ui.screens.live import enter
from game.ui.screens.replay import ReplayScreen
from game.ui.screens.title import TitleScreen
from game.ui.shell.model_link import ModelLink
from game.ui.shell.window import Window
from game.world.clock import Tick, iso


def play(town: TownOptions, model: ModelOptions) -> None:
    if straight_in := town != TownOptions(force=town.force) or bool(model.answers):
        town.check()
    link = ModelLink(model.choice, model.depth)
    if model.answers:
        with model.connect(new_game=not town.load) as (recorded, depth):
            link = ModelLink(ModelChoice(NO_MODEL), depth, recorded)
    with closing(Window(link, TitleScreen)) as window:
        if not model.answers:
            link.start()
        if straight_in and not (town.load or model.answers):
            window.go(ArrivingScreen(window, town.open(link.backend, link.chosen_depth)))
        elif straight_in:
            enter(window, town.open(link.backend, link.chosen_depth), loaded=bool(town.load))
        else:
            window.go_home()
        window.run()


def photograph_town(town: TownOptions, file: Path) -> None:
    """In a throwaway copy, so that no save is made or changed, and no setting either."""
    check_free(file, town.force)
    with TemporaryDirectory() as folder, closing(_without_model()) as window:
        window.forgetful = window.preferences.welcomed = True
        enter(window, replace(town, save=Path(folder, "photographed"), built_in_faculties=True).open())
        _photograph(window, file)


def replay(save: Path, at: Tick | None, file: Path | None, force: bool) -> None:
    if file:
        check_free(file, force)
    with closing(Window(ModelLink(ModelChoice()), _title_with_model)) as window:
        screen = ReplayScreen(window, save)
        if at is not None:
            if not screen.info.start <= at <= screen.info.tick:
                span = f"{iso(screen.info.start)} to {iso(screen.info.tick)}"
                raise BadInput(f"{save} runs from {span}. Give --at a time between them.")
            screen.seek(at)
        window.go(screen)
        if file:
            _photograph(window, file)
        else:
            window.run()


def _without_model() -> Window:
    return Window(ModelLink(ModelChoice(NO_MODEL)), TitleScreen)


def _title_with_model(window: Window) -> TitleScreen:
    """A replay needs no model, but a game begun after it does."""
    if window.link.stage == "idle" and window.link.backend is None:
        window.link.start()
    return TitleScreen(window)


def _photograph(window: Window, file: Path) -> None:
    window.frame(0)
    pygame.image.save(window.surface, picture := BytesIO(), "png")
    write_file(file, picture.getvalue())
