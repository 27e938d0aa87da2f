"""The files in a town's `knowledge` folder: what everyone, a household or a workplace knows."""

from collections.abc import Collection
from dataclasses import dataclass

from game.content.reading import limits, values
from game.content.reading.folder import Folder
from game.content.reading.names import Names
from game.content.reading.problems import Findings, quoted
from game.content.reading.table import Table
from game.content.reading.toml import read_toml
from game.mind.persona import Persona
from game.world.town import Address, lineage

FOLDER = "knowledge"


@dataclass(frozen=True)
class Knowledge:
    """With neither a home nor a workplace, it is the whole town's."""

    facts: tuple[str, ...]
    home: Address = ""
    work: Address = ""

    def is_shared_by(self, persona: Persona) -> bool:
        if not (self.home or self.work):
            return True
        return _is_within(persona.home, self.home) or _is_within(persona.work, self.work)


def read_knowledge(
    folder: Folder, places: Names, cast: Collection[Persona], findings: Findings
) -> tuple[Knowledge, ...]:
    found, handed_out = [], 0
    for file in folder.files(folder.child(folder.root, FOLDER), ".toml"):
        if (table := read_toml(folder, file, findings)) is None:
            continue
        knowledge = _knowledge(table, places)
        sharers = sum(map(knowledge.is_shared_by, cast))
        if cast and not sharers:
            key, verb = ("home", "lives") if knowledge.home else ("work", "works")
            table.spot(key).warn(
                f"Nobody {verb} at {quoted(knowledge.home or knowledge.work)}, so nobody knows this."
                f" Name a place that is some resident's `{key}`."
            )
        handed_out += sharers * len(knowledge.facts)
        if handed_out > limits.SEEDS:
            table.spot("facts").problem(
                f"The town's knowledge comes to more than {limits.SEEDS:,} memories."
                " Keep fewer facts, or give them to a `home` or a `work`."
            )
            break
        found.append(knowledge)
    return tuple(found)


def _knowledge(table: Table, places: Names) -> Knowledge:
    def address(value: object) -> Address:
        return places.find(values.text(value))

    facts = table.need("facts", values.lines) or ()
    knowledge = Knowledge(facts, table.get("home", address, ""), table.get("work", address, ""))
    table.finish()
    return knowledge


def _is_within(address: Address | None, place: Address) -> bool:
    return bool(address and place and place in lineage(address))
