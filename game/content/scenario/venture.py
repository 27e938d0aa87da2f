"""A scenario's `[venture]`."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from math import prod
from typing import cast, get_args

from game.content.map.rules import read_rules
from game.content.reading import limits, times, values
from game.content.reading.names import Names
from game.content.reading.problems import quoted
from game.content.reading.table import Table
from game.content.scenario.effects import Vocabulary
from game.venture.expressions import identifier
from game.venture.model import WAIT, Action, Counted, Input, Variable, Venture
from game.world.clock import DAY, MINUTE
from game.world.town import Rules, Town

_COUNTED = Names("thing to count", get_args(Counted))


def read_venture(table: Table, town: Town, person: Callable[[object], str]) -> Venture:
    def place(value: object) -> str:
        return Names("place", town.places).find(values.text(value))

    variables = _entries(table, "variables", 1, limits.VARIABLES, ())
    inputs = _entries(table, "inputs", 0, limits.INPUTS, variables)
    actions = _entries(table, "actions", 1, limits.ACTIONS, ())
    morning, night = Vocabulary(variables, inputs), Vocabulary(variables, inputs, night=True)
    placed = "place" in table
    venture = Venture(
        name=table.need("name", values.label) or "",
        owner=table.need("owner", person) or "",
        place=table.get("place", place, ""),
        variables=tuple(_variable(*entry) for entry in variables.items()),
        inputs=tuple(_input(*entry, morning, place, placed) for entry in inputs.items()),
        actions=tuple(_action(*entry, morning, placed) for entry in actions.items()),
        daily=night.effects(table, "daily"),
        reward=table.need("reward", night.formula) or "0",
        goal=table.need("goal", night.certain) or "0",
        ruin=table.get("ruin", night.certain, Venture.ruin),
        days=table.get("days", lambda value: values.whole(value, 1, limits.HORIZON), Venture.days),
        discount=table.get("discount", lambda value: values.number(value, 0, 1), Venture.discount),
        decides=table.get("decides", lambda value: times.time_of_day(value) % DAY // MINUTE, Venture.decides),
        aim=table.get("aim", morning.sentence, ""),
        ending=table.get("ending", values.optional_text, ""),
    )
    table.finish()
    return venture


def _entries(table: Table, key: str, least: int, most: int, taken: Collection[str]) -> dict[str, Table]:
    group, entries = table.table(key), {}
    if not least <= len(list(group)) <= most:
        table.spot(key).problem(f"A venture has {least} to {most} {key}, each as [venture.{key}.its_name].")
    for typed in list(group)[:most]:
        entry = group.table(typed)
        with group.spot(typed).catching():
            entries[_word(typed) if key == "actions" else _unused(typed, taken)] = entry
    return entries


def _unused(typed: str, taken: Collection[str]) -> str:
    if (name := identifier(typed)) in taken:
        raise ValueError(f"{quoted(typed)} already names a variable or an input. Choose another name.")
    return name


def _word(typed: str) -> str:
    name = values.text(typed, 40).lower()
    if name == WAIT.name:
        raise ValueError(f"Every venture has {quoted(name)}, which does nothing. Choose another name.")
    if not (name[0].isalpha() and name.replace("_", "").isalnum()):
        raise ValueError(f"{quoted(typed)} should be one word, since the owner answers with it.")
    return name


def _variable(name: str, table: Table) -> Variable:
    whole = table.get("whole", values.flag, False)
    number = partial(values.number, whole=whole)
    least, most = table.get("min", number, 0.0), table.need("max", number)
    if most is not None and most <= least:
        table.spot("max").problem(f"max: It should be above `min`, which is {least:g}.")
        most = None
    start = table.need("start", number if most is None else partial(number, least=least, most=most))
    label = table.get("label", lambda value: values.optional_text(value, 40), "")
    shown = table.get("shown", values.flag, True)
    table.finish()
    return Variable(name, start or 0.0, least, most or 0.0, label, whole, shown)


def _input(name: str, table: Table, words: Vocabulary, place: Callable[[object], str], placed: bool) -> Input:
    counts = table.need("counts", lambda value: _COUNTED.find(values.label(value)))
    found = Input(name, cast(Counted, counts), table.need("estimate", words.formula) or "0")
    found = replace(found, new=table.get("new", values.flag, False))
    if counts == "heard":
        found = replace(found, about=table.need("about", _subjects) or ())
    elif counts:
        found = replace(
            found, place=(table.get("place", place, "") if placed else table.need("place", place)) or ""
        )
    else:
        table.allow("about", "place")
    table.finish()
    return found


def _subjects(value: object) -> tuple[str, ...]:
    if not 0 < len(about := values.words(value)) <= 20:
        raise ValueError("Give 1 to 20 words, of which a line has to hold one.")
    return about


def _action(name: str, table: Table, words: Vocabulary, placed: bool) -> Action:
    parameters = _parameters(table.table("parameters"), [*words.variables, *words.inputs])
    words = replace(words, parameters=parameters)
    costs, cost = table.table("cost"), {}
    for typed in costs:
        with costs.spot(typed).catching():
            cost[words.variable(typed)] = costs.get(typed, words.certain, "0")
    rules = read_rules(table, Rules(), ("open", "capacity"))
    changes_rules = "open" in table or "capacity" in table
    if changes_rules and not placed:
        table.spot().problem("`open` and `capacity` change the venture's place. Give [venture] a `place`.")
    if "lasts" in table and not changes_rules:
        table.spot("lasts").problem(
            "lasts: It is for `open` and `capacity`. To delay an effect, use `after`."
        )
    days = partial(values.whole, least=0, most=100_000)
    action = Action(
        name,
        table.need("text", lambda value: values.text(words.sentence(value))) or "",
        words.effects(table, "effects"),
        cost,
        table.get("needs", words.certain, "1"),
        parameters,
        table.get("cooldown", days, 0),
        table.get("news", words.sentence, ""),
        rules.open.text if rules.open else "24/7" if "open" in table else "",
        rules.capacity or (0 if "capacity" in table else None),
        table.get("lasts", days, 0),
    )
    table.finish()
    return action


def _parameters(table: Table, taken: Collection[str]) -> dict[str, tuple[float, ...]]:
    parameters = {}
    for typed in table:
        with table.spot(typed).catching():
            parameters[_unused(typed, taken)] = table.get(typed, _settings, (0.0,))
    if max(len(parameters), prod(map(len, parameters.values()))) > limits.SETTINGS:
        table.spot().problem(f"The parameters are over the limit of {limits.SETTINGS} combinations.")
    return parameters


def _settings(value: object) -> tuple[float, ...]:
    if not (settings := tuple(dict.fromkeys(map(values.number, values.lines(value))))):
        raise ValueError("List the values to choose from, like [20, 60].")
    return settings
