"""Which release this is."""

from functools import cache
from importlib.metadata import distributions


@cache
def version() -> str:
    return next((found.version for found in distributions(name="smallville")), "(not installed)")
