"""Rewriting an object's state."""

from collections.abc import Callable

from pygame import Rect

from game.base.text import MAX_STATE
from game.language.natures import offered
from game.language.window import tr
from game.ui.hud.notices import objects_in
from game.ui.kit.field import Field
from game.ui.kit.layout import cut_top
from game.ui.kit.ui import ROW, Ui
from game.ui.news import phrases
from game.ui.panels.parts import explain
from game.ui.play.suggestions import states
from game.ui.play.visit import Visit
from game.ui.shell.layers import Panel, buttons
from game.world.commands import SetState
from game.world.town import Thing, parent, short_name


class ThingEditor(Panel):
    def __init__(self, visit: Visit, thing: Thing, use: Callable[[Thing], object]) -> None:
        self.visit, self.thing, self._use = visit, thing, use
        self.size = (620, 420 if visit.scene.natures.get(thing.address) else 310)
        self.title = tr("The {thing} is…", thing=short_name(thing.address))
        self.field = Field("state", visit.scene.state(thing.address), "anything you like", MAX_STATE)
        self.focus = self.field.name

    def body(self, ui: Ui, area: Rect) -> None:
        place = phrases.where(parent(self.thing.address))
        explain(ui, area, tr("{place}. Whoever sees the change will make of it what they will.", place=place))
        entered = self.field.show(ui, cut_top(area, ROW, 10))
        state = ui.chips(cut_top(area, 62, 0), states(self.thing))
        taken = self.visit.scene.content.language["natures"].get(
            self.visit.scene.natures.get(self.thing.address)
        )
        if taken and (nature := self._correction(ui, area, taken["taken"])):
            self.visit.send(
                SetState(self.thing.address, self.visit.scene.state(self.thing.address), nature=nature)
            )
        use = "Put it right" if taken and taken["is"].get("work") else "Use it"
        chosen = buttons(ui, area, "Change it", *([use] if self.visit.tile else []))
        if chosen == use:
            self.visit.window.close_panels()
            self._use(self.thing)
        elif (state or entered or chosen) and (state := state or self.field.value):
            if self.visit.send(SetState(self.thing.address, state)):
                self.visit.notices.post(
                    tr("The {thing} is now {state}.", thing=short_name(self.thing.address), state=state),
                    "good",
                    objects_in(parent(self.thing.address)),
                )
                self.visit.learn("edit")
            self.visit.window.close_panels()

    def _correction(self, ui: Ui, area: Rect, taken: str) -> str | None:
        cut_top(area, 8, 0)
        explain(
            ui,
            area,
            tr("As it stands, it is taken as: {text}. If that is wrong, choose:", text=taken.lower()),
        )
        natures = {
            entry["taken"]: name
            for name, entry in offered(self.visit.scene.content.language).items()
            if entry["taken"] != taken
        }
        return natures.get(ui.chips(cut_top(area, 62, 0), list(natures)) or "")
