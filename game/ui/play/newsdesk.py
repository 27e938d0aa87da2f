"""Which events the player is told of, and what is coming up."""

from typing import NamedTuple

from game.base.words import as_sentence, capitalised, closed_up, listing
from game.behaviours.escort import Lead
from game.lab.measures.accounts import accounts
from game.lab.measures.gatherings import rsvp_in
from game.lab.measures.goals import Progress, progress
from game.language.window import tr
from game.narration.wording import place_name
from game.plots.lodging import LODGE
from game.plots.welcome import SHOW
from game.ui.hud.notices import Tone, objects_in
from game.ui.news import agenda, phrases, ripples, standing
from game.ui.news.deeds import voice
from game.ui.news.notes import Notes
from game.ui.news.whispers import Whispers, topic
from game.ui.play.visit import Visit
from game.ui.play.walker import Walker
from game.ui.scene import is_call, is_errand
from game.world.clock import DAY, HOUR, MINUTE, Tick, digits
from game.world.events import (
    VISITOR,
    Acted,
    Admitted,
    Alarmed,
    BooksClosed,
    Decided,
    Event,
    Examined,
    FavourChanged,
    Gave,
    GoalEvent,
    Intended,
    Knocked,
    Lodged,
    ObjectChanged,
    Outcome,
    Rebuffed,
    Refused,
    Said,
    Stated,
    TieChanged,
    Ushered,
    Verdict,
    VotesCounted,
)
from game.world.pockets import MONEY
from game.world.town import Address, building, short_name

REMIND = 45 * MINUTE  # before something that the visitor knows of begins
PAPER_COMES = 7 * HOUR
GOALS_EVERY = 3.0  # seconds: checking them reads the whole history
_SETTING_OFF = {
    "follow": "{name} is following you.",
    "help": "{name} is coming along to help.",
    "lead": "{name} is leading you to {place}. You follow unless you walk off.",
    "go": "{name} is setting off for {place}.",
}


class News(NamedTuple):
    text: str
    tone: Tone = "news"
    topic: str = ""  # it takes the place of the last notice on this


