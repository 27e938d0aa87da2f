"""Keys and values from a TOML table or a Tiled object, read so that no key is ignored in silence."""

from collections.abc import Callable, Iterator, Mapping
from typing import TypeVar

from game.content.reading import limits
from game.content.reading.names import Names, fold_key
from game.content.reading.problems import Spot, quoted

T = TypeVar("T")
D = TypeVar("D")
KeyPath = tuple[str | int, ...]


class Table:
    def __init__(
        self, values: Mapping[str, object], locate: Callable[[KeyPath], Spot], path: KeyPath = ()
    ) -> None:
        self._values = values
        self._locate = locate
        self._path = path
        self._top = self  # the table of the whole file
        self._asked: dict[str, None] = {}  # in order
        self._typed: dict[str, str] = {}  # each key, as it was typed
        for key in values:
            if (first := self._typed.setdefault(fold_key(key), key)) != key:
                locate((*path, key)).problem(f"{quoted(key)} repeats {quoted(first)}. Keep one of them.")

    def __contains__(self, key: str) -> bool:
        return fold_key(key) in self._typed

    def __iter__(self) -> Iterator[str]:
        return iter(self._typed.values())

    def spot(self, key: str = "") -> Spot:
        return self._locate((*self._path, self._typed[fold_key(key)]) if key in self else self._path)

    def spot_within(self, path: KeyPath) -> Spot:
        return self._locate((*self._path, *path))

    def as_typed(self) -> dict[str, object]:
        """For a reader that checks the keys itself."""
        return dict(self._values)

    def get(self, key: str, read: Callable[[object], T], default: D) -> T | D:
        """`default` also stands in for a bad value, once that has been reported."""
        self.allow(key)
        if key in self:
            try:
                return read(self._values[self._typed[fold_key(key)]])
            except ValueError as error:
                self.spot(key).problem(f"{key}: {error}")
        return default

    def need(self, key: str, read: Callable[[object], T]) -> T | None:
        if key not in self:
            self.spot().problem(f"`{key}` is missing. Add a line that begins `{key} = `.")
        return self.get(key, read, None)

    def table(self, key: str) -> "Table":
        return self._inner(self.get(key, _table, {}), key)

    def tables(self, key: str, short: str = "") -> list["Table"]:
        """With `short`, an entry that is only text stands for a table with that one key."""
        entries = self.get(key, lambda value: _tables(value, short), [])
        return [self._inner(values, key, index) for index, values in enumerate(entries)]

    def allow(self, *keys: str) -> None:
        self._asked |= dict.fromkeys(map(fold_key, keys))

    def finish(self) -> None:
        """Each key that nobody asked for is a problem."""
        for key in self._unasked():
            self._refuse(key)

    def catch_slips(self) -> list[str]:
        """Where other keys are allowed, only a misspelt one is a problem. Returns the others."""
        slips = [key for key in self._unasked() if Names("key", self._asked).nearest(fold_key(key))]
        for key in slips:
            self._refuse(key)
        return [key for key in self._unasked() if key not in slips]

    def _unasked(self) -> list[str]:
        return [typed for key, typed in self._typed.items() if key not in self._asked]

    def _refuse(self, key: str) -> None:
        known = Names("key", self._asked)
        cure = known.hint(fold_key(key))
        # In TOML, a line added at the end of a file belongs to its last table.
        missed = fold_key(key) in self._top._asked and key not in self._top
        if missed and not known.nearest(fold_key(key)):
            cure = "Move the line to the top of the file, above every [heading]."
        self.spot(key).problem(f"{quoted(key)} is not a key here. {cure}")

    def _inner(self, values: Mapping[str, object], key: str, *index: int) -> "Table":
        inner = Table(values, self._locate, (*self._path, self._typed.get(fold_key(key), key), *index))
        inner._top = self._top
        return inner


def _table(value: object) -> dict[str, object]:
    if not isinstance(value, dict):
        raise ValueError("This should be a table: its name in [brackets], then `key = value` lines.")
    if len(value) > limits.ENTRIES:
        raise ValueError(f"The table is over the limit of {limits.ENTRIES:,} entries.")
    return value


def _tables(value: object, short: str) -> list[dict[str, object]]:
    entries = value if isinstance(value, list) else [value]
    if len(entries) > limits.ENTRIES:
        raise ValueError(f"The list is over the limit of {limits.ENTRIES:,} entries.")
    return [_table({short: entry} if short and isinstance(entry, str) else entry) for entry in entries]
