"""Live editing: bringing a town's edited files into the running game."""

from functools import partial

from game.base.errors import BadInput
from game.content.content import Content
from game.content.loading.watch import Watcher, has_files, revised
from game.language.window import tr
from game.sim.records import Revise
from game.ui.play.visit import Visit
from game.ui.shell.chore import chore
from game.ui.shell.layers import Message

_OFFER = (
    "This town's map or residents have been edited since the game was saved. Bring the changes in? "
    "Everyone keeps their memories, and a replay still shows the town as it was."
)


class Revisions:
    def __init__(self, visit: Visit, loaded: bool) -> None:
        self.visit, content = visit, visit.scene.content
        self._watcher = Watcher(content)
        self._changes = chore(partial(revised, content)) if loaded and has_files(content) else None

    def update(self) -> None:
        window = self.visit.window
        if self.visit.scene.content.newcomers:
            self._watcher.follow(self.visit.scene.content)
        if window.panels:
            return  # A panel may be showing something that the edit takes away.
        if self._changes and self._changes.done():
            found, self._changes = self._changes, None
            if isinstance(fault := found.exception(), BadInput):
                self._refuse(fault)
            elif content := found.result():
                window.open(
                    Message(
                        "The town has changed", _OFFER, "Bring them in", agreed=partial(self._apply, content)
                    )
                )
        elif isinstance(edit := self._watcher.poll(), BadInput):
            self._refuse(edit)
        elif edit:
            self._apply(edit)

    def _refuse(self, fault: BadInput) -> None:
        self.visit.window.open(
            Message("That edit can't be used", tr("The town goes on as it was.\n{fault}", fault=fault))
        )

    def _apply(self, content: Content) -> None:
        if self.visit.send(Revise(content)):
            self.visit.notices.post("Your edits to the town are in.", "good")
