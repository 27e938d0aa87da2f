"""What has been said with one resident, as the rows of the dialogue box."""

from functools import partial

import pygame

from game.ui.kit import theme
from game.ui.kit.rows import Row
from game.ui.news import phrases
from game.ui.news.taken import taken
from game.ui.panels.why import ask_why
from game.ui.play.visit import Visit
from game.world.events import VISITOR, Said


class Transcript:
    def __init__(self, visit: Visit, name: str) -> None:
        self.visit, self.name = visit, name
        self._opened = visit.scene.events[-1].id
        self._rows: list[Row] = []
        self._heard = -1

    def refresh(self) -> bool:
        """True if a line has been heard since the last time."""
        diary = self.visit.diary
        if self._heard == diary.heard:
            return False
        self._heard, self._rows = diary.heard, []
        corrected = 0  # an answer from before this event was to a line as it was first taken
        for line in filter(self._belongs, diary.lines):
            if line.who == VISITOR:
                corrected = line.id
                self._rows.append(_own(line.text, taken(self.visit.scene, line)))
            else:
                self._rows.append(self._theirs(line, void=line.id < corrected))
        return True

    def rows(self) -> list[Row]:
        """The reply that is coming stands under the line that it answers, above any typed since."""
        runner = self.visit.runner
        coming = [_own(text) for text in runner.unheard()]
        if reply := runner.reply():
            name, so_far = reply
            dots = "•" * (1 + pygame.time.get_ticks() // 350 % 3)
            row = Row(so_far.strip() or dots, lead=phrases.first_name(name), accent=theme.RED)
            understood = any(line.who == VISITOR for line in self._talk()[-1:])
            coming.insert(0 if understood else 1, row)
        return self._rows + coming

    def correctable(self) -> Said | None:
        """The visitor's last line of this talk, once it has been understood."""
        own = (line for line in reversed(self._talk()) if line.who == VISITOR)
        return None if self.visit.runner.unheard() else next(own, None)

    def _talk(self) -> list[Said]:
        scene = self.visit.scene
        talk = scene.talks.get(scene.person(VISITOR).talk or -1)
        return talk.lines if talk else []

    def _belongs(self, line: Said) -> bool:
        between = {line.who, line.listener} == {self.name, VISITOR}
        return between or (line.id > self._opened and self.name in (line.who, *line.to))

    def _theirs(self, line: Said, void: bool) -> Row:
        return Row(
            line.text,
            lead=phrases.first_name(line.who),
            tag="misheard" if void else "why?" if self.visit.all_seeing else "",
            style=theme.BODY.tinted(theme.mix(theme.FADED, theme.CREAM, 0.25)) if void else theme.BODY,
            accent=theme.FADED if void else theme.RED,
            action=partial(ask_why, self.visit, line) if self.visit.all_seeing else None,
        )


def _own(text: str, note: str = "") -> Row:
    return Row(text, note, lead="You", accent=theme.BLUE, style=theme.BODY.tinted(theme.BLUE))
