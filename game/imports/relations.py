"""What a few sentences say of someone's relationships, as the `[knows]` table of their file."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import pairwise

from game.base.errors import BadInput
from game.base.words import given_name, sentences
from game.language.pack import Language

_THEM = "\0"  # stands for the residents whom a clause names
_JOINT = r"\s*(?:,? and |,? but |[,，、和])\s*"
# Each gives the relation as it is: "Tom is my brother", "Tom: my rival", "My boss is Tom".
_STATED = (
    rf"{_THEM}\s*(?:is |are |[:：是])\s*((?:my |an? |我).+)",
    rf"((?:my |我的).+?)(?: is | are |是){_THEM}",
)
_FELT = rf"(?:I |我)((?:\S+ ){{1,4}}|[^\s{_THEM}]{{1,5}}){_THEM}"  # "I hate Tom", "I am in love with Tom"
# Its one telling word would otherwise be read as a warm one.
_NOT_LIKED = r"(?:n['’]t|not|never|no longer) (?:\w+ )?(?:like|trust|stand|bear|fond|get on|get along)"


def relations(text: str, cast: Collection[str], language: Language) -> dict[str, str]:
    """From a text that is all about relationships. Raises BadInput if a sentence of it names nobody."""
    found: dict[str, str] = {}
    for sentence in _sentences(text):
        if not (clauses := list(_clauses(sentence, cast))):
            raise BadInput(f"“{sentence}” names nobody who lives here. Use a resident's full name.")
        for names, clause, words in clauses:
            relation = _relation(clause, language) or language.text("people.of_whom", text=words)
            found |= dict.fromkeys(names, relation)
    return found


def plain_relations(text: str, cast: Collection[str], language: Language) -> dict[str, str]:
    """From any prose. Only what is said outright counts, since "I heard that Tom hates cats" is no grudge."""
    clauses = (each for sentence in _sentences(text) for each in _clauses(sentence, cast))
    stated = ((names, _relation(clause, language)) for names, clause, _ in clauses)
    return {name: relation for names, relation in stated if relation for name in names}


def _sentences(text: str) -> list[str]:
    parts = (part.strip(" .。!！") for sentence in sentences(text) for part in re.split("[;；]", sentence))
    return [part for part in parts if part]


def _clauses(sentence: str, cast: Collection[str]) -> Iterator[tuple[list[str], str, str]]:
    """For each clause that names residents: who they are, the clause with a blank for them, and its words."""
    given = Counter(map(given_name, cast))
    called = {given_name(name).casefold(): name for name in cast if given[given_name(name)] == 1}
    called |= {name.casefold(): name for name in cast}
    either = "|".join(map(re.escape, sorted(called, key=len, reverse=True)))
    name = rf"(?i:(?<![a-z])(?:{either})(?![a-z]|['’]s|的))"
    # In "Tom is my brother and Ann is my wife", the second name begins a clause and does not end a list.
    group = rf"{name}(?:{_JOINT}{name}(?! is |是|[:：]))*"
    starts = [0]
    for first, second in pairwise(re.finditer(group, sentence)):
        starts += [each.end() for each in re.compile(_JOINT).finditer(sentence, first.end(), second.start())][
            -1:
        ]
    for start, end in pairwise([*starts, len(sentence)]):
        words = re.sub(f"{_JOINT}$", "", sentence[start:end])
        if names := [called[key] for each in re.findall(name, words) if (key := each.casefold()) in called]:
            yield names, re.sub(group, _THEM, words), words


def _relation(clause: str, language: Language) -> str:
    if re.search(f"{_NOT_LIKED}[^{_THEM}]*{_THEM}$", clause):
        return language.text("people.disliked")
    stated = (re.fullmatch(pattern, clause, re.IGNORECASE) for pattern in _STATED)
    if (match := next(filter(None, stated), None)) and _THEM not in match[1]:
        return match[1][0].lower() + match[1][1:]
    if (match := re.fullmatch(_FELT, clause, re.IGNORECASE)) and _THEM not in match[1]:
        return language.text("people.someone_i", does=match[1].strip())
    return ""
