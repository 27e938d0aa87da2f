"""A resident as the visitor knows them: how the two stand, and what has been said by them and of them."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.behaviours.secrets import CONFIDE
from game.dialogue.greetings import OPENERS
from game.dialogue.verbs import ANSWER
from game.language.window import tr
from game.narration.wording import when
from game.plots.favours.progress import REQUEST
from game.plots.mystery.verdicts import OWN_UP
from game.ui.kit import theme
from game.ui.kit.layout import cut_bottom, cut_left, cut_top
from game.ui.kit.rows import Row, Rows, heading, remark
from game.ui.kit.ui import ROW, Ui
from game.ui.news import knowledge, phrases
from game.ui.panels import mind_pages
from game.ui.panels.menu import Choices
from game.ui.panels.parts import explain, mood, portrait, regard
from game.ui.play.watch import Watch
from game.ui.shell.layers import Panel
from game.world.events import VISITOR, Said

_MOST_LINES = 12
_TELLS_SOMETHING = (
    ANSWER.name,
    CONFIDE.name,
    OWN_UP.name,
    REQUEST.name,
)  # besides any line that carries a fact


class Acquaintance(Panel):
    size = (900, 580)

    def __init__(self, watch: Watch, name: str, actions: Choices) -> None:
        self.watch, self.person, self.title = watch, watch.scene.person(name), name
        self._actions: Choices = {**actions, "Follow": partial(watch.follow, name)}
        if not watch.all_seeing:
            self._actions["See everything…"] = watch.offer_to_see_all
        self._rows = [*self._standing(), *self._told()]
        self._list = Rows("list", lead=76)

    def body(self, ui: Ui, area: Rect) -> None:
        card = cut_left(area, 200, 18)
        foot = cut_bottom(card, len(self._actions) * (ROW + 6) - 6)
        for label, action in self._actions.items():
            if ui.button(cut_top(foot, ROW, 6), label):
                action()
        self._list.show(ui, area, self._rows)
        portrait(ui, cut_top(card, 156, 4), self.watch, self.person.name)
        mood(ui, card, self.person)
        explain(ui, card, phrases.doing(self.watch.scene, self.person), theme.STRONG)
        explain(ui, card, phrases.where(self.person.place))

    def _standing(self) -> Iterator[Row]:
        yield heading("How you stand")
        if (bond := self.person.bonds.get(VISITOR)) is None:
            yield remark("You have not met.")
            return
        words, colour = regard(bond)
        felt = {"Liking": bond.warmth, "Trust": bond.trust}
        meters = tuple(
            (label, (1 + each) / 2, theme.RED if each < 0 else theme.GREEN) for label, each in felt.items()
        )
        text = tr("To {name} you are {text}.", name=phrases.first_name(self.person.name), text=bond.text)
        yield Row(text, tag=words, accent=colour, meters=meters)
        yield from mind_pages.reasons(self.watch, self.person.reasons(VISITOR))

    def _told(self) -> Iterator[Row]:
        name, lines = self.person.name, self.watch.scene.heard[::-1]
        theirs = [line for line in lines if line.who == name and _tells_something(line)]
        others = [
            line for line in lines if line.who not in (name, VISITOR) and knowledge.mentions(line, name)
        ]
        for title, found in (("What {name} has said", theirs), ("What others say of {name}", others)):
            yield heading(tr(title, name=phrases.first_name(name)))
            for line in found[:_MOST_LINES]:
                yield Row(f"“{line.text}”", lead=phrases.first_name(line.who), tag=when(line.tick))
            if not found:
                yield remark("Nothing yet.")


def _tells_something(line: Said) -> bool:
    return line.verb in _TELLS_SOMETHING or (
        bool(line.fact) and line.verb not in [each.name for each in OPENERS]
    )
