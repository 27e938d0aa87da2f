"""Standing for office, and asking for votes. `plots/election.py` counts them."""

from game.behaviours.gossip import PITCH
from game.behaviours.pursuits import change_life
from game.dialogue import replies
from game.dialogue.act import Act, Claim, Heard
from game.dialogue.hooks import REPLIES, Decision
from game.dialogue.moves import Move
from game.dialogue.talk import Line
from game.dialogue.verb import Verb
from game.mind import opinions
from game.mind.memory.record import Memory
from game.mind.planning.engagements import Project
from game.mind.reflection.thoughts import Aim
from game.mind.relationships import Feeling
from game.mind.resident import Mind
from game.mind.state import State
from game.world.clock import DAY
from game.world.events import VISITOR

PLEDGED = Feeling("pledge", 0.25, 0.15)


class Race(State):
    name = "race"
    candidates: tuple[str, ...] = ()  # whom everyone knows to be standing


class Campaign(Project):
    """It goes to another public place each day."""

    name = "campaign"
    daily = True
    lasts = 5 * DAY


class Canvass(Move):
    def respond(self, mind: Mind, heard: Heard) -> None:
        speaker, candidate = heard.act.speaker, heard.act.claim.person
        if candidate and speaker == VISITOR:  # on someone's behalf
            opinions.know_of(mind, candidate)
            regard = mind.warmth(candidate) + mind.trust(speaker)
        else:
            candidate, regard = speaker, mind.warmth(speaker)
        self.weigh(mind, heard, candidate, 0.5 * regard - _loyalty(mind, candidate))

    def welcomed(self, mind: Mind, other: str, memory: Memory) -> None:
        opinions.feel(mind, other, PLEDGED, memory.id)


class Pledge(Verb):
    """An answer to canvassing, which names the candidate if that is not the listener."""

    def wording(self, mind: Mind, act: Act) -> str:
        return f"{self.name}_other" if act.claim.person else self.name

    def cue(self, mind: Mind, act: Act) -> tuple[str, str]:
        return self.name, mind.first_name_of(act.claim.person or act.listener)


SUPPORT = Pledge("support", feeling=Feeling("support", 0.1, 0.05, kindness=True), weight=5)
OPPOSE = Pledge("oppose", feeling=Feeling("oppose", -0.08, days=3), weight=5)
CANVASS = Canvass("canvass", news=True, answer=SUPPORT, otherwise=OPPOSE, weight=6)
STAND = Aim("campaign", lambda mind, thought: change_life(mind, Campaign, thought))


def _loyalty(mind: Mind, candidate: str) -> float:
    """How much better they like some other candidate. Left to itself, a model promises every vote."""
    rivals = (1 if name == mind.name else mind.warmth(name) for name in mind.commons.state(Race).candidates)
    return max(0, max(rivals, default=0) - mind.warmth(candidate))


@PITCH.add
def ask_for_a_vote(mind: Mind, aim: Memory, listener: str) -> Verb | None:
    standing = any(each.memory == aim.id for each in mind.agenda.open(Campaign))
    return CANVASS if standing and listener != VISITOR else None


@REPLIES.add
def name_the_candidate(mind: Mind, line: Line) -> Decision | None:
    if line.act.verb is CANVASS and line.answer:
        return replies.saying(mind, Act(line.answer, mind.name, VISITOR, Claim(person=line.act.claim.person)))
    return None
