"""The files in a town's `residents` folder."""

import re
from collections.abc import Collection
from dataclasses import dataclass, fields, replace
from pathlib import Path

from game.base.words import words
from game.content.cast.likeness import read_likeness
from game.content.cast.routine import read_habit
from game.content.map.art import Likeness
from game.content.reading import limits, times, values
from game.content.reading.folder import Folder
from game.content.reading.hours import Span, parse_shifts
from game.content.reading.images import Images
from game.content.reading.names import Names, fold
from game.content.reading.problems import Findings, quoted
from game.content.reading.table import Table
from game.content.reading.toml import glimpse, read_toml
from game.language.pronouns import PRONOUNS
from game.mind.persona import Persona
from game.world.clock import DAY, HOUR, digits
from game.world.events import VISITOR
from game.world.town import Address, Town

_SHORTEST_DAY = 8 * HOUR  # any less, and "11:00" was surely meant for the evening
_OWN_KEYS = {*(field.name for field in fields(Persona)), "sprite", "portrait"}


@dataclass(frozen=True)
class Resident:
    persona: Persona
    likeness: Likeness
    file: Path
    table: Table  # to point at its lines


@dataclass(frozen=True)
class _File:
    name: str  # the resident's
    folder: Folder
    path: Path
    table: Table


def read_residents(
    folder: Folder, places: Names, images: Images, findings: Findings, guest: Path | None = None
) -> dict[str, Resident]:
    """In order of name. One with a faulty line is kept, so that others can still refer to them."""
    files: dict[str, _File] = {}
    paths = _paths(folder, findings)
    for file in filter(None, (_open(folder, path, findings) for path in paths)):
        if (first := files.setdefault(fold(file.name), file)) is not file:
            message = f"{quoted(file.name)} is also the name in {first.path.name}. Rename one of them."
            file.table.spot("name").problem(message)
    if guest and guest not in paths and (extra := _open(Folder(guest.parent), guest, findings)):
        files[fold(extra.name)] = extra
    people = Names("resident", (file.name for file in files.values()))
    return {
        file.name: _resident(file, places, people, images if file.folder is folder else Images(file.folder))
        for file in sorted(files.values(), key=lambda file: file.name)
    }


def read_resident(path: Path, town: Town, cast: Collection[str], findings: Findings) -> Resident | None:
    """One more, for a town that has been read already."""
    path = path.resolve()
    if (file := _open(Folder(path.parent), path, findings)) is None:
        return None
    if Names("resident", cast).get(file.name):
        file.table.spot("name").problem(f"{quoted(file.name)} already lives in town. Choose another name.")
    return _resident(file, Names("place", town.places), Names("resident", cast), Images(file.folder))


def _resident(file: _File, places: Names, people: Names, images: Images) -> Resident:
    persona = _with_routine(_persona(file.name, file.table, places, people), file.table, places)
    likeness = read_likeness(file.table, file.path, file.folder, images)
    file.table.finish()
    return Resident(persona, likeness, file.path, file.table)


def _open(folder: Folder, path: Path, findings: Findings) -> _File | None:
    if (table := read_toml(folder, path, findings)) is not None:
        return _File(table.need("name", _name) or path.stem, folder, path, table)
    # Only its name is kept, or each file that mentions them would have a problem too.
    name, unheard = glimpse(folder, path, "name"), Findings().at("")
    return _File(name, folder, path, Table({}, lambda _: unheard)) if name else None


def _paths(folder: Folder, findings: Findings) -> list[Path]:
    files = folder.files(folder.child(folder.root, "residents"), ".toml")
    if not files:
        findings.at("residents").problem("The town has no residents. Add a file such as residents/ada.toml.")
    if len(files) > limits.RESIDENTS:
        findings.at("residents").problem(f"The town is over the limit of {limits.RESIDENTS:,} residents.")
        return []
    return files


def _name(value: object) -> str:
    if fold(name := values.label(value)) == VISITOR:
        raise ValueError(f"{quoted(name)} is what the game calls the player. Choose another name.")
    return name


