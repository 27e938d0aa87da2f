"""Going along with someone, giving them a hand, leading the way, and going where one is sent."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from game.base.words import gerund
from game.behaviours.gatherings.attending import Attend, Prepare
from game.dialogue.act import Act, Claim, Destination, Heard, Occasion
from game.dialogue.hooks import TOPICS, Topic
from game.dialogue.requests import Request, asked_of
from game.dialogue.talk import Utterance, queue_reply, talk_of
from game.dialogue.verb import Verb
from game.dialogue.verbs import ACCEPT, CHAT, CONFIRM, EXCUSE
from game.mind import places
from game.mind.activity import Step
from game.mind.goals import Excuse, Goal
from game.mind.planning import schedule
from game.mind.planning.engagements import PREPARING, Engagement
from game.mind.planning.steps import doing
from game.mind.planning.visits import go_up_to, likely_place, room_at
from game.mind.resident import Mind
from game.world.clock import HOUR, Tick
from game.world.town import building, within

STAY = 20  # minutes at the place that they were sent to, or led someone to
CLOSE = 0.5  # the liking from which a host asks a guest for a hand
ASKING_FOR_HELP = 15  # their keenness to


class Escort(Engagement):
    """It starts as soon as it is agreed to, in place of any other."""

    errand = True
    absorbing = True
    time_allowed: ClassVar[Tick] = HOUR

    def obstacle(self, mind: Mind) -> Excuse | None:
        return super().obstacle(mind) or self.hindrance(mind)

    def hindrance(self, mind: Mind) -> Excuse | None:
        """It is short, so of all work only a counter keeps them from it."""
        return (
            mind.excuse("working") if self.is_in_working_hours(mind) and schedule.is_serving(mind) else None
        )

    def agree(self, mind: Mind) -> None:
        for other in mind.agenda.open(Escort):
            other.drop(mind, "replaced")
        mind.activity.interrupt()
        self.take_on(mind)


class Follow(Escort):
    name = "follow"
    time_allowed = 2 * HOUR

    def next_step(self, mind: Mind) -> Step | None:
        if self.to not in mind.world.bodies:
            self.drop(mind, "gone")
        elif mind.now >= self.end:
            self.finish(mind)
        return go_up_to(mind, self) if self.is_open else None


class Help(Follow):
    name = "help"
    time_allowed = HOUR

    def hindrance(self, mind: Mind) -> Excuse | None:
        return None

    def recollection(self, mind: Mind) -> str:
        """With the request, so that they remember what they helped with."""
        text, request = super().recollection(mind), mind.stream.get(self.memory)
        return f"{text} {request.text}" if request else text


class Travel(Escort):
    set_out: bool = False

    def obstacle(self, mind: Mind) -> Excuse | None:
        return super().obstacle(mind) if self.place else mind.excuse("no_place")

    def hindrance(self, mind: Mind) -> Excuse | None:
        return (
            mind.excuse("barred", place=building(self.place)) if self.bar(mind) else super().hindrance(mind)
        )

    def next_step(self, mind: Mind) -> Step | None:
        if mind.now >= self.end:
            self.drop(mind, "late")
        elif self.set_out:  # and were turned back
            self.drop(mind, "barred", place=mind.language.place(self.place))
        else:
            self.set_out = True
            return Step(gerund(self.text), "walking", room_at(mind, self.place), minutes=0)
        return None

    def on_arrival(self, mind: Mind) -> None:
        if within(mind.place, self.place):
            self.finish(mind)
            mind.activity.steps = [
                Step(doing(mind, "idling"), "waiting", mind.place, minutes=STAY, errand=True)
            ]


class Lead(Travel):
    name = "lead"


class Go(Travel):
    name = "go"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class AskTo(Request):
    do: type[Escort]

    def goal(self, mind: Mind, heard: Heard) -> Goal:
        if occasion := heard.act.occasion:  # help at a set time is with a gathering
            return asked_of(mind, heard, Prepare, 0, start=occasion.start, end=occasion.end)
        return asked_of(mind, heard, self.do, self.do.time_allowed)


class AskToTravel(AskTo):
    needs = "venue"

    def read(self, mind: Mind, act: Act, utterance: Utterance) -> Act:
        venue = places.named_place(mind, utterance.text, mind.name)
        if venue == building(mind.place) and mind.language.mentions_exactly("words.here", utterance.text):
            venue = ""  # "here" is where they would set out from
        if not venue and act.claim.person in mind.bonds:
            venue = likely_place(mind, act.claim.person)
        elif not venue and mind.language.mentions_exactly(
            "words.pointing", utterance.text
        ):  # "Take me there."
            named = (
                places.named_place(mind, line.text, line.act.speaker)
                for line in reversed(utterance.earlier[-2:])
            )
            venue = next(filter(None, named), "")
        return replace(act, payload=Destination(venue)) if venue else act


class Dismiss(Verb):
    def reconsider(self, mind: Mind, text: str, is_certain: bool) -> Verb:
        """Only someone who is going along with the visitor can be sent away."""
        return self if mind.agenda.open(Escort) else CHAT

    def respond(self, mind: Mind, heard: Heard) -> None:
        for goal in mind.agenda.open(Escort):
            if not isinstance(goal, Go):
                goal.finish(mind)
                mind.activity.interrupt()
        queue_reply(mind, EXCUSE, mind.language["replies.dismiss"])


FOLLOW = AskTo("follow", do=Follow)
HELP = AskTo("help", do=Help)
LEAD = AskToTravel("lead", do=Lead)
GO = AskToTravel("go", do=Go)
DISMISS = Dismiss("dismiss")


@TOPICS.add
def ask_for_a_hand(mind: Mind, listener: str) -> Iterator[Topic]:
    """A host asks a friend who has just said that they are coming."""
    talk = talk_of(mind)
    if not talk or {ACCEPT, CONFIRM}.isdisjoint(talk.verbs_of(listener)) or HELP in talk.verbs_of(mind.name):
        return
    for party in mind.agenda.open(Attend):
        start = party.start - PREPARING
        if party.public and party.host == mind.name and mind.now < start and mind.warmth(listener) >= CLOSE:
            claim = Claim(mind.language.text("occasions.help", start=mind.language.time(start)))
            task = Occasion(party.text, party.place, start, party.start, "", False)
            yield Topic(ASKING_FOR_HELP, Act(HELP, mind.name, listener, claim, task))
