"""Rows of plain text, for a terminal, a spreadsheet or a page."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.cells import cell_len

_NUMERALS = frozenset("0123456789.,%-–±() /")


@dataclass(frozen=True)
class Table:
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]

    def numeric(self, column: int) -> bool:
        return all(_NUMERALS.issuperset(row[column]) for row in self.rows)

    def __str__(self) -> str:
        """Never wrapped or cut, so that a line can be searched for and copied."""
        everything = [self.columns, *self.rows]
        widths = [max(map(cell_len, column)) for column in zip(*everything, strict=True)]
        right = [self.numeric(column) for column in range(len(widths))]

        def line(row: Sequence[str]) -> str:
            cells = (
                " " * (width - cell_len(cell)) + cell if flush else cell + " " * (width - cell_len(cell))
                for cell, width, flush in zip(row, widths, right, strict=True)
            )
            return "  ".join(cells).rstrip()

        return "\n".join(map(line, [self.columns, ["-" * width for width in widths], *self.rows]))
