"""What the player has chosen, kept between games."""

import json
import logging
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from game.base import folders
from game.base.disk import write_whole
from game.base.errors import StorageError

log = logging.getLogger(__name__)


class Settings(BaseModel):
    """Keys are only ever added, and keep their type and meaning, so the file needs no version."""

    model_config = ConfigDict(extra="allow")  # what a newer version wrote survives a save

    model: str | None = None
    host: str | None = None
    offered: str = ""  # the edition of the game's own model that the player has last been offered
    window: dict[str, Any] = {}

    @staticmethod
    def path() -> Path:
        return folders.home() / "settings.json"

    @classmethod
    def load(cls) -> Self:
        """Never fails: a damaged file must not keep anyone from playing."""
        try:
            return cls._read()
        except FileNotFoundError:
            return cls()
        except (OSError, ValueError) as error:
            log.warning("%s is ignored (%s). Mend or delete it.", cls.path(), _reason(error))
            return cls()

    def save(self) -> None:
        path = self.path()
        try:
            self._set_damaged_file_aside()
            write_whole(path, (json.dumps(self.model_dump(mode="json"), indent=2) + "\n").encode())
        except OSError as error:
            raise StorageError(
                f"Cannot write {path}: {error.strerror}. Make room, or set SMALLVILLE_HOME to another folder."
            ) from error

    @classmethod
    def _read(cls) -> Self:
        # Given bytes, json finds the encoding itself: editors on Windows save a BOM or UTF-16.
        return cls.model_validate(json.loads(cls.path().read_bytes()))

    def _set_damaged_file_aside(self) -> None:
        try:
            self._read()
        except FileNotFoundError:
            pass
        except ValueError:
            self.path().replace(self.path().with_suffix(".damaged.json"))


def _reason(error: Exception) -> str:
    if isinstance(error, ValidationError):
        return "; ".join(f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())
    return str(error)
