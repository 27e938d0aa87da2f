"""Making a resident, and trying them out before they move in."""

from collections.abc import Iterable
from concurrent.futures import Future
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pygame import Rect

from game.base.errors import BadInput, SmallvilleError
from game.base.text import MAX_STATE
from game.base.words import comma_separated
from game.imports.newcomer import homes, move_in
from game.imports.profile import description
from game.imports.relations import relations
from game.imports.retelling import remembered
from game.imports.subject import Subject
from game.lab.chat import Chat
from game.language.window import tr
from game.llm.embedding import best_embedder
from game.llm.queue import QuestionQueue
from game.mind.persona import Persona
from game.ui.kit import theme
from game.ui.kit.field import Field
from game.ui.kit.layout import cut_left, cut_right, cut_top
from game.ui.kit.ui import ROW, Ui
from game.ui.news import phrases
from game.ui.panels.parts import labelled
from game.ui.play import suggestions
from game.ui.play.visit import Visit
from game.ui.shell.chore import chore
from game.ui.shell.layers import Panel
from game.ui.view.looks import look_of
from game.ui.view.wardrobe import likeness_of

_LABEL, _SHORT_LABEL = 180, 56
_PRONOUNS = [("they", "They"), ("she", "She"), ("he", "He")]


class ResidentForm(Panel):
    title = "Make a resident"
    size = (940, 600)

    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.fields = {
            "Name": Field("name", limit=MAX_STATE),
            "Who they are": Field("about", hint="A baker who hums."),
            "Traits": Field("traits", hint="kind, nosy", limit=MAX_STATE),
            "What they remember": Field("memories", hint="A few sentences, each starting with I."),
            "Whom they know": Field("knows", hint=_example(visit.scene.content.cast)),
            "What they want": Field("want", hint="I want to open a shop of my own."),
            "Their secret": Field("secret", hint="I never learnt to read."),
        }
        self._homes = [(home, phrases.where(home)) for home in homes(visit.scene.content)] or [("", "-")]
        self._works = [("", "No work"), *((place, place) for place in suggestions.meeting_places(visit))]
        self.home, self.work, self.pronoun = self._homes[0][0], "", Persona.pronoun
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
        form = cut_top(area, len(self.fields) * (ROW + 10) - 10, 10)
        side = cut_left(form, 140, 20)
        ui.box(frame := cut_top(side, 140), theme.SAND, theme.WOOD)
        ui.picture(frame.inflate(-8, -8), self._face)
        for label, field in self.fields.items():
            field.show(ui, labelled(ui, form, label, _LABEL))
        row = labelled(ui, area, "Home", _SHORT_LABEL)
        self.home = ui.choice(cut_left(row, row.w // 2, 20), "home", self._homes, self.home)
        self.work = ui.choice(labelled(ui, row, "Work", _SHORT_LABEL), "work", self._works, self.work)
        if ui.button(cut_top(side, ROW, 14), "Another look"):
            self._change_look()
        ui.text(cut_top(side, 22, 4), "Pronoun", theme.STRONG)
        self.pronoun = ui.choice(cut_top(side, ROW), "pronoun", _PRONOUNS, self.pronoun)
        ui.fill(cut_top(area, 2, 10), theme.RULE)
        foot = cut_top(area, ROW)
        move_in_button = cut_right(foot, 120, 20)
        try:
            if self.line.show(ui, foot) and self.line.value and not self._reply:
                self._try_out(self._file(), self.line.value)
            if ui.button(move_in_button, "Move in", main=True):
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
        name, about, traits, memories, knows, want, secret = (field.value for field in self.fields.values())
        if not (name and about):
            raise BadInput("Give them a name, and say who they are.")
        subject = Subject(name).as_in(f"{about} {memories}")
        cast, language = self.visit.scene.content.cast, self.visit.scene.content.language
        described, used_up = description([about], subject)
        fields = {
            "name": name,
            "about": described if used_up else about,
            "traits": comma_separated(traits),
            "home": self.home,
            "work": self.work,
            "pronoun": self.pronoun,
            "memories": remembered(memories, subject, language),
            "wants": remembered(want, subject, language),
            "secrets": remembered(secret, subject, language),
            "knows": relations(knows, cast, language, prose=f"{about}; {memories}"),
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


def _example(cast: Iterable[str]) -> str:
    first, *others = cast
    return tr("{friend} is my friend. I distrust {other}.", friend=first, other=(others or [first])[-1])
