"""The journal's pages on the visitor's life in town, as rows."""

from collections.abc import Callable, Iterator
from functools import partial

from game.behaviours.canvassing import SUPPORT
from game.dialogue.verbs import DECLINE
from game.language.window import tr
from game.ui.kit import theme
from game.ui.kit.rows import Row, heading
from game.ui.news import agenda, knowledge, phrases, standing
from game.ui.panels.acquaintance import Acquaintance
from game.ui.panels.menu import Choices, GoAndTalk
from game.ui.panels.parts import face, regard
from game.ui.play.visit import Visit
from game.world.events import VISITOR, FavourChanged

_STATUSES = {
    "asked": ("asked of you", theme.BLUE),
    "promised": ("you promised", theme.GREEN),
    "declined": ("you said no", theme.FADED),
    "done": ("done", theme.GREEN),
    "failed": ("you let them down", theme.RED),
    "lapsed": ("no longer needed", theme.FADED),
}


def requests(visit: Visit, talk: GoAndTalk) -> Iterator[Row]:
    """The open ones first. Choosing one makes it the next thing to do."""
    scene, current = visit.scene, agenda.open_requests(visit.scene)
    for request in [*current, *(each for each in reversed(scene.requests.values()) if each not in current)]:
        tag, colour = _STATUSES[request.status]
        until = phrases.day_and_time(request.end, scene.tick)
        is_open = request in current
        yield Row(
            request.text,
            tr("For {who}, by {until}. Pays {pay}.", who=request.who, until=until, pay=request.pay)
            if is_open
            else request.who,
            tag=tag,
            style=theme.STRONG,
            accent=colour,
            picture=face(visit, request.who),
            action=partial(_pin, visit, request) if is_open else None,
        )
        for task in request.tasks if is_open else ():
            style = theme.Style(15, theme.FADED if task.done else theme.INK)
            yield Row(task.text, tag="done" if task.done else "", style=style, accent=theme.GREEN, depth=1)
        if is_open:
            back_out = partial(talk, request.who, scene.content.language["verbs.decline.words"], DECLINE.name)
            text = tr("Drop it: go and tell {who} that you can't.", who=request.who)
            yield Row(text, style=theme.Style(15, theme.BLUE), depth=1, action=back_out)


def place_in_town(visit: Visit) -> Iterator[Row]:
    for rung in standing.ladder(visit.scene):
        colour = theme.GREEN if rung.is_reached else theme.WOOD
        meter = tr("{done} of {needed}", done=rung.done, needed=rung.needed), rung.done / rung.needed, colour
        meters = (meter,) if rung.needed > 1 and not rung.is_reached else ()
        yield Row(
            rung.title,
            rung.how,
            tag="done" if rung.is_reached else "",
            style=theme.STRONG,
            accent=colour,
            meters=meters,
        )


def people(visit: Visit, choices: Callable[[str], Choices]) -> Iterator[Row]:
    def open_page(name: str) -> None:
        visit.window.open(Acquaintance(visit, name, choices(name)))

    for name in knowledge.met(visit.scene):
        person = visit.scene.person(name)
        tag, colour = regard(person.bonds[VISITOR]) if VISITOR in person.bonds else ("", theme.FADED)
        note = "".join(each.reason for each in person.reasons(VISITOR)[-1:])
        yield Row(
            name, note, "", tag, theme.STRONG, colour, face(visit, name), action=partial(open_page, name)
        )


def votes(visit: Visit) -> Iterator[Row]:
    if pledges := knowledge.pledges(visit.scene):
        yield heading("Whom you have canvassed")
    for name, line in pledges.items():
        tag, colour = ("yes", theme.GREEN) if line.verb == SUPPORT.name else ("no", theme.RED)
        yield Row(name, f"“{line.text}”", "", tag, theme.STRONG, colour, face(visit, name))


def _pin(visit: Visit, request: FavourChanged) -> None:
    visit.pinned = request.request
    visit.window.close_panels()
