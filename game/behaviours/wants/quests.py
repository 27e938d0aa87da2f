"""Working at a want. Each hour with a helper brings it nearer, and it is met or given up within days."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from game.behaviours.gatherings.attending import MET, Attend, is_meeting
from game.behaviours.gatherings.invitations import ProposeMeeting
from game.behaviours.happenings import Fortunes
from game.language.pronouns import third_person
from game.mind import opinions
from game.mind.goals import Goal
from game.mind.importance import remember
from game.mind.memory.record import Memory
from game.mind.relationships import Feeling
from game.mind.resident import Mind
from game.mind.state import State
from game.world.clock import DAY, Tick
from game.world.events import VISITOR, Event, WantChanged

ALONE = 0.15  # the most progress that a day brings with no help, where 1 is all of it
WITH_HELP = (0.05, 0.45)  # the least and the most progress that a meeting with their helper brings
WITH_SKILL = 0.2  # the extra progress of a meeting, if the helper knows the job
PATIENCE = (5 * DAY, 9 * DAY)  # the shortest and the longest time before they give a want up
TRIES = 3  # times that they ask one helper to meet
SKILLED = 0.25  # the likeness of a want to what someone does, from which they could help


Result = Literal["begun", "met", "abandoned"]


HELPED = Feeling("helped", 0.3, 0.3, days=14, kindness=True)
LET_DOWN = Feeling("let_down", -0.2, -0.3, days=7)
NO_HELP = replace(LET_DOWN, name="no_help")  # no promise was broken, so there is nothing to charge them with


@dataclass
class Quest:
    text: str
    memory: int
    until: Tick
    event: int  # in which it began
    progress: float = 0
    pace: float = ALONE
    helper: str = ""
    tries: int = 0  # times that they have asked that helper to meet, since they last met
    meetings: int = 0
    is_personal: bool = False  # it concerns someone in town, so only time with that person brings it nearer


class Quests(State):
    name = "quests"
    current: Quest | None = None
    last_want: int | None = None  # the memory of the one before
    last_end: int | None = None  # and of how it ended


def begin(mind: Mind, want: Memory, source: int | None = None, pace: float = ALONE) -> None:
    """Starts on a want, and ends any current one. `pace` is the most progress in a day with no help."""
    if current := mind.state(Quests).current:
        _end(mind, current)
    event = _report(mind, want.text, want.id, "begun", source)
    until = mind.now + int(_between(PATIENCE, mind.chance("patience")))
    quest = mind.state(Quests).current = Quest(want.text, want.id, until, event.id, pace=pace)
    if concerned := [name for name in mind.known(*want.people) if name != VISITOR]:
        quest.is_personal = True
        quest.pace = 0
        quest.helper = concerned[0] if mind.warmth(concerned[0]) > 0 else ""


def go_on(mind: Mind, quest: Quest) -> None:
    """Adds a day's progress, then ends the want or asks the helper to meet."""
    quest.progress += quest.pace * mind.chance("progress")
    if quest.progress >= 1 or mind.now >= quest.until or quest.text not in mind.wants:
        _end(mind, quest)
    elif quest.helper:
        _ask_to_meet(mind, quest)


@MET.add
def work_at_it_together(mind: Mind, meeting: Attend) -> None:
    if (quest := mind.state(Quests).current) and quest.helper == meeting.to:
        quest.meetings, quest.tries = quest.meetings + 1, 0
        skilled = quest.is_personal or skill(mind, quest.helper, quest.text) >= SKILLED
        quest.progress += _between(WITH_HELP, mind.chance("help")) + (WITH_SKILL if skilled else 0)
        if quest.progress >= 1:
            _end(mind, quest)


def unaided(mind: Mind) -> Quest | None:
    """Their want, if anyone could be asked to help with it and nobody is helping."""
    quest = mind.state(Quests).current
    is_open = quest and not (quest.helper or quest.is_personal) and may_mention(mind, quest, "")
    return quest if is_open else None


