"""Meaning to be at a gathering, and how it went."""

from typing import Any

from game.base.plugins import Hook
from game.base.words import as_sentence
from game.dialogue.act import Act, Heard, Occasion
from game.dialogue.calls import call_on
from game.dialogue.verb import Verb
from game.mind import opinions, ties
from game.mind.goals import Excuse
from game.mind.hooks import LOOKS, PLANS, TIME_TOGETHER
from game.mind.importance import remember
from game.mind.opinions import GUILT
from game.mind.planning import day
from game.mind.planning.engagements import PREPARING, Appointment
from game.mind.relationships import Feeling
from game.mind.resident import Mind
from game.sim.hooks import on
from game.sim.simulation import Simulation
from game.world.events import VISITOR, Refused
from game.world.town import building, within

DATE = Feeling("date", 0.15, 0.15, days=10)
STOOD_UP = Feeling("stood_up", -0.3, -0.3, -0.1, days=5)


class Explain(Verb):
    """It says why they never came to a meeting, which lifts the blame for that."""

    def respond(self, mind: Mind, heard: Heard) -> None:
        bond = mind.bonds.get(heard.act.speaker)
        for memory in filter(None, [each.memory for each in bond.of(STOOD_UP)[-1:]] if bond else ()):
            opinions.take_back(mind, memory)


UNDERSTAND = Verb("understand")
EXPLAIN = Explain("explain", answer=UNDERSTAND, weight=4)


class Prepare(Appointment):
    """Getting a gathering ready, up to the moment at which it starts."""

    name = "prepare"


class Attend(Appointment):
    """Its `text` is what the gathering is called. For a meeting of two, `to` is the other."""

    name = "attend"
    carries_story = True
    host: str = ""
    public: bool = False  # others may be asked along
    cancelled: bool = False  # it was dropped because the gathering is off
    shut_out: str = ""  # why they were turned away from it
    together: bool = False  # the other came to the meeting too

    @classmethod
    def told_in(cls, act: Act) -> "Attend | None":
        if (told := act.occasion) is None:
            return None
        return cls(
            text=told.what,
            to="" if told.public else act.speaker,
            place=told.venue,
            start=told.start,
            end=told.end,
            asker=act.speaker,
            host=told.host,
            public=told.public,
        )

    @property
    def occasion(self) -> Occasion:
        return Occasion(self.text, self.place, self.start, self.end, self.host, self.public)

    @property
    def is_moved(self) -> bool:
        return self.status == "dropped" and not self.cancelled

    def particulars(self) -> dict[str, Any]:
        return {
            "start": self.start,
            "end": self.end,
            "host": self.host,
            "story": self.story,
            "source": self.source,
        }

    def sponsor(self, mind: Mind) -> str:
        """A disliked host outweighs the friend who passes the invitation on."""
        return self.host if mind.warmth(self.host) < 0 else self.asker

    def obstacle(self, mind: Mind) -> Excuse | None:
        alone = not self.public and not ties.are_family(mind, self.to)
        if alone and ties.is_minor(mind, mind.name) != ties.is_minor(mind, self.to):
            return mind.excuse("unthinkable")
        return super().obstacle(mind)

    def agree(self, mind: Mind) -> None:
        self.take_on(mind)
        if self.public:
            GOING(mind, self)

    def take_on(self, mind: Mind) -> None:
        """A host means to be there early, to get it ready."""
        super().take_on(mind)
        start, hosting = self.start - PREPARING, self.public and self.host == mind.name
        if (
            hosting
            and mind.tuning.planning
            and mind.now < start
            and not mind.world.norms.barred(mind.name, self.place, start)
        ):
            text = mind.language.text("doing.prepare", what=self.text)
            Prepare(
                text=text,
                place=self.place,
                start=start,
                end=self.start,
                memory=self.memory,
                source=self.event,
            ).take_on(mind)

    def preparations(self, mind: Mind) -> list[Prepare]:
        return [task for task in mind.agenda.open(Prepare) if task.end == self.start]

    def after_ending(self, mind: Mind) -> None:
        if self.end > mind.now:
            for task in self.preparations(mind):
                task.drop_with(mind, self.excuse)
            super().after_ending(mind)

    def look_back(self, mind: Mind) -> None:
        if not self.public:
            self._after_meeting(mind, came=self.status == "done")
        elif self.status == "done":
            self._after_party(mind)

    def _after_party(self, mind: Mind) -> None:
        """It becomes something to talk about with those who were not there."""
        key = "memories.hosted" if self.host == mind.name else "memories.attended"
        text = mind.language.text(key, what=self.text, place=mind.language.place(self.place))
        memory = remember(mind, "observation", text, 7, gist=text)
        guests = [name for name, when in mind.sightings.seen.items() if when >= self.start]
        for guest in filter(None, [self.host, *guests]):
            mind.note_heard(guest, memory.id)

    def _after_meeting(self, mind: Mind, came: bool) -> None:
        if self.to not in mind.bonds or (came and not mind.tuning.observation):
            return
        if self.shut_out and not came:
            place, why = mind.language.place(self.place), mind.language["bars"][self.shut_out]
            call_on(
                mind,
                EXPLAIN,
                self.to,
                self.memory,
                mind.language.text("meetings.shut_out", place=place, why=why),
            ).take_on(mind)
            return
        feeling = GUILT if not came else DATE if self.together else STOOD_UP
        text = mind.language.text(
            f"meetings.{feeling.name}", name=mind.name_of(self.to), place=mind.language.place(self.place)
        )
        memory = remember(mind, "observation", text, 6, source=self.event, people=(self.to,))
        opinions.feel(mind, self.to, feeling, memory.id)
        if feeling is DATE:
            TIME_TOGETHER(mind, self.to)
            MET(mind, self)

    def activity(self, mind: Mind) -> str:
        if self.public:
            key = "host" if self.host == mind.name else "attend"
        else:
            key = "attend" if self.host == mind.name and not self.to else "meet"
        return mind.language.text(
            f"doing.{key}", what=self.text, name=mind.first_name_of(self.to or self.host)
        )

    def account(self, mind: Mind) -> str:
        if self.end <= mind.now or self.is_moved:
            return ""
        if self.host == mind.name or self.status not in ("open", "refused"):
            return self.in_words(mind)
        going = mind.language.text(
            "occasions.going" if self.is_open else "occasions.not_going", reason=self.reason
        )
        return f"{self.in_words(mind)} {going}"

    def in_words(self, mind: Mind, wording: str = "") -> str:
        """As they would tell of it today. `wording` is a key under [occasions], if not the usual one."""
        language, say, place = mind.language, mind.language.text, mind.language.place(self.place)
        if self.cancelled:
            what = say("occasions.the", name=self.text.partition(" ")[2] or self.text)
            return as_sentence(say("occasions.cancelled", what=what, place=place))
        times = {
            "day": language.day(self.start, mind.now),
            "start": language.time(self.start),
            "end": language.time(self.end),
        }
        when = say("occasions.span" if self.public else "occasions.moment", **times)
        if self.host == mind.name:
            key = "own" if self.public else "own_meeting" if self.to else "own_private"
        else:
            key = "hostless" if not self.host else "hosted" if self.public else "private"
        host = mind.commons.shared.visitor_name if self.host == VISITOR else self.host
        other = mind.first_name_of(self.to)
        return say(
            f"occasions.{wording or key}", host=host, other=other, what=self.text, place=place, when=when
        )


