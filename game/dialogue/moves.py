"""A move is a verb that leaves its listener a choice. What they decide is settled before anything is said."""

from dataclasses import dataclass, field

from game.dialogue.act import Heard
from game.dialogue.talk import answer_with
from game.dialogue.verb import Verb
from game.mind.choices import Dilemma
from game.mind.memory.record import Memory
from game.mind.query import Filed
from game.mind.resident import Mind
from game.world.events import VISITOR


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Move(Verb):
    """The choice is worded under [dilemmas]. A yes gives the verb's `answer`, and a no gives `otherwise`."""

    answer: Verb = field()
    otherwise: Verb

    def respond(self, mind: Mind, heard: Heard) -> None:
        if verb := self.foregone(mind, heard.act.speaker):
            answer_with(mind, verb, heard.memory.source)
        else:
            self.weigh(mind, heard, heard.act.speaker, self.leaning(mind, heard.act.speaker))

    def weigh(self, mind: Mind, heard: Heard, other: str, leaning: float) -> None:
        deed = mind.language.text(f"dilemmas.{self.name}", name=mind.first_name_of(other))
        choice = Respond(verb=self.name, leaning=leaning, other=other, memory=heard.memory.id)
        choice.put(mind, other, deed, urgent=heard.act.speaker == VISITOR)

    def foregone(self, mind: Mind, speaker: str) -> Verb | None:
        """Their answer, if it needs no weighing."""
        return None

    def leaning(self, mind: Mind, speaker: str) -> float:
        """What their feelings add to the odds of a yes."""
        return 0.5 * mind.warmth(speaker)

    def welcomed(self, mind: Mind, other: str, memory: Memory) -> None:
        """They have weighed it, and it is a yes."""

    def unwelcome(self, mind: Mind, other: str, memory: Memory) -> None:
        """They have weighed it, and it is a no."""


class Respond(Dilemma):
    name = "respond"
    awaited = True
    leeway = 12
    other: str
    memory: int

    def holds(self, mind: Mind) -> bool:
        return self.memory in mind.stream

    def use(self, mind: Mind, question: Filed, answer: bool) -> None:
        move, memory = mind.rulebook.instances(Move)[self.verb], mind.stream[self.memory]
        answer_with(mind, move.answer if answer else move.otherwise, memory.source)
        (move.welcomed if answer else move.unwelcome)(mind, self.other, memory)
