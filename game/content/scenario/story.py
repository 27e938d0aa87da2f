"""A scenario's `[[memory]]`, `[[tie]]`, `[[event]]` and `[[goal]]` entries, and its plots."""

from collections.abc import Iterable
from typing import Any

from game.content.content import Seed
from game.content.goals import Gather, Goal, Spread, Trace
from game.content.map.rules import RULE_KEYS, read_rules
from game.content.plots import Election, Mystery
from game.content.reading import limits, times, values
from game.content.reading.names import Names, fold
from game.content.reading.table import Table
from game.content.scenario.invitations import flaw_in
from game.language.pack import language
from game.world.clock import Tick, iso
from game.world.commands import Command, Happening, Say, SetRules, SetState, Whisper
from game.world.town import Town

_GOAL_KINDS = Names("kind of goal", ("gather", "spread", "trace"))
_EVENT_KEYS = ("object", "state", "to", "say", "aloud", "verb", "whisper", "place", *RULE_KEYS)
FEWEST_SUSPECTS = 4  # a victim, a culprit, a witness and one more


class Story:
    def __init__(self, town: Town, cast: Iterable[str], everyone: Iterable[str], start: Tick) -> None:
        self._town = town
        self._cast = list(cast)
        self._start = start
        self._people = Names("resident", self._cast)
        self._everyone = Names("resident", everyone)
        self._places = Names("place", town.places)
        self._things = Names("object", town.things)
        self._rules = {address: place.rules for address, place in town.places.items()}

    def seeds(self, tables: list[Table]) -> tuple[Seed, ...]:
        seeds = []
        for table in tables:
            knowers, texts = table.need("who", self._knowers), table.need("text", _memories)
            seeds += [Seed(who, text) for who in knowers or () for text in texts or ()]
            for text in texts or ():
                if flaw := flaw_in(text, self._town, self._start):
                    table.spot("text").warn(flaw)
            table.finish()
            if len(seeds) > limits.SEEDS:
                table.spot().problem(f"The scenario is over the limit of {limits.SEEDS:,} memories.")
                break
        return tuple(seeds)

    def ties(self, tables: list[Table]) -> dict[str, dict[str, str]]:
        ties: dict[str, dict[str, str]] = {}
        for table in tables:
            who = table.need("who", self.person)
            to = table.need("to", self.person)
            text = table.need("text", values.text)
            if who and who == to:
                table.spot("to").problem("A tie is between two people. Name someone else.")
            elif who and to and text:
                ties.setdefault(who, {})[to] = text
            table.finish()
        return ties

    def happenings(self, tables: list[Table]) -> tuple[Happening, ...]:
        """In order of time, since a change of rules builds on the one before."""
        timed = [(table.need("at", self._moment) or self._start, table) for table in tables]
        commands = [(at, self._command(table)) for at, table in sorted(timed, key=lambda entry: entry[0])]
        return tuple(Happening(at, command) for at, command in commands if command)

    def goals(self, tables: list[Table]) -> tuple[Goal, ...]:
        return tuple(goal for table in tables if (goal := self._goal(table)))

    def mystery(self, table: Table) -> Mystery:
        if len(self._cast) < FEWEST_SUSPECTS:
            table.spot().problem(f"A mystery needs {FEWEST_SUSPECTS} residents or more. Add to the cast.")
        mystery = Mystery(
            table.get("valuables", values.words, ()),
            table.get("hours", lambda value: values.whole(value, 1, 1000), Mystery.hours),
            table.get("accusations", lambda value: values.whole(value, 1, 100), Mystery.accusations),
        )
        table.finish()
        return mystery

    def election(self, table: Table) -> Election:
        election = Election(
            table.need("office", values.label) or "",
            table.need("at", self._moment) or self._start,
            tuple(dict.fromkeys(table.get("candidates", self._knowers, []))),
        )
        table.finish()
        return election

    def _command(self, table: Table) -> Command | None:
        command: Command | None = None
        if sum(key in table for key in ("state", "say", "whisper", "place")) != 1:
            table.spot().problem(
                "An event does one thing: `object` and `state`, `to` and `say`, `to` and `whisper`,"
                " or `place` and its new rules."
            )
            table.allow(*_EVENT_KEYS)
        elif "state" in table:
            thing = table.need("object", lambda value: self._things.find(values.text(value)))
            command = SetState(thing or "", table.get("state", values.label, ""))
        elif "say" in table:
            to, text = table.need("to", self.person), table.get("say", values.text, "")
            verb = table.get("verb", _visitors_verb, "")
            command = Say(to or "", text, table.get("aloud", values.flag, False), verb)
        elif "whisper" in table:
            command = Whisper(table.need("to", self.person) or "", table.get("whisper", values.text, ""))
        elif place := table.need("place", lambda value: self._places.find(values.text(value))):
            if not any(key in table for key in RULE_KEYS):
                table.spot().problem(f"The event changes nothing. Add one of: {', '.join(RULE_KEYS)}.")
            self._rules[place] = read_rules(table, self._rules[place])
            command = SetRules(place, self._rules[place])
        else:
            table.allow(*RULE_KEYS)
        table.finish()
        return command

    def _goal(self, table: Table) -> Goal | None:
        if not (kind := table.need("kind", lambda value: _GOAL_KINDS.find(values.label(value)))):
            return None
        common: dict[str, Any] = {
            "text": table.need("text", values.text) or "",
            "deadline": table.get("deadline", self._moment, None),
            "ending": table.get("ending", values.optional_text, ""),
        }
        goal: Goal
        if kind == "gather":
            people = table.need("people", lambda value: values.whole(value, 1, len(self._cast)))
            goal = Gather(people=people or 1, **common)
        elif kind == "spread":
            goal = Spread(
                to=table.need("to", self.person) or "", about=table.get("about", values.words, ()), **common
            )
        else:
            source = table.need("source", self.person) or ""
            goal = Trace(source=source, about=table.get("about", values.words, ()), **common)
        table.finish()
        return goal

    def person(self, value: object) -> str:
        typed = values.text(value)
        if not self._people.get(typed) and (absent := self._everyone.get(typed)):
            raise ValueError(f"{absent} is not in this scenario. Add them to its `residents`.")
        return self._people.find(typed)

    def _knowers(self, value: object) -> list[str]:
        if fold(str(value)) == "everyone":
            return self._cast
        return [self.person(name) for name in listed_names(value, self._everyone)]

    def _moment(self, value: object) -> Tick:
        if (tick := times.moment(value, self._start)) < self._start:
            raise ValueError(
                f"{iso(tick)} is before the scenario's start, {iso(self._start)}. Move one of them."
            )
        return tick


def listed_names(value: object, known: Names) -> list[str]:
    """A list, or one string with commas; a name that itself has a comma stays whole."""
    names = [
        name for line in values.lines(value) for name in ([line] if known.get(line) else values.words(line))
    ]
    if not names:
        raise ValueError("Nobody is named. Write at least one resident's full name.")
    return names


def _visitors_verb(value: object) -> str:
    return Names("verb", language()["verbs"]).find(values.label(value))


def _memories(value: object) -> tuple[str, ...]:
    return values.lines(value) if isinstance(value, list) else (values.text(value),)
