"""Which events the player should be told of, and in what words."""

from game.lab.measures.accounts import accounts
from game.lab.measures.gatherings import is_meeting
from game.lab.measures.goals import Progress, progress
from game.lab.reports.wording import capitalised, place_name
from game.language.window import tr
from game.ui.hud.notices import Tone
from game.ui.news import phrases
from game.ui.news.life_news import News, life_news
from game.ui.news.whispers import Whispers, topic
from game.ui.play.scene import is_errand
from game.ui.play.visit import Visit
from game.ui.play.walker import Walker
from game.world.clock import DAY, HOUR, MINUTE, Tick, digits
from game.world.events import VISITOR, Event
from game.world.town import Address, short_name

REMIND = 45 * MINUTE  # before something that the visitor knows of begins
PAPER_COMES = 7 * HOUR
GOALS_EVERY = 3.0  # seconds: checking them reads the whole history
_SETTING_OFF = {
    "follow": "{name} is following you.",
    "help": "{name} is coming along to help.",
    "lead": "{name} is leading you to {place}. You follow unless you walk off.",
    "go": "{name} is setting off for {place}.",
}


class Newsdesk:
    def __init__(self, visit: Visit, walker: Walker) -> None:
        self.visit, self._walker = visit, walker
        self.goals = self._progress()
        self._tick = visit.scene.tick
        self._unchecked = 0.0
        self._whispers = Whispers(visit.scene)
        self._troubles: set[Address] = set()  # objects that have alarmed someone, until they next change
        self._agreed: dict[str, Event] = {}  # errands that wait for the talk to end

    def update(self, seconds: float) -> None:
        visit, now = self.visit, self.visit.scene.tick
        for event in visit.diary.catch_up():
            if news := life_news(visit, event) or _at_the_door(event) or self._news(event):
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
                    visit.notices.post(
                        tr(
                            "Goal: {done} of {needed}. {note}",
                            done=new.done,
                            needed=new.needed,
                            note=new.note,
                        ),
                        "good",
                    )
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
                    text = _SETTING_OFF[errand.details["verb"]]
                    self.visit.notices.post(tr(text, name=name, place=place_name(errand.place)), "good")
                    if errand.details["verb"] == "lead":
                        self._walker.go_behind(name)

    def _outcome(self, event: Event) -> tuple[str, Tone] | None:
        scene, details = self.visit.scene, event.details
        errand = scene.event(details.get("intention", 0))
        if not (errand and is_errand(errand)):
            return None
        if details["result"] != "done":
            return tr(
                "{who} has given up: “{text}.”", who=event.who, text=details.get("reason", "")
            ), "warning"
        if errand.place and not errand.details.get("source"):  # a guide will say so themselves
            return None
        if errand.place:
            return tr("{who} has reached {place}.", who=event.who, place=place_name(errand.place)), "good"
        return tr("{who} has come along for long enough, and leaves you.", who=event.who), "news"

    def _remind(self, since: Tick, now: Tick) -> None:
        visit = self.visit
        for each in visit.diary.occasions():
            going = visit.diary.standing(each) not in ("declined", "off")
            if going and since < each.start - REMIND <= now < each.start:
                what = each.title.rstrip(".")
                visit.notices.post(
                    tr(
                        "At {time}, {place}: {what}.",
                        time=digits(each.start),
                        place=phrases.brief(each.place),
                        what=what,
                    )
                )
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
            visit.notices.post(
                tr(
                    "The morning gazette is out. Press {key} to read it.",
                    key=visit.window.keys.label("gazette"),
                )
            )

    def _news(self, event: Event) -> tuple[str, Tone] | None:
        place, own = place_name(event.place), event.who == VISITOR
        match event.kind:
            case "refuse" if own:
                return self._refusal(event.place, event.text), "warning"
            case "usher" if own:
                return tr("You can't stay in {place} any longer, and are shown out.", place=place), "warning"
            case "alarm":
                self._troubles.add(event.object)
                return (
                    tr(
                        "{who} has noticed that the {thing} is {text}!",
                        who=event.who,
                        thing=short_name(event.object),
                        text=event.text,
                    ),
                    "warning",
                )
            case "object" if not event.who and "nature" in event.details:
                return self._taken(event)
            case "object" if event.object in self._troubles:
                self._troubles.remove(event.object)
                if event.who and not own:
                    thing = short_name(event.object)
                    return tr(
                        "{who} has seen to the {thing}. It is now {text}.",
                        who=event.who,
                        thing=thing,
                        text=event.text,
                    ), "good"
            case "intend" if is_errand(event):
                self._agreed[event.who] = event
            # An errand that ends in a talk was corrected or replaced, as the player knows.
            case "outcome" if self.visit.scene.person(event.who).talk is None:
                return self._outcome(event)
            case "withdraw" if event.details.get("source") in self.visit.scene.corrected:
                return None
            case "decide" if not own:
                key = self.visit.window.keys.label("venture")
                return tr(
                    "{who} has decided to {text}. Press {key} for the books.",
                    who=event.who,
                    text=event.text,
                    key=key,
                ), "news"
            case "books" if not event.details["estimated"]:
                return tr(
                    "The books of day {day}: {text}.", day=event.details["day"], text=event.text
                ), "news"
            case "promise" | "decline" | "withdraw" if self.visit.diary.is_for_visitor(event) and not own:
                if event.kind == "promise":
                    start = phrases.day_and_time(event.details["start"], event.tick)
                    coming = "meet you at" if is_meeting(event) else "come to"
                    return tr(
                        "{who} will {coming} {place}, {start}.",
                        who=event.who,
                        coming=coming,
                        place=place,
                        start=start,
                    ), "good"
                return tr("{who} won't be coming to {place}.", who=event.who, place=place), "warning"
        return None

    def _taken(self, event: Event) -> tuple[str, Tone] | None:
        """How a state was understood, or what has since come of it."""
        thing, nature = (
            short_name(event.object),
            self.visit.scene.content.language["natures"][event.details["nature"]],
        )
        edits = (
            each for each in reversed(self.visit.scene.events) if each.kind == "object" and each.id < event.id
        )
        before = next((each for each in edits if each.object == event.object), None)
        if before and before.text == event.text:
            return tr(
                "Taken as: {text}. Edit the {thing} again to correct that.",
                text=nature["taken"].lower(),
                thing=thing,
            ), "news"
        return tr("The {thing} is {text}.", thing=thing, text=event.text), "warning"

    def _refusal(self, place: Address, reason: str) -> str:
        scene, name = self.visit.scene, capitalised(place_name(place))
        rules = scene.rules(place)
        if reason == "private":
            return tr(
                "{name} is private. Press {key} to knock.",
                name=name,
                key=self.visit.window.keys.label("act"),
            )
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


def _at_the_door(event: Event) -> News | None:
    """The answer takes the place of the knock."""
    match event.kind:
        case "knock" if event.who == VISITOR:
            text = "You knock, and someone stirs." if event.to else "You knock. Nobody answers."
            return text, "news", "door"
        case "admit" if VISITOR in event.to and event.who:
            return tr("{who} calls you in.", who=event.who), "good", "door"
        case "rebuff" if VISITOR in event.to:
            return tr("{who} keeps you on the doorstep.", who=event.who), "warning", "door"
    return None