def skill(mind: Mind, who: str, want: str) -> float:
    """How well someone's known occupation suits them to help with a want."""
    helper = mind.commons.cast.get(who)
    return mind.likeness(mind.language.without("wants.openings", want), helper.about) if helper else 0


def may_mention(mind: Mind, quest: Quest, listener: str) -> bool:
    """Whether they may speak of the want: it is no secret, and is not about the listener."""
    want = mind.stream.get(quest.memory)
    return bool(want and not want.secret and listener not in want.people)


def deed(mind: Mind, want: str) -> str:
    """What they want, to follow "to"."""
    aim = mind.language.without("wants.openings", want).rstrip(".。")
    return aim if aim != want.rstrip(".。") else mind.language.text("wants.other", text=aim)


def turn_to(mind: Mind, quest: Quest, helper: str) -> None:
    if not (quest.helper or quest.is_personal):
        quest.helper, quest.tries = helper, 0
        _ask_to_meet(mind, quest)


def _ask_to_meet(mind: Mind, quest: Quest) -> None:
    """Plans to ask the helper to meet. A helper who is disliked, or was asked too often, is given up."""
    helper, aim = quest.helper, deed(mind, quest.text)
    if is_meeting(mind, helper) or any(each.to == helper for each in mind.agenda.open(ProposeMeeting)):
        return
    if quest.tries < TRIES and mind.warmth(helper) >= 0:
        why = mind.language.text("wants.asking", deed=aim) if may_mention(mind, quest, helper) else ""
        ProposeMeeting.towards(mind, helper, quest.memory, fact=why).take_on(mind)
        return
    quest.helper = ""
    if quest.tries >= TRIES:
        text = mind.language.text("wants.let_down", name=mind.name_of(helper), deed=aim)
        secret = not may_mention(mind, quest, "")
        memory = remember(mind, "observation", text, 6, source=quest.event, people=(helper,), secret=secret)
        opinions.feel(mind, helper, NO_HELP, memory.id)


def _end(mind: Mind, quest: Quest) -> None:
    """Remembers how the want ended, as news, and forgets the want and all plans that rest on it."""
    is_met, helper = quest.progress >= 1, quest.helper if quest.meetings else ""
    result: Result = "met" if is_met else "abandoned"
    event = _report(mind, quest.text, quest.memory, result, quest.event, helper)
    want = mind.stream.get(quest.memory)
    thanks = is_met and helper and not quest.is_personal
    text = mind.language.text(
        "wants.met_with_help" if thanks else f"wants.{result}",
        deed=deed(mind, quest.text),
        name=mind.name_of(helper),
    )
    news: dict[str, Any] = {"about": helper, "slant": 1} if thanks else {}
    memory = remember(
        mind, "observation", text, 7, gist=text, source=event.id, secret=bool(want and want.secret), **news
    )
    mind.commons.state(Fortunes).note(memory.id, 1 if is_met else -1)
    if is_met and helper:
        opinions.feel(mind, helper, HELPED, memory.id)
    for goal in mind.agenda.open(Goal):
        if goal.memory == quest.memory:
            goal.drop(mind, "overtaken")
    mind.thinking.end_want(quest.text)
    mind.stream.retire({quest.memory})
    quests = mind.state(Quests)
    quests.current, quests.last_want, quests.last_end = None, quest.memory, memory.id


def _report(mind: Mind, want: str, story: int, result: Result, source: int | None, helper: str = "") -> Event:
    aim, to = third_person(deed(mind, want), "", mind.body.pronoun), (helper,) if helper else ()
    return mind.world.emit(
        WantChanged(mind.name, to=to, text=want, result=result, deed=aim, story=story, source=source)
    )


def _between(bounds: tuple[float, float], share: float) -> float:
    return bounds[0] + (bounds[1] - bounds[0]) * share
