"""A venture's expressions and effects, each checked against the names that it may use."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import cast

from game.content.reading import limits, values
from game.content.reading.names import Names
from game.content.reading.problems import quoted
from game.content.reading.table import Table
from game.venture import expressions
from game.venture.model import Effect, Operator

_STATEMENT = re.compile(r"([^=<>!]+?) ?([-+*]?=)(?!=) ?(.+)")


@dataclass(frozen=True)
class Vocabulary:
    variables: Collection[str]
    inputs: Collection[str]
    parameters: Collection[str] = ()
    night: bool = False  # only then are the day's inputs and changes known

    def formula(self, value: object, random: bool = True) -> str:
        text = values.text(str(value).lower() if isinstance(value, bool) else value)
        if not self.night and (early := sorted(expressions.names_in(text) & {*self.inputs})):
            raise ValueError(
                f"{quoted(early[0])} is an input, known only at night. Keep it in a variable, in `daily`."
            )
        known = [*self.variables, *self.parameters, *(self.inputs if self.night else ())]
        expressions.check(text, known, random, self.variables if self.night else ())
        return text

    def certain(self, value: object) -> str:
        return self.formula(value, random=False)

    def variable(self, typed: str) -> str:
        name = expressions.identifier(typed)
        if name in self.inputs or name in self.parameters:
            raise ValueError(f"{quoted(typed)} cannot be changed, since it is not one of the `variables`.")
        return Names("variable", self.variables).find(name)

    def sentence(self, value: object) -> str:
        text = values.optional_text(value, limits.SENTENCE)
        for name in re.findall(r"\{([^{}]*)\}", text):
            if name not in self.parameters:
                cure = expressions.suggest(name, self.parameters) if self.parameters else "Take it out."
                raise ValueError(f"There is no parameter {quoted(name)} to fill in. {cure}")
        return text

    def effects(self, table: Table, key: str) -> tuple[Effect, ...]:
        entries = table.tables(key, short="do")
        if len(entries) > limits.EFFECTS:
            table.spot(key).problem(f"{key}: The list is over the limit of {limits.EFFECTS} effects.")
            return ()
        return tuple(map(self._effect, entries))

    def _effect(self, table: Table) -> Effect:
        effect = replace(
            table.need("do", self._statement) or Effect("", "=", "0"),
            chance=table.get("chance", self._chance, "1"),
            when=table.get("when", self.formula, "1"),
            after=table.get("after", lambda value: values.whole(value, 0, limits.DELAY), 0),
            text=table.get("text", self.sentence, ""),
        )
        table.finish()
        return effect

    def _statement(self, value: object) -> Effect:
        if not (match := _STATEMENT.fullmatch(values.text(value).replace("−", "-"))):
            raise ValueError(
                f'{quoted(value)} is not an effect. Write it like "cash += 5", with +=, -=, *= or =.'
            )
        return Effect(self.variable(match[1]), cast(Operator, match[2]), self.formula(match[3]))

    def _chance(self, value: object) -> str:
        if re.fullmatch(r"-?[\d.]+ ?%?", str(value).strip()):
            percent = str(value).strip().endswith("%")
            share = values.number(str(value).strip(" %"), 0, 100 if percent else 1)
            return f"{share / 100:g}" if percent else self.formula(value)
        return self.formula(value)
