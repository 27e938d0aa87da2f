"""A card's text without its macros, tags, Markdown, escape codes and stage directions."""

import html
import re

from game.base.text import one_line
from game.imports.subject import I_WORDS, has

_READ = 20_000  # characters of one text
_ESCAPE_CODE = re.compile(r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")
_BREAK = re.compile(r"(?i)</?(?:br|p|div|li|start)\b[^<>]*>|END_OF_DIALOG")
_TAG = re.compile(r"</?(?:[^\W\d]|[|!])[^<>]*>")
_UNREAD = re.compile(r"(?m:^@@[^\n]*)|!\[[^\[\]]*\]\([^()]*\)")  # decorators and images
_FENCED = re.compile(r"\n?```(?:[\w+#-]+(?=[ \r]*\n))?(.*?)```", re.DOTALL)
_CODE = re.compile(r"(?i)```(?:html|css|js|javascript|py|python|bash|sh)\b|<(?:style|script)\b|\dpx\b|\) ?=>")
_STARRED = re.compile(r"(?P<inside>\w )?\*(?P<words>[^*]+)\*(?=(?P<leads_on> [a-z])?)")
_QUOTED = re.compile(r'["“「]([^"“”」]+)["”」]')
_STRAIGHT = str.maketrans("‘’", "''", "\u200b")


def plain(text: str, character: str, player: str) -> str:
    """The text without markup or code, line by line. A macro that picks a word gives its first."""
    text = html.unescape(text[:_READ])
    text = re.sub(r"(?i)\{\{? ?char ?\}\}?|<(?:bot|char)>", lambda _: character, text)
    text = re.sub(r"(?i)\{\{? ?user ?\}\}?|<user>", lambda _: player, text)
    text = re.sub(r"(?i)\{\{(?:random|pick)::?([^,:{}]*)[^{}]*\}\}", r"\1", text)
    text = _FENCED.sub(lambda fenced: "" if _CODE.search(fenced[0]) else f"\n{fenced[1]}", text)
    text = _BREAK.sub("\n", _UNREAD.sub("", re.sub(r"\{\{[^{}]*\}\}", "", text)))
    return "\n".join(map(one_line, _unstyled(text).splitlines()))


def plain_name(name: str) -> str:
    """Without what a title adds in brackets, like "(rainy day version)", or after a comma or a dash."""
    bare = one_line(_unstyled(html.unescape(name[:_READ]))).strip("*_#~ ")
    return re.sub(r"(?<=\S)(?: ?[(\[（【][^()\[\]（）【】]*[)\]）】]|(?:,| [-–—|]) .*)", "", bare)


def spoken(turn: str) -> str:
    """What is said aloud in a turn that may be told like a story."""
    turn, directions = _STARRED.subn(_unless_a_direction, turn)
    turn = re.sub(r"^[a-z]+s (?=[A-Z])", "", one_line(turn))  # a direction that has lost its stars
    # What is quoted within their own sentence, or where the story is in stars, is only cited.
    if has(I_WORDS, turn) and (directions or re.search(r'[a-z] ["“]\w', turn)):
        return turn
    quoted = _QUOTED.findall(turn)
    # Quotation marks round a title or a pet name hold no stop of their own.
    if not (_QUOTED.fullmatch(turn) or any(each[-1] in ".,!?…~—。，！？" for each in quoted)):
        return turn
    # A comma before "she says" is a stop, unless the same sentence goes on after it.
    ends = zip(quoted, [*quoted[1:], ""], strict=True)
    return " ".join(each if after[:1].islower() else re.sub(",$", ".", each) for each, after in ends)


def _unless_a_direction(starred: re.Match[str]) -> str:
    """Stars are emphasis in the middle of a clause, or round one word that leads into the next."""
    if starred["inside"] or (starred["leads_on"] and " " not in starred["words"]):
        return (starred["inside"] or "") + starred["words"]
    return " "


def _unstyled(text: str) -> str:
    return re.sub(r"\*\*|__|~~|`", "", _TAG.sub("", _ESCAPE_CODE.sub("", text))).translate(_STRAIGHT)
