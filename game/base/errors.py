"""Failures that a user can mend. Each message names the cause and the cure; none shows a traceback."""


class SmallvilleError(Exception):
    exit_status = 1


class BadInput(SmallvilleError):
    """A file, an option or a command cannot be used as it is."""

    exit_status = 2


class StandInFailed(BadInput):
    """A script's own faculty has failed, which leaves the town in the middle of a tick."""


class ModelError(SmallvilleError):
    """The model cannot be used."""

    exit_status = 3

    def __init__(self, cause: str, cure: str) -> None:
        super().__init__(f"{cause} {cure}")
        self.cause = cause
        self.cure = cure


class StorageError(SmallvilleError):
    """A save could not be written."""

    exit_status = 4
