"""What came of a town's days: its stories, promises, secrets and opinions, and how alike the days were.

smallville run --scenario benchmarks/eight.toml --hours 72 --save eight.smallville
python -m benchmarks.life eight.smallville
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path
from statistics import median

from game.dialogue.verb import Verb
from game.lab.chronicle import chronicle
from game.rulebook import RULEBOOK
from game.store.reading import SaveReader
from game.world.clock import DAY, HOUR, iso
from game.world.events import (
    Acted,
    BondChanged,
    Entered,
    Event,
    Intended,
    Left,
    Moved,
    Outcome,
    Said,
    of_kind,
)
from game.world.town import building


def sameness(events: list[Event], names: list[str]) -> float:
    """The median resident's share of waking time in the building that they were in a day before."""
    where, asleep = dict.fromkeys(names, ""), dict.fromkeys(names, False)
    seen: dict[tuple[str, int], str] = {}
    same: dict[str, list[bool]] = defaultdict(list)
    tick = events[0].tick
    for event in events:
        while tick < event.tick:
            for name in names:
                seen[name, tick] = where[name]
                if not asleep[name] and (name, tick - DAY) in seen:
                    same[name].append(seen[name, tick - DAY] == where[name])
            tick += HOUR // 4
        match event:
            case Entered() | Left() if event.place == building(event.place):
                where[event.who] = event.place if isinstance(event, Entered) else ""
            case Acted():
                asleep[event.who] = event.use == "sleeping"
            case Moved() if len(event.path) > 1:
                asleep[event.who] = False
    return median(sum(each) / len(each) for each in same.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("save", type=Path)
    with SaveReader(parser.parse_args().save) as reader:
        events, memories, names = reader.events(), reader.memories(), list(reader.content().cast)
    found = chronicle(events, memories)
    for tale in found:
        print(f"{iso(tale.start)} {tale.title}", tale.text, "", sep="\n")
    late = sum(tale.start > events[-1].tick - 7 * DAY for tale in found)
    print(f"Stories: {len(found)}, of which {late} began in the last week.")
    print(f"Their kinds: {dict(Counter(tale.kind for tale in found))}")

    asked = ("follow", "help", "lead", "go", "relay", "attend", "prepare")
    agreed = [each.id for each in of_kind(events, Intended) if each.verb in asked]
    ends = {each.intention: each for each in of_kind(events, Outcome)}
    results = (f"{ends[id].result} {ends[id].reason}".strip() if id in ends else "open" for id in agreed)
    print(f"Agreed to: {len(agreed)}. {dict(Counter(results))}")

    secrets = {each.story for each in memories if each.secret and each.story}
    spoken = (each for each in of_kind(events, Said) if each.story in secrets)
    tellings = Counter(each.verb for each in spoken if RULEBOOK.instances(Verb)[each.verb].news)
    print(f"Lines that carry a secret: {dict(tellings)}")

    bonds = of_kind(events, BondChanged)
    first = {(each.who, each.to): each.warmth for each in reversed(bonds)}
    last = {(each.who, each.to): each.warmth for each in bonds}
    fell = sum(last[pair] < first[pair] for pair in last)
    print(f"Opinions: {len(last)}; {fell} fell, and {sum(each < 0 for each in last.values())} ended below 0.")
    if events[-1].tick - events[0].tick > DAY + 12 * HOUR:  # or there is too little of a second day
        print(f"In yesterday's building: {sameness(events, names):.0%} of waking time.")


if __name__ == "__main__":
    main()
