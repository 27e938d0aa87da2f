"""Fixes for a story that too few hear of, or come to."""

from collections.abc import Iterator

from game.content.goals import Spread, Trace
from game.forge.draft import Draft
from game.forge.flaws import Flaw
from game.forge.story import entries, spread_goal, when_and_where
from game.forge.workshop import Workshop
from game.language.dates import read_day, read_when
from game.language.pronouns import third_person
from game.world.clock import DAY, HOUR, Tick, digits, midnight, moment
from game.world.commands import Whisper
from game.world.town import Address, building

_LIKELY_HOURS = (18, 17, 19, 16, 15, 12, 10)  # when most people are free, first


def fixes(shop: Workshop, flaw: Flaw) -> Iterator[Draft | None]:
    """Each is tried in turn, until one helps."""
    if flaw.kind == "remote":
        yield retarget(shop, flaw)
    if flaw.kind == "unattended":
        yield from (change(shop) for change in (stay_open, retime, relocate))
    if flaw.kind in ("unheard", "unattended"):
        yield from (change(shop) for change in (add_teller, start_sooner))
        yield add_teller(shop, rank=1)


def add_teller(shop: Workshop, rank: int = 0) -> Draft | None:
    """The story is also given to whoever talked most, or with `rank` next most."""
    rehearsal, plan, scenario = shop.verdict.rehearsal, shop.plan, shop.verdict.content.scenario
    talkers = [name for name in rehearsal.talkers if name not in (each.name for each in plan.named)][rank:]
    if not talkers or plan.lead.name not in rehearsal.tellers:
        return None
    if any(isinstance(goal, Trace) for goal in scenario.goals):
        return _recast(shop, plan.lead.name, talkers[0])
    text = third_person(rehearsal.tellers[plan.lead.name], plan.lead.first_name)
    shop.tell(f"{talkers[0]}, who talks a lot, knows of it too.")
    whispers = [each.at for each in scenario.happenings if isinstance(each.command, Whisper)]
    if whispers and not scenario.seeds:  # nobody can know of it before it has happened
        event = {"at": moment(whispers[0]), "to": talkers[0], "whisper": text}
        return shop.draft.with_story(event=[*entries(shop.draft.story, "event"), event])
    return shop.draft.with_story(memory=[*_memories(shop), {"who": talkers[0], "text": text}])


def moved_as_asked(shop: Workshop, wish: str) -> Draft | None:
    held, now = shop.verdict.rehearsal.gathering, shop.verdict.content.scenario.start
    assert held
    start, end = read_when(wish, now) or (held.start, held.end)
    at = (read_day(wish, now) or midnight(held.start)) + start % DAY
    return moved(shop, shop.casting.place_in(wish) or building(held.place), at, end and at + end - start)


def stay_open(shop: Workshop) -> Draft | None:
    """A time that the sentence asked for is kept, if longer hours will do."""
    held = shop.verdict.rehearsal.gathering
    if (
        held is None
        or not read_when(shop.plan.sentence, held.start)
        or _is_open(shop, held.place, held.start, held.end - held.start)
    ):
        return None
    place, day = building(held.place), midnight(held.start)
    hours = shop.verdict.content.town.places[place].rules.open
    assert hours
    opens = min(hours.opens(day) or held.start, held.start)
    closes = max(hours.closes(opens) or held.end, held.end)
    longer = f"{digits(opens)}-{digits(closes)}"
    shop.tell(f"{place} is now open {longer}.")
    places = shop.draft.story.get("places", {})
    return shop.draft.with_story(places=places | {place: places.get(place, {}) | {"open": longer}})


def retime(shop: Workshop) -> Draft | None:
    """To another hour of the same day, at which the place is open, unless the sentence asked for this one."""
    held = shop.verdict.rehearsal.gathering
    if held is None or read_when(shop.plan.sentence, held.start):
        return None
    starts = (midnight(held.start) + hour * HOUR for hour in _LIKELY_HOURS)
    fitting = (
        at for at in starts if at != held.start and _is_open(shop, held.place, at, held.end - held.start)
    )
    start = next(fitting, None)
    return None if start is None else moved(shop, building(held.place), start)


def relocate(shop: Workshop) -> Draft | None:
    """To a place that is open then, unless the sentence asked for this one."""
    if (held := shop.verdict.rehearsal.gathering) is None or shop.casting.place_in(shop.plan.sentence):
        return None
    venues = shop.casting.nearest(shop.plan.sentence, shop.casting.venues, str)
    others = [
        each
        for each in venues
        if each != held.place and _is_open(shop, each, held.start, held.end - held.start)
    ]
    return moved(shop, others[0], held.start) if others else None


def start_sooner(shop: Workshop) -> Draft | None:
    """One more day for the word to get round."""
    held, start = shop.verdict.rehearsal.gathering, shop.verdict.content.scenario.start
    if held is None or held.end - start > 2 * DAY:
        return None
    shop.tell("The story starts a day sooner.")
    return shop.draft.with_story(start=moment(start - DAY))


def moved(shop: Workshop, place: Address, start: Tick, end: Tick | None = None) -> Draft | None:
    """The gathering, in every memory that speaks of it."""
    held = shop.verdict.rehearsal.gathering
    assert held
    end = end or start + held.end - held.start
    old, new = when_and_where(building(held.place), held.start, held.end), when_and_where(place, start, end)
    memories = [each | {"text": each["text"].replace(old, new)} for each in _memories(shop)]
    if memories == _memories(shop):
        return None
    shop.tell(f"It is now {new}.")
    begins = shop.verdict.content.scenario.start
    begins += (midnight(start) - midnight(held.start)) * (not shop.verdict.content.scenario.happenings)
    goals = [
        each | {"deadline": moment(end)} if each.get("deadline") == moment(held.end) else each
        for each in entries(shop.draft.story, "goal")
    ]
    return shop.draft.with_story(start=moment(begins), memory=memories, goal=goals)


def retarget(shop: Workshop, flaw: Flaw) -> Draft | None:
    """The goal becomes the last resident whom the word did reach."""
    heard, goals = shop.verdict.rehearsal.heard, shop.verdict.content.scenario.goals
    if not heard:
        return None
    shop.tell(f"The goal is now to reach {heard[-1]}.")
    return shop.draft.with_story(
        goal=[
            entry | spread_goal(goal.about[0], heard[-1])
            if isinstance(goal, Spread) and goal.to == flaw.subject and goal.about
            else entry
            for goal, entry in zip(goals, entries(shop.draft.story, "goal"), strict=False)
        ]
    )


def _recast(shop: Workshop, old: str, new: str) -> Draft:
    """A story that is to be traced can have only one source."""
    shop.tell(f"{new}, who talks to more people, starts it in place of {old}.")
    return shop.draft.with_story(
        memory=[each | {"who": new} if each["who"] == old else each for each in _memories(shop)],
        goal=[
            each | {"source": new} if each.get("source") == old else each
            for each in entries(shop.draft.story, "goal")
        ],
    )


def _is_open(shop: Workshop, place: Address, start: Tick, length: int) -> bool:
    hours = shop.verdict.content.town.places[building(place)].rules.open
    return hours is None or (hours.closes(start) or start + length) >= start + length


def _memories(shop: Workshop) -> list[dict[str, str]]:
    return [{"who": seed.who, "text": seed.text} for seed in shop.verdict.content.scenario.seeds]
