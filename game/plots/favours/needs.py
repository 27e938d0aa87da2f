"""What a resident could ask of the visitor. Each request comes from a real want or trouble of theirs."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from game.behaviours import trade
from game.behaviours.emergencies import mending, noticing
from game.behaviours.gatherings.attending import Attend
from game.behaviours.wants import quests
from game.language.pronouns import third_person
from game.language.uses import needs_met
from game.mind import opinions, places, privacy, standings, ties
from game.mind.goals import COLD
from game.mind.mentions import people_in
from game.mind.opinions import DRAWN
from game.mind.resident import Mind
from game.plots.favours.favour import Favour
from game.world.clock import DAY, HOUR, midnight
from game.world.events import VISITOR
from game.world.pockets import Ware
from game.world.tasks import Task, TaskKind
from game.world.town import Address, building, distance, parent, short_name

TIP = 4  # coins for the visitor's trouble, on top of what they spent
CRAVED = 0.5  # the likeness to something in their life from which they would send for a thing
Need = tuple[float, Favour]  # how pressing it is


def of(mind: Mind) -> list[Need]:
    if mind.warmth(VISITOR) < COLD:
        return []
    return [
        need
        for source in (_apologies, _repairs, _helpers, _guests, _good_words, _cravings)
        for need in source(mind)
    ]


def first_errand(guide: Mind, minds: dict[str, Mind]) -> Favour:
    """A favour that teaches talking, asking and changing things."""
    world, here = guide.world, guide.body.tile

    def remoteness(other: Mind) -> tuple[bool, bool, int]:
        shut = world.norms.barred(VISITOR, world.place_of(other.name), guide.now)
        return bool(other.body.asleep or shut), guide.warmth(other.name) <= 0, distance(other.body.tile, here)

    friend = min((each for each in minds.values() if each is not guide), key=remoteness, default=guide)
    public = (
        thing
        for thing in world.town.things.values()
        if not needs_met(thing) & places.BODILY
        and not world.norms.barred(VISITOR, parent(thing.address), guide.now)
    )
    thing = min(public, key=lambda thing: distance(thing.tiles[0], here), default=None)
    tasks = [_task(guide, "talk", person=friend.name), _task(guide, "ask")]
    tasks += [_task(guide, "change", thing=thing.address, place=parent(thing.address))] if thing else []
    return _favour(guide, "first", tasks, person=friend.name)


def is_at_hand(mind: Mind, name: str) -> bool:
    """Whether they need nobody to go to someone for them."""
    there = mind.world.bodies.get(name)
    in_sight = there and distance(there.tile, mind.body.tile) <= mind.tuning.vision
    return bool(in_sight) and mind.world.place_of(name) == mind.place


def _apologies(mind: Mind) -> Iterator[Need]:
    for name in opinions.fresh_wrongs(mind):
        if name != VISITOR:
            yield 3, _favour(mind, "apology", [_task(mind, "apology", person=name)], person=name)


def _repairs(mind: Mind) -> Iterator[Need]:
    world = mind.world
    for thing in mind.sightings.faulty:
        condition = world.state.conditions.get(thing)
        if not condition or condition.nature.urgent or not world.norms.belongs(mind.name, parent(thing)):
            continue
        trouble = noticing.facts(mind, thing, world.states[thing])
        need = condition.nature.supplies
        shops = [
            (place, ware) for place, ware in _for_sale(mind) if need and places.offers(mind, place, need)
        ]
        if shops:
            job = mending.activity(mind, thing)
            place, ware = max(shops, key=lambda each: mind.likeness(each[1].name, job))
            yield 3, _fetch(mind, place, ware, mind.language.text("favours.trouble", **trouble), thing)
        elif condition.nature.work:
            yield 3, _favour(mind, "mend", [_task(mind, "mend", thing=thing, place=parent(thing))], **trouble)


def _helpers(mind: Mind) -> Iterator[Need]:
    """Someone to help with their want. The visitor is sent to whoever is likeliest to know how."""
    others = [name for name in mind.commons.cast if mind.warmth(name) >= 0 and not is_at_hand(mind, name)]
    if others and (quest := quests.unaided(mind)):
        person = max(others, key=lambda name: quests.skill(mind, name, quest.text))
        about = {"deed": third_person(quests.deed(mind, quest.text), "", mind.body.pronoun)}
        task = _task(mind, "recruit", about, person=person)
        yield 2, _favour(mind, "recruit", [task], why=quest.text, person=person)


def _guests(mind: Mind) -> Iterator[Need]:
    for party in mind.agenda.open(Attend):
        if party.public and party.host == mind.name and party.start > mind.now + 2 * HOUR:
            times = {
                "day": mind.language.weekday(party.start),
                "start": mind.language.time(party.start),
                "end": mind.language.time(party.end),
            }
            about = {"what": party.text, "venue": mind.language.place(party.place), **times}
            favour = _favour(mind, "guest", [_task(mind, "guest", about=about)], **about)
            favour.start, favour.end = party.start, party.end
            yield 2, favour


def _good_words(mind: Mind) -> Iterator[Need]:
    """A good word with someone whom they are drawn to, or whom one of their wants is about."""
    wanted = {name: want for want in privacy.open_wants(mind) for name in people_in(mind, want)[:1]}
    for name in mind.bonds:
        other = mind.commons.cast.get(name)
        if (
            other
            and mind.name in other.knows
            and mind.warmth(name) > COLD
            and not ties.are_family(mind, name)
        ):
            drawn = mind.attraction(name) >= DRAWN and standings.partner(mind) != name
            if name in wanted or drawn:
                why = wanted.get(name, "")  # a crush is not for a stranger to know
                yield 1, _favour(mind, "word", [_task(mind, "word", person=name)], person=name, why=why)


def _cravings(mind: Mind) -> Iterator[Need]:
    for place, ware in _for_sale(mind):
        likeness, why = trade.taste(mind, ware.name)
        if likeness >= CRAVED and place != building(mind.persona.work or ""):
            yield 0.4 + likeness, _fetch(mind, place, ware, why if why in privacy.open_wants(mind) else "")


def _fetch(mind: Mind, place: Address, ware: Ware, why: str, thing: Address = "") -> Favour:
    tasks = [
        _task(mind, "buy", place=place, item=ware.name),
        _task(mind, "bring", person=mind.name, item=ware.name, thing=thing),
    ]
    favour = _favour(mind, "fetch", tasks, why=why, item=ware.name, place=place)
    favour.pay += ware.price
    return favour


def _for_sale(mind: Mind) -> list[tuple[Address, Ware]]:
    """The wares of places where there is someone to serve, and the visitor can afford it."""
    world = mind.world
    shops = (place for place in places.venues(mind) if world.norms.workers(place))
    wares = ((place, ware) for place in shops for ware in world.town.wares(place))
    return [(place, ware) for place, ware in wares if ware.price <= world.state.pockets.money]


def _task(mind: Mind, kind: TaskKind, about: dict[str, str] | None = None, **parts: Any) -> Task:
    task, entry = Task(kind, "", **parts), mind.language["tasks"][kind]
    fields = {
        "asker": mind.name,
        "person": task.person,
        "place": mind.language.place(task.place),
        "thing": short_name(task.thing),
        "item": task.item,
        **(about or {}),
    }
    text, say = entry["text"].format(**fields), entry.get("say", "").format(**fields)
    return replace(task, text=text, say=say, verb=entry.get("verb", ""))


def _favour(mind: Mind, kind: str, tasks: list[Task], **fields: str) -> Favour:
    """They learn that it is done only by being told, unless it is put into their hands."""
    if tasks[-1].kind != "bring":
        tasks = [*tasks, _task(mind, "report", person=mind.name)]
    title, plea = (
        mind.language.text(f"favours.{kind}.{key}", asker=mind.name, **fields) for key in ("title", "plea")
    )
    return Favour(mind.name, title, plea.strip(), tasks, midnight(mind.now) + DAY + 22 * HOUR, TIP)
