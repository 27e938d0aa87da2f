"""What the visitor has heard, said and arranged, kept up from the events."""

from dataclasses import dataclass, field

from game.ui.scene import Scene
from game.world.clock import Tick
from game.world.events import VISITOR, Event
from game.world.town import Address, building


@dataclass
class Occasion:
    text: str
    host: str
    place: Address
    start: Tick
    end: Tick
    story: int | None
    answers: dict[str, Event] = field(default_factory=dict)  # each person's last word on it

    @property
    def promised(self) -> bool:
        """Whoever asks others along has promised to be there."""
        own = self.answers.get(VISITOR)
        return own.kind == "promise" if own else self.host == VISITOR


class Diary:
    def __init__(self, scene: Scene) -> None:
        self.lines: list[Event] = []  # spoken by the visitor, or in their hearing
        self.news: dict[int, Event] = {}  # the line in which they first heard each story
        self._scene = scene
        self._stories: set[int] = set()  # heard or told
        self._occasions: dict[tuple[Address, Tick], Occasion] = {}
        self._read = 0
        self.catch_up()

    def catch_up(self) -> list[Event]:
        """Returns the events that are new."""
        fresh = self._scene.events[self._read :]
        self._read += len(fresh)
        for event in fresh:
            if event.kind == "say" and (event.who == VISITOR or VISITOR in event.to):
                self._hear(event)
            elif event.kind in ("promise", "withdraw", "decline") and "start" in event.details:
                self._arrange(event)
        return fresh

    def occasions(self) -> list[Occasion]:
        """Those that the visitor knows of, in order of time."""
        known = (
            each
            for each in self._occasions.values()
            if each.story in self._stories or each.host == VISITOR or VISITOR in each.answers
        )
        return sorted(known, key=lambda each: each.start)

    def _hear(self, line: Event) -> None:
        self.lines.append(line)
        story = line.details.get("story")
        if story is not None and story not in self._stories:
            self._stories.add(story)
            if line.who != VISITOR:
                self.news[story] = line

    def _arrange(self, event: Event) -> None:
        details = event.details
        start, host = details["start"], details.get("host") or ""
        new = Occasion(event.text, host, event.place, start, details.get("end", start), details.get("story"))
        self._occasions.setdefault((building(event.place), start), new).answers[event.who] = event
