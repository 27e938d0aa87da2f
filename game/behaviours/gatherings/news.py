"""Hearing of a gathering, or that one has been moved or called off."""

from dataclasses import replace

from game.behaviours.gatherings import arranging
from game.behaviours.gatherings.attending import Attend, coming_up, known_as
from game.behaviours.gatherings.reading import gathering_in, spoken_of
from game.dialogue import requests
from game.language.dates import read_day, read_when
from game.llm.question import Priority
from game.mind import places
from game.mind.judgement import Judgement
from game.mind.memory.record import Memory
from game.mind.query import Filed
from game.mind.resident import Mind
from game.questions.instincts import Odds, likeliest
from game.world.clock import DAY, midnight
from game.world.events import VISITOR


def learn(mind: Mind, gathering: Attend, memory: Memory) -> None:
    """Later news of a gathering takes the place of earlier news, even of word that it was cancelled."""
    if known := known_as(mind, gathering):
        may_ask_again = gathering.asker == VISITOR or mind.attraction(gathering.asker) > 0
        back_on = known.cancelled and (memory.story or 0) > (known.story or 0)
        if not (back_on or (known.status == "refused" and may_ask_again)):
            return
        mind.agenda.goals.remove(known)
    gathering = replace(gathering, story=memory.story, memory=memory.id, source=memory.source)
    gathering.public &= not memory.secret
    for old in coming_up(mind):
        if (
            old.public
            and (old.text, old.host) == (gathering.text, gathering.host)
            and old.status != "dropped"
        ):
            if (old.story or 0) > (gathering.story or 0):
                return
            old.drop(mind, "moved")
    for meeting in mind.agenda.open(Attend) if gathering.asker == VISITOR else ():
        if meeting.to == VISITOR and meeting.start < gathering.end and gathering.start < meeting.end:
            meeting.drop(mind, "moved")  # nobody is too busy for the visitor because of the visitor
    if gathering.asker == mind.name:
        gathering.take_on(mind)
    else:
        requests.weigh(mind, gathering)


def call_off(mind: Mind, gathering: Attend, memory: Memory) -> None:
    """The goal is kept, so that stale word of it is not believed, and so that the news can be passed on."""
    if gathering.status != "dropped":
        gathering.source, gathering.cancelled = memory.source, True
        gathering.drop(mind, "cancelled")
        gathering.story, gathering.memory = memory.story, memory.id


def look_for_gathering(mind: Mind, memory: Memory, text: str, speaker: str, proposed: bool = False) -> None:
    """Looks in a statement or a thought for a gathering, or for a change to one that they know of.

    If a meeting is `proposed` with no place, they think of one themselves.
    """
    priority = Priority.VISITOR if speaker == VISITOR else Priority.BACKGROUND
    if spoken_of(mind, text, speaker):
        Change(memory=memory.id, speaker=speaker, text=text).put(mind, text, priority=priority)
    elif found := gathering_in(mind, text, speaker):
        if not known_as(mind, found):
            Invitation(memory=memory.id, gathering=found).put(mind, text, priority=priority)
    elif proposed and (meeting := arranging.arrange(mind, speaker, text)):
        learn(mind, replace(meeting, asker=speaker, host=speaker), memory)


class Invitation(Judgement[bool]):
    """Whether a text with a place and a time in it asks them to be there."""

    name = "invitation"
    head = "invitation"
    awaited = True
    memory: int
    gathering: Attend

    def holds(self, mind: Mind) -> bool:
        return self.gathering.place in mind.world.rules

    def decide(self, mind: Mind, odds: Odds) -> bool:
        return likeliest(odds) == "invitation" if odds else self.gathering.public

    def use(self, mind: Mind, question: Filed, answer: bool) -> None:
        if answer and (memory := mind.stream.get(self.memory)):
            learn(mind, self.gathering, memory)


class Change(Judgement[str]):
    """Whether a text cancels or moves the gathering that it names."""

    name = "change"
    head = "change"
    awaited = True
    memory: int
    speaker: str
    text: str

    def decide(self, mind: Mind, odds: Odds) -> str:
        return likeliest(odds, "same")

    def use(self, mind: Mind, question: Filed, answer: str) -> None:
        old, memory = spoken_of(mind, self.text, self.speaker), mind.stream.get(self.memory)
        if old is None or memory is None:
            return
        if answer == "cancelled":
            call_off(mind, old, memory)
        elif answer == "moved":
            new = self._moved(mind, old)
            if not known_as(mind, new):
                old.drop(mind, "moved")
            learn(mind, new, memory)
        elif other := gathering_in(
            mind, self.text, self.speaker
        ):  # another of the same sort, or this one on again
            learn(mind, other, memory)

    def _moved(self, mind: Mind, old: Attend) -> Attend:
        """Whatever the text does not change stays as it was."""
        when, day = read_when(self.text, mind.now), read_day(self.text, mind.now) or midnight(old.start)
        start = day + (when[0] if when else old.start) % DAY
        end = start + (when[1] - when[0] if when and when[1] else old.end - old.start)
        place = places.named_place(mind, self.text, self.speaker) or old.place
        return Attend(
            text=old.text,
            to=old.to,
            place=place,
            start=start,
            end=end,
            asker=self.speaker,
            host=old.host,
            public=old.public,
        )
