"""Filling the blanks in a verb's words, each from a list."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from string import Formatter

from game.base.words import capitalised
from game.behaviours.canvassing import CANVASS
from game.language.window import tr
from game.narration.wording import count
from game.ui.kit import theme
from game.ui.kit.rows import Row
from game.ui.news import phrases
from game.ui.news.notes import Notes
from game.ui.panels.parts import face
from game.ui.panels.picker import Picker
from game.ui.play import suggestions
from game.ui.play.visit import Visit
from game.world.events import VISITOR

Options = dict[str, Row]  # by the words that go into the blank


def fill_in(visit: Visit, listener: str, words: str, done: Callable[[str], object]) -> None:
    """`done` is given the finished words, unless the player closes a list."""
    blanks = [name for _, name, _, _ in Formatter().parse(words) if name]
    chosen: dict[str, str] = {}

    def ask() -> None:
        blank = next((name for name in blanks if name not in chosen), None)
        if blank is None:
            done(words.format(**chosen))
            return
        title, hint, options = _LISTS[blank]
        rows = [
            replace(row, action=partial(choose, blank, text))
            for text, row in options(visit, listener).items()
        ]
        visit.window.open(Picker(title, hint, rows, "There is nothing to choose from."))

    def choose(blank: str, text: str) -> None:
        chosen[blank] = text
        visit.window.panels[-1].close()
        ask()

    ask()


def _places(visit: Visit, listener: str) -> Options:
    public = suggestions.meeting_places(visit)
    hours = {place: visit.scene.rules(place).open for place in public}
    rows = {place: Row(place, tag=each.text if each else "") for place, each in hours.items()}
    others = sorted(set(visit.scene.content.town.buildings) - set(public))
    return rows | {place: Row(place, tag="private") for place in others}


def _people(visit: Visit, listener: str) -> Options:
    """Those whom the listener knows come first, since word is carried only to them."""
    scene = visit.scene
    known = scene.person(listener).bonds
    names = sorted(set(scene.content.cast) - {listener}, key=lambda name: (name not in known, name))
    return {
        name: Row(
            name,
            tag="" if name in known else tr("a stranger to {name}", name=phrases.first_name(listener)),
            style=theme.STRONG,
            picture=face(visit, name),
        )
        for name in names
    }


def _suspects(visit: Visit, listener: str) -> Options:
    return {name: Row(name, picture=face(visit, name)) for name in Notes.of(visit.scene).suspects}


def _times(visit: Visit, listener: str) -> Options:
    return {
        time: Row(capitalised(time))
        for time in suggestions.times(visit.scene.content.language, visit.scene.tick)
    }


def _wares(visit: Visit, listener: str) -> Options:
    wares = suggestions.wares(visit, listener)
    return {each.name: Row(capitalised(each.name), tag=count(each.price, "coin")) for each in wares}


def _gifts(visit: Visit, listener: str) -> Options:
    pockets, say = visit.scene.pockets, visit.runner.sim.commons.language.text
    gifts = [say("trade.the", item=item) for item in pockets.items]
    gifts += [say("trade.coins", count=coins) for coins in (2, 5, 10) if coins <= pockets.money]
    return {gift: Row(capitalised(gift)) for gift in gifts}


def _candidates(visit: Visit, listener: str) -> Options:
    scene = visit.scene
    running = list(scene.content.scenario.election.candidates) if scene.content.scenario.election else []
    running += [line.who for line in scene.heard if line.verb == CANVASS.name and line.who != VISITOR]
    rows = {name: Row(name, style=theme.STRONG, picture=face(visit, name)) for name in running}
    myself = visit.runner.sim.commons.language["election.myself"]
    return rows | {myself: Row("Stand yourself", style=theme.STRONG, picture=face(visit, VISITOR))}


_LISTS = {
    "ware": ("What will you have?", "They sell only while they are serving", _wares),
    "gift": ("What will you give?", "From your pockets", _gifts),
    "candidate": ("For whom?", "Type a few letters of their name", _candidates),
    "place": ("Where?", "Type a few letters of the place", _places),
    "person": ("Whom?", "Type a few letters of their name", _people),
    "suspect": ("Who did it?", "Type a few letters of their name", _suspects),
    "when": ("When?", "Such as: tomorrow 6pm", _times),
}