class Newsdesk:
    def __init__(self, visit: Visit, walker: Walker) -> None:
        self.visit, self._walker = visit, walker
        self.goals = self._progress()
        self._tick = visit.scene.tick
        self._unchecked = 0.0
        self._voice = voice(visit.scene)
        self._whispers = Whispers(visit.scene)
        self._troubles: set[Address] = set()  # objects that have alarmed someone, until they next change
        self._announced: set[int] = set()  # the calls that the player has been told are under way
        self._agreed: dict[str, Intended] = {}  # errands that wait for the talk to end

    def update(self, seconds: float) -> None:
        visit, now = self.visit, self.visit.scene.tick
        for event in visit.diary.catch_up():
            if news := self._of_the_visitor(event) or self._of_the_town(event):
                visit.notices.post(*news)
            elif result := self._whispers.result(event):
                visit.notices.post(result, "good", topic(event.who))
        self._see_off()
        if now // MINUTE != self._tick // MINUTE:
            self._remind(self._tick, now)
            self._tick = now
        self._unchecked += seconds
        if self._unchecked >= GOALS_EVERY and not self.ended:
            self._unchecked, before, self.goals = 0.0, self.goals, self._progress()
            for old, new in zip(before, self.goals, strict=False):
                if new.done > old.done and not self.ended:
                    text = tr(
                        "Goal: {done} of {needed}. {note}", done=new.done, needed=new.needed, note=new.note
                    )
                    visit.notices.post(text, "good")
                    visit.window.sound.play("chime")

    @property
    def ended(self) -> bool:
        return bool(self.goals) and all(goal.won or goal.lost for goal in self.goals)

    def _progress(self) -> list[Progress]:
        scene = self.visit.scene
        if not scene.content.scenario.has_goals:
            return []
        return progress(scene.content, scene.events, list(scene.memories.values()), scene.tick)

    def _see_off(self) -> None:
        for name, errand in list(self._agreed.items()):
            person = self.visit.scene.person(name)
            if person.talk is None:
                del self._agreed[name]
                if errand.id in person.intentions:
                    text = _SETTING_OFF[errand.verb]
                    self.visit.notices.post(tr(text, name=name, place=place_name(errand.place)), "good")
                    if errand.verb == Lead.name:
                        self._walker.go_behind(name)

    def _remind(self, since: Tick, now: Tick) -> None:
        visit = self.visit
        for each in visit.diary.occasions():
            going = visit.diary.standing(each) not in ("declined", "off")
            if going and since < each.start - REMIND <= now < each.start:
                time, place, what = digits(each.start), phrases.brief(each.place), each.title.rstrip(".")
                visit.notices.post(tr("At {time}, {place}: {what}.", time=time, place=place, what=what))
                visit.window.sound.play("chime")
        venture = visit.scene.content.scenario.venture
        if venture and (since - venture.decides * MINUTE) // DAY != (now - venture.decides * MINUTE) // DAY:
            books = accounts(venture, visit.scene.events)
            if books.player and not books.today and not books.standing.is_over(venture):
                key = visit.window.keys.label("venture")
                visit.notices.post(
                    tr("{name} awaits today's decision. Press {key} to make it.", name=venture.name, key=key)
                )
        first_day = now // DAY == visit.scene.content.scenario.start // DAY
        if (since - PAPER_COMES) // DAY != (now - PAPER_COMES) // DAY and not first_day:
            key = visit.window.keys.label("gazette")
            visit.notices.post(tr("The morning gazette is out. Press {key} to read it.", key=key))

    def _told(self, event: Event, tone: Tone = "news", topic: str = "", more: str = "") -> News:
        return News(closed_up(f"{self._voice.sentence(event)} {more}".strip()), tone, topic)

    def _of_the_visitor(self, event: Event) -> News | None:
        own, addressed = event.who == VISITOR, VISITOR in event.to
        match event:
            case Refused() if own:
                return News(self._refusal(event.place, event.text), "warning", "door")
            case Ushered() if own:
                return self._told(event, "warning")
            case Knocked() if own:
                return self._told(event, "news", "door")
            case Admitted() if addressed and event.who:
                return self._told(event, "good", "door")
            case Rebuffed() if addressed:
                return self._told(event, "warning", "door")
            case Gave() if addressed and event.item != MONEY:
                return self._told(event, "good")
            case FavourChanged():
                return self._favour(event)
            case Examined():
                return self._examined(event)
            case Stated() if event.signs and event == Notes.of(self.visit.scene).first_stories[event.who]:
                return News(tr("On {who} you notice {marks}.", who=event.who, marks=listing([*event.signs])))
            case Verdict(result="innocent" | "unproven"):
                return self._told(event, "warning", more=tr("Word gets round, and everyone trusts you less."))
            case Intended() if is_errand(event):
                self._agreed[event.who] = event
            case Outcome() if is_errand(event):
                return self._errand_ended(event)
            case Acted() if not own:
                return self._setting_out(event)
            case Lodged() if self.visit.diary.lines and self.visit.diary.lines[-1].verb == LODGE.name:
                self.visit.window.sound.play("win")
                return News(
                    tr("You have a room of your own, at {place}.", place=building(event.place)), "good"
                )
            case TieChanged() if own or addressed:
                return self._told(event, "good") if self._voice.sentence(event) else None
            case Said() if standing.stands_up(event) and not addressed:
                return News(tr("{who} has just stood up for you.", who=event.who), "good")
            case GoalEvent() if not own:
                return self._answer(event)
        return None

    def _of_the_town(self, event: Event) -> News | None:
        match event:
            case Alarmed() | ObjectChanged():
                return self._of_an_object(event)
            case Decided() if event.who != VISITOR:
                key = self.visit.window.keys.label("venture")
                return self._told(event, more=tr("Press {key} for the books.", key=key))
            case BooksClosed(estimated=False) | VotesCounted():
                return self._told(event)
        return None

    def _setting_out(self, act: Acted) -> News | None:
        """Someone is on their way to the visitor, or to a scene that the visitor has set off."""
        scene, key = self.visit.scene, self.visit.window.keys.label("next")
        goal = scene.intention_of(act)
        if not goal or goal.id in self._announced or not is_call(goal) or goal.verb == SHOW.name:
            return None
        self._announced.add(goal.id)
        if VISITOR in goal.to:
            return News(tr("{who} is looking for you.", who=act.who))
        if not ripples.under_way(scene, scene.person(act.who)):
            return None
        self.visit.window.sound.play("chime")
        return News(
            tr("{who} is on the way to {aim}.", who=act.who, aim=self._voice.aim(goal))
            + tr(" Press {key} to watch.", key=key)
        )

    def _of_an_object(self, event: Alarmed | ObjectChanged) -> News | None:
        """An emergency has one notice, which each turn of it replaces."""
        topic, known = objects_in(event.place), event.object in self._troubles
        if isinstance(event, Alarmed):
            self._troubles.add(event.object)
            return None if known else self._told(event, "warning", topic)
        self._troubles.discard(event.object)
        if event.nature and not event.who:
            return self._taken(event)._replace(topic=topic)
        if known and event.who not in ("", VISITOR):
            thing = short_name(event.object)
            text = tr("{name} has dealt with the {thing}.", name=event.who, thing=thing)
            left = tr(" It is {text}.", text=event.text) if event.nature else ""
            return News(text + left, "good", topic)
        return None

    def _answer(self, event: GoalEvent) -> News | None:
        """Whether someone is coming to what the visitor has arranged."""
        rsvp = rsvp_in(event)
        if not rsvp or not self.visit.diary.is_for_visitor(rsvp):
            return None
        if rsvp.answer == "withdrew" and event.source in self.visit.scene.corrected:
            return None
        return self._told(event, "good" if rsvp.answer == "yes" else "warning")

    def _examined(self, search: Examined) -> News:
        rest = (
            "There may be more on another object." if search.more else "There is nothing more to find here."
        )
        if not search.text:
            return News(tr(rest), "news", "search")
        self.visit.window.sound.play("chime")
        return News(
            closed_up(f"{tr('In your notebook: {trace}.', trace=search.text)} {tr(rest)}"), "good", "search"
        )

    def _errand_ended(self, event: Outcome) -> News | None:
        scene = self.visit.scene
        errand = scene.intention_of(event)
        # One that ends in a talk was corrected or replaced, as the player knows.
        if not errand or scene.person(event.who).talk is not None:
            return None
        if event.result != "done":
            return self._told(event, "warning", more=f"“{as_sentence(event.reason)}”" if event.reason else "")
        if errand.place and not errand.source:  # a guide will say so themselves
            return None
        return self._told(event, "good" if errand.place else "news")

    def _favour(self, favour: FavourChanged) -> News | None:
        visit, topic = self.visit, f"request {favour.request}"
        match favour.status:
            case "asked" | "promised" if any(task.done for task in favour.tasks):
                visit.window.sound.play("chime")
                return News(tr("Good. Next: {text}", text=agenda.due_tasks(favour)[0].text), "good", topic)
            case "promised":
                if not visit.scene.content.scenario.has_goals:
                    visit.pinned = favour.request
                return News(tr("In your journal: {text}.", text=favour.text), "news", topic)
            case "done":
                visit.window.sound.play("win")
                return self._told(favour, "good", topic)
            case "failed":
                return self._told(favour, "warning", topic)
        return None

    def _taken(self, event: ObjectChanged) -> News:
        """How a state was understood, or what has since come of it."""
        scene, thing = self.visit.scene, short_name(event.object)
        edits = (each for each in reversed(scene.events) if isinstance(each, ObjectChanged))
        before = next((each for each in edits if each.object == event.object and each.id < event.id), None)
        if not before or before.text != event.text:
            return News(tr("The {thing} is {text}.", thing=thing, text=event.text), "warning")
        text = scene.content.language["natures"][event.nature]["taken"].lower()
        return News(tr("Taken as: {text}. Edit the {thing} again to correct that.", text=text, thing=thing))

    def _refusal(self, place: Address, reason: str) -> str:
        scene, name = self.visit.scene, capitalised(place_name(place))
        rules = scene.rules(place)
        if reason == "private":
            key = self.visit.window.keys.label("act")
            return tr("{name} is private. Press {key} to knock.", name=name, key=key)
        if reason == "full":
            return tr("{name} is {what}.", name=name, what="occupied" if rules.capacity == 1 else "full")
        if reason == "closed":
            opens = rules.open.opens(scene.tick) if rules.open else None
            if opens == scene.tick:
                return tr("{name} is closing.", name=name)
            return tr("{name} is closed.", name=name) + (
                tr(" It opens {time}.", time=phrases.day_and_time(opens, scene.tick)) if opens else ""
            )
        return tr("That isn't allowed in {place}.", place=place_name(place))
