"""What a killed save logged after its last checkpoint."""

from dataclasses import dataclass

from game.store.stored import Json


@dataclass(frozen=True)
class Tail:
    start: int  # the checkpoint's tick
    now: int  # the save's last
    content: Json  # as it was by then
    journal: list[tuple[int, Json]]
    events: list[Json]
    memories: list[Json]  # one comes again once it is rated
    calls: list[Json]

    def of(self, *kinds: str) -> list[Json]:
        return [event for event in self.events if event["kind"] in kinds]
