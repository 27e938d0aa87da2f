"""What the visitor has heard, said and arranged, kept up from the events."""

from dataclasses import dataclass, field
from typing import Literal

from game.base.words import capitalised
from game.behaviours.gatherings.invitations import INVITE
from game.dialogue.verbs import ACCEPT, DECLINE
from game.lab.measures.gatherings import Key, Rsvp, rsvp_in
from game.lab.measures.stories import told_in
from game.language.window import tr
from game.narration.wording import listed
from game.ui.scene import Scene
from game.world.clock import Tick
from game.world.events import VISITOR, Event, Said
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
    answers: dict[str, Rsvp] = field(default_factory=dict)  # each person's last word on it

    @property
    def coming(self) -> list[str]:
        return [name for name, word in self.answers.items() if word.answer == "yes"]

    @property
    def title(self) -> str:
        company = tr(" with {names}", names=listed(self.coming)) if self.meeting and self.coming else ""
        return capitalised(self.text) + company


class Diary:
    def __init__(self, scene: Scene) -> None:
        self.lines: list[Said] = []  # spoken by the visitor, or in their hearing
        self.heard = 0  # goes up with each change to `lines`
        self.news: dict[int, Said] = {}  # the line in which they first heard each story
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
            if isinstance(event, Said) and (event.who == VISITOR or VISITOR in event.to):
                self._hear(event)
            elif rsvp := rsvp_in(event):
                self._arrange(rsvp)
        return fresh

    def occasions(self) -> list[Occasion]:
        """Those that the visitor knows of, in order of time."""
        known = (
            each
            for key, each in self._occasions.items()
            if each.story in self._stories or each.host == VISITOR or key in self._dates
        )
        return sorted(known, key=lambda each: each.start)

    def is_for_visitor(self, rsvp: Rsvp) -> bool:
        """Whether it is about an occasion of the visitor's, or a meeting with them."""
        return rsvp.event.host == VISITOR or rsvp.key in self._dates

    def standing(self, occasion: Occasion) -> Standing:
        words = occasion.answers.values()
        if occasion.meeting and any(map(self.is_for_visitor, words)):
            return "agreed" if occasion.coming else "off"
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

    def _hear(self, line: Said) -> None:
        self.heard += 1
        if mistaken := line.corrects:
            self.lines = [line if each.id == mistaken else each for each in self.lines]
            self._forget_answers_to(mistaken)
        else:
            self.lines.append(line)
        story = told_in(line)
        if line.listener == VISITOR and line.verb == INVITE.name and story is not None:
            self._asked[line.who] = story
            self._replies.setdefault(story, None)
        elif (
            line.who == VISITOR and line.listener in self._asked and line.verb in (ACCEPT.name, DECLINE.name)
        ):
            self._replies[self._asked.pop(line.listener)] = line.verb == ACCEPT.name
        if story is not None and story not in self._stories:
            self._stories.add(story)
            if line.who != VISITOR:
                self.news[story] = line

    def _arrange(self, rsvp: Rsvp) -> None:
        event = rsvp.event
        if event.source in self._scene.corrected:  # no invitation was meant
            return
        if rsvp.answer == "yes" and VISITOR in event.to:
            self._dates.add(rsvp.key)
        new = Occasion(
            event.text, event.host, event.place, rsvp.start, rsvp.end, event.story, rsvp.is_meeting
        )
        self._occasions.setdefault(rsvp.key, new).answers[event.who] = rsvp

    def _forget_answers_to(self, line: int) -> None:
        for key, occasion in list(self._occasions.items()):
            answers = occasion.answers.items()
            occasion.answers = {name: each for name, each in answers if each.event.source != line}
            if not occasion.answers:
                del self._occasions[key]
