"""Putting one file in the place of another."""

import time
from pathlib import Path

_PAUSES = (0.02, 0.05, 0.1, 0.3, 0.5, 1.0)  # seconds


def put_in_place(draft: Path, target: Path) -> None:
    """At one stroke. Windows refuses while a reader or a virus scanner has either open, which soon passes."""
    for pause in _PAUSES:
        try:
            draft.replace(target)
            return
        except PermissionError:
            time.sleep(pause)
    draft.replace(target)
