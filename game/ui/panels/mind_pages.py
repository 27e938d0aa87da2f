"""The pages of the mind inspector, as rows."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby, islice

from game.lab.wording import capitalised, when
from game.mind.memory.record import Memory
from game.ui import phrases
from game.ui.kit import theme
from game.ui.kit.rows import Row, heading, remark
from game.ui.panels.parts import face, memory_row
from game.ui.panels.why import ask_why, deed
from game.ui.scene import Person
from game.ui.watch import Watch
from game.words import as_sentence
from game.world.clock import digits
from game.world.events import VISITOR, Event

_DEEDS = frozenset(("act", "say", "plan", "alarm", "decide", "promise", "decline", "withdraw", "refuse"))
_MOST_DEEDS = 150
_MOST_THOUGHTS = 60
_MOST_REASONS = 3
_DEEPEST = 4


def today(watch: Watch, person: Person) -> Iterator[Row]:
    now = watch.scene.tick
    if promises := [each for each in person.promises if each.details["end"] > now]:
        yield heading("Commitments")
    for promise in promises:
        note = f"{phrases.where(promise.place)}, {phrases.day_and_time(promise.details['start'], now)}"
        why = partial(ask_why, watch, promise)
        yield Row(capitalised(promise.text), note, tag="why?", accent=theme.BLUE, action=why)
    if aims := [each for each in person.intentions.values() if each.details["verb"] != "attend"]:
        yield heading("Intentions")
    for aim in aims:
        note = f"Since {phrases.day_and_time(aim.tick, now)}"
        yield Row(deed(aim), note, tag="why?", accent=theme.BLUE, action=partial(ask_why, watch, aim))
    if person.plan is None:
        yield remark("No plan for the day yet.")
        return
    why = partial(ask_why, watch, person.plan)
    yield replace(heading("The day's plan"), tag="why?", accent=theme.BLUE, action=why)
    for block in person.plan.details["blocks"]:
        row = Row(
            capitalised(block["text"]), lead=digits(block["start"]), tag=phrases.brief(block["place"] or "")
        )
        if block["start"] <= now < block["end"]:
            row = replace(row, style=theme.STRONG.tinted(theme.GREEN), accent=theme.GREEN)
        yield replace(row, style=theme.BODY.tinted(theme.FADED)) if block["end"] <= now else row


def deeds(watch: Watch, person: Person) -> Iterator[Row]:
    own = (
        event for event in reversed(watch.scene.events) if event.who == person.name and event.kind in _DEEDS
    )
    # What was taken up again and again is listed once, from when it began.
    runs = groupby(own, lambda event: (event.text, event.place) if event.kind == "act" else event.id)
    for _, (*_, event) in islice(runs, _MOST_DEEDS):
        listener = event.details.get("listener")
        note = f"to {'you' if listener == VISITOR else listener}" if listener else ""
        yield Row(deed(event), note, digits(event.tick), "why?", action=partial(ask_why, watch, event))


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
    bonds = {name: (bond.text, bond.details.get("warmth")) for name, bond in person.bonds.items()}
    for name, (text, warmth) in sorted((known | bonds).items(), key=lambda each: -abs(each[1][1] or 0)):
        if name in scene.people:
            row = Row(
                phrases.who(scene, name), capitalised(text), style=theme.STRONG, picture=face(watch, name)
            )
            yield row if warmth is None else _with_feeling(row, person.bonds[name])
            yield from _reasons(watch, person.reasons.get(name, []))


def about(watch: Watch, person: Person) -> Iterator[Row]:
    persona = watch.scene.content.cast[person.name]
    yield Row(persona.about)
    if person.summary:
        yield Row(person.summary.text, lead="Lately")
    facts = {"Home": phrases.where(persona.home), "Work": persona.work and phrases.where(persona.work)}
    facts |= {"Voice": persona.voice, "Awake": f"{digits(persona.wakes)} to {digits(persona.sleeps)}"}
    yield from (Row(capitalised(fact), lead=label) for label, fact in facts.items() if fact)


def _reasons(watch: Watch, changes: list[Event]) -> Iterator[Row]:
    """The latest first, and each just once."""
    latest: dict[str, Event] = {}
    for change in reversed(changes):
        if not watch.scene.is_void(change.details.get("memory")):
            latest.setdefault(change.details["reason"], change)
    for reason, change in islice(latest.items(), _MOST_REASONS):
        yield Row(as_sentence(reason), tag=when(change.tick), style=theme.Style(15), depth=1)


def _with_feeling(row: Row, bond: Event) -> Row:
    warmth, trust, attraction = (bond.details.get(name) or 0 for name in ("warmth", "trust", "attraction"))
    more = {"trusted": trust >= 0.5, "distrusted": trust <= -0.15, "attractive": attraction >= 0.15}
    feelings = (
        (0.6, "close", theme.GREEN),
        (0.15, "friendly", theme.GREEN),
        (-0.15, "neutral", theme.FADED),
        (-0.6, "cool", theme.BLUE),
    )
    word, colour = next(((w, c) for least, w, c in feelings if warmth >= least), ("hostile", theme.RED))
    return replace(row, tag=", ".join([word, *filter(more.get, more)]), accent=colour)
