"""State that goes into a save. Each piece has an owner, who defines it."""

from collections.abc import Iterable
from typing import Annotated, Any, TypeVar

from game.base.plugins import Part, saved_with_name


class State(Part):
    """Every field needs a default, since a piece is made when it is first wanted."""


AnyState = Annotated[State, saved_with_name(State)]
S = TypeVar("S", bound=State)


class States:
    """The pieces that one resident has, or the town. `mind.state(Loans)` gives the one of that class."""

    def __init__(self, pieces: Iterable[State] = ()) -> None:
        self._pieces: dict[type, Any] = {type(piece): piece for piece in pieces}

    def __call__(self, kind: type[S]) -> S:
        if kind not in self._pieces:
            self._pieces[kind] = kind()
        piece: S = self._pieces[kind]
        return piece

    def in_use(self) -> list[State]:
        """Those that are not as they began, so that merely looking at one changes no save."""
        changed = (piece for kind, piece in self._pieces.items() if piece != kind())
        return sorted(changed, key=lambda piece: piece.name)
