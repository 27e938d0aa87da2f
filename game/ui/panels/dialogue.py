"""Talking to a resident."""

import pygame
from pygame import Rect

from game.ui import phrases
from game.ui.kit import theme
from game.ui.kit.field import Field
from game.ui.kit.layout import centred, cut_bottom, cut_left, cut_right, cut_top
from game.ui.kit.rows import Row, Rows
from game.ui.kit.ui import ROW, Ui
from game.ui.layers import Panel
from game.ui.panels.parts import portrait
from game.ui.panels.why import ask_why
from game.ui.suggestions import openers
from game.ui.visit import Visit
from game.world.commands import Approach, Farewell, Say
from game.world.events import VISITOR, Event


def talk(visit: Visit, name: str) -> None:
    if visit.send(Approach(name)):
        visit.window.open(Dialogue(visit, name))


class Dialogue(Panel):
    covers = False

    def __init__(self, visit: Visit, name: str) -> None:
        self.visit, self.name = visit, name
        self.aloud = False
        self.field = Field("line", hint=f"Say something to {phrases.first_name(name)}")
        self.focus = self.field.name
        self._history = Rows("history", lead=76, follow=True)
        self._rows: list[Row] = []
        self._read = 0  # how far into the diary's lines
        self._opened = len(visit.diary.lines)
        self._openers = openers(visit, name)
        visit.view.muted_talk = name

    def update(self, seconds: float) -> None:
        lines = self.visit.diary.lines
        for index, line in enumerate(lines[self._read :], self._read):
            ends = {line.who, line.details.get("listener")}
            if ends == {self.name, VISITOR} or (index >= self._opened and self.name in (line.who, *line.to)):
                self._rows.append(self._row(line))
        if self._read < len(lines):
            self._read, self._openers = len(lines), openers(self.visit, self.name)
        if self.visit.scene.person(VISITOR).talk is None:
            self.visit.notices.post(f"{self.name} has to go.")
            self.close()
        else:
            self.visit.runner.expect(self.name)

    def show(self, ui: Ui) -> None:
        rect = centred(ui.area, 940, min(ui.area.h // 2 - 34, 330) if ui.area.h > 640 else 290)
        rect.bottom = ui.area.bottom - 10
        self._make_room(ui.pixels(rect))
        area = ui.frame(rect, 20)
        card = cut_left(area, 140, 14)
        entry, suggested = cut_bottom(area, ROW), cut_bottom(area, 28)
        say, aloud = cut_right(entry, 72), cut_right(entry, 124)

        entered = self.field.show(ui, entry)
        if opener := ui.chips(suggested, self._openers):
            self.field.set(opener)
            self.focus = self.field.name
        label = "To the room" if self.aloud else "Just to them"
        self.aloud ^= ui.button(aloud, label, name="aloud", on=self.aloud, tip="Who hears you")
        if ui.button(say, "Say", main=True) or entered:
            self._say()
        self._history.show(ui, area, self._rows + self._answering(), "You haven't spoken yet.")
        self._card(ui, card)
        if ui.pressed(pygame.K_ESCAPE):
            self.close()

    def closed(self) -> None:
        self.visit.view.muted_talk = None
        self.visit.view.camera.follow(VISITOR)
        self.visit.send(Farewell())

    def _make_room(self, box: Rect) -> None:
        """Keeps both speakers, and others' bubbles, clear of the box."""
        view, here, there = self.visit.view, self.visit.tile, self.visit.scene.tile(self.name)
        view.keep_clear.append(box)
        if here and there:
            lift = box.h / view.camera.scale / 2 - 1
            view.camera.look_at(((here[0] + there[0]) / 2, (here[1] + there[1]) / 2 + lift))

    def _card(self, ui: Ui, card: Rect) -> None:
        if ui.button(cut_bottom(card, ROW), "Goodbye", tip="Esc"):
            self.close()
        portrait(ui, cut_top(card, 116, 6), self.visit, self.name)
        cut_top(card, ui.paragraph(card, self.name, theme.STRONG, "centre"), 0)
        if card.h >= theme.SMALL.line:
            ui.paragraph(card, phrases.doing(self.visit.scene.person(self.name)), theme.SMALL, "centre")

    def _say(self) -> None:
        self.focus = self.field.name
        if self.field.value and self.visit.send(Say(self.name, self.field.value, self.aloud)):
            self._history.to_end()
            self.field.set("")
            self.visit.learn("talk")

    def _answering(self) -> list[Row]:
        if not (reply := self.visit.runner.reply()):
            return []
        name, so_far = reply
        dots = "•" * (1 + pygame.time.get_ticks() // 350 % 3)
        return [Row(so_far.strip() or dots, lead=phrases.first_name(name), accent=theme.RED)]

    def _row(self, line: Event) -> Row:
        if line.who == VISITOR:
            return Row(line.text, lead="You", accent=theme.BLUE, style=theme.BODY.tinted(theme.BLUE))
        return Row(
            line.text,
            lead=phrases.first_name(line.who),
            tag="why?",
            accent=theme.RED,
            action=lambda: ask_why(self.visit, line),
        )
