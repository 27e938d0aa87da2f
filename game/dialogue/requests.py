"""Asking someone to do something. It is decided before anything is said, or a small model agrees to all."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from game.dialogue.act import Act, Heard, Response
from game.dialogue.hooks import ADDRESSED
from game.dialogue.talk import Line, Talk
from game.dialogue.verb import Verb
from game.dialogue.verbs import ACCEPT, CONFIRM, DECLINE
from game.mind import opinions
from game.mind.choices import Dilemma
from game.mind.goals import G, Goal
from game.mind.query import Filed
from game.mind.relationships import Feeling
from game.mind.resident import Mind
from game.world.clock import Tick
from game.world.events import VISITOR

GOODWILL, LIKING = 0.1, 0.3  # what anyone's request gains, and what it gains from a liking of 1
UNWILLING = "unwilling"  # the excuse of someone who could, and chooses not to
FAVOURED = Feeling("favour", 0.12, 0.1, kindness=True)
SNUBBED = Feeling("snub", -0.05, days=2)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Request(Verb, ABC):
    """A verb that asks for something. The listener weighs its `goal`, and takes that on or refuses."""

    answer: Verb | None = ACCEPT

    @abstractmethod
    def goal(self, mind: Mind, heard: Heard) -> Goal:
        """What they are asked to do. `asked_of` makes one."""

    def respond(self, mind: Mind, heard: Heard) -> None:
        weigh(mind, self.goal(mind, heard))

    def answer_to(self, mind: Mind, talk: Talk, line: Line) -> Act | None:
        return verdict(
            mind, line, next((each for each in mind.agenda.goals if each.source == line.event), None)
        )

    def answered(self, mind: Mind, heard: Heard) -> None:
        if heard.act.verb is ACCEPT:
            opinions.feel(mind, heard.act.speaker, FAVOURED, heard.memory.id)


def asked_of(mind: Mind, heard: Heard, kind: type[G], allowed: Tick, **fields: Any) -> G:
    """A goal that has to be reached within the time allowed. Its words are under [intentions]."""
    act = heard.act
    usual: dict[str, Any] = {
        "to": act.speaker,
        "place": act.venue,
        "start": mind.now,
        "end": mind.now + allowed,
    }
    origin: dict[str, Any] = {
        "asker": act.speaker,
        "story": act.claim.story,
        "memory": heard.memory.id,
        "source": heard.line.id,
    }
    goal = kind(text="", **(usual | origin | fields))
    goal.text = mind.language.text(
        f"intentions.{goal.verb}",
        name=mind.first_name_of(act.speaker),
        person=mind.first_name_of(act.claim.person),
        place=mind.language.place(act.venue),
        what=act.what,
        fact=act.claim.fact,
    )
    return goal


def weigh(mind: Mind, goal: Goal) -> None:
    mind.agenda.add(goal)
    if obstacle := goal.obstacle(mind):
        goal.refuse(mind, obstacle)
        return
    sponsor = goal.sponsor(mind)
    leaning = GOODWILL + LIKING * (mind.warmth(sponsor) + mind.attraction(sponsor))
    deed = mind.language.text(
        "dilemmas.request", deed=goal.activity(mind), name=mind.first_name_of(goal.asker)
    )
    Weigh(verb=goal.verb, leaning=leaning, memory=goal.memory).put(
        mind, sponsor, deed, urgent=goal.asker == VISITOR
    )


def verdict(mind: Mind, line: Line, goal: Goal | None) -> Act:
    """Their answer to another resident's request, which has been weighed by now."""
    if goal is None or goal.status == "dropped":
        return line.act.answered_with(DECLINE, Response.to("", mind.excuse("changed")))
    agreed = CONFIRM if knew_already(mind, line) else ACCEPT
    return line.act.answered_with(agreed if goal.is_agreed else DECLINE, Response.to(goal.text, goal.excuse))


def knew_already(mind: Mind, line: Line) -> bool:
    story = line.act.claim.story
    return bool(story) and any(
        each.story == story and each.source != line.event for each in mind.stream.memories
    )


def asked_in(mind: Mind, line: Line) -> Goal | None:
    """What a line of the visitor's has led them to agree to, or to refuse."""
    decided = (each for each in reversed(mind.agenda.goals) if each.status != "dropped")
    return next((each for each in decided if each.source == line.event and each.asker), None)


@ADDRESSED.add
def mind_a_refusal(mind: Mind, heard: Heard) -> None:
    if isinstance(response := heard.act.payload, Response) and response.why == UNWILLING:
        opinions.feel(mind, heard.act.speaker, SNUBBED, heard.memory.id)


class Weigh(Dilemma):
    name = "weigh"
    awaited = True
    memory: int | None  # of being asked

    def holds(self, mind: Mind) -> bool:
        return bool(self._undecided(mind))

    def notes(self, mind: Mind, other: str, deed: str) -> Iterator[str]:
        """For the visitor, also what is most on their mind, and the words in which they were asked."""
        yield from super().notes(mind, other, deed)
        if (asked := mind.stream.get(self.memory)) and asked.speaker == VISITOR:
            yield from (each.text[:200] for each in [*mind.aims[-1:], asked])

    def fall_back(self, mind: Mind, question: Filed) -> bool:
        return mind.warmth(self._undecided(mind)[0].sponsor(mind)) >= 0

    def use(self, mind: Mind, question: Filed, answer: bool) -> None:
        goal = self._undecided(mind)[0]
        if (obstacle := goal.obstacle(mind)) or not answer:
            goal.refuse(mind, obstacle or mind.excuse(UNWILLING))
        else:
            goal.agree(mind)

    def _undecided(self, mind: Mind) -> list[Goal]:
        return [
            each for each in mind.agenda.goals if each.status == "weighing" and each.memory == self.memory
        ]
