"""The morning paper: one day's news, from what was done and said aloud. It prints nothing private."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.content.content import Content
from game.lab.chronicle import chronicle
from game.lab.measures.gatherings import Gathering, gatherings, rsvps
from game.lab.measures.network import acquaintances
from game.lab.measures.stories import Story, stories
from game.language.dates import redate
from game.language.window import current, tr
from game.mind.memory.record import Memory
from game.narration.wording import capitalised, count, listed, place_name
from game.world.clock import DAY, MINUTE, Tick, midnight, weekday
from game.world.events import (
    VISITOR,
    Alarmed,
    Arrived,
    CrimeDone,
    Event,
    ObjectChanged,
    Refused,
    RulesPosted,
    Said,
    TalkBegan,
    Voted,
    of_kind,
)
from game.world.town import building, short_name

MOST_ITEMS = 8
MOST_OF_A_KIND = 3
PRINTABLE = {"case": 10, "campaign": 7, "feud": 6, "favour": 4}  # kinds of story, with their weights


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
        desk.introductions(),
        desk.queues(),
        desk.about_town(),
    )
    items = _heaviest(
        [item for each in sections for item in _heaviest(list(each), MOST_OF_A_KIND)], MOST_ITEMS
    )
    return Gazette(start, items[0].title, tuple(items))


def _heaviest(items: list[Item], most: int) -> list[Item]:
    return sorted(items, key=lambda item: -item.weight)[:most]


class _Desk:
    def __init__(self, content: Content, past: list[Event], start: Tick) -> None:
        self.content, self.past, self.start = content, past, start
        self.today = [event for event in past if event.tick >= start]
        arrivals = of_kind(past, Arrived)
        self.visitor = arrivals[-1].text if arrivals else "a visitor"
        self.first_arrival = arrivals[0] if arrivals else None
        self.acquainted = acquaintances(past)

    def troubles(self) -> Iterator[Item]:
        alarms: dict[tuple[str, str], Alarmed] = {}
        for alarm in of_kind(self.today, Alarmed):
            alarms.setdefault((alarm.object, alarm.text), alarm)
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
                text += "By the end of the day nobody had dealt with it."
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
                9,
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
                    "{what}: {weekday} at {hour}, {venue}.{host}{keen}",
                    what=what,
                    weekday=weekday(each.start),
                    hour=hour,
                    venue=venue,
                    host=host,
                    keen=keen if each.said_yes else "",
                )
                yield Item(tr("Coming up at {venue}", venue=venue), text, 4 + len(each.said_yes) / 2)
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
                yield Item(title, text, 6 + len(each.came))
            else:
                text = tr(
                    "{what} was set for {hour}. {count} knew of it.",
                    what=what,
                    hour=hour,
                    count=count(len(each.guests), "person", "people"),
                )
                yield Item(tr("Nobody comes to {venue}", venue=venue), text + host, 3)

    def rumours(self, news: list[Story], memories: Sequence[Memory]) -> Iterator[Item]:
        """As a listener took it in, and with no source: tracing a rumour is the player's work."""
        aloud = (each for each in memories if each.kind == "heard" and not each.secret)
        heard = {each.source: each for each in aloud if each.gist}
        announced = {each.event.story for each in rsvps(self.past)}
        titles = iter(("The talk of the town", "Going round", "Overheard"))
        spread = [
            (story, [each for each in story.tellings if each.first and each.tick >= self.start])
            for story in news
            if story.id not in announced
        ]
        for story, told in sorted(spread, key=lambda each: -len(each[1])):
            retellings = [heard[line] for line in dict.fromkeys(each.event for each in told) if line in heard]
            if len(retellings) >= 2 and (title := next(titles, None)):
                words = redate(
                    self.content.language, retellings[0].gist, retellings[0].tick, self.start + DAY
                )
                known = count(story.reach, "person has", "people have")
                yield Item(
                    title, tr("{words} By now {known} heard.", words=words, known=known), 3 + len(told) / 4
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
                5,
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
            yield Item("A new face in town", text, 3.5)

    def introductions(self) -> Iterator[Item]:
        since = max(self.start, self.content.scenario.start + 1)
        if pairs := [
            tr("{a} met {b}", a=a, b=b) for (a, b), tick in self.acquainted.items() if tick >= since
        ]:
            more = tr(", among {count} first meetings", count=len(pairs)) if len(pairs) > 3 else ""
            yield Item("New acquaintances", f"{listed(pairs[:3])}{more}.", 2)

    def queues(self) -> Iterator[Item]:
        refused = {(each.place, each.who) for each in of_kind(self.today, Refused) if each.text == "full"}
        crowds = Counter(place for place, _ in sorted(refused) if place == building(place))
        for place, people in crowds.most_common(1):
            text = tr("{count} found no room at the door.", count=count(people, "person", "people"))
            yield Item(tr("Full house at {place}", place=place), text, 2 + people / 2)

    def about_town(self) -> Iterator[Item]:
        talks = {talk.talk: building(talk.place) for talk in of_kind(self.today, TalkBegan)}
        homes = {building(persona.home) for persona in self.content.cast.values()}
        text = (
            tr("The town had {count}", count=count(len(talks), "conversation"))
            if talks
            else "Hardly a word was spoken"
        )
        for place, held in Counter(at for at in talks.values() if at and at not in homes).most_common(1):
            text += (
                tr(", {held} of them at {place}", held=held, place=place)
                if len(talks) > 1
                else tr(", at {place}", place=place)
            )
        yield Item(
            tr("{weekday} in {name}", weekday=weekday(self.start), name=self.content.town.name),
            text + ".",
            2.5,
        )

    def _name(self, who: str) -> str:
        return self.visitor if who == VISITOR else who or "someone"
