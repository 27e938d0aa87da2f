"""The forge at work on a thread, while the window goes on drawing."""

from concurrent.futures import Future
from pathlib import Path

from game.base import folders
from game.base.errors import SmallvilleError
from game.content.shelf import forged_stories
from game.forge.adviser import Adviser, Note
from game.forge.critic import Critic
from game.forge.loop import Forge, checked
from game.language.window import tr
from game.llm.backend import Backend
from game.ui.shell.chore import chore


class _Abandoned(Exception):
    """Ends work that nobody is waiting for."""


class Forging:
    """Its thread only adds to the log and sets attributes, and the frame reads them."""

    def __init__(self, sentence: str, town: Path, backend: Backend | None) -> None:
        self.town = town
        self.log: list[tuple[str, str]] = []  # who spoke (a role, "you", "fault" or "ready") and what
        self.file: Path | None = None  # once there is something to play
        self._wishes: list[str] = []
        self._abandoned = False
        self._work: Future[None] | None = chore(lambda: self._start(sentence, backend))

    @property
    def busy(self) -> bool:
        return bool(self._work or self._wishes)

    def wish(self, text: str) -> None:
        self._wishes.append(text)
        self.log.append(("you", text))

    def abandon(self) -> None:
        self._abandoned = True

    def update(self) -> None:
        if self._work and self._work.done():
            ended, self._work = self._work, None
            try:
                ended.result()
            except SmallvilleError as error:
                self._wishes.clear()
                self.log.append(("fault", str(error)))
        if self._wishes and not self._work:
            self._work = chore(self._revise)

    def _start(self, sentence: str, backend: Backend | None) -> None:
        self._forge = Forge(checked(sentence), Critic(self.town), Adviser(backend, self._note))
        self._revise()

    def _revise(self) -> None:
        """What the player has asked for, or has edited in the file, comes before the critic's next round."""
        forge = self._forge
        if self.file:
            forge.adopt(self.file)
        while self._wishes or forge.refine():
            if self._wishes:
                forge.criticise(self._wishes.pop(0))
        story = forge.verdict.content.scenario
        file = self.file or folders.fresh_file(forged_stories(self.town), story.name, ".toml")
        forge.write(file)
        self.file = file
        self.log.append(
            (
                "ready",
                tr(
                    "“{name}” is ready to play. {what}",
                    name=story.name,
                    what=story.venture.aim if story.venture else "",
                ),
            )
        )

    def _note(self, note: Note) -> None:
        if self._abandoned:
            raise _Abandoned
        self.log.append((note.role, note.text))
