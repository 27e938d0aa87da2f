"""How often the fact that a chat's first line needs is shown to the model. No model is asked.

python -m benchmarks.notes benchmarks/talk/notes.tsv

Each row has a resident, a line, and the memory or want that it needs. The town is the recording's.
"""

import argparse
from datetime import datetime
from pathlib import Path

from benchmarks.chats import chat
from game.store.reading import SaveReader
from game.world.clock import tick_of

RECORDING, NOON = Path("assets/recordings/valentine.smallville"), datetime(2023, 2, 14, 12)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("rows", type=Path)
    rows = [row.split("\t") for row in parser.parse_args().rows.read_text("utf-8").splitlines()]
    shown = 0
    with SaveReader(RECORDING) as reader:
        for name, line, fact in rows:
            (turn,) = chat(reader.simulation(tick_of(NOON)), None, name, [line])
            if fact in str(turn["prompt"]):
                shown += 1
            else:
                print(f"Missed: {line} [{fact}]")
    print(f"{shown} of {len(rows)} were shown.")


if __name__ == "__main__":
    main()
