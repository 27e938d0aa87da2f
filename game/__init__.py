"""Smallville: a town of residents who remember, reflect, plan and gossip.

The public Python surface is exactly `__all__`. Everything else may change between releases.
"""

from game.errors import BadInput, ModelError, SmallvilleError, StorageError

__all__ = ["BadInput", "ModelError", "SmallvilleError", "StorageError"]
