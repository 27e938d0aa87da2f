"""Live editing: notices that a town's files were saved, and reads them again off the frame's path."""

import os
import threading
import time
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from game.base import folders
from game.base.errors import BadInput
from game.content.content import Content
from game.content.loading.load import load
from game.content.map.art import Likeness
from game.content.reading import limits
from game.content.shelf import NO_SCENARIO

_WATCHED = (
    ".tmx",
    ".tmj",
    ".tsx",
    ".tsj",
    ".tx",
    ".tj",
    ".json",
    ".toml",
    ".png",
    ".bmp",
    ".gif",
    ".jpg",
    ".jpeg",
    ".webp",
)

_Stamps = dict[Path, tuple[int, int]]  # when each file was written, and its size


def has_files(content: Content) -> bool:
    """A save holds its whole town, so one whose files have gone, or are on another computer, is no fault."""
    return bool(content.source) and os.path.exists(content.source)  # noqa: PTH110 (never raises)


def revised(content: Content) -> Content | None:
    """The town as its files now have it; None if that is the same. The story stays as it began.

    Raises BadInput if the files are faulty, or the change cannot be made to a running town.
    """
    fresh = replace(load(content.source, content.scenario_source or NO_SCENARIO), scenario=content.scenario)
    for name in (name for name in content.newcomers if name not in fresh.cast):
        if content.cast[name].home in fresh.town.places:
            fresh = fresh.with_newcomer(
                content.cast[name], content.art.likenesses[name] if content.art else Likeness()
            )
    if gone := [name for name in content.cast if name not in fresh.cast]:
        raise BadInput(
            f"Renaming or removing a resident needs a new game: {', '.join(gone)}."
            " Put them back to go on with this one."
        )
    if fresh.language.code != content.language.code:
        raise BadInput(f'A change of language needs a new game. Put back "{content.language.code}" to go on.')
    return None if _seen(fresh) == _seen(content) else fresh


class Watcher:
    def __init__(self, content: Content, interval: float = 0.4) -> None:
        self._content = content
        self._interval = interval
        self._read = self._last_seen = _stamps(content)
        self._next_look = 0.0
        self._looking: threading.Thread | None = None
        self._news: Content | BadInput | None = None

    def follow(self, content: Content) -> None:
        """The town has been changed in another way."""
        self._content = content

    def poll(self) -> Content | BadInput | None:
        """Each edit comes once: as the new content, or as what is wrong with it."""
        if not self._content.source or (self._looking and self._looking.is_alive()):
            return None
        news, self._news = self._news, None
        if time.monotonic() >= self._next_look:
            self._next_look = time.monotonic() + self._interval
            self._looking = threading.Thread(target=self._look, name="town watcher", daemon=True)
            self._looking.start()
        return news

    def _look(self) -> None:
        before, self._last_seen = self._last_seen, _stamps(self._content)
        # Editors save in steps, so wait until two looks agree.
        if self._last_seen != before or self._last_seen == self._read:
            return
        self._read = self._last_seen
        try:
            self._news = fresh = revised(self._content)
            self._content = fresh or self._content
        except BadInput as error:
            self._news = error


def _seen(content: Content) -> object:
    return content.town, content.cast, content.art, content.language, content.knowledge


def _stamps(content: Content) -> _Stamps:
    if not content.source:
        return {}
    files = (
        Path(directory, name)
        for top in (content.source, folders.ASSETS / "tilesets")
        for directory, _, names in os.walk(top)
        for name in names
    )
    watched = [path for path in islice(files, limits.FILES) if path.suffix.lower() in _WATCHED]
    singles = [
        Path(name)
        for name in (content.source, content.scenario_source)
        if name.lower().endswith((".zip", ".toml"))
    ]
    stamps = {}
    for path in watched + singles:
        with suppress(OSError):
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size
    return stamps
