"""A verb: what an act does to those who hear it, and what it calls for. Its words are in the pack."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from game.base.plugins import saved_by_name
from game.language.speech import statement
from game.mind.goals import Goal
from game.mind.memory.record import Memory
from game.mind.relationships import Feeling
from game.mind.resident import Mind
from game.world.events import Said

if TYPE_CHECKING:
    from game.dialogue.act import Act, Heard
    from game.dialogue.talk import Line, Talk, Utterance


class Manner(Enum):
    """How a line is said, which decides who else takes note of it."""

    PLAIN = auto()
    HUSHED = auto()
    ANGRY = auto()
    COURTING = auto()

    @property
    def draws_eyes(self) -> bool:
        return self in (Manner.ANGRY, Manner.COURTING)


@dataclass(frozen=True, eq=False, repr=False)
class Verb:
    """A plain verb is one of these. A subclass overrides the methods that it needs."""

    overheard: ClassVar[bool] = True  # its news is taken in by bystanders too
    announces: ClassVar[bool] = False  # its news is a gathering, which is neither doubted nor restated
    needs: ClassVar[Literal["", "venue", "person"]] = ""  # what a typed line has to name

    name: str
    _: KW_ONLY
    news: bool = False  # it carries a fact, which the listener keeps and may pass on
    weight: float = 2  # the importance of having heard it, until that is rated
    feeling: Feeling | None = None  # of the listener, for the speaker
    admits: tuple[Feeling, ...] = ()  # the speaker's private feelings that it owns up to
    settles: tuple[str, ...] = ()  # the speaker's goals for its listener that it leaves no point in
    manner: Manner = Manner.PLAIN
    answer: Verb | None = None  # what a resident answers it with; with none, the floor is open
    confirms: tuple[Verb, Verb] | None = None  # what the visitor's yes and no amount to, straight after it
    final: bool = False  # the talk ends on it
    leads_on: bool = False  # nobody takes their leave in the same breath
    invites: bool = False  # it draws the other out, so that a behaviour may have a response to it
    exact: bool = False  # it gives the player directions, evidence or a price, so the model may not reword it
    greets: bool = False  # it needs no hello before it
    disputes: bool = False  # it is about a piece of news that it does not tell
    friendly: bool = False  # there is no saying it after a row
    irrevocable: bool = False  # the player cannot correct it once it has taken effect
    often_reported: bool = False  # a small model takes someone else's, when it is reported, for the visitor's

    def __repr__(self) -> str:
        return f"<verb {self.name}>"

    # From the visitor's typed words

    def read(self, mind: Mind, act: Act, utterance: Utterance) -> Act:
        """The act, with all that the words give for it."""
        if not self.news:
            return act
        return act.with_claim(
            fact=statement(utterance.text) or utterance.text, story=mind.commons.next_memory
        )

    def reconsider(self, mind: Mind, text: str, is_certain: bool) -> Verb:
        """What a line that seems to have this verb is taken for."""
        return self

    # For its speaker

    def wording(self, mind: Mind, act: Act) -> str:
        """Its key under [acts], and under [cues] if it has one there."""
        return self.name

    def cue(self, mind: Mind, act: Act) -> tuple[str, str]:
        """Its key under [cues], and the text that goes into that."""
        return self.wording(mind, act), act.claim.fact or act.reason or mind.first_name_of(act.claim.person)

    def spoken(self, mind: Mind, act: Act, line: Said, deed: int | None) -> None:
        """They have said it. `deed` is their memory of doing so, if [deeds] has words for one."""

    def overtakes(self, goal: Goal) -> bool:
        """Whether saying it has left no point in a goal of theirs that concerns its listener."""
        return goal.verb in self.settles

    def answered(self, mind: Mind, heard: Heard) -> None:
        """It was the last thing that they said, and now they are spoken to."""

    # For those who hear it

    def author(self, act: Act) -> str:
        """Whose own words it gives. Empty if nobody vouches for them yet."""
        return act.speaker

    def subject(self, act: Act) -> str:
        """Whose conduct or secret it tells of."""
        return act.claim.person if act.claim.slant else ""

    def story_kept(self, act: Act) -> int | None:
        """The story that the memory of hearing it belongs to."""
        return act.claim.story if self.news else None

    def witnessed(self, mind: Mind, act: Act, memory: Memory) -> None:
        """They have seen it pass between two others, in a manner that draws eyes."""

    def respond(self, mind: Mind, heard: Heard) -> None:
        """It has been said to them."""

    def answer_to(self, mind: Mind, talk: Talk, line: Line) -> Act | None:
        """What they say back to another resident, unless they have decided on something."""
        return line.act.answered_with(self.answer) if self.answer else None


AnyVerb = Annotated[Verb, saved_by_name(Verb)]
