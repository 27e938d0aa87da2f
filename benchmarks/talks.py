"""Conversations drawn at random from a save, for a reader to label, and how its lines most often open.

python -m benchmarks.talks two-days.smallville --count 50
"""

import argparse
import random
from collections import Counter
from pathlib import Path

from game.store.reading import SaveReader
from game.words import words
from game.world.clock import digits, weekday
from game.world.events import Event


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("save", type=Path)
    parser.add_argument("--count", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    with SaveReader(args.save) as reader:
        lines = [event for event in reader.events() if event.kind == "say"]
        memories = {memory.id: memory.text for memory in reader.memories()}

    talks: dict[int, list[Event]] = {}
    for line in lines:
        talks.setdefault(line.details["talk"], []).append(line)
    drawn = random.Random(args.seed).sample(sorted(talks), min(args.count, len(talks)))
    for number, talk in enumerate(drawn, 1):
        first = talks[talk][0]
        print(f"\n{number}. {weekday(first.tick)} {digits(first.tick)}, {first.place or 'the street'}")
        for line in talks[talk]:
            print(f"{line.who}: {line.text}")
            for memory in line.details.get("memories", ()):
                print(f"    [remembers: {memories[memory]}]")

    spoken = [words(line.text) for talk in drawn for line in talks[talk]]
    for length in (1, 2):
        openings = Counter(" ".join(line[:length]) for line in spoken).most_common(3)
        shares = ", ".join(f'"{opening}" {count / len(spoken):.0%}' for opening, count in openings)
        print(f"\nThe commonest openings of {length} word{'s' * (length > 1)}: {shares}")


if __name__ == "__main__":
    main()
