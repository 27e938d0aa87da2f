"""Carrying a message.

Someone says `relay`: "Tell Ben that the shop is shut." The listener weighs that like any request, and a yes
becomes a `Deliver` goal. They look for Ben when they can be spared, and say `relay` to him in their turn,
now with the sender as its `teller`. That ends the goal.
"""

from game.base.words import as_sentence
from game.dialogue.act import Act, Heard
from game.dialogue.calls import CallOn, call_on
from game.dialogue.requests import Request, asked_of
from game.dialogue.talk import Line, Talk, Utterance
from game.dialogue.verb import AnyVerb
from game.dialogue.verbs import REMARK, TELL
from game.mind.goals import Excuse, Goal
from game.mind.memory.record import Memory
from game.mind.mentions import message_for
from game.mind.reflection.thoughts import Deed
from game.mind.resident import Mind
from game.world.clock import DAY

TIME_ALLOWED = DAY


class Relay(Request):
    """With no teller it asks for a message to be carried. With one, the message has arrived."""

    needs = "person"
    overheard = False

    def read(self, mind: Mind, act: Act, utterance: Utterance) -> Act:
        message = message_for(mind, utterance.text, act.claim.person)
        return super().read(mind, act, utterance).with_claim(fact=message)

    def wording(self, mind: Mind, act: Act) -> str:
        return self.name if act.claim.teller else "entrust"

    def author(self, act: Act) -> str:
        return act.claim.teller

    def goal(self, mind: Mind, heard: Heard) -> Goal:
        return asked_of(mind, heard, Deliver, TIME_ALLOWED, to=heard.act.claim.person)

    def respond(self, mind: Mind, heard: Heard) -> None:
        if not heard.act.claim.teller:
            super().respond(mind, heard)

    def answer_to(self, mind: Mind, talk: Talk, line: Line) -> Act | None:
        return (
            line.act.answered_with(REMARK) if line.act.claim.teller else super().answer_to(mind, talk, line)
        )


RELAY = Relay("relay", news=True, answer=REMARK, weight=5)


class Deliver(CallOn):
    name = "relay"
    errand = True
    carries_story = True
    says: AnyVerb = RELAY

    def obstacle(self, mind: Mind) -> Excuse | None:
        return super().obstacle(mind) if self.to in mind.bonds else mind.excuse("no_person")


class OwnMessage(Deed):
    """They think of something to tell someone, and take it there themselves."""

    def want(self, mind: Mind, thought: Memory, person: str) -> None:
        """A want that names someone is no message for them."""


def _telling(mind: Mind, person: str, thought: int) -> Goal:
    return call_on(
        mind, TELL, person, thought, as_sentence(message_for(mind, mind.stream[thought].gist, person))
    )


OWN_MESSAGE = OwnMessage("tell", goal=_telling)
