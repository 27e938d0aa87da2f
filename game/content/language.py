"""A town's language: the code in its `town.toml`, and the words in its `language` folder."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from game.content.cast.residents import Resident
from game.content.reading import values
from game.content.reading.folder import Folder
from game.content.reading.names import fold
from game.content.reading.problems import Findings, Spot, quoted
from game.content.reading.toml import read_toml
from game.language.overrides import Path, Tables, clashes, faults, overlaid, usable
from game.language.pack import ENGLISH, Language, shipped, shipped_codes
from game.language.speech import tongue_of

FOLDER = "language"
_SAMPLE = 12  # residents whose text is looked at


def language_code(value: object, folder: Folder) -> str:
    """From "zh", or "zh-CN"."""
    typed = values.label(value)
    code = re.split("[-_]", fold(typed))[0]
    if code in shipped_codes() or (re.fullmatch("[a-z]{2,3}", code) and folder.child(folder.root, FOLDER)):
        return code
    raise ValueError(
        f"There is no language pack {quoted(typed)}. Write {' or '.join(map(quoted, shipped_codes()))},"
        f" or another language's two letters with a pack of your own in {FOLDER}/."
    )


def read_language(folder: Folder, code: str, findings: Findings) -> Language:
    """A faulty file is left out, so that the rest of the town can still be checked."""
    own: Tables = {}
    spots: dict[Path, Spot] = {}
    for file in folder.files(folder.child(folder.root, FOLDER), ".toml"):
        if (table := read_toml(folder, file, findings)) is None:
            continue
        found = list(faults(tables := table.as_typed(), shipped(ENGLISH)))
        for fault in found:
            spot = table.spot_within(fault.path)
            report = spot.warn if fault.is_outdated else spot.problem
            report(f"{'.'.join(fault.path)[:200]}: {fault.message}")
        if all(fault.is_outdated for fault in found):
            tables = usable(tables, shipped(ENGLISH))
            for path in _keys(tables):
                spot = table.spot_within(path)
                if (first := spots.setdefault(path, spot)) is not spot:
                    spot.problem(f"{'.'.join(path)} is also in {first.file}. Keep one of them.")
            own = overlaid(own, tables)
    whole = overlaid(overlaid(shipped(ENGLISH), shipped(code)), own)
    for fault in (fault for fault in clashes(whole) if fault.path in spots):
        spots[fault.path].problem(f"{'.'.join(fault.path)}: {fault.message}")
    return Language(code, {} if findings.problems else own)


def warn_of_other_tongues(language: Language, residents: Mapping[str, Resident]) -> None:
    """Days, places and states are read as the town's language, so text in another one does nothing."""
    for resident in list(residents.values())[:_SAMPLE]:
        persona = resident.persona
        text = " ".join([persona.about, *persona.memories, *persona.wants])[:600]
        if (tongue := tongue_of(text, language.code, language["tongues"])) != language.code:
            cure = f'put `language = "{tongue}"` in town.toml'
            if tongue not in shipped_codes():
                cure += f" and write a pack for it in {FOLDER}/"
            resident.table.spot("about").warn(
                f'This seems to be in the language "{tongue}", and the town\'s is "{language.code}".'
                f" Translate it, or {cure}."
            )


def _keys(tables: dict[str, Any], path: Path = ()) -> Iterator[Path]:
    for key, value in tables.items():
        yield from _keys(value, (*path, key)) if isinstance(value, dict) else [(*path, key)]
