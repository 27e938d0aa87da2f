"""`smallville export`"""

import sys
from typing import Annotated, Literal

from typer import Argument, Option

from game.cli import options as opt
from game.cli import terminal


def export(
    save: opt.SaveFile,
    records: Annotated[
        Literal["events", "memories", "calls"],
        Argument(metavar="events|memories|calls", case_sensitive=False, help="What to print."),
    ],
    csv: Annotated[bool, Option("--csv", help="CSV for spreadsheets, in place of JSON Lines.")] = False,
) -> None:
    """Print a save's events, memories or model calls."""
    from game.store.reading import SaveReader
    from game.store.rows import COLUMNS, call_row, event_row, memory_row

    with SaveReader(save) as reader:
        if records == "events":
            rows = [event_row(event) for event in reader.events()]
        elif records == "memories":
            rows = [memory_row(memory) for memory in reader.memories()]
        else:
            rows = [call_row(call) for call in reader.calls()]
    if csv:
        terminal.say_csv(rows, COLUMNS[records].split())
    else:
        sys.stdout.writelines(f"{terminal.as_json(row)}\n" for row in rows)
        sys.stdout.flush()
