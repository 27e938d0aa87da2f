"""The morning paper: one day's news, from what was done and said aloud. It prints nothing private."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.base.words import capitalised
from game.behaviours.work import Quit
from game.content.content import Content
from game.lab.chronicle import chronicle
from game.lab.measures.gatherings import Gathering, gatherings, rsvps
from game.lab.measures.stories import Story, Telling, stories
from game.language.dates import redate
from game.language.pronouns import third_person
from game.language.window import current, tr
from game.mind.memory.record import Memory
from game.narration.voice import Voice
from game.narration.wording import count, listed, place_name
from game.world.clock import DAY, MINUTE, Tick, midnight, weekday
from game.world.events import (
    VISITOR,
    Alarmed,
    Arrived,
    CrimeDone,
    Event,
    Happened,
    Hired,
    Intended,
    ObjectChanged,
    RulesPosted,
    Said,
    TieChanged,
    Voted,
    WantChanged,
    of_kind,
)
from game.world.town import building, short_name

MOST_ITEMS = 8
MOST_OF_A_KIND = 3

# How much each kind of news matters.
PRINTABLE = {"case": 10, "campaign": 7, "feud": 6, "favour": 4}  # kinds of story
TIES = {
    ("couple", "begun"): 8,
    ("parted", "begun"): 8.5,
    ("estranged", "begun"): 7,
    ("estranged", "ended"): 6.5,
}
EMERGENCY, JOB_LEFT, HIRED, NEW_RULES, WANT_MET, ARRIVAL, FLOP = 9, 7.5, 6, 5, 4.5, 3.5, 3
# These grow from the first weight to the second, with the people whom they draw in.
GATHERING, COMING_UP, HEARSAY = (5, 9), (3.5, 6), (3, 7)
CROWD = 12  # people, with whom they reach it


@dataclass(frozen=True)
class Item:
    title: str
    text: str
    weight: float  # how much it matters; the heaviest is the headline


@dataclass(frozen=True)
class Gazette:
    day: Tick  # the midnight at which the day reported began
    headline: str
    items: tuple[Item, ...]  # never empty; the first is the headline's


def gazette(content: Content, events: Sequence[Event], memories: Sequence[Memory], day: Tick) -> Gazette:
    """The news of the day in which the moment `day` lies."""
    start = midnight(day)
    past = [event for event in events if event.tick < start + DAY]
    news = stories(past, [memory for memory in memories if memory.tick < start + DAY])
    desk = _Desk(content, past, start)
    held = gatherings(past, news, past[-1].tick if past else start)
    sections = (
        desk.troubles(),
        desk.tales(),
        desk.occasions(held),
        desk.rumours(news, memories),
        desk.notices(),
        desk.arrivals(),
        desk.ties(),
        desk.jobs(),
        desk.successes(memories),
        desk.fortunes(news),
    )
    items = _heaviest(
        [item for each in sections for item in _heaviest(list(each), MOST_OF_A_KIND)], MOST_ITEMS
    )
    if not items:
        items = [Item(tr("A quiet day in {name}", name=content.town.name), tr("There is no news."), 0)]
    return Gazette(start, items[0].title, tuple(items))


def _heaviest(items: list[Item], most: int) -> list[Item]:
    return sorted(items, key=lambda item: -item.weight)[:most]


def _grown(weights: tuple[float, float], people: int) -> float:
    least, most = weights
    return least + (most - least) * min(people / CROWD, 1)


class _Desk:
    def __init__(self, content: Content, past: list[Event], start: Tick) -> None:
        self.content, self.past, self.start = content, past, start
        self.today = [event for event in past if event.tick >= start]
        arrivals = of_kind(past, Arrived)
        self.visitor = arrivals[-1].text if arrivals else "a visitor"
        self.first_arrival = arrivals[0] if arrivals else None
        self.voice = Voice(self._name, pronoun=self._pronoun)

    def troubles(self) -> Iterator[Item]:
        alarms: dict[tuple[str, str], Alarmed] = {}
        for alarm in of_kind(self.today, Alarmed):
            alarms.setdefault((alarm.place, alarm.text), alarm)  # a fire that spreads is one fire
        for alarm in alarms.values():
            thing = short_name(alarm.object)
            text = tr(
                "{name} found the {thing} {text} in {place} at {time}. ",
                name=self._name(alarm.who),
                thing=thing,
                text=alarm.text,
                place=place_name(alarm.place),
                time=current().time(alarm.tick),
            )
            changes = (
                each
                for each in of_kind(self.today, ObjectChanged)
                if each.object == alarm.object and each.who
            )
            if cure := next((each for each in changes if each.id > alarm.id), None):
                minutes = count(max(1, (cure.tick - alarm.tick) // MINUTE), "minute")
                text += tr(
                    "{name} had dealt with it {minutes} later.",
                    name=capitalised(self._name(cure.who)),
                    minutes=minutes,
                )
            else:
                text += tr("By the end of the day nobody had dealt with it.")
            yield Item(
                capitalised(
                    tr(
                        "{thing} {text} at {place}",
                        thing=thing,
                        text=alarm.text,
                        place=building(alarm.place) or "the roadside",
                    )
                ),
                text,
                EMERGENCY,
            )

    def tales(self) -> Iterator[Item]:
        """The chronicle's stories that went on today, as far as they are anybody's business."""
        for tale in chronicle([each for each in self.past if not isinstance(each, CrimeDone | Voted)]):
            if tale.kind in PRINTABLE and tale.end >= self.start:
                yield Item(tale.title, tale.text, PRINTABLE[tale.kind])

    def occasions(self, held: list[Gathering]) -> Iterator[Item]:
        for each in held:
            if each.private or not each.guests or each.start < self.start:
                continue
            venue, hour = building(each.place), current().time(each.start)
            host = tr(" The host: {name}.", name=self._name(each.host)) if each.host else ""
            what = capitalised(each.text.rstrip("."))
            if each.start >= self.start + DAY:
                keen = tr(
                    " {count} said yes so far.", count=count(len(each.said_yes), "guest has", "guests have")
                )
                text = tr(
                    "{weekday} at {hour}, {venue}.{host}{keen}",
                    weekday=weekday(each.start),
                    hour=hour,
                    venue=venue,
                    host=host,
                    keen=keen if each.said_yes else "",
                )
                yield Item(
                    tr("Coming up: {text}", text=each.text.rstrip(".")),
                    text,
                    _grown(COMING_UP, len(each.said_yes)),
                )
            elif each.came:
                missed = [name for name in each.said_yes if name not in each.came]
                text = tr(
                    "{what}, from {hour}, drew {names}.{host}",
                    what=what,
                    hour=hour,
                    names=listed(each.came, 6),
                    host=host,
                )
                if missed:
                    text += tr(" {names} had promised to come too.", names=listed(missed))
                title = tr(
                    "{count} at {venue}",
                    count=count(len(each.came), "guest gathers", "guests gather"),
                    venue=venue,
                )
                yield Item(title, text, _grown(GATHERING, len(each.came)))
            else:
                text = tr(
                    "{what} was set for {hour}. {count} knew of it.",
                    what=what,
                    hour=hour,
                    count=count(len(each.guests), "person", "people"),
                )
                yield Item(tr("Nobody comes to {venue}", venue=venue), text + host, FLOP)

    def rumours(self, news: list[Story], memories: Sequence[Memory]) -> Iterator[Item]:
        """As a listener took it in, and with no source: tracing a rumour is the player's work."""
        aloud = (each for each in memories if each.kind == "heard" and not each.secret)
        heard = {each.source: each for each in aloud if each.gist}
        announced = {each.event.story for each in rsvps(self.past)}
        announced |= {each.story for each in of_kind(self.past, Happened)}
        titles = iter(("The talk of the town", "Going round", "Overheard"))
        spread = [(story, self._told_today(story)) for story in news if story.id not in announced]
        for story, told in sorted(spread, key=lambda each: -len(each[1])):
            retellings = [heard[line] for line in dict.fromkeys(each.event for each in told) if line in heard]
            if len(retellings) >= 2 and (title := next(titles, None)):
                words = redate(
                    self.content.language, retellings[0].gist, retellings[0].tick, self.start + DAY
                )
                known = count(story.reach, "person has", "people have")
                yield Item(
                    title,
                    tr("{words} By now {known} heard.", words=words, known=known),
                    _grown(HEARSAY, len(told)),
                )

    def notices(self) -> Iterator[Item]:
        for rule in {event.place: event for event in of_kind(self.today, RulesPosted) if event.who}.values():
            terms = [
                tr("opening hours: {open}", open=rule.open) if rule.open else "",
                tr("room for {capacity}", capacity=rule.capacity) if rule.capacity is not None else "",
                "private" if rule.private else "",
                tr("no {list}", list=" or ".join(rule.forbids)) if rule.forbids else "",
            ]
            notice = "; ".join(filter(None, terms)) or "open to all, at all hours"
            yield Item(
                tr("New rules for {place}", place=place_name(rule.place)),
                tr("From {time}: {notice}.", time=current().time(rule.tick), notice=notice),
                NEW_RULES,
            )

    def arrivals(self) -> Iterator[Item]:
        if (arrival := self.first_arrival) and arrival.tick >= self.start:
            role = f", {arrival.role}," if arrival.role else ""
            lines = (line for line in of_kind(self.today, Said) if line.who == VISITOR)
            met = list(dict.fromkeys(filter(None, (line.listener for line in lines))))
            seen = tr(" and was seen talking to {names}", names=listed(met)) if met else ""
            text = tr(
                "{visitor}{role} arrived at {time}{seen}.",
                visitor=capitalised(self.visitor),
                role=role,
                time=current().time(arrival.tick),
                seen=seen,
            )
            yield Item("A new face in town", text, ARRIVAL)

    def ties(self) -> Iterator[Item]:
        for tie in of_kind(self.today, TieChanged):
            if weight := TIES.get((tie.text, tie.result)):
                where = tr(
                    "It happened at {place}, at {time}.",
                    place=building(tie.place) or "the roadside",
                    time=current().time(tie.tick),
                )
                yield Item(self._headline(tie), where, weight)

    def jobs(self) -> Iterator[Item]:
        for event in self.today:
            name, place = event.who, building(event.place)
            if isinstance(event, Hired):
                yield Item(
                    tr("{name} starts at {place}", name=name, place=place), self.voice.sentence(event), HIRED
                )
            elif isinstance(event, Intended) and event.verb == Quit.name:
                text = tr("{name} no longer works there.", name=name)
                yield Item(tr("{name} leaves {place}", name=name, place=place), text, JOB_LEFT)

    def successes(self, memories: Sequence[Memory]) -> Iterator[Item]:
        """Wants that were met, if whoever had them would tell of it."""
        told = {each.source for each in memories if each.gist and not each.secret}
        kept = {each.source for each in memories if each.secret}
        for want in of_kind(self.today, WantChanged):
            if want.result == "met" and want.id in told - kept:
                yield Item(tr("Success for {name}", name=want.who), self.voice.sentence(want), WANT_MET)

    def fortunes(self, news: list[Story]) -> Iterator[Item]:
        """Of all that has befallen people, the one thing that was most retold today."""
        told = {story.id: len(self._told_today(story)) for story in news}
        talked_of = [each for each in of_kind(self.past, Happened) if told.get(each.story)]
        if event := max(talked_of, key=lambda each: told[each.story], default=None):
            title = "Good news for {name}" if event.fortune > 0 else "A setback for {name}"
            text = redate(self.content.language, event.text, event.tick, self.start + DAY)
            text = third_person(text, event.who, self._pronoun(event.who))
            yield Item(tr(title, name=event.who), text, _grown(HEARSAY, told[event.story]))

    def _told_today(self, story: Story) -> list[Telling]:
        return [each for each in story.tellings if each.first and each.tick >= self.start]

    def _headline(self, event: Event) -> str:
        return capitalised(self.voice.clause(event))

    def _pronoun(self, who: str) -> str:
        return self.content.cast[who].pronoun if who in self.content.cast else "they"

    def _name(self, who: str) -> str:
        return self.visitor if who == VISITOR else who or "someone"
