"""Where shipped data and the user's files live, in a checkout and when installed."""

import os
import re
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

_PACKAGE = Path(__file__).resolve().parents[1]
_INSTALLED = (_PACKAGE / "data").is_dir()
_SHIPPED = _PACKAGE / "data" if _INSTALLED else _PACKAGE.parent

ASSETS = _SHIPPED / "assets"
MAPS = _SHIPPED / "maps"


def home() -> Path:
    """Settings, downloads, bookmarks and the user's own towns."""
    moved = os.environ.get("SMALLVILLE_HOME")
    return Path(moved).expanduser() if moved else user_data_path("smallville", appauthor=False)


def saves() -> Path:
    in_checkout = not _INSTALLED and not os.environ.get("SMALLVILLE_HOME")
    return (_SHIPPED if in_checkout else home()) / "saves"


def fresh_file(folder: Path, title: str, suffix: str) -> Path:
    # The number also keeps a title like "con" from naming a Windows device.
    stem = "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", title.casefold())))[:40] or "town"
    paths = (folder / f"{stem}-{number}{suffix}" for number in count(1))
    return next(path for path in paths if not path.exists())
