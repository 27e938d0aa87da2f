"""A thought that changes a life: the inner voice, a scenario's seed, or a want that is on their mind.

A thought is sorted into one of the aims in the pack's `aims.toml`. The `Aim` of that name acts on it.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from game.llm.question import Priority
from game.mind import opinions, privacy
from game.mind.goals import Goal, Spread
from game.mind.hooks import THINKS
from game.mind.importance import amend
from game.mind.judgement import INCOMPLETE, Sorting
from game.mind.memory.record import Memory
from game.mind.mentions import people_in
from game.mind.opinions import GUILT
from game.mind.planning import day
from game.mind.query import Filed
from game.mind.reflection import resolves
from game.mind.reflection.impressions import form_impression
from game.mind.resident import Mind
from game.questions.instincts import Odds, likeliest
from game.world.clock import Tick

SURE = 0.55  # the odds from which a thought is more than a thought
ACTED_ON = 0.5  # the share of days on which a want that concerns someone may be taken to them
WANTED = 0.1  # the leaning to act on it then
IMPORTANCE = 8


@dataclass(frozen=True)
class Aim:
    """Any thought that is for nobody in particular is also passed round."""

    name: str
    act: Callable[[Mind, Memory], None] = lambda mind, thought: None

    def follow(self, mind: Mind, thought: Memory, people: list[str]) -> None:
        if not is_want(mind, thought):
            Spread.of(mind, thought).take_on(mind)
            self.act(mind, thought)


class PersonalAim(Aim):
    """An aim that concerns the first person whom the thought names."""

    def follow(self, mind: Mind, thought: Memory, people: list[str]) -> None:
        if not people:
            super().follow(mind, thought, people)
        elif is_want(mind, thought):
            self.want(mind, thought, people[0])
        else:
            self.think(mind, thought, people[0])

    def want(self, mind: Mind, thought: Memory, person: str) -> None:
        """The thought is one of their wants."""

    def think(self, mind: Mind, thought: Memory, person: str) -> None:
        """The thought has just come to them."""


@dataclass(frozen=True, kw_only=True)
class Deed(PersonalAim):
    """They mean to do something about that person. It is no news for anyone else."""

    goal: Callable[[Mind, str, int], Goal]  # from the person and the thought's id

    def want(self, mind: Mind, thought: Memory, person: str) -> None:
        resolves.weigh(mind, self.goal(mind, person, thought.id), WANTED)

    def think(self, mind: Mind, thought: Memory, person: str) -> None:
        opinions.know_of(mind, person)
        goal = self.goal(mind, person, thought.id)
        amend(mind, thought, secret=True, gist="")
        self.before_starting(mind, thought, person)
        goal.take_on(mind)
        mind.activity.cut_short(mind.now)

    def before_starting(self, mind: Mind, thought: Memory, person: str) -> None:
        """They are about to set about it."""


@dataclass(frozen=True, kw_only=True)
class Sentiment(PersonalAim):
    """It moves an opinion, and leaves any deed to reflection."""

    slant: int  # among so many aims a small model mistakes which way a feeling goes, so that is asked again

    def think(self, mind: Mind, thought: Memory, person: str) -> None:
        opinions.know_of(mind, person)
        form_impression(mind, thought, person, self.slant)


class Remorse(Sentiment):
    def think(self, mind: Mind, thought: Memory, person: str) -> None:
        if not mind.language.mentions_exactly("words.doer", thought.text):
            super().think(mind, thought, person)
            return
        opinions.know_of(mind, person)
        opinions.feel(mind, person, GUILT, thought.id)
        mind.reflect_soon()


def _mere_thought(mind: Mind, thought: Memory) -> None:
    for person in mind.known(*people_in(mind, thought.text)[:1]):
        form_impression(mind, thought, person)


MERE_THOUGHT = Aim("think", _mere_thought)
REMORSE = Remorse("guilt", slant=0)
GRIEVANCE = Sentiment("wronged", slant=-1)
AFFECTION = Sentiment("fondness", slant=1)


def have_thought(mind: Mind, text: str, source: int | None = None) -> None:
    thought = privacy.remember_own(mind, text, IMPORTANCE, source=source)
    if not THINKS.first(mind, thought):
        _sort(mind, thought, 0 if source else 1)


def consider_want(mind: Mind, tomorrow: Tick, minutes: float) -> None:
    """At bedtime, they may think of acting on tomorrow's want, if it concerns someone."""
    want = day.want_of(mind, tomorrow)
    if want and people_in(mind, want.text) and mind.tuning.planning and mind.chance("mull") < ACTED_ON:
        _sort(mind, want, minutes)


def is_want(mind: Mind, thought: Memory) -> bool:
    return thought.text in mind.wants


def _sort(mind: Mind, thought: Memory, minutes: float) -> None:
    priority = Priority.VISITOR if thought.source else Priority.BACKGROUND
    WhichAim(memory=thought.id).put(mind, thought.gist or thought.text, minutes=minutes, priority=priority)


class WhichAim(Sorting[Aim]):
    name = "aim"
    head = "aim"
    memory: int

    @classmethod
    def sorts(cls, mind: Mind) -> Mapping[str, Any]:
        return {
            name: entry
            for name, entry in mind.language["aims"].items()
            if name in mind.rulebook.instances(Aim)
        }

    def holds(self, mind: Mind) -> bool:
        return self.memory in mind.stream

    def decide(self, mind: Mind, odds: Odds) -> Aim:
        aims, named = mind.rulebook.instances(Aim), people_in(mind, mind.stream[self.memory].text)
        lacking = () if named else [name for name, aim in aims.items() if isinstance(aim, PersonalAim)]
        best = likeliest(
            {name: share * (INCOMPLETE if name in lacking else 1) for name, share in odds.items()}
        )
        return aims.get(best, MERE_THOUGHT) if odds.get(best, 0) >= SURE else MERE_THOUGHT

    def use(self, mind: Mind, question: Filed, answer: Aim) -> None:
        thought = mind.stream[self.memory]
        answer.follow(mind, thought, people_in(mind, thought.text))
