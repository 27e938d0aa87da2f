"""Prompts that are made from a table of the language pack."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any
from zlib import crc32

from game.language.pack import Language
from game.llm.question import Prompt


@dataclass(frozen=True)
class Primer:
    """The unchanging start of a prompt. A small model learns more from examples as turns than from rules."""

    system: str
    examples: tuple[tuple[str, str], ...] = ()
    heading: str = ""  # all that the game's own model is sent of it, if it was taught this kind of question

    @classmethod
    def of(cls, table: Mapping[str, Any]) -> "Primer":
        return cls(table["system"], tuple(map(tuple, table.get("examples", ()))), table.get("heading", ""))

    def write(
        self,
        *turns: str,
        opening: str = "",
        tokens: int,
        temperature: float = 0.5,
        stop: tuple[str, ...] = ("\n",),
    ) -> Prompt:
        return replace(
            self._before(turns), opening=opening, max_tokens=tokens, temperature=temperature, stop=stop
        )

    def choose(self, *turns: str, labels: tuple[str, ...]) -> Prompt:
        return replace(self._before(turns), labels=labels)

    def _before(self, turns: tuple[str, ...]) -> Prompt:
        examples = tuple(turn for example in self.examples for turn in example)
        if self.heading:
            return Prompt(self.heading, turns, coaching=self.system, examples=examples)
        return Prompt(self.system, (*examples, *turns))


def slot_claims(language: Language, systems: Iterable[str]) -> list[Prompt]:
    """The server sends a prompt to the cache slot that starts most like it, so a first word claims a slot."""
    families = dict.fromkeys(Prompt(system, ()).family for system in systems)
    return [Prompt(family, (language["priming.asks"],)) for family in families]


def labelling(table: Mapping[str, str], entries: Mapping[str, Any], text: str) -> Prompt:
    """Sorts a text into one of the entries. The examples are a list, which is half as long as turns."""
    sorts, line = entries.values(), table["line"].format
    examples = [f"{line(text=each)} {sort['label']}" for sort in sorts for each in sort["examples"]]
    examples.sort(key=lambda example: crc32(example.encode()))  # in order, the last label would be favoured
    return Prompt(
        "\n".join([table["system"], *(table["entry"].format(**sort) for sort in sorts)]),
        (table["asks"],),
        "\n".join([*examples, line(text=text[:300])]),
        labels=tuple(sort["label"] for sort in sorts),
    )


def open_verbs(language: Language, plots: Collection[str] = ()) -> dict[str, Any]:
    """The pack's entries for what a typed line may be taken as, in a story with these plots."""
    return {name: verb for name, verb in language["verbs"].items() if verb.get("when", "") in ("", *plots)}
