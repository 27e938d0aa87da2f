"""Changing a place's rules."""

from pygame import Rect

from game.base.text import MAX_STATE
from game.base.words import capitalised, comma_separated
from game.content.reading.hours import parse_hours
from game.language.window import tr
from game.ui.kit import theme
from game.ui.kit.field import Field
from game.ui.kit.layout import cut_right
from game.ui.kit.ui import Ui
from game.ui.news import phrases
from game.ui.panels.parts import explain, labelled
from game.ui.play.visit import Visit
from game.ui.shell.layers import Panel, buttons
from game.world.commands import SetRules
from game.world.town import Address, Rules

_CLOSED = "closed"


class PlaceEditor(Panel):
    size = (660, 410)

    def __init__(self, visit: Visit, place: Address) -> None:
        self.visit, self.place = visit, place
        self.title = phrases.where(place)
        rules = visit.scene.rules(place)
        self.hours = Field("hours", rules.open.text if rules.open else "", "always, or 8am-8pm", 200)
        self.capacity = Field(
            "capacity", "" if rules.capacity is None else str(rules.capacity), "any number", 6
        )
        self.forbids = Field("forbids", ", ".join(rules.forbids), "eating, sleeping", MAX_STATE)
        self.private = rules.private
        self.fault = ""
        self.focus = self.hours.name

    def body(self, ui: Ui, area: Rect) -> None:
        inside = len(self.visit.scene.occupants[self.place])
        explain(
            ui,
            area,
            tr(
                "{inside} inside now. Whoever a new rule bars has ten minutes to leave.",
                inside=inside or "Nobody",
            ),
        )
        row = labelled(ui, area, "Open", 120)
        shut = cut_right(row, 120)
        entered = self.hours.show(ui, row)
        if ui.button(shut, "Shut it", on=self.hours.value == _CLOSED):
            self.hours.set("" if self.hours.value == _CLOSED else _CLOSED)
        entered |= self.capacity.show(ui, labelled(ui, area, "Room for", 120))
        access = ((False, "Anyone"), (True, "Only those who belong, and their guests"))
        self.private = ui.choice(labelled(ui, area, "Open to", 120), "private", access, self.private)
        entered |= self.forbids.show(ui, labelled(ui, area, "Forbids", 120))
        if buttons(ui, area, "Change the rules") or entered:
            self._apply()
        ui.paragraph(area, self.fault, theme.SMALL.tinted(theme.RED))

    def _apply(self) -> None:
        capacity = self.capacity.value
        try:
            hours = parse_hours(self.hours.value) if self.hours.value else None
            if capacity and not (capacity.isdecimal() and int(capacity) > 0):
                raise ValueError("Give the room as a whole number from 1 up, or leave it empty.")
        except ValueError as error:
            self.fault = capitalised(str(error))
            return
        forbids = tuple(comma_separated(self.forbids.value.lower()))
        rules = Rules(hours, int(capacity) if capacity else None, self.private, forbids)
        if self.visit.send(SetRules(self.place, rules)):
            self.visit.notices.post(tr("New rules for {title}.", title=self.title), "good")
        self.visit.window.close_panels()
