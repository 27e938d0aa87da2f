"""What the visitor has heard, said and arranged, kept up from the events."""

from dataclasses import dataclass, field
from typing import Literal

from game.lab.measures.gatherings import DECISIONS, Key, is_meeting, key_of
from game.lab.measures.stories import told_in
from game.lab.reports.wording import capitalised, listed
from game.language.window import tr
from game.llm.embedding import best_embedder
from game.mind.instincts import likeliest
from game.ui.play.scene import Scene
from game.world.clock import Tick
from game.world.events import VISITOR, Event
from game.world.town import Address

Standing = Literal["host", "agreed", "off", "promised", "declined", "invited", "heard"]


@dataclass
class Occasion:
    text: str
    host: str
    place: Address
    start: Tick
    end: Tick
    story: int | None
    meeting: bool  # it has no name of its own
    answers: dict[str, Event] = field(default_factory=dict)  # each person's last word on it

    @property
    def title(self) -> str:
        coming = [name for name, word in self.answers.items() if word.kind == "promise"]
        return capitalised(self.text) + (
            tr(" with {names}", names=listed(coming)) if self.meeting and coming else ""
        )


class Diary:
    def __init__(self, scene: Scene) -> None:
        self.lines: list[Event] = []  # spoken by the visitor, or in their hearing
        self.heard = 0  # goes up with each change to `lines`
        self.news: dict[int, Event] = {}  # the line in which they first heard each story
        self._scene = scene
        self._stories: set[int] = set()  # heard or told
        self._occasions: dict[Key, Occasion] = {}
        self._dates: set[Key] = set()  # at which a resident has arranged to meet the visitor
        self._read = 0
        self._asked: dict[str, int] = {}  # the story of each resident's unanswered invitation
        self._replies: dict[int, bool | None] = {}  # to each of those: yes, no, or neither yet
        self.catch_up()

    def catch_up(self) -> list[Event]:
        """Returns the events that are new."""
        fresh = self._scene.events[self._read :]
        self._read += len(fresh)
        for event in fresh:
            if event.kind == "say" and (event.who == VISITOR or VISITOR in event.to):
                self._hear(event)
            elif event.kind in DECISIONS and "start" in event.details:
                self._arrange(event)
        return fresh

    def occasions(self) -> list[Occasion]:
        """Those that the visitor knows of, in order of time."""
        known = (
            each
            for key, each in self._occasions.items()
            if each.story in self._stories or each.host == VISITOR or key in self._dates
        )
        return sorted(known, key=lambda each: each.start)

    def is_for_visitor(self, decision: Event) -> bool:
        """Whether it is about an occasion of the visitor's, or a meeting with them."""
        details = decision.details
        return details.get("host") == VISITOR or ("start" in details and key_of(decision) in self._dates)

    def standing(self, occasion: Occasion) -> Standing:
        words = occasion.answers.values()
        if occasion.meeting and any(map(self.is_for_visitor, words)):
            return "agreed" if any(word.kind == "promise" for word in words) else "off"
        if occasion.host == VISITOR:
            return "host"
        if occasion.story not in self._replies:
            return "heard"
        reply = self._replies[occasion.story]
        return "invited" if reply is None else "promised" if reply else "declined"

    def awaits_answer(self, name: str) -> bool:
        return name in self._asked and any(
            each.story == self._asked[name] for each in self._occasions.values()
        )

    def _hear(self, line: Event) -> None:
        self.heard += 1
        if mistaken := line.details.get("corrects"):
            self.lines = [line if each.id == mistaken else each for each in self.lines]
            self._forget_answers_to(mistaken)
        else:
            self.lines.append(line)
        story, listener = told_in(line), line.details.get("listener")
        invites = line.details.get("verb", "invite") == "invite"  # in an old save, any news may be one
        if listener == VISITOR and story is not None and invites:
            self._asked[line.who] = story
            self._replies.setdefault(story, None)
        elif line.who == VISITOR and listener in self._asked:
            verb = line.details.get("verb") or likeliest(best_embedder().odds("assent", line.text))
            if verb in ("accept", "decline"):
                self._replies[self._asked.pop(listener)] = verb == "accept"
        if story is not None and story not in self._stories:
            self._stories.add(story)
            if line.who != VISITOR:
                self.news[story] = line

    def _arrange(self, event: Event) -> None:
        details = event.details
        start, host = details["start"], details.get("host") or ""
        if details.get("source") in self._scene.corrected:  # no invitation was meant
            return
        if (intention := self._scene.intention_of(event)) and VISITOR in intention.to:
            self._dates.add(key_of(event))
        end, story = details.get("end", start), details.get("story")
        new = Occasion(event.text, host, event.place, start, end, story, is_meeting(event))
        self._occasions.setdefault(key_of(event), new).answers[event.who] = event

    def _forget_answers_to(self, line: int) -> None:
        for key, occasion in list(self._occasions.items()):
            answers = occasion.answers.items()
            occasion.answers = {name: each for name, each in answers if each.details.get("source") != line}
            if not occasion.answers:
                del self._occasions[key]
