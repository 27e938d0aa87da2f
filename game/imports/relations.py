"""What a few sentences say of someone's relationships, as the `[knows]` table of their file."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import pairwise

from game.base.errors import BadInput
from game.base.words import given_name, is_unspaced, sentences
from game.language.pack import Language
from game.mind.ties import KIN, is_tie

_THEM = "\0"  # stands for the residents whom a clause names
_JOINT = r"\s*(?:,? and |,? but |[,，、和])\s*"
# Each gives the relation as it is: "Tom is my brother", "Tom: my rival", "My boss is Tom".
_STATED = (
    rf"{_THEM}\s*(?:is |are |[:：是])\s*((?:my |an? |我).+)",
    rf"((?:my |我的).+?)(?: is | are |是){_THEM}",
)
_FELT = rf"(?:I |我)((?:\S+ ){{1,4}}|[^\s{_THEM}]{{1,5}}){_THEM}"  # "I hate Tom", "I am in love with Tom"
# "I don't like Tom" is a dislike, though its words alone only deny a liking.
_NOT_LIKED = r"(?:n['’]t|not|never|no longer) (?:\w+ )?(?:like|trust|stand|bear|fond of|get \w+ with) "
_TURN = r"\b(?:but|yet|until|though) (?=I )"  # what comes before it is about something else


def relations(text: str, cast: Collection[str], language: Language, prose: str = "") -> dict[str, str]:
    """All that is said of each resident. Raises BadInput if a sentence of `text` names nobody.

    In `prose` only what is said outright counts, since "I heard that Tom hates cats" is no grudge.
    """
    clauses = (each for sentence in _sentences(prose) for each in _clauses(sentence, cast))
    said = [(names, _relation(clause, language)) for names, clause, _ in clauses]
    for sentence in _sentences(text):
        if not (own := list(_clauses(sentence, cast))):
            raise BadInput(f"“{sentence}” names nobody who lives here. Use a resident's full name.")
        for names, clause, words in own:
            said.append((names, _relation(clause, language) or language.text("people.of_whom", text=words)))
    # Kinship is read from the start of a relation, so it goes first.
    said.sort(key=lambda each: not any(is_tie(language, each[1], tie) for tie in KIN))
    found: dict[str, list[str]] = {}
    for name, relation in ((name, relation) for names, relation in said if relation for name in names):
        found.setdefault(name, []).append(relation)
    comma = "，" if is_unspaced(text + prose) else ", "
    return {name: comma.join(dict.fromkeys(all_said)) for name, all_said in found.items()}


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
    starts = [0, *(each.end() for each in re.finditer(_TURN, re.split(name, sentence)[0]))][-1:]
    for first, second in pairwise(re.finditer(group, sentence)):
        joints = re.compile(_JOINT).finditer(sentence, first.end(), second.start())
        starts += [each.end() for each in joints][-1:]
    for start, end in pairwise([*starts, len(sentence)]):
        words = re.sub(f"{_JOINT}$", "", sentence[start:end])
        if names := [called[key] for each in re.findall(name, words) if (key := each.casefold()) in called]:
            yield names, re.sub(group, _THEM, words), words


def _relation(clause: str, language: Language) -> str:
    if re.search(f"{_NOT_LIKED}{_THEM}", clause):
        return language.text("people.disliked")
    stated = (re.fullmatch(pattern, clause, re.IGNORECASE) for pattern in _STATED)
    if (match := next(filter(None, stated), None)) and _THEM not in match[1]:
        return match[1][0].lower() + match[1][1:]
    if (match := re.fullmatch(_FELT, clause, re.IGNORECASE)) and _THEM not in match[1]:
        return language.text("people.someone_i", does=match[1].strip())
    return ""
