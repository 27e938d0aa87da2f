"""A name and a question as someone types them."""

from collections.abc import Collection

from rapidfuzz import fuzz, process

from game.errors import BadInput
from game.text import MAX_TEXT, one_line


def resident_named(typed: str, cast: Collection[str]) -> str:
    """In any case, and by a first or last name alone where only one resident has it."""
    wanted = one_line(typed).replace("’", "'").casefold()
    folded = {name: name.replace("’", "'").casefold() for name in cast}
    found = [name for name in cast if folded[name] == wanted]
    found = found or [name for name in cast if wanted in folded[name].split()]
    if len(found) == 1:
        return found[0]
    if found:
        raise BadInput(f"{typed!r} could be {' or '.join(found)}. Give the full name, in quotes.")
    near = process.extractOne(wanted[:100], folded, scorer=fuzz.WRatio, score_cutoff=75)
    cure = f"Did you mean {near[2]}?" if near else f"The residents are {', '.join(cast)}."
    raise BadInput(f"Nobody here is called {typed[:100]!r}. {cure}")


def checked_line(typed: str) -> str:
    text = one_line(typed)
    if not text:
        raise BadInput("The question is empty. Write it in quotes.")
    if len(text) > MAX_TEXT:
        raise BadInput(f"The question has {len(text):,} characters. Keep it to {MAX_TEXT:,}.")
    return text