def _pronoun(value: object) -> str:
    """From "she", or "She/her"."""
    first = "".join(words(values.text(value))[:1])
    if (first := {"她": "she", "他": "he"}.get(first, first)) not in PRONOUNS:
        raise ValueError(f'{quoted(values.text(value))} is not known here. Write "she", "he" or "they".')
    return first


def _shifts(value: object) -> dict[int, Span | None]:
    if re.fullmatch(times.SPAN, fold(str(value))):
        return dict.fromkeys(range(7), times.span(value))
    return parse_shifts("; ".join(values.lines(value)))


def _persona(name: str, table: Table, places: Names, people: Names) -> Persona:
    def address(value: object) -> Address:
        return places.find(values.text(value))

    wakes, sleeps = _waking_hours(table)
    persona = Persona(
        name=name,
        about=table.need("about", values.text) or "",
        home=table.need("home", address) or "",
        age=table.get("age", lambda value: values.whole(value, 0, 9999), None),
        pronoun=table.get("pronoun", _pronoun, Persona.pronoun),
        traits=table.get("traits", values.words, ()),
        work=table.get("work", lambda value: address(value) if values.optional_text(value) else None, None),
        wakes=wakes,
        sleeps=sleeps,
        voice=table.get("voice", values.optional_text, ""),
        memories=table.get("memories", values.lines, ()),
        sayings=table.get("sayings", values.lines, ()),
        wants=table.get("wants", values.lines, ()),
        secrets=table.get("secrets", values.lines, ()),
        knows=_knows(name, table.table("knows"), people),
    )
    return _with_shifts(persona, table)


def _with_shifts(persona: Persona, table: Table) -> Persona:
    if not (shifts := table.get("shift", _shifts, None)):
        return persona
    usual = next(iter(shifts.values()))
    return replace(
        persona,
        shift=usual,
        days_off=tuple(day for day in range(7) if day not in shifts),
        other_shifts=tuple((day, *span) for day, span in shifts.items() if span and span != usual),
    )


def _waking_hours(table: Table) -> tuple[int, int]:
    wakes = table.get("wakes", times.time_of_day, Persona.wakes) % DAY
    awake = (table.get("sleeps", times.time_of_day, Persona.sleeps) - wakes) % DAY
    if awake < _SHORTEST_DAY:
        table.spot("sleeps" if "sleeps" in table else "wakes").problem(
            f"Up at {digits(wakes)} and in bed at {digits(wakes + awake)} is a day of under"
            f' {_SHORTEST_DAY // HOUR} hours. For the evening, write `sleeps` like "23:00" or "11pm".'
        )
    return wakes, wakes + awake


def _knows(name: str, table: Table, people: Names) -> dict[str, str]:
    knows = {}
    for typed in table:
        spot, other = table.spot(typed), people.get(typed)
        if fold(typed) in _OWN_KEYS:
            spot.problem(f"Below [knows], `{typed}` is read as a person's name. Move the line above [knows].")
        elif other == name:
            spot.warn(f"{name} need not be listed as knowing themselves.")
        elif other:
            knows[other] = table.get(typed, values.text, "")
        elif people.nearest(typed) or people.starting_with(typed):
            spot.problem(f"There is no resident {quoted(typed)}. {people.hint(typed)}")
        else:
            spot.warn(
                f"There is no resident {quoted(typed)}, so this is left out. Put outsiders in `memories`."
            )
    return knows


def _with_routine(persona: Persona, table: Table, places: Names) -> Persona:
    spot = table.spot("routine")
    habits, untimed = [], []
    for line in table.get("routine", values.lines, ()):
        with spot.catching():
            if (habit := read_habit(line, persona, places)) is None:
                spot.warn(
                    f"{quoted(line)} has no time, so it is only a memory."
                    ' Begin it like "07:30 ..." or "Mo-Fr 07:30 ...".'
                )
                untimed.append(line)
                continue
            if not persona.wakes <= habit.start < persona.sleeps:
                spot.warn(f"{persona.name} is asleep at {digits(habit.start)}, when {quoted(line)} begins.")
            habits.append(habit)
    routine = tuple(sorted(habits, key=lambda habit: habit.start))
    return replace(persona, routine=routine, memories=(*persona.memories, *untimed))
