"""A scenario's file: when the story starts, who is in it, and what differs from the map."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import partial

from pydantic import ValidationError

from game.base.text import MAX_STATE
from game.content.content import DEFAULT_START, Scenario, Seed
from game.content.map.rules import read_rules
from game.content.reading import limits, times, values
from game.content.reading.names import Names
from game.content.reading.problems import Spot, quoted
from game.content.reading.table import Table
from game.content.scenario.story import Story, listed_names
from game.content.scenario.venture import read_venture
from game.mind.persona import Persona
from game.mind.tuning import Tuning
from game.world.clock import Tick, midnight
from game.world.commands import Arrive
from game.world.pockets import Pockets
from game.world.town import Address, Town

KEYS = (
    "name",
    "description",
    "experiment",
    "start",
    "residents",
    "places",
    "mind",
    "visitor",
    "memory",
    "want",
    "secret",
    "tie",
    "event",
    "goal",
    "venture",
    "mystery",
    "election",
)


@dataclass(frozen=True)
class Staging:
    scenario: Scenario
    town: Town  # with the scenario's rules
    cast: list[str]
    spots: dict[Address, Spot]  # where the scenario changes each place
    wants: tuple[Seed, ...] = ()
    secrets: tuple[Seed, ...] = ()
    ties: dict[str, dict[str, str]] = field(default_factory=dict)  # by who, and then by whom they know

    def dressed(self, persona: Persona) -> Persona:
        """With the wants, secrets and ties that the story gives them."""
        wants, secrets = (
            [each.text for each in seeds if each.who == persona.name] for seeds in (self.wants, self.secrets)
        )
        knows = {**persona.knows, **self.ties.get(persona.name, {})}
        return replace(
            persona, wants=(*persona.wants, *wants), secrets=(*persona.secrets, *secrets), knows=knows
        )


def read_scenario(table: Table, default_name: str, town: Town, everyone: Collection[str]) -> Staging:
    start = read_start(table, DEFAULT_START)
    cast = _cast(table, everyone)
    town, spots = _with_rules(town, table.table("places"))
    story = Story(town, cast, everyone, start)
    visitor, pockets = _visitor(table.table("visitor")) if "visitor" in table else (None, Pockets())
    scenario = Scenario(
        name=table.get("name", values.label, default_name),
        description=table.get("description", values.optional_text, ""),
        start=start,
        tuning=_tuning(table.table("mind")),
        visitor=visitor,
        pockets=pockets,
        seeds=story.seeds(table.tables("memory")),
        happenings=story.happenings(table.tables("event")),
        goals=story.goals(table.tables("goal")),
        venture=read_venture(table.table("venture"), town, story.person) if "venture" in table else None,
        mystery=story.mystery(table.table("mystery")) if "mystery" in table else None,
        election=story.election(table.table("election")) if "election" in table else None,
    )
    wants, secrets = (story.seeds(table.tables(key)) for key in ("want", "secret"))
    ties = story.ties(table.tables("tie"))
    table.get("experiment", values.flag, False)  # only to check it, since the shelf is what reads it
    table.allow(*KEYS)
    table.finish()
    return Staging(scenario, town, cast, spots, wants, secrets, ties)


def read_start(table: Table, default: Tick) -> Tick:
    return table.get("start", lambda value: times.moment(value, midnight(default)), default)


def _cast(table: Table, everyone: Collection[str]) -> list[str]:
    people = Names("resident", everyone)
    chosen = set()
    for name in table.get("residents", lambda value: listed_names(value, people), ()):
        with table.spot("residents").catching():
            chosen.add(people.find(name))
    return [name for name in everyone if name in chosen or not chosen]


def _with_rules(town: Town, tables: Table) -> tuple[Town, dict[Address, Spot]]:
    names, places, spots = Names("place", town.places), dict(town.places), {}
    for typed in tables:
        with tables.spot(typed).catching():
            address, table = names.find(typed), tables.table(typed)
            places[address] = replace(places[address], rules=read_rules(table, places[address].rules))
            spots[address] = table.spot()
            table.finish()
    return (replace(town, places=places) if spots else town), spots


def _tuning(table: Table) -> Tuning:
    settings = {key: table.get(key, partial(mind_setting, key), None) for key in Tuning.model_fields}
    table.finish()
    return Tuning.model_validate({key: value for key, value in settings.items() if value is not None})


def mind_setting(key: str, value: object) -> object:
    try:
        return getattr(Tuning.model_validate({key: value.strip() if isinstance(value, str) else value}), key)
    except ValidationError as error:
        raise ValueError(f"{quoted(value)} will not do. {error.errors()[0]['msg']}.") from None


def _visitor(table: Table) -> tuple[Arrive, Pockets]:
    role = table.get("role", lambda value: values.optional_text(value, MAX_STATE), "")
    visitor = Arrive(table.get("name", values.label, Arrive.name), role)
    money = table.get("money", lambda value: values.whole(value, 0, limits.MONEY), Pockets.money)
    pockets = Pockets(money, table.get("items", values.words, ()))
    table.finish()
    return visitor, pockets
