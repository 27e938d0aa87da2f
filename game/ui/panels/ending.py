"""How a story with goals came out."""

from collections.abc import Sequence

from pygame import Rect

from game.base.words import capitalised
from game.lab.measures.goals import Progress
from game.language.window import tr
from game.ui.kit import theme
from game.ui.kit.layout import columns, cut_bottom, cut_left, cut_top
from game.ui.kit.rows import Rows
from game.ui.kit.ui import Ui
from game.ui.panels.parts import face
from game.ui.panels.solution import solution
from game.ui.play.visit import Visit
from game.ui.shell.layers import Panel, buttons
from game.world.clock import HOUR, MINUTE
from game.world.events import VISITOR, Arrived

# The room for a mystery's solution: across, for all that is round it, and for each of its rows.
_SOLUTION_WIDTH, _FRAME, _SOLUTION_ROW = 880, 280, 58


class Ending(Panel):
    size = (680, 410)
    focus = "Stay in town"

    def __init__(self, visit: Visit, goals: Sequence[Progress]) -> None:
        self.window, scene = visit.window, visit.scene
        self.won = all(goal.won for goal in goals)
        self.title = "Well done!" if self.won else "Not this time"
        self._goals = " ".join(goal.text for goal in goals)
        self._text = " ".join(goal.ending if goal.won and goal.ending else goal.note for goal in goals)
        self._solution, self._list = list(solution(visit)), Rows("solution")
        if self._solution:
            self.size = (_SOLUTION_WIDTH, _FRAME + _SOLUTION_ROW * len(self._solution))
        if scene.case and len(goals) == 1:  # it no longer needs to ask who did it
            self._goals = scene.case.text
        said = [line for line in visit.diary.lines if line.who == VISITOR]
        met = dict.fromkeys(line.listener for line in said)
        self._faces = [face(visit, name) for name in (VISITOR, *met)][:10]
        stay = scene.tick - next(each.tick for each in scene.events if isinstance(each, Arrived))
        span, unit = ("hours in town", HOUR) if stay >= 2 * HOUR else ("minutes in town", MINUTE)
        self._figures = {
            span: round(stay / unit),
            "resident spoken to" if len(met) == 1 else "residents spoken to": len(met),
            "thing you said" if len(said) == 1 else "things you said": len(said),
        }

    def head(self, ui: Ui, area: Rect) -> None:
        mark, colour = ("🏆", theme.GREEN) if self.won else ("🍂", theme.RED)
        ui.text(area, f"{mark}  {tr(self.title)}", theme.TITLE.tinted(colour))

    def body(self, ui: Ui, area: Rect) -> None:
        chosen = buttons(ui, area, "Stay in town", "Title screen")
        for cell, (label, figure) in zip(
            columns(cut_bottom(area, 80), 3), self._figures.items(), strict=True
        ):
            ui.box(cell, theme.CREAM, theme.RULE)
            ui.text(cut_bottom(cell, 34, -10), label, theme.SMALL, "centre")
            ui.text(cell, str(figure), theme.TITLE, "centre")
        cut_top(area, ui.paragraph(Rect(area.topleft, (area.w, 66)), self._goals, theme.STRONG))
        if self._solution:
            self._list.show(ui, area, self._solution)
        else:
            row = cut_bottom(area, 56)
            for picture in self._faces:
                ui.picture(cut_left(row, 56, 6), picture)
            ui.paragraph(area, capitalised(self._text), theme.Style(17))
        if chosen == "Title screen":
            self.window.go_home()
        elif chosen:
            self.close()
