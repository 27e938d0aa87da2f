"""A resident's sheet: all that anyone knows of their own life and town, as short facts.

What is most often asked about comes first, since a chat goes by this order as it deals the facts out.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import atan2, tau

from game.base.words import as_sentence, given_name, listing
from game.dialogue.hooks import FACTS
from game.language.dates import redate
from game.language.pronouns import own_description
from game.mind import opinions, places, privacy
from game.mind.activity import Block
from game.mind.goals import Goal
from game.mind.memory.record import Memory
from game.mind.planning import schedule
from game.mind.resident import Mind
from game.world.clock import DAY, HOUR, MINUTE, WEEK, midnight
from game.world.events import VISITOR
from game.world.town import Address, building, parent

# The most of each. Retrieval brings what is left out.
FRIENDS, OWN, VIEWS, NEWS, OF_VISITOR = 8, 7, 2, 3, 4
CLOSEST = 2  # of the people in their file, the first, who come before their memories
NOTABLE = 5  # the importance from which something that they saw or did is more than routine
TRIFLING = 3  # the importance of what is not worth remembering of the visitor
LONGEST = 260  # characters of a fact
ROOM = 3800  # bytes of them all, which leaves room in the context for a chat

Hidden = frozenset[str]  # the kinds of memory that an interview leaves out


@dataclass(frozen=True)
class Fact:
    text: str
    asks: tuple[str, ...] = ()  # the sort of question that it answers
    memory: Memory | None = None
    key: str = ""  # what sort of fact it is: as a rule, its entry under [sheet] in the pack

    def under(self, key: str) -> "Fact":
        return replace(self, key=key)

    @property
    def is_own_affair(self) -> bool:
        return bool(self.memory and self.memory.is_own_affair)


def core(mind: Mind) -> list[Fact]:
    """What every reply to the visitor needs."""
    return [*_self(mind), _now(mind), *facing(mind, VISITOR)]


def facts(mind: Mind, hide: Hidden = frozenset(), since: int = 0) -> list[Fact]:
    """All but the core. What has been said from the event `since` on is in the talk, not on the sheet."""
    people = list(_people(mind, hide))
    found = [
        *_life(mind, hide),
        *people[:CLOSEST],
        *_visitor(mind, hide, since),
        *_memories(mind, hide),
        *people[CLOSEST:],
        *_day(mind, hide),
        *_town(mind),
        _hours(mind),
    ]
    kept = {fact.text: fact for fact in found}
    while len("".join(kept).encode()) > ROOM:
        del kept[max(kept, key=len)]
    return list(kept.values())


def first_hand(mind: Mind) -> list[Fact]:
    """What nobody could tell them better."""
    company = [body.name for body in mind.world.company(mind.name, mind.tuning.vision)]
    here = mind.language.place(mind.place)
    known = [name for name in company if name in mind.bonds and name != VISITOR]
    sights = [_fact(mind, "beside", name=name, place=here) for name in known if mind.tuning.observation]
    return [*_self(mind), *_life(mind, frozenset()), _hours(mind), *sights, *venues(mind)]


def is_open_about(memory: Memory, hide: Hidden) -> bool:
    """The visitor's own secrets are no secret from them."""
    return memory.kind not in hide and (not memory.secret or memory.speaker == VISITOR)


def is_before(memory: Memory, event: int) -> bool:
    return not event or (memory.source or 0) < event


def of_memory(mind: Mind, memory: Memory, key: str = "memory") -> Fact:
    accounts = (
        goal.account(mind) for goal in mind.agenda.goals if memory.story and goal.story == memory.story
    )
    if text := next(filter(None, accounts), ""):
        if memory.speaker:
            text += " " + source_of(mind, memory).text
        return _fact(mind, "occasion", memory, text=text)
    if memory.doubted:
        return _fact(mind, "doubted", memory, text=memory.text)
    if memory.gist and memory.speaker not in ("", VISITOR):
        fact = redate(mind.language, memory.gist, memory.tick, mind.now)
        text = mind.language.text("memories.told", name=mind.name_of(memory.speaker), fact=fact)
        return _fact(mind, key, memory, text=text)
    return _fact(mind, key, memory, text=memory.recounted(mind.language, mind.now))


def source_of(mind: Mind, memory: Memory) -> Fact:
    return _fact(mind, "source", name=mind.name_of(memory.speaker))


def venues(mind: Mind) -> list[Fact]:
    """The hours of the public places, in the same order for everyone."""
    return [hours_of(mind, place) for place in sorted(places.venues(mind))]


