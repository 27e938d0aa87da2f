"""Rewriting an object's state."""

from collections.abc import Callable

from pygame import Rect

from game.text import MAX_STATE
from game.ui import phrases
from game.ui.kit.field import Field
from game.ui.kit.layout import cut_top
from game.ui.kit.ui import ROW, Ui
from game.ui.layers import Panel, buttons
from game.ui.panels.parts import explain
from game.ui.suggestions import states
from game.ui.visit import Visit
from game.world.commands import SetState
from game.world.town import Thing, parent, short_name


class ThingEditor(Panel):
    size = (560, 310)

    def __init__(self, visit: Visit, thing: Thing, use: Callable[[Thing], object]) -> None:
        self.visit, self.thing, self._use = visit, thing, use
        self.title = f"The {short_name(thing.address)} is…"
        self.field = Field("state", visit.scene.state(thing.address), "anything you like", MAX_STATE)
        self.focus = self.field.name

    def body(self, ui: Ui, area: Rect) -> None:
        place = phrases.where(parent(self.thing.address))
        explain(ui, area, f"{place}. Whoever sees the change will make of it what they will.")
        entered = self.field.show(ui, cut_top(area, ROW, 10))
        state = ui.chips(cut_top(area, 62, 0), states(self.thing))
        chosen = buttons(ui, area, "Change it", *(["Use it"] if self.visit.tile else []))
        if chosen == "Use it":
            self.visit.window.close_panels()
            self._use(self.thing)
        elif (state or entered or chosen) and (state := state or self.field.value):
            if self.visit.send(SetState(self.thing.address, state)):
                self.visit.notices.post(f"The {short_name(self.thing.address)} is now {state}.", "good")
                self.visit.learn("edit")
            self.visit.window.close_panels()
