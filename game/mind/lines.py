"""Starting a spoken line for the model, and checking it before anyone hears it."""

import re
from itertools import takewhile

from rapidfuzz import fuzz

from game.llm.question import Prompt, Reply
from game.mind.asking import Unusable
from game.mind.dates import MONTHS
from game.mind.mind import Mind
from game.text import one_line
from game.words import as_sentence, keywords, sentences, words
from game.world.clock import WEEKDAYS

LONGEST = 400
_STAGE_DIRECTION = re.compile(r"\([^)]*\)?|\*[^*]*\*|\[[^\]]*\]?|<[^>]*>")
_NEXT_SPEAKER = re.compile(r"(?<=[.!?\"])\s+[A-Z][\w']*(?: [A-Z][\w']*)?:.*")
_NARRATION = re.compile(r"\bI (?:ask|tell|encourage|invite|give) [A-Z]")
_CAPITALISED = re.compile(r"(?<=[\w,] )[A-Z][a-z]+")
_ANYONES_NAMES = (*WEEKDAYS, *MONTHS, "God Mr Mrs Ms Dr Professor")
_OPENERS = words("nobody somebody someone everyone everybody people half most every last today yesterday")
_INTERJECTIONS = keywords(
    "oh ah well hi hello hey yes yeah good morning afternoon evening nice meet know see"
)
_FIGURE = re.compile(
    r"\b(?:\d+|three|four|five|six|seven|eight|nine|ten|\w{3,5}teen|(?:twen|thir|for|fif|six)ty|hundred|"
    r"two(?= years| months| weeks)|decades?|(?:this|next|last) (?:weekend|week|month|year))(?=\b|[ap]m|th)",
    re.IGNORECASE,
)
_OUT_OF_CHARACTER = re.compile(
    r"\b(?:an AI|language model|AI assistant|chatbot|my (?:instructions|programming))\b"
)


def spoken_part(prompt: Prompt, text: str) -> str:
    """A reply, whole or still coming, without the speaker's tag and what is not speech."""
    line = (prompt.opening + text).partition(": ")[2].strip().partition("\n")[0]
    line = _NEXT_SPEAKER.sub("", _STAGE_DIRECTION.sub("", line))
    return one_line(line.replace('"', "").replace("“", "").replace("”", ""))[:LONGEST]


def to_the_point(mind: Mind, line: str) -> str:
    """A reply up to its first sentence of substance. After that, a small model makes things up."""
    parts, idle = sentences(line), _INTERJECTIONS | keywords(mind.commons.books.visitor_name)
    first = next((count for count, part in enumerate(parts, 1) if len(keywords(part) - idle) > 2), len(parts))
    return line if mind.deep else " ".join(parts[:first])


def without_made_up_figures(line: str, shown: str) -> str:
    """Up to the first clause with a number or a date that the model was not given. Raises Unusable."""
    given = {figure.lower() for figure in _FIGURE.findall(shown)}
    clauses = re.split(r"(?<=[.!?]) |(?<=,) (?=and |but )", line)
    kept = list(takewhile(lambda clause: set(_FIGURE.findall(clause.lower())) <= given, clauses))
    if len(kept) < len(clauses) and len(words(" ".join(kept))) < 5:
        raise Unusable("it makes up a figure")
    return as_sentence(" ".join(kept).rstrip(","))


def read_line(mind: Mind, prompt: Prompt, reply: Reply, earlier: list[str], shown: str) -> str:
    """`shown` is all that the model was told about this talk, which is all that the line may name."""
    line = spoken_part(prompt, reply.text)
    parts = sentences(line)
    unfinished = reply.cut and bool(parts) and not parts[-1].endswith((".", "!", "?"))
    parts = parts[: len(parts) - unfinished]
    before = [sentence for old in earlier for sentence in sentences(old)]
    line = " ".join(part for part in parts if not _repeats(part, before))
    if parts and (not line or _repeats(line, earlier)):
        raise Unusable("it repeats an earlier line")
    if len(words(line)) <= len(words(spoken_part(prompt, ""))) - line.endswith(("!", ".")) or not words(
        reply.text
    ):
        raise Unusable("it says nothing")
    if _OUT_OF_CHARACTER.search(line) or _NARRATION.search(line):
        raise Unusable("it is out of character")
    if len(words(line)) > 8 and len(set(words(line))) < 0.4 * len(words(line)):
        raise Unusable("it repeats itself")
    me = re.escape(mind.persona.first_name)
    posing = set(
        mind.commons.named_in(" ; ".join(re.findall(r"\bI(?:'m| am) (\w+(?: [A-Z]\w+)?)[,.!]", line)))
    ) - {mind.name}
    if re.search(rf"(?:^|[,.!?] ){me}[,!?]|, {me}\.|\b{me} (?:is|has|will)\b", line) or posing:
        raise Unusable("it speaks for someone else")
    allowed = {mind.name, *mind.state.bonds, *mind.commons.named_in(shown)}
    if strangers := [name for name in mind.commons.named_in(line) if name not in allowed]:
        raise Unusable(f"it names {strangers[0]}, whom the speaker does not know")
    if not mind.deep and (made_up := _new_names(mind, line, f"{shown} {prompt.opening}")):
        raise Unusable(f"it makes up the name {made_up[0]}")
    return as_sentence(line)


def _new_names(mind: Mind, line: str, shown: str) -> list[str]:
    town = mind.world.town
    people = [mind.name, *map(mind.name_of, mind.state.bonds)]
    known = keywords(" ".join([shown, mind.persona.about, town.name, *town.places, *people, *_ANYONES_NAMES]))
    return [name for name in _CAPITALISED.findall(line) if keywords(name) - known]


def _repeats(new: str, earlier: list[str]) -> bool:
    return len(keywords(new)) > 3 and any(fuzz.ratio(new, old) > 82 for old in earlier)


def lead_into(lead: str, start: str) -> str:
    """A line that is given the first words of its news keeps to it, and keeps straight whose it is."""
    first = start.partition(" ")[0]
    no_name = not re.match(r"I\b", first) and (not keywords(first) or first.lower() in _OPENERS)
    if lead and not lead.endswith((".", "!", "?")) and no_name:
        start = start[0].lower() + start[1:]
    return f"{lead} {start}".strip()


def leaks(line: str, examples: frozenset[str], shown: str) -> bool:
    """Whether a line has borrowed from the prompt's examples."""
    return bool(keywords(line) & examples - keywords(shown))
