"""Who may write a file, and putting a whole file, folder or save in its place at one stroke."""

import os
import shutil
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from game.base.disk import put_in_place, write_whole
from game.base.errors import BadInput, StorageError


def check_free(path: Path, force: bool) -> None:
    with writing(path):
        if path.exists() and not path.is_file():
            raise BadInput(f"{path} is not a file. Name a file to write to.")
        if path.exists() and not force:
            raise BadInput(f"{path} already exists. Choose another name, or add --force to write over it.")


_WRITE = 0o222


def may_write(path: Path) -> bool:
    """Its folder too, where the lock and SQLite's journal go."""
    real = Path(os.path.realpath(path))
    # The system lets an administrator write even a file that is marked read-only.
    return os.access(real, os.W_OK) and os.access(real.parent, os.W_OK) and bool(real.stat().st_mode & _WRITE)


def make_read_only(path: Path) -> None:
    with writing(path):
        path.chmod(path.stat().st_mode & ~_WRITE)


def same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        reason = getattr(error, "strerror", None) or error
        if getattr(error, "sqlite_errorname", "") == "SQLITE_READONLY_DBMOVED":
            raise StorageError(f"{path} was moved or deleted while the game had it open.") from error
        raise StorageError(
            f"{path} could not be written: {reason}. Whatever it held before is safe. "
            "Make room on that disk, or save somewhere that you may write."
        ) from error


def write_file(path: Path, contents: bytes | str) -> None:
    with writing(path):
        write_whole(path, contents.encode(errors="replace") if isinstance(contents, str) else contents)


def check_empty(folder: Path) -> None:
    with writing(folder):
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise BadInput(f"{folder} already exists. Name a folder that is new or empty.")


def write_folder(folder: Path, files: Mapping[Path, bytes]) -> None:
    """All the files or none, so that the same command can be given again."""
    check_empty(folder)
    with writing(folder):
        try:
            for path, data in files.items():
                write_whole(folder / path, data)
        except BaseException:
            for top in {folder / path.parts[0] for path in files}:
                with suppress(OSError):
                    shutil.rmtree(top) if top.is_dir() else top.unlink()
            raise


def publish(draft: sqlite3.Connection, path: Path, *, force: bool = False) -> None:
    with closing(Claim(path, force=force)) as claim:
        claim.publish(draft)


class Claim:
    """The sole right to write a save. The system takes it back from a process that dies."""

    def __init__(self, path: Path, *, force: bool) -> None:
        check_free(path, force)
        if path.name.lower().endswith(("-journal", "-wal")):
            raise BadInput(
                f"{path} is named like one of SQLite's own files, which it deletes. Choose another name."
            )
        self.path = path
        self._force = force
        self._target = Path(os.path.realpath(path))  # every link to a save shares one lock
        self._lock_file = self._target.with_name(f".{self._target.name}.lock")
        self._partial = self._target.with_name(f".{self._target.name}.partial")
        self._lock = FileLock(self._lock_file, timeout=0, thread_local=False)
        with writing(path):
            self._target.parent.mkdir(parents=True, exist_ok=True)
            if not self._acquire():
                raise BadInput(f"{path} is open in another game. Close that one first, or fork the save.")

    def publish(self, draft: sqlite3.Connection) -> None:
        """Whenever the process dies, the path holds what it held before or all of the draft."""
        check_free(self.path, self._force)  # again, now that no other game can make it
        with writing(self.path):
            self._partial.unlink(missing_ok=True)
            with closing(sqlite3.connect(self._partial)) as copy:
                copy.execute("PRAGMA journal_mode = MEMORY")  # macOS's own SQLite ignores OFF
                draft.backup(copy)
            # SQLite would undo a dead predecessor's last transaction into the new file.
            Path(f"{self._target}-journal").unlink(missing_ok=True)
            put_in_place(self._partial, self._target)

    def close(self) -> None:
        if not self._lock.is_locked:
            return
        with suppress(OSError):  # Windows will not delete a lock that is held; there, filelock does
            self._partial.unlink(missing_ok=True)
            self._lock_file.unlink()
        self._lock.release()

    def _acquire(self) -> bool:
        file = self._lock_file
        try:
            file.touch()
            before = file.stat()
            self._lock.acquire()
            # A lock on a file that its last holder has just deleted would keep nobody out.
            if os.path.samestat(before, file.stat()):
                return True
        except Timeout:
            return False
        except FileNotFoundError:
            if not self._target.parent.is_dir():
                raise
        self._lock.release()
        return False
