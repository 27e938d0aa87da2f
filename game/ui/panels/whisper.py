"""Speaking as a resident's inner voice."""

from pygame import Rect

from game.language.window import tr
from game.ui.kit.field import Field
from game.ui.kit.layout import cut_left, cut_top
from game.ui.kit.ui import ROW, Ui
from game.ui.news import phrases
from game.ui.news.whispers import topic
from game.ui.panels.parts import explain, portrait
from game.ui.play.suggestions import thoughts
from game.ui.play.visit import Visit
from game.ui.shell.layers import Panel, buttons
from game.world.commands import Whisper


class InnerVoice(Panel):
    size = (740, 300)

    def __init__(self, visit: Visit, name: str) -> None:
        self.visit, self.name = visit, name
        self.title = tr("{name}'s inner voice", name=phrases.first_name(name))
        self.field = Field("thought", hint="I am going to…")
        self.focus = self.field.name
        self._thoughts = thoughts(visit, name)

    def body(self, ui: Ui, area: Rect) -> None:
        portrait(ui, cut_top(cut_left(area, 116, 16), 116), self.visit, self.name)
        explain(
            ui,
            area,
            tr(
                "{name} will take this for their own thought, and may act on it or pass it on.",
                name=self.name,
            ),
        )
        entered = self.field.show(ui, cut_top(area, ROW, 10))
        if thought := ui.chips(cut_top(area, 62, 0), self._thoughts):
            self.field.set(thought)
            self.focus = self.field.name
        if (buttons(ui, area, "Whisper") or entered) and self.field.value:
            if self.visit.send(Whisper(self.name, self.field.value)):
                self.visit.notices.post(
                    tr("A thought comes to {name}.", name=self.name), "good", topic(self.name)
                )
            self.visit.window.close_panels()
