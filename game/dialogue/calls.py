"""Going to someone, to say something to them."""

from collections.abc import Iterator
from dataclasses import replace

from game.dialogue.act import Act, Claim
from game.dialogue.verb import AnyVerb, Manner, Verb
from game.mind.activity import Step
from game.mind.planning.visits import Visit
from game.mind.resident import Mind


class CallOn(Visit):
    """It is done once they have said it. Its events carry the verb, or a subclass's own name."""

    name = "call"
    says: AnyVerb
    fact: str = ""  # the words, unless they are the memory's or the verb's own
    in_passing: bool = False  # they do not go out of their way for it

    @property
    def verb(self) -> str:
        return self.says.name if self.name == CallOn.name else self.name

    def next_step(self, mind: Mind) -> Step | None:
        return None if self.in_passing else super().next_step(mind)

    def act(self, mind: Mind) -> Act | None:
        """What they say on meeting, if there is anything to say now."""
        memory, claim = mind.stream.get(self.memory), Claim(self.fact, memory=self.memory)
        if self.says.news:
            if memory is None:
                return None
            claim = Claim.recalled(mind, memory, teller=self.asker)
            claim = replace(claim, fact=self.fact or claim.fact)
        elif self.says.disputes:
            claim = replace(claim, story=self.story, teller=memory.speaker if memory else "")
        return Act(self.says, mind.name, self.to, claim)


def call_on(mind: Mind, says: Verb, to: str, memory: int | None = None, fact: str = "") -> CallOn:
    return CallOn.towards(mind, to, memory, says=says, fact=fact)


def due_to(mind: Mind, listener: str) -> Iterator[Act]:
    """What they have resolved, or been asked, to say to this person."""
    for goal in mind.agenda.open(CallOn):
        if goal.to == listener and (act := goal.act(mind)) and not _must_wait(mind, act):
            yield replace(act, intention=goal.event)


def _must_wait(mind: Mind, act: Act) -> bool:
    """Nothing hushed is said about a third person while that person is in view."""
    if act.verb.manner is not Manner.HUSHED or act.claim.person == act.listener:
        return False
    return any(body.name == act.claim.person for body in mind.world.company(mind.name, mind.tuning.vision))


def has_call(mind: Mind, listener: str) -> bool:
    return any(due_to(mind, listener))
