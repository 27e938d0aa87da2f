"""Whether each resident can live as their file says: sleep at home, and get to work."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from game.content.cast.residents import Resident
from game.content.reading.problems import Spot, quoted
from game.language.uses import needs_met
from game.mind.persona import Persona
from game.world.clock import DAY, WEEKDAYS, digits
from game.world.town import Address, Thing, Tile, Town, building, largest_area, lineage, parent, spread

_COMFORTS = ("wash", "use the toilet", "cook")  # life goes on without these, but oddly


def check_living(town: Town, residents: Iterable[Resident], spots: Mapping[Address, Spot]) -> None:
    """`town` has a scenario's rules, and `spots` says where each place's rules were written."""
    housed = [resident for resident in residents if resident.persona.home]
    doors = _Doors(town, [resident.persona for resident in housed])
    for resident in housed:
        _check_home(town, resident, doors)
        _check_day(town, resident, doors)
        _check_ways(town, resident, doors)
    dwellers = Counter(place for resident in housed for place in lineage(resident.persona.home))
    for address, place in town.places.items():
        capacity, spot = place.rules.capacity, replace(spots[address], tiles=place.tiles)
        if capacity and dwellers[address] > capacity:
            spot.problem(
                f"{dwellers[address]} residents live in {quoted(address)}, whose capacity is {capacity}."
                " Raise it, or move someone."
            )
        elif capacity and not dwellers[address] and doors.staff[address] >= capacity:
            spot.warn(f"{quoted(address)} keeps all its capacity of {capacity} for its own staff.")


class _Doors:
    """Which places someone cannot count on walking through: those that are private to others, or close."""

    def __init__(self, town: Town, cast: list[Persona]) -> None:
        self._town = town
        self.staff = Counter(place for persona in cast for place in _own_places(persona))
        guarded = (place for place in town.places.values() if place.rules.private or place.rules.open)
        self._guarded = {place.address for place in guarded}
        self.commons = largest_area(town.settled.difference(*(town.places[a].tiles for a in self._guarded)))

    def barring(self, persona: Persona, place: Address) -> Address | None:
        own = _own_places(persona)
        for outer in (outer for outer in lineage(place) if outer in self._guarded):
            someones = self._town.places[outer].rules.private and self.staff[outer]
            if (outer if someones else building(outer)) not in own:
                return outer
        return None


def _check_home(town: Town, resident: Resident, doors: _Doors) -> None:
    home = resident.persona.home
    spot = replace(resident.table.spot("home"), tiles=town.places[home].tiles)
    if not (beds := _things_for(town, home, "sleep")):
        spot.problem(
            f"The home {quoted(home)} has no bed. In Tiled, add an object there whose `uses` is sleep."
        )
    elif all(_forbids(town, parent(bed.address), "sleeping") for bed in beds):
        spot.problem(f"The home {quoted(home)} forbids sleeping. Take that out of `forbids`.")
    elif all(doors.barring(resident.persona, parent(bed.address)) for bed in beds):
        spot.warn(
            f"Every bed in {quoted(home)} is in someone else's private room. Add a bed, or have them share"
            f" one: `home = {quoted(parent(beds[0].address))}`."
        )
    if lacking := [use for use in _COMFORTS if not _things_for(town, building(home), use)]:
        spot.warn(f"Nothing in {quoted(building(home))} has the `uses`: {', '.join(lacking)}.")


def _check_day(town: Town, resident: Resident, doors: _Doors) -> None:
    persona, spot = resident.persona, resident.table.spot
    if persona.work and _forbids(town, persona.work, "working"):
        spot("work").problem(
            f"The workplace {quoted(persona.work)} forbids working. Take that out of `forbids`."
        )
    shifts = filter(None, map(persona.shift_on, range(7)))
    if not all(persona.wakes <= start < end <= persona.sleeps for start, end in shifts):
        spot("shift").warn(
            f"{persona.name} is asleep for part of this shift. Move it, or `wakes` or `sleeps`."
        )
    for habit in persona.routine:
        if door := doors.barring(persona, habit.place or ""):
            hours = town.places[door].rules.open
            shut = [day for day in range(7) if hours and not hours.is_open(day * DAY + habit.start)]
            if len(shut) == 7:
                spot("routine").warn(f"{quoted(door)} is never open at {digits(habit.start)}.")
            elif missed := [WEEKDAYS[day] for day in habit.days if day in shut]:
                spot("routine").warn(
                    f"{quoted(door)} is not open at {digits(habit.start)} on {', '.join(missed)}."
                    " Change the days or the time."
                )


def _check_ways(town: Town, resident: Resident, doors: _Doors) -> None:
    persona = resident.persona

    def barring(tile: Tile) -> Address | None:
        return doors.barring(persona, town.place_at(tile))

    for key, address in (("home", persona.home), ("work", persona.work or "")):
        floor = [tile for room in town.rooms(address) for tile in town.floor(room)]
        free = spread(floor, lambda tile: town.walkable(tile) and not barring(tile))
        if not doors.commons or not doors.commons.isdisjoint(free):
            continue
        if way := next(filter(barring, spread(floor, town.walkable)), None):
            replace(resident.table.spot(key), tiles=(way,)).problem(
                f"The only way to {quoted(address)} is through {quoted(barring(way))},"
                " which is private or closes. Give it a door of its own."
            )


def _own_places(persona: Persona) -> set[Address]:
    return {*lineage(persona.home), *lineage(persona.work or "")}


def _things_for(town: Town, place: Address, use: str) -> list[Thing]:
    return [thing for room in town.rooms(place) for thing in town.things_in(room) if _serves(thing, use)]


def _serves(thing: Thing, use: str) -> bool:
    return needs_met(replace(thing, address="", uses=(use,))) <= needs_met(thing)


def _forbids(town: Town, place: Address, use: str) -> bool:
    return any(use in town.places[outer].rules.forbids for outer in lineage(place))
