"""Putting one file in the place of another."""

import os
import secrets
import shutil
import time
from contextlib import suppress
from pathlib import Path

_PAUSES = (0.02, 0.05, 0.1, 0.3, 0.5, 1.0)  # seconds


def write_whole(path: Path, data: bytes) -> None:
    """If the disk fills or the process dies, the path still holds what it held before."""
    target = Path(os.path.realpath(path))  # a link stays a link
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{secrets.token_hex(8)}.partial")
    try:
        draft.write_bytes(data)
        with suppress(FileNotFoundError):
            shutil.copymode(target, draft)
        put_in_place(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()


def put_in_place(draft: Path, target: Path) -> None:
    """At one stroke. Windows refuses while a reader or a virus scanner has either open, which soon passes."""
    for pause in _PAUSES:
        try:
            draft.replace(target)
            return
        except PermissionError:
            time.sleep(pause)
    draft.replace(target)
