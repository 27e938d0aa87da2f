"""Links from a checkpoint into the log."""

from collections import defaultdict

from game.store.migrations.stored import Json


class Record:
    """The events that format 2 points to and format 1 did not."""

    def __init__(self, events: list[Json]) -> None:
        self.promises: dict[tuple[str, int | None], int] = {}  # by resident and story
        self.lines: dict[int, list[Json]] = defaultdict(list)  # by talk
        for event in events:
            if event["kind"] == "promise":
                self.promises[event["who"], event["details"].get("story")] = event["id"]
            elif event["kind"] == "say":
                self.lines[event["details"].get("talk")].append(event)
