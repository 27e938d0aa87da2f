"""The journal's pages on the visitor's life in town, as rows."""

from collections.abc import Callable, Iterator
from functools import partial

from game.behaviours.canvassing import SUPPORT
from game.language.window import tr
from game.narration.wording import listed
from game.plots.mystery.inquiry import WITHHOLD
from game.ui.kit import theme
from game.ui.kit.rows import Row, heading, remark
from game.ui.news import agenda, knowledge, phrases
from game.ui.panels.acquaintance import Acquaintance
from game.ui.panels.menu import Choices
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


def requests(visit: Visit) -> Iterator[Row]:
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


def case(visit: Visit) -> Iterator[Row]:
    """Each statement once, so that they can be set against each other."""
    scene, said = visit.scene, knowledge.statements(visit.scene)
    if said:
        yield heading("Statements")
    cleared = [each.who for each in scene.verdicts if each.result == "innocent"]
    for name, lines in said.items():
        facts = dict.fromkeys(line.fact for line in lines if line.fact)
        holding_back = lines[-1].verb == WITHHOLD.name
        tag = "innocent" if name in cleared else "holding back: win their trust" if holding_back else ""
        yield Row(name, " ".join(facts), "", tag, theme.STRONG, theme.RED, face(visit, name))
    if scene.case and (unasked := [name for name in scene.content.cast if name not in said]):
        yield remark(tr("Not yet questioned: {names}.", names=listed(unasked, 30)))
        yield remark("The culprit was there, and says otherwise. Accuse them to their face, under Actions.")


def votes(visit: Visit) -> Iterator[Row]:
    if pledges := knowledge.pledges(visit.scene):
        yield heading("Whom you have canvassed")
    for name, line in pledges.items():
        tag, colour = ("yes", theme.GREEN) if line.verb == SUPPORT.name else ("no", theme.RED)
        yield Row(name, f"“{line.text}”", "", tag, theme.STRONG, colour, face(visit, name))


def _pin(visit: Visit, request: FavourChanged) -> None:
    visit.pinned = request.request
    visit.window.close_panels()
