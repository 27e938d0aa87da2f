"""`smallville play` and `smallville replay`"""

import os
from pathlib import Path
from typing import Annotated

from typer import Option

from game.base.errors import BadInput
from game.cli import options as opt

Screenshot = Annotated[
    Path | None,
    Option("--screenshot", metavar="FILE.png", help="Draw one frame and exit. Needs no display."),
]


def play(
    town: opt.Town = None,
    scenario: opt.Scenario = None,
    seed: opt.Seed = None,
    norms: opt.Norms = None,
    load: opt.Load = None,
    save: opt.Save = None,
    force: opt.Force = False,
    built_in_faculties: opt.BuiltInFaculties = False,
    model: opt.Model = None,
    host: opt.Host = None,
    depth: opt.Depth = None,
    answers: opt.Answers = None,
    screenshot: Screenshot = None,
) -> None:
    """Open the window: on the title screen or, given town options, in that town."""
    _prepare_pygame(screenshot)
    from game.cli import windows
    from game.store.opening import ModelOptions, TownOptions

    town_options = TownOptions(town, scenario, seed, norms, load, save, force, built_in_faculties)
    model_options = ModelOptions(model, host, depth, answers)
    if screenshot:
        windows.photograph_town(town_options, screenshot)
    else:
        windows.play(town_options, model_options)


def replay(
    save: opt.SaveFile, at: opt.At = None, screenshot: Screenshot = None, force: opt.Force = False
) -> None:
    """Watch a save again, from its start or from --at. Needs no model."""
    tick = opt.moment(at)
    _prepare_pygame(screenshot)
    from game.cli import windows

    windows.replay(save, tick, screenshot, force)


def _prepare_pygame(screenshot: Path | None) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if screenshot:
        if screenshot.suffix.lower() != ".png":
            raise BadInput(f"A screenshot is a PNG file. Call it {screenshot.stem or 'town'}.png.")
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    import pygame

    if not getattr(pygame, "IS_CE", False):
        raise BadInput(
            "The package pygame has overwritten pygame-ce, which Smallville needs. "
            "Run `pip uninstall pygame pygame-ce`, then `pip install pygame-ce`."
        )