def hours_of(mind: Mind, place: Address, now: bool = False) -> Fact:
    hours = mind.world.rules[place].open or mind.world.rules[building(place)].open
    name = mind.language.place(place)
    if hours is None:
        return _fact(mind, "always", place=name)
    today = midnight(mind.now) % WEEK
    spans = [(start, end) for start, end in hours.spans if today <= start < today + DAY]
    times = [
        mind.language.text("occasions.hours", start=mind.language.time(start), end=mind.language.time(end))
        for start, end in spans
    ]
    key = "shut" if not times else "closed_now" if now and not hours.is_open(mind.now) else "open"
    return _fact(mind, key, place=name, hours=listing(times))


def about_place(mind: Mind, place: Address) -> list[Fact]:
    """The way to a place that has just been named, and its hours."""
    name, town = mind.language.place(place), mind.world.town
    if mind.world.is_in(mind.name, place):
        way = _fact(mind, "here", place=name)
    else:
        (x, y), (to_x, to_y) = mind.body.tile, town.places[place].tiles[len(town.places[place].tiles) // 2]
        bearing = mind.language["places.bearings"][round(atan2(to_y - y, to_x - x) / tau * 8) % 8]
        way = _fact(mind, "way_only" if schedule.is_serving(mind) else "way", place=name, bearing=bearing)
    private = mind.world.rules[building(place)].private or (parent(place) and mind.world.rules[place].private)
    return [way] if private else [way, hours_of(mind, place, now=True)]


def facing(mind: Mind, listener: str) -> Iterator[Fact]:
    """Who the listener is to them, and their mood."""
    if listener not in mind.bonds:
        yield _fact(mind, "unmet")
    elif listener == VISITOR:
        yield _fact(mind, "visitor", name=mind.name_of(VISITOR), relation=opinions.describe(mind, VISITOR))
    else:
        yield tie_to(mind, listener, given_name(listener))
    if mind.relationships.mood != "calm":
        yield _fact(mind, "mood", mood=mind.language[f"moods.{mind.relationships.mood}"])


def tie_to(mind: Mind, name: str, called: str = "") -> Fact:
    if name not in mind.bonds:
        return _fact(mind, "not_met", first=given_name(name))
    return _fact(
        mind, "known", name=called or name, first=given_name(name), relation=opinions.describe(mind, name)
    )


def _self(mind: Mind) -> Iterator[Fact]:
    persona = mind.persona
    yield _fact(mind, "name" if persona.age else "ageless", name=persona.name, age=persona.age)
    yield _fact(mind, "about", about=own_description(persona.about, whole=True) or persona.about)


def _life(mind: Mind, hide: Hidden) -> Iterator[Fact]:
    persona, home = mind.persona, building(mind.persona.home)
    if mind.thinking.outlook and "reflection" not in hide:
        yield _fact(mind, "memory", text=mind.thinking.outlook)
    others = [
        body.name
        for body in mind.world.bodies.values()
        if building(body.home) == home and body is not mind.body
    ]
    yield _fact(mind, "home" if others else "alone", place=home, people=listing(others[:FRIENDS]))
    if shift := schedule.shift_on(mind, schedule.day_of(mind, mind.now)):
        yield _fact(
            mind,
            "work",
            place=_workplace(mind, shift.place),
            start=mind.language.time(shift.start),
            end=mind.language.time(shift.end),
        )
    elif persona.work:
        yield _fact(
            mind, "quit" if mind.agenda.has_left_work else "off", place=_workplace(mind, persona.work)
        )


def _hours(mind: Mind) -> Fact:
    wakes, sleeps = map(mind.language.time, (mind.persona.wakes, mind.persona.sleeps))
    return _fact(mind, "hours", wakes=wakes, sleeps=sleeps)


def _workplace(mind: Mind, place: Address) -> str:
    at_home = building(place) == building(mind.persona.home) and mind.world.rules[building(place)].private
    return mind.language["places.home"] if at_home else mind.language.place(place)


def _people(mind: Mind, hide: Hidden) -> Iterator[Fact]:
    known = [name for name in mind.bonds if name != VISITOR and name in mind.world.bodies]
    if "seed" not in hide:
        yield from (about_person(mind, name) for name in known[:FRIENDS] if name in mind.persona.knows)
    met = [name for name in known if name not in mind.persona.knows]
    if met and "observation" not in hide:
        yield _fact(mind, "met", people=listing(met[-FRIENDS:]))


def about_person(mind: Mind, name: str) -> Fact:
    home = building(mind.world.bodies[name].home)
    if name not in mind.persona.knows or home == building(mind.persona.home):
        return tie_to(mind, name)
    return _fact(
        mind, "friend", name=name, first=given_name(name), relation=opinions.describe(mind, name), place=home
    )


def work_of(mind: Mind, name: str) -> list[Fact]:
    """Where a friend works, if they do."""
    work = name in mind.world.bodies and building(mind.world.bodies[name].work)
    return [_fact(mind, "works", name=name, first=given_name(name), place=work)] if work else []


def _memories(mind: Mind, hide: Hidden) -> Iterator[Fact]:
    tellable = [each for each in mind.stream.memories if each.gist and is_open_about(each, hide)]
    planned = {goal.memory for goal in mind.agenda.goals if goal.account(mind)}
    aims = [each for each in tellable if each in mind.aims or each.id in planned]
    own = [each for each in tellable if each.kind == "seed" and each not in aims]
    news = [each for each in tellable if each.kind != "seed" and each.speaker != VISITOR and each not in aims]
    news.sort(key=lambda each: each.importance - (mind.now - each.tick) / (12 * HOUR), reverse=True)
    views = [each for each in mind.stream.memories if each.kind == "reflection" and each.people]
    yield from (of_memory(mind, each, "aim") for each in aims[-2 * NEWS :])
    own = own[:OWN] + [each for each in own[OWN:] if each.text in mind.wants]
    yield from (of_memory(mind, each, "want" if each.text in mind.wants else "memory") for each in own)
    yield from (of_memory(mind, each, "news") for each in news[:NEWS])
    yield from (of_memory(mind, each) for each in views[-VIEWS:] if is_open_about(each, hide))


def _day(mind: Mind, hide: Hidden) -> Iterator[Fact]:
    if "plan" not in hide:
        blocks = [each for each in schedule.today(mind, schedule.day_of(mind, mind.now)) if each.notable]
        blocks = [each for each in blocks if not privacy.is_covert(mind, each)]
        blocks = [each for at, each in enumerate(blocks) if not (at and each.continues(blocks[at - 1]))]
        done = [each for each in blocks if each.start <= mind.now]
        for key, some in (("done", done[-3:]), ("plans", blocks[len(done) :][:4])):
            if some:
                yield _fact(mind, key, doings="; ".join(_timed(mind, each) for each in some))
        yield from (_fact(mind, "promise", text=each.text) for each in mind.agenda.open(Goal) if each.errand)
    yield from (_fact(mind, key, None, **fields) for key, fields in FACTS.joined(mind))


def _town(mind: Mind) -> Iterator[Fact]:
    if public := sorted(places.venues(mind)):
        yield _fact(mind, "places", places=listing([mind.language.place(each) for each in public]))
    yield from venues(mind)


def _now(mind: Mind) -> Fact:
    place = mind.language.place(mind.place)
    doing = mind.body.doing or mind.language["doing.on_the_way"]
    if privacy.is_covert(mind, mind.activity.block):
        doing = mind.language["doing.idling"]
    time = mind.language.time(mind.now - mind.now % (30 * MINUTE))
    return _fact(
        mind,
        "now",
        day=mind.language.weekday(mind.now),
        date=mind.language.date(mind.now),
        time=time,
        place=place,
        doing=doing,
    )


def _timed(mind: Mind, block: Block) -> str:
    doing = places.with_place(mind.language, block.text, block.place)
    return mind.language.text("doing.timed", doing=doing, start=mind.language.time(block.start))


def of_visitor(mind: Mind) -> list[Memory]:
    """What the visitor has said or done that is worth remembering."""
    return [each for each in mind.stream.about(VISITOR) if each.source and each.importance > TRIFLING]


def _visitor(mind: Mind, hide: Hidden, since: int) -> Iterator[Fact]:
    earlier = [each for each in of_visitor(mind) if is_open_about(each, hide) and is_before(each, since)]
    telling = sorted(earlier, key=lambda each: (each.importance, each.id))[-OF_VISITOR:]
    yield from (of_memory(mind, each) for each in sorted(telling, key=lambda each: each.id))


def _fact(mind: Mind, key: str, memory: Memory | None = None, **fields: object) -> Fact:
    entry = mind.language["sheet"][key]
    text = as_sentence(entry["text"].format(**fields)[:LONGEST])
    return Fact(text, tuple(each.format(**fields) for each in entry["asks"]), memory, key)
