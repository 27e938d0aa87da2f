"""TOML as people type it, with the line of each key for messages."""

import json
import re
import tomllib
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.content.reading import limits, values
from game.content.reading.encoding import decode
from game.content.reading.folder import Folder
from game.content.reading.problems import Findings, Spot, quoted
from game.content.reading.table import KeyPath, Table

_PATIENCE = 20_000_000  # characters parsed again, in all, for the sake of mended lines
_CURE = 'Write `key = "text"`, close each quote and bracket, and put commas between the entries of a list.'
_HEADER = re.compile(r"(\[\[?)([^\[\]]+)\]\]?\s*(?:#.*)?")
_PAIR = re.compile(r"""("[^"]*"|'[^']*'|[^="\[#]++)\s*=(.*)""")
_ENTRY = re.compile(r"""(?:"[^"]*+"|'[^']*+'|\{(?:"[^"]*+"|[^"{}])*+\})\s*+,?\s*+(?:#.*)?""")
_KEY_PART = re.compile(r"""\s*(?:"([^"]*)"|'([^']*)'|([^.]+))""")
_LONG_KEY = re.compile(r"^[^=\n.]*(?:\.[^=\n.]*){100,}[=\]]", re.MULTILINE)  # tomllib is quadratic in these


def read_toml(folder: Folder, path: Path, findings: Findings) -> Table | None:
    whole = findings.at(folder.label(path))
    with whole.catching():
        text = decode(folder.read(path, limits.TEXT_FILE), whole)
        lines = text.split("\n")
        if (parsed := _parse(lines, whole)) is not None:
            return Table(parsed, partial(_locate, whole, _key_lines(lines)))
    return None


def glimpse(folder: Folder, path: Path, key: str) -> str:
    """One line's text, from a file that cannot be read as a whole."""
    with suppress(ValueError):
        text = decode(folder.read(path, limits.TEXT_FILE), Findings().at(""))
        if line := re.search(rf'(?im)^{key} *= *"(.+)"', text):
            return values.label(line[1])
    return ""


def _parse(lines: list[str], whole: Spot) -> dict[str, object] | None:
    """A line that TOML refuses is mended, in `lines`, if its meaning is plain."""
    spent = 0
    while True:
        text = "\n".join(lines)
        spent += len(text)
        try:
            if _LONG_KEY.search(text):
                raise RecursionError
            return tomllib.loads(text)
        except RecursionError:
            raise ValueError("Tables or lists are nested too deeply.") from None
        except tomllib.TOMLDecodeError as error:
            reason, _, place = str(error).rpartition(" (at ")
        number = (
            int(match[1]) if (match := re.match(r"line (\d+)", place)) else len(text.rstrip().split("\n"))
        )
        typed = lines[number - 1]
        lines[number - 1] = _mended(typed)
        if lines[number - 1] == typed or spent > _PATIENCE:
            cure = "Give each key once." if "twice" in reason or "overwrite" in reason else _CURE
            spot = whole.findings.at(whole.file, f"line {number}")
            spot.problem(f"This is not TOML: {reason[:200]}, at {quoted(typed.strip())}. {cure}")
            return None


def _mended(line: str) -> str:
    line = re.sub("[\u00a0\u202f\u3000]", " ", line).strip().lstrip("\ufeff\u200b")
    if '"' not in line:
        line = re.sub("[“”„]", '"', line)
    if header := _HEADER.fullmatch(line):
        return header[1] + ".".join(map(_string, _key_parts(header[2]))) + "]" * len(header[1])
    if not (pair := _PAIR.fullmatch(line)):
        return line
    key, value = pair[1].strip(), pair[2].strip()
    if not re.fullmatch(r"""[A-Za-z0-9_.-]+|".*"|'.*'""", key):
        key = _string(key)
    if value and value[0] not in "\"'[{#":  # 7am, True, 2023-02-14T17:00
        value = _string(re.sub(r"^‘(.*)’$", r"\1", value.partition(" #")[0].strip()))
    elif re.fullmatch(r'"[^"]*\.\w{3,4}"', value) and "\\\\" not in value:  # a Windows path
        value = value.replace("\\", "/")
    return f"{key} = {value}"


def _string(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _key_parts(key: str) -> list[str]:
    return [double or single or bare.strip() for double, single, bare in _KEY_PART.findall(key.strip())]


def _key_lines(lines: list[str]) -> dict[KeyPath, int]:
    found: dict[KeyPath, int] = {}
    entries: Counter[KeyPath] = Counter()
    table: KeyPath = ()
    listed: KeyPath = ()  # the key of a list that is open, while each of its lines is one entry
    for number, line in enumerate(map(str.strip, lines), 1):
        if listed and _ENTRY.fullmatch(line):
            found[(*listed, entries[listed])] = number
            entries[listed] += 1
            continue
        if line and not line.startswith("#"):
            listed = ()
        if header := _HEADER.fullmatch(line):
            table = tuple(_key_parts(header[2]))
            found.setdefault(table[:1], number)
            if header[1] == "[[":
                entries[table] += 1
                table = (*table, entries[table] - 1)
            found.setdefault(table, number)
        elif pair := _PAIR.fullmatch(line):
            found.setdefault((*table, *_key_parts(pair[1])), number)
            if pair[2].partition("#")[0].strip() == "[":
                listed = (*table, *_key_parts(pair[1]))
    return found


def _locate(whole: Spot, key_lines: dict[KeyPath, int], path: KeyPath) -> Spot:
    while path and path not in key_lines:
        path = path[:-1]
    return whole.findings.at(whole.file, f"line {key_lines[path]}") if path else whole