# They have said yes to a gathering that others may be asked to.
GOING = Hook[[Mind, Attend], None]()
# A meeting of two is over, and both came.
MET = Hook[[Mind, Attend], None]()


def coming_up(mind: Mind) -> list[Attend]:
    """All the gatherings that they know of and that are not over, whether or not they are going."""
    return [each for each in mind.agenda.all(Attend) if each.end > mind.now]


def known_as(mind: Mind, gathering: Attend) -> Attend | None:
    key = building(gathering.place), gathering.start
    return next((each for each in coming_up(mind) if (building(each.place), each.start) == key), None)


def is_meeting(mind: Mind, other: str) -> bool:
    return any(each.to == other for each in mind.agenda.open(Attend))


@LOOKS.add
def see_who_has_come(mind: Mind) -> None:
    for meeting in mind.agenda.open(Attend):
        if meeting.start <= mind.now and meeting.to in mind.world.bodies and meeting.is_there(mind):
            meeting.together |= mind.world.is_in(meeting.to, building(meeting.place))


@on(Refused)
def note_being_shut_out(sim: Simulation, refusal: Refused) -> None:
    mind = sim.minds.get(refusal.who)
    for meeting in mind.agenda.open(Attend) if mind and refusal.text in sim.language["bars"] else ():
        if within(meeting.place, refusal.place) and meeting.start - PREPARING <= sim.tick:
            meeting.shut_out = refusal.text


@PLANS.add
def trust_to_memory(mind: Mind) -> None:
    """With commitments off, an invitation counts only if retrieval brings it back, as in the paper."""
    if not mind.tuning.commitments:
        stories = [
            memory.story for memory, _ in mind.recall(day.Plan.wording(mind, "query"), mind.tuning.retrieved)
        ]
        for occasion in mind.agenda.open(Attend):
            for goal in (occasion, *occasion.preparations(mind)):
                goal.forgotten = occasion.story not in stories
