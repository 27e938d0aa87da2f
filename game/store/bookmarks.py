"""Where a save's town came from, told without a path, since saves are shared.

A shipped file goes by its name. Any other goes by a key that only this computer's home folder can turn back
into a path, so a save neither tells of its maker's folders nor sends the game looking through anyone else's.
"""

import hashlib
import os
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PureWindowsPath

from game.base import folders
from game.content.content import Content

_SHIPPED = "shipped:"
_OWN = "bookmark:"


def without_paths(content: Content) -> Content:
    return replace(content, source=_mark(content.source), scenario_source=_mark(content.scenario_source))


def with_paths(content: Content) -> Content:
    """With no `source` if the files are not on this computer, which is no fault: the save has the town."""
    town, scenario = _follow(content.source), content.scenario_source
    if scenario.startswith((_SHIPPED, _OWN)) or re.search(r"[/\\]", scenario):
        scenario = _follow(scenario)
        town = town if scenario else ""
    return replace(content, source=town, scenario_source=scenario)


def model_name(name: str) -> str:
    """llama.cpp and vLLM call a model by the path that it was loaded from."""
    path = PureWindowsPath(name)  # which reads both kinds of slash
    return path.name if path.anchor else name


def _mark(source: str) -> str:
    path = Path(source)
    if not path.is_absolute():  # nothing, or a scenario's name in its town
        return source
    if path.is_relative_to(folders.MAPS):
        return _SHIPPED + path.relative_to(folders.MAPS).as_posix()
    key = hashlib.sha256(os.fsencode(path)).hexdigest()[:16]
    with suppress(OSError):  # all that is lost is live editing after the save is loaded
        _bookmarks().mkdir(parents=True, exist_ok=True)
        (_bookmarks() / key).write_bytes(os.fsencode(path))
    return _OWN + key


def _follow(mark: str) -> str:
    with suppress(OSError, ValueError):
        if mark.startswith(_SHIPPED):
            path = Path(os.path.normpath(folders.MAPS / mark.removeprefix(_SHIPPED)))
            return str(path) if path.is_relative_to(folders.MAPS) and path.exists() else ""
        if re.fullmatch(f"{_OWN}[0-9a-f]+", mark):
            source = os.fsdecode((_bookmarks() / mark.removeprefix(_OWN)).read_bytes())
            return source if Path(source).exists() else ""
    return ""


def _bookmarks() -> Path:
    return folders.home() / "bookmarks"
