"""Residents with a retrieval, a reflection and a planner of your own.

python examples/own_minds.py [MODEL]
"""

import sys
from collections import Counter
from collections.abc import Iterator
from datetime import date, datetime, time
from typing import Any

from game import Activity, Insight, Smallville

Memory = dict[str, Any]


def newest_first(who: str, query: str, memories: list[Memory]) -> list[Memory]:
    return memories[::-1]


def count_company(who: str, memories: list[Memory]) -> Iterator[Insight]:
    seen = Counter(person for memory in memories for person in memory["people"])
    for person, _ in seen.most_common(1):
        yield Insight(f"I see a lot of {person}.", [each for each in memories if person in each["people"]])


def evening_walk(who: str, day: date, memories: list[Memory]) -> Iterator[Activity]:
    start, end = (datetime.combine(day, time(hour)) for hour in (20, 21))
    yield Activity(start, end, "take a walk", "Johnson Park")


def main(model: str) -> None:
    minds = {"retrieval": newest_first, "reflection": count_company, "planner": evening_walk}
    with Smallville(scenario="small-party", seed=1, model=model, **minds) as town:
        town.run(hours=3)
        town.set_state("Hobbs Cafe:kitchen:stove", "on fire")
        town.say("Klaus", "The library is getting a new roof.")
        print(town.ask("Klaus", "What is new at the library?")["answer"])
        town.run(until=datetime(2023, 2, 13, 20, 45))
        for name in town.residents:
            print(f"{name} is at {town.where(name) or 'large'}.")
        for memory in town.memories("Isabella"):
            if memory["kind"] == "reflection":
                print(f"Isabella thinks: {memory['text']}")


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "none")
