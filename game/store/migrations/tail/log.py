"""What a killed save logged after its last checkpoint."""

from dataclasses import dataclass
from functools import cached_property

from game.language.pack import Language
from game.store.migrations.stored import Json


@dataclass(frozen=True)
class Tail:
    start: int  # the checkpoint's tick
    now: int  # the save's last
    content: Json  # as it was by then
    journal: list[tuple[int, Json]]
    events: list[Json]
    memories: list[Json]  # one comes again whenever it is amended
    history: dict[int, Json]  # every event since the game began, by id

    def of(self, *kinds: str) -> list[Json]:
        return [event for event in self.events if event["kind"] in kinds]

    def line(self, id: int | None) -> Json:
        """The details of that event with its speaker, or nothing if it is no line."""
        event = self.history.get(id or 0)
        return event["details"] | {"who": event["who"]} if event and event["kind"] == "say" else {}

    @cached_property
    def new_memories(self) -> list[Json]:
        """Those that were made in it, each as it first was."""
        first = {each["id"]: each for each in reversed(self.memories) if each["tick"] >= self.start}
        return [first[id] for id in sorted(first)]

    @cached_property
    def language(self) -> Language:
        """For the few things that the log gives only by name, or not at all."""
        return Language(**self.content.get("language", {}))
