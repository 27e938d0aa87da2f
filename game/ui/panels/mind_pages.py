"""The pages of the mind inspector, as rows."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby, islice

from game.base.words import capitalised
from game.behaviours.gatherings.attending import Attend
from game.lab.measures.gatherings import rsvps
from game.language.window import tr
from game.mind.memory.record import Memory
from game.narration.wording import when
from game.ui.kit import theme
from game.ui.kit.rows import Row, heading, remark
from game.ui.news import phrases
from game.ui.news.deeds import addressed, deed
from game.ui.panels.parts import face, memory_row, regard
from game.ui.panels.why import ask_why
from game.ui.play.watch import Watch
from game.ui.scene import Person
from game.world.clock import digits
from game.world.events import (
    Acted,
    Alarmed,
    BondChanged,
    Decided,
    Event,
    GoalEvent,
    MoodChanged,
    Noticed,
    Outcome,
    Planned,
    Refused,
    Said,
)

_DEEDS = (Acted, Said, Planned, Alarmed, Decided, Refused, GoalEvent, Noticed, MoodChanged)
_MOST_DEEDS = 150
_MOST_THOUGHTS = 60
_MOST_REASONS = 6
_DEEPEST = 4


def today(watch: Watch, person: Person) -> Iterator[Row]:
    now = watch.scene.tick
    if promises := [each for each in rsvps(person.intentions.values()) if each.end > now]:
        yield heading("Commitments")
    for promise in promises:
        event = promise.event
        note = f"{phrases.where(event.place)}, {phrases.day_and_time(promise.start, now)}"
        why = partial(ask_why, watch, event)
        company = tr(" with {name}", name=addressed(event.to[0])) if event.to else ""
        yield Row(capitalised(event.text) + company, note, tag="why?", accent=theme.BLUE, action=why)
    if aims := [each for each in person.intentions.values() if each.verb != Attend.name]:
        yield heading("Intentions")
    for aim in aims:
        note = tr("Since {time}", time=phrases.day_and_time(aim.tick, now))
        why = partial(ask_why, watch, aim)
        yield Row(deed(watch.scene, aim), note, tag="why?", accent=theme.BLUE, action=why)
    if person.plan is None:
        yield remark("No plan for the day yet.")
        return
    why = partial(ask_why, watch, person.plan)
    yield replace(heading("The day's plan"), tag="why?", accent=theme.BLUE, action=why)
    for block in person.plan.blocks:
        row = Row(capitalised(block.text), lead=digits(block.start), tag=phrases.brief(block.place))
        if block.start <= now < block.end:
            row = replace(row, style=theme.STRONG.tinted(theme.GREEN), accent=theme.GREEN)
        yield replace(row, style=theme.BODY.tinted(theme.FADED)) if block.end <= now else row


def deeds(watch: Watch, person: Person) -> Iterator[Row]:
    own = (event for event in reversed(watch.scene.events) if event.who == person.name and _is_deed(event))
    # What was taken up again and again is listed once, from when it began.
    runs = groupby(own, lambda event: (event.text, event.place) if isinstance(event, Acted) else event.id)
    for _, (*_, event) in islice(runs, _MOST_DEEDS):
        why = partial(ask_why, watch, event)
        yield Row(deed(watch.scene, event), _note(event), digits(event.tick), "why?", action=why)


def thoughts(watch: Watch, person: Person) -> Iterator[Row]:
    """Each reflection above the memories that it rests on, which may be reflections too."""

    def tree(memory: Memory, depth: int) -> Iterator[Row]:
        style = theme.STRONG if memory.kind == "reflection" else theme.Style(15)
        row = replace(memory_row(memory), depth=depth, style=style)
        yield replace(row, note="") if depth else row
        for id in memory.evidence if depth < _DEEPEST else ():
            if id in person.memories:
                yield from tree(person.memories[id], depth + 1)

    reflections = (memory for memory in reversed(person.memories.values()) if memory.kind == "reflection")
    for memory in islice(reflections, _MOST_THOUGHTS):
        yield from tree(memory, 0)


def people(watch: Watch, person: Person) -> Iterator[Row]:
    scene = watch.scene
    known = {name: (text, None) for name, text in scene.content.cast[person.name].knows.items()}
    bonds = {name: (bond.text, bond.warmth) for name, bond in person.bonds.items()}
    for name, (text, warmth) in sorted((known | bonds).items(), key=lambda each: -abs(each[1][1] or 0)):
        if name in scene.people:
            row = Row(
                phrases.who(scene, name), capitalised(text), style=theme.STRONG, picture=face(watch, name)
            )
            yield row if warmth is None else _with_feeling(row, person.bonds[name])
            yield from reasons(watch, person.reasons(name))


def about(watch: Watch, person: Person) -> Iterator[Row]:
    persona = watch.scene.content.cast[person.name]
    yield Row(persona.about)
    if person.summary:
        yield Row(person.summary.text, lead="Lately")
    facts = {"Home": phrases.where(persona.home), "Work": persona.work and phrases.where(persona.work)}
    facts |= {
        "Voice": persona.voice,
        "Awake": tr("{time} to {other}", time=digits(persona.wakes), other=digits(persona.sleeps)),
    }
    yield from (Row(capitalised(fact), lead=label) for label, fact in facts.items() if fact)


def _is_deed(event: Event) -> bool:
    """An intention that was carried out is there as the deed itself."""
    return isinstance(event, _DEEDS) and not (isinstance(event, Outcome) and event.result == "done")


def _note(event: Event) -> str:
    match event:
        case Said() if event.listener:
            return tr("to {name}", name=addressed(event.listener))
        case Outcome():
            return capitalised(event.reason)
    return ""


def reasons(watch: Watch, changes: list[BondChanged]) -> Iterator[Row]:
    """The latest first, and each just once. Small talk comes last."""
    scene, taken_back = watch.scene, False
    latest: dict[str, BondChanged] = {}
    for change in reversed(changes):
        memory = scene.memories.get(change.memory or 0)
        if not (memory and (scene.is_void(memory.id) or (taken_back and memory.doubted))):
            latest.setdefault(change.reason, change)
        taken_back |= not change.cause  # as when a tale is found to be untrue
    ordered = sorted(latest.values(), key=lambda each: each.cause == "chat")
    for change in ordered[:_MOST_REASONS]:
        row = Row(deed(scene, change), tag=when(change.tick), style=theme.Style(15), depth=1)
        if watch.all_seeing and change.memory in scene.memories:
            why = partial(ask_why, watch, change)
            row = replace(row, tag=tr("why?  ·  {tag}", tag=row.tag), accent=theme.BLUE, action=why)
        yield row


def _with_feeling(row: Row, bond: BondChanged) -> Row:
    words, colour = regard(bond)
    return replace(row, tag=words, accent=colour)
