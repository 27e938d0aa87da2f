"""Smallville: a town of residents who remember, reflect, plan and gossip.

The public Python surface is exactly `__all__`. Everything else may change between releases.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from game.base.errors import BadInput, ModelError, SmallvilleError, StorageError

if TYPE_CHECKING:
    from game.api.smallville import Smallville
    from game.api.stand_ins import Activity, Insight

__all__ = ["Activity", "BadInput", "Insight", "ModelError", "Smallville", "SmallvilleError", "StorageError"]

# These bring the whole engine with them, and `smallville --help` should not wait for it.
_LATE = {"Smallville": "smallville", "Activity": "stand_ins", "Insight": "stand_ins"}


def __getattr__(name: str) -> object:
    if name not in _LATE:
        raise AttributeError(f"module 'game' has no attribute {name!r}")
    return getattr(import_module(f"game.api.{_LATE[name]}"), name)


def __dir__() -> list[str]:
    return __all__
