"""Talking to a resident."""

from collections.abc import Callable
from functools import partial
from typing import Literal

import pygame
from pygame import Rect

from game.dialogue.understanding import verbs_open_to
from game.language.window import tr
from game.plots.mystery.verdicts import ACCUSE
from game.ui.kit import theme
from game.ui.kit.field import Field
from game.ui.kit.layout import centred, cut_bottom, cut_left, cut_right, cut_top
from game.ui.kit.rows import Rows
from game.ui.kit.ui import ROW, Ui
from game.ui.news import phrases
from game.ui.panels.blanks import fill_in
from game.ui.panels.parts import portrait
from game.ui.panels.transcript import Transcript
from game.ui.play.suggestions import Opener, openers
from game.ui.play.visit import Visit
from game.ui.shell.layers import Message, Panel
from game.world.commands import Approach, Correct, Say
from game.world.events import VISITOR

ACTIONS, CORRECT = "Actions…", "Not what I meant"
_CHIP = 28
_ACROSS = 8  # verbs in a row


def talk(visit: Visit, name: str, words: str = "", verb: str = "") -> None:
    if visit.send(Approach(name)):
        visit.window.open(Dialogue(visit, name))
        if words:
            visit.send(Say(name, words, verb=verb))


class Dialogue(Panel):
    covers = False

    def __init__(self, visit: Visit, name: str) -> None:
        self.visit, self.name = visit, name
        self.aloud = False
        hint = tr("Say something to {name}", name=phrases.first_name(name))
        if visit.runner.queue.backend is None and not visit.runner.sim.commons.instincts.can_read(hint):
            hint = tr("With no model, Actions are surer than typing")
        self.field = Field("line", hint=hint)
        self.focus = self.field.name
        self.pinned = ""  # the verb that the line will be sent with
        self.transcript = Transcript(visit, name)
        self._verbs = verbs_open_to(visit.runner.sim.commons)
        self._choosing: Literal["", "action", "correction"] = ""  # what the verbs are on show for
        self._offered = ""  # the words that a button last put into the field
        self._history = Rows("history", lead=76, follow=True)
        self._openers = openers(visit, name)
        visit.view.muted_talk, visit.is_leaving = name, False

    def update(self, seconds: float) -> None:
        if self.transcript.refresh():
            self._openers = openers(self.visit, self.name)
            if self.focus != self._history.name:
                self._history.selected = max(len(self.transcript.rows()) - 1, 0)
        if self.visit.scene.person(VISITOR).talk is None:
            if not self.visit.scene.person(self.name).alarm:  # which has its own notice
                self.visit.notices.post(tr("{name} has to go.", name=self.name))
            self.close()
        else:
            self.visit.runner.expect(self.name, self.field.text)

    def show(self, ui: Ui) -> None:
        rect = centred(ui.area, 940, min(ui.area.h // 2 - 14, 350) if ui.area.h > 640 else 304)
        rect.bottom = ui.area.bottom - 10
        self._make_room(ui.pixels(rect))
        area = ui.frame(rect, 20)
        card = cut_left(area, 140, 14)
        if self._choosing:
            self._verb_buttons(ui, area)
        else:
            self._entry(ui, area)
        self._history.show(ui, area, self.transcript.rows(), "You haven't spoken yet.")
        self._card(ui, card)
        if ui.pressed(pygame.K_ESCAPE):
            (self._back_to_field if self._choosing else self.close)()

    def closed(self) -> None:
        self.visit.view.muted_talk = None
        self.visit.view.camera.follow(VISITOR)
        self.visit.is_leaving = True
        self.visit.take_leave()

    def _make_room(self, box: Rect) -> None:
        """Keeps both speakers, and others' bubbles, clear of the box."""
        view, here, there = self.visit.view, self.visit.tile, self.visit.scene.tile(self.name)
        view.keep_clear.append(box)
        if here and there:
            if self.visit.scene.person(self.name).place != self.visit.scene.person(VISITOR).place:
                there = here  # on a doorstep, they are under their roof
            lift = box.h / view.camera.scale / 2 - 1
            view.camera.look_at(((here[0] + there[0]) / 2, (here[1] + there[1]) / 2 + lift))

    def _card(self, ui: Ui, card: Rect) -> None:
        person = self.visit.scene.person(self.name)
        thinking = self.visit.runner.reply() is not None
        ready = bool(person.errand) and not thinking
        label = "Leave anyway" if thinking else "Set off" if ready else "Goodbye"
        if ui.button(cut_bottom(card, ROW), label, name="Goodbye", on=ready, tip="Esc"):
            self.close()
        portrait(ui, cut_top(card, 116, 6), self.visit, self.name)
        cut_top(card, ui.paragraph(card, self.name, theme.STRONG, "centre"), 0)
        if ready:
            ui.paragraph(card, "Ready when you are: press Esc", theme.SMALL.tinted(theme.GREEN), "centre")
        elif card.h >= theme.SMALL.line:
            doing = "Thinking…" if thinking else phrases.doing(self.visit.scene, person)
            ui.paragraph(card, doing, theme.SMALL, "centre")

    def _entry(self, ui: Ui, area: Rect) -> None:
        entry, chips = cut_bottom(area, ROW), cut_bottom(area, _CHIP)
        say, aloud = cut_right(entry, 72), cut_right(entry, 124)
        pinned = f"{self._label(self.pinned)}  ×" if self.pinned else ""
        pin = cut_left(entry, ui.width(pinned, theme.STRONG) + 24, 4) if pinned else None
        if not self.field.text and self.focus == self.field.name and ui.pressed(pygame.K_BACKSPACE):
            self.pinned = ""

        entered = self.field.show(ui, entry)
        self._chips(ui, chips)
        if pin and ui.button(pin, pinned, name="pinned", on=True, tip="How your line will be taken"):
            self.pinned, self.focus = "", self.field.name
        label = "To the room" if self.aloud else "One to one"
        self.aloud ^= ui.button(aloud, label, name="aloud", on=self.aloud, tip="Who hears you")
        if ui.button(say, "Say", main=True) or entered:
            self._say()

    def _chips(self, ui: Ui, row: Rect) -> None:
        if ui.button(cut_left(row, 88, 6), ACTIONS, main=True, tip="Ask them along, invite them, and more"):
            self._choosing, self.focus = "action", next(iter(self._verbs))
        if line := self.transcript.correctable():
            rect = cut_right(row, ui.width(CORRECT, theme.LABEL) + 20, 16)
            if ui.button(rect, CORRECT, tip="Have your last line taken another way"):
                self._choosing, self.focus = "correction", line.verb
        due = [label for label, opener in self._openers.items() if opener.due]
        if opener := self._openers.get(ui.chips(row, list(self._openers), due) or ""):
            self._offer_opener(opener)

    def _offer_opener(self, opener: Opener) -> None:
        """It is said at once, and whatever the player has typed stays in the field."""

        def say(words: str) -> None:
            self.focus = self.field.name
            self._when_sure(opener.verb, partial(self._send, words, opener.verb))

        if opener.label and not opener.is_whole:
            fill_in(self.visit, self.name, opener.words, say)
        else:
            say(opener.words)

    def _verb_buttons(self, ui: Ui, area: Rect) -> None:
        """They take the place of the field, so that the box is no fuller for them."""
        line = self.transcript.correctable() if self._choosing == "correction" else None
        current = line.verb if line else self.pinned
        names = list(self._verbs)
        rows = [names[at : at + _ACROSS] for at in range(0, len(names), _ACROSS)]
        grid, head = cut_bottom(area, len(rows) * (_CHIP + 6) - 6, 6), cut_bottom(area, 24, 6)
        if self.focus in names:
            step = _ACROSS * (ui.pressed(pygame.K_DOWN) - ui.pressed(pygame.K_UP))
            self.focus = names[(names.index(self.focus) + step) % len(names)]
        labels = {verb: self._label(verb) if line else self._verbs[verb]["button"] for verb in names}
        widths = [
            max(ui.width(labels[verb], theme.LABEL) for verb in names[at::_ACROSS]) for at in range(_ACROSS)
        ]
        padding = (grid.w + 4 - sum(widths)) // _ACROSS - 4
        for row in rows:
            strip = cut_top(grid, _CHIP, 6)
            for verb, width in zip(row, widths, strict=False):
                if ui.button(
                    cut_left(strip, width + padding, 4), labels[verb], name=verb, on=verb == current
                ):
                    self._back_to_field()
                    if not line:
                        self._choose(verb)
                    elif verb != current:
                        self._when_sure(verb, partial(self._correct, verb))
        if ui.button(cut_right(head, 64), "Back", tip="Esc"):
            self._back_to_field()
        ui.text(
            head,
            tr("What did you mean by “{text}”?", text=line.text) if line else "What will you do?",
            theme.STRONG,
        )

    def _label(self, verb: str) -> str:
        return str(self._verbs[verb]["button"]).rstrip("…")

    def _back_to_field(self) -> None:
        self._choosing, self.focus = "", self.field.name

    def _choose(self, verb: str) -> None:
        """Words that the player has typed are kept, and only given the verb."""
        if self.field.value and self.field.text != self._offered:
            self.pinned = verb
        else:
            fill_in(self.visit, self.name, self._verbs[verb].get("words", ""), partial(self._offer, verb))

    def _offer(self, verb: str, words: str) -> None:
        self.pinned, self._offered, self.focus = verb, words, self.field.name
        self.field.set(words, selected=not words.endswith(" "))

    def _say(self) -> None:
        self.focus, text = self.field.name, self.field.value
        if self._offered.endswith(" ") and text == self._offered.strip():
            self.visit.notices.post("Type the rest of the line first.")
        elif text:
            self._when_sure(self.pinned, self._send_typed)

    def _correct(self, verb: str) -> None:
        if self.visit.send(Correct(self.name, verb)):
            self._history.to_end()

    def _when_sure(self, verb: str, say: Callable[[], object]) -> None:
        """An accusation cannot be taken back."""
        if verb == ACCUSE.name:
            warning = tr(
                "Unless {name} did it and has been caught out, this fails, and the town trusts you less.",
                name=self.name,
            )
            self.visit.window.open(Message("Are you sure?", warning, "Accuse", agreed=say))
        else:
            say()

    def _send_typed(self) -> None:
        if self._send(self.field.value, self.pinned):
            self._offer("", "")

    def _send(self, text: str, verb: str) -> bool:
        if sent := bool(text) and self.visit.send(Say(self.name, text, self.aloud, verb)):
            self._history.to_end()
            self.visit.learn("talk")
        return sent
