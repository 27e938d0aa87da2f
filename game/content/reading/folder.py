"""A town's files, in a folder or a zip. Nothing is read from outside it but the game's own assets."""

import filecmp
import os
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

from game.base import folders
from game.content.reading import limits
from game.content.reading.names import fold
from game.content.reading.problems import quoted

MAP_SUFFIXES = (".tmx", ".tmj")
_UTF8_NAMES = 0x800  # a flag of a zip's member
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError)


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._allowance = limits.TOWN_BYTES

    def label(self, path: Path) -> str:
        """What to call a file in a message."""
        return path.relative_to(self.root).as_posix() if path.is_relative_to(self.root) else str(path)

    def files(self, directory: Path | None, *suffixes: str) -> list[Path]:
        return (
            [path for path in self.entries(directory) if path.suffix.lower() in suffixes] if directory else []
        )

    def entries(self, directory: Path) -> list[Path]:
        """Without what editors and archivers leave lying about."""
        return [directory / name for name in sorted(self._list(directory)) if not _litter(name)]

    def child(self, directory: Path, name: str) -> Path | None:
        """In whatever letter case it has, since Windows and macOS do not care."""
        names = self._list(directory)
        match = name if name in names else next((n for n in sorted(names) if fold(n) == fold(name)), None)
        return directory / match if match else None

    def find(self, reference: str, beside: Path) -> Path:
        """The file that another one refers to."""
        path = Path(os.path.normpath(beside.parent / reference.strip().replace("\\", "/")))
        for base in (self.root, folders.ASSETS):
            if path.is_relative_to(base) and (found := self._descend(base, path.relative_to(base).parts)):
                return found
        if found := self._shipped(path):
            return found
        if path.is_relative_to(self.root) and ":" not in reference:
            raise ValueError(f"The file {quoted(reference)} is missing. Put it back, or mend the path.")
        raise ValueError(
            f"The file {quoted(reference)} is outside the town's folder. Copy it in and use the copy."
        )

    def read(self, path: Path, limit: int) -> bytes:
        try:
            data = self._read(path, limit + 1)
        except (OSError, *_ZIP_FAULTS) as error:
            reason = getattr(error, "strerror", None) or error
            raise ValueError(f"{quoted(path.name)} cannot be read: {reason}.") from None
        self._allowance -= len(data)
        if len(data) > limit:
            raise ValueError(f"{quoted(path.name)} is over the limit of {limit // limits.MB} MB.")
        if self._allowance < 0:
            raise ValueError(
                f"The town's files are over the limit of {limits.TOWN_BYTES // limits.MB} MB in all."
            )
        return data

    def _descend(self, path: Path, parts: tuple[str, ...]) -> Path | None:
        for part in parts:
            if (found := self.child(path, part)) is None:
                return None
            path = found
        return path

    def _shipped(self, path: Path) -> Path | None:
        """A shipped town that was copied elsewhere still says `../../assets`, and means ours."""
        if "assets" not in path.parts or path.is_relative_to(self.root):
            return None
        tail = path.parts[len(path.parts) - path.parts[::-1].index("assets") :]
        ours = self._descend(folders.ASSETS, tail)
        theirs_differs = ours and os.path.isfile(path) and not filecmp.cmp(path, ours)  # noqa: PTH113 (never raises)
        return None if theirs_differs else ours

    def _list(self, directory: Path) -> list[str]:
        try:
            return [path.name for path in directory.iterdir()]
        except (OSError, ValueError):
            return []

    def _read(self, path: Path, size: int) -> bytes:
        real = Path(os.path.realpath(path))
        if not real.is_relative_to(self.root) and not real.is_relative_to(folders.ASSETS):
            raise ValueError(f"{quoted(path.name)} is a link to outside the town's folder. Copy the file in.")
        if not real.is_file():  # a pipe or a device would never end
            raise ValueError(f"{quoted(path.name)} is not a file.")
        with real.open("rb") as file:
            return file.read(size)


class Zipped(Folder):
    """Read where it lies and never unpacked, so its members' names cannot reach the disk."""

    def __init__(self, path: Path) -> None:
        try:
            self._zip = zipfile.ZipFile(path)
        except (OSError, ValueError, *_ZIP_FAULTS):
            raise ValueError("This is not a zip that can be read. Zip the town's folder again.") from None
        if len(self._zip.infolist()) > limits.FILES:
            raise ValueError(f"The zip is over the limit of {limits.FILES:,} files.")
        self._members: dict[Path, zipfile.ZipInfo] = {}
        self._listing: dict[Path, set[str]] = {}
        for member in self._zip.infolist():
            parts = [part for part in _member_name(member).split("/") if part not in ("", ".")]
            if len(parts) <= limits.NESTING and not any(map(_litter, parts)):
                self._members[path.joinpath(*parts)] = member
                for depth, part in enumerate(parts):
                    self._listing.setdefault(path.joinpath(*parts[:depth]), set()).add(part)
        maps = [member.parent for member in self._members if member.suffix.lower() in MAP_SUFFIXES]
        super().__init__(min(maps, key=lambda folder: len(folder.parts), default=path))

    def _list(self, directory: Path) -> list[str]:
        if directory.is_relative_to(self.root):
            return list(self._listing.get(directory, ()))
        return super()._list(directory)

    def _read(self, path: Path, size: int) -> bytes:
        if not path.is_relative_to(self.root):
            return super()._read(path, size)
        if path not in self._members:
            raise ValueError(f"{quoted(path.name)} is not a file.")
        # Other methods unpack a whole block at once, however little is asked for.
        if self._members[path].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("The zip uses an unusual compression. Zip the town again, with Deflate.")
        with self._zip.open(self._members[path]) as file:
            return file.read(size)


def open_folder(path: Path) -> Folder:
    return Folder(path) if path.is_dir() else Zipped(path)


def _member_name(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & _UTF8_NAMES:
        with suppress(UnicodeError):  # macOS writes UTF-8 without saying so
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _litter(name: str) -> bool:
    return name.startswith((".", "~", "#")) or name == "__MACOSX"
