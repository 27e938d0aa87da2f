"""Making a resident, and trying them out before they move in."""

import re
from concurrent.futures import Future
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pygame import Rect

from game.base.errors import BadInput, SmallvilleError
from game.base.text import MAX_STATE
from game.imports.newcomer import homes, move_in
from game.imports.profile import description
from game.imports.retelling import remembered
from game.imports.subject import Subject
from game.lab.chat import Chat
from game.llm.embedding import best_embedder
from game.llm.queue import QuestionQueue
from game.ui.kit import theme
from game.ui.kit.field import Field
from game.ui.kit.layout import cut_left, cut_top
from game.ui.kit.ui import ROW, Ui
from game.ui.news import phrases
from game.ui.panels.parts import labelled
from game.ui.play import suggestions
from game.ui.play.visit import Visit
from game.ui.shell.chore import chore
from game.ui.shell.layers import Panel, buttons
from game.ui.view.looks import look_of
from game.ui.view.wardrobe import likeness_of

_LABEL = 180


class ResidentForm(Panel):
    title = "Make a resident"
    size = (900, 560)

    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.fields = {
            "Name": Field("name", limit=MAX_STATE),
            "Who they are": Field("about", hint="A baker who hums."),
            "Traits": Field("traits", hint="kind, nosy", limit=MAX_STATE),
            "What they remember": Field("memories", hint="A few sentences, each starting with I."),
        }
        self._homes = [(home, phrases.where(home)) for home in homes(visit.scene.content)] or [("", "-")]
        self._works = [("", "No work"), *((place, place) for place in suggestions.meeting_places(visit))]
        self.home, self.work = self._homes[0][0], ""
        self.line = Field("line", hint="Say something to try them out")
        self.said = ""
        self.focus = "name"
        self._reply: Future[str] | None = None
        self._looks = 0
        self._change_look()

    def update(self, seconds: float) -> None:
        if self._reply and self._reply.done():
            fault = self._reply.exception()
            self.said = str(fault) if isinstance(fault, SmallvilleError) else self._reply.result()
            self._reply = None

    def body(self, ui: Ui, area: Rect) -> None:
        side = cut_left(area, 140, 20)
        ui.box(frame := cut_top(side, 140), theme.SAND, theme.WOOD)
        ui.picture(frame.inflate(-8, -8), self._face)
        for label, field in self.fields.items():
            field.show(ui, labelled(ui, area, label, _LABEL))
        self.home = ui.choice(labelled(ui, area, "Home", _LABEL), "home", self._homes, self.home)
        self.work = ui.choice(labelled(ui, area, "Work", _LABEL), "work", self._works, self.work)
        if ui.button(cut_top(side, ROW), "Another look"):
            self._change_look()
        ui.fill(cut_top(area, 2, 12), theme.RULE)
        try:
            if self.line.show(ui, cut_top(area, ROW)) and self.line.value and not self._reply:
                self._try_out(self._file(), self.line.value)
            if buttons(ui, area, "Move in"):
                self.visit.welcome(self._file(), {})
                self.visit.window.close_panels()
        except BadInput as error:
            self.said = str(error)
        ui.paragraph(area, self.said)

    def _change_look(self) -> None:
        self._looks += 1
        self.look = look_of(f"{len(self.visit.scene.content.cast)} {self._looks}", {})
        self._face = likeness_of(self.look)

    def _file(self) -> dict[str, Any]:
        name, about, traits, memories = (field.value for field in self.fields.values())
        if not (name and about):
            raise BadInput("Give them a name, and say who they are.")
        subject = Subject(name).as_in(f"{about} {memories}")
        described, used_up = description([about], subject)
        fields = {
            "name": name,
            "about": described if used_up else about,
            "traits": [each.strip() for each in re.split("[,，、]", traits) if each.strip()],
            "home": self.home,
            "work": self.work,
            "memories": remembered(memories, subject, self.visit.scene.content.language),
            "look": self.look,
        }
        return {key: value for key, value in fields.items() if value}

    def _try_out(self, fields: dict[str, Any], text: str) -> None:
        """In a town of their own, so that the real one hears nothing of it."""
        sim, backend = self.visit.runner.sim, self.visit.window.link.backend

        def reply() -> str:
            with TemporaryDirectory() as folder, closing(QuestionQueue(backend)) as queue:
                content, _ = move_in(sim.content, Path(folder), fields, {})
                chat = Chat(content, content.newcomers[-1], queue, best_embedder(content.language.code))
                return f"“{chat.say(text) or '…'}”"

        self._reply, self.said = chore(reply), "Thinking…"
        self.line.set("")
