"""Telling the spoken part of a model's reply from the rest, and which language a line is in."""

import re
from collections.abc import Collection
from functools import cache
from threading import Thread
from typing import Any

from game.base.text import one_line
from game.base.words import given_name, is_question, keywords, sentences, words

SURE = 0.6  # how likely another language has to be, before a line is taken to be in it

_ASIDE = re.compile(r"[(（\[<][^)）\]>]*(?:[)）\]>]|$)")
_STARRED = re.compile(r"(?:^|(?<=[.!?…,;:。，！？]))\s*\*+(?P<inside>[^*]*)(?:\*+|$)(?=\s*(?P<next>.?))")
_QUOTED = re.compile(r"(?:^|(?<=[.!?…,:。，：！？]))\s*[\"“]([^\"”]*)(?:[\"”]|$)")
_NEXT_SPEAKER = re.compile(r"(?<=[.!?…\"])\s+[A-Z][\w']*(?: [A-Z][\w']*)?:.*|(?<=[。！？”])\s*\w{1,6}：.*")
_CLAUSE_END = re.compile(r"(?<=[,;:]) |(?<=[，；：]) ?(?=.)")
_UNSPOKEN = str.maketrans("", "", '"“”„«»*')


def spoken_part(text: str, speaker: str, names: Collection[str], finished: bool = True) -> str:
    """Of a reply, without narration or stage directions. It ends where one of `names` starts to speak."""
    line, own = text.strip().partition("\n")[0], (speaker, given_name(speaker))
    line = re.sub(rf"^(?:{'|'.join(map(re.escape, own))})\s*[:：]\s*", "", line)
    line = _STARRED.sub(_unless_a_direction, _ASIDE.sub("", line)).strip()
    for tag in _NEXT_SPEAKER.finditer(line):
        if words(tag[0])[0] in names:
            line = line[: tag.start()]
    if line.startswith((*own, '"', "“")) and (quoted := _QUOTED.findall(line)):
        line = " ".join(quoted)
    elif not finished and (line.startswith(own) or speaker.startswith(line)):
        return ""  # it may yet turn out to be narration
    return one_line(line.translate(_UNSPOKEN))


def _unless_a_direction(starred: re.Match[str]) -> str:
    """Stars at the start of a clause are emphasis only if their words lead into what follows."""
    inside, following = starred["inside"], starred["next"]
    leads_on = following.islower() or (following and following in ".!?,")
    return starred[0] if leads_on and (" " not in inside or inside[:1].isupper()) else ""


def statement(text: str) -> str:
    """Without the questions round it, as in "Did you hear? The mill is sold."."""
    return " ".join(each for each in sentences(text) if not is_question(each))


def clauses(sentence: str) -> list[str]:
    return _CLAUSE_END.split(sentence)


def tongue_of(text: str, own: str, tongues: Collection[str]) -> str:
    """The code of the language that a line is in: `own`, unless it is surely another of `tongues`."""
    if text.isascii() and len(words(text)) < 3:
        return own  # too short to tell
    if text.isascii() and own in ("en", "zh") and len(keywords(text)) < 0.75 * len(set(words(text))):
        return "en"  # full of its little words, which other languages in its alphabet may share
    identifier = _identifier(tuple(dict.fromkeys([*tongues, own])))
    code, chance = identifier.classify(text)
    return str(code) if chance >= SURE and own in identifier.nb_classes else own


def prepare(tongues: Collection[str]) -> None:
    """The identifier takes a second to load, which is too long for a frame."""
    Thread(target=_identifier, args=(tuple(tongues),), daemon=True).start()


@cache
def _identifier(codes: tuple[str, ...]) -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    identifier.set_languages([code for code in codes if code in identifier.nb_classes])
    return identifier
