"""Just enough grammar to match and inflect the plain words that a town is written in.

Chinese and Japanese leave no spaces, so each of their characters counts as a word.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

_HAN = r"\u3040-\u30ff\u3400-\u9fff"
_UNSPACED = re.compile(f"[{_HAN}]")
_WORD = re.compile(rf"[{_HAN}]|[^\W_{_HAN}]+(?:['’][^\W_{_HAN}]+)?")
_NEEDLESS_SPACE = re.compile(rf"(?<=[。，！？；：、]) +|(?<=[{_HAN}]) +(?=[{_HAN}])")
_SENTENCE_END = re.compile(
    r"(?<!\bMr\.)(?<!\bMs\.)(?<!\bDr\.)(?<!\bMrs\.)(?<![ap]\.m\.)(?<=[.!?…])(?!(?<=…)\s+[a-z])(?!(?<=\.\.)\s+[a-z])\s+"
    r"|(?<=[。！？])"
)
_TITLES = re.compile(
    r"(?i)^(?:(?:mrs?|ms|miss|dr|doctor|prof|professor|sir|dame|lord|lady|king|queen|prince|princess|capt"
    r"|captain|sgt|sergeant|lt|general|officer|detective|rev|father|sister|aunt|uncle|master)\.? +)+"
)
_ENDINGS = (".", "!", "?", "…", "。", "！", "？")
_FILLER = frozenset(
    re.findall(
        r"\w+",
        """a about all am an and any are as at be been but by can could did do does for from had has have he
        her here him his how i if in into is it its just me my no not of on or our out really she so some
        that the their them then there they this to too up us very was we were what when where which who why
        will with would you your""",
    )
) | frozenset("的了是在我你您他她它们这那有和与也就都很个一不没吗呢吧啊呀哦嗯着把被给得么什")
# The commonest in China. Three characters that start otherwise are likely a foreign name, like 安德鲁.
_SURNAMES = (
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许邓韩冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任"
    "卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫雷龙黎史陶贺毛段郝顾龚邵万覃武钱戴严莫孔"
)


def is_unspaced(text: str) -> bool:
    return not text.isascii() and bool(_UNSPACED.search(text))


def closed_up(text: str) -> str:
    """Without the spaces that joining sentences has left in a script that has none."""
    return _NEEDLESS_SPACE.sub("", text)


def untitled(name: str) -> str:
    """Jack Reed of Captain Jack Reed."""
    return _TITLES.sub("", name.strip())


def given_name(name: str) -> str:
    """Nora of Nora Vale, 诺拉 of 诺拉·韦尔, and 小明 of 王小明, whose surname comes first."""
    first = re.split(r"[\s·]", untitled(name))[0]
    return name[1:] if len(name) == 3 and name[0] in _SURNAMES else first


def words(text: str) -> list[str]:
    """In lower case, without possessives or contractions."""
    return [word.partition("'")[0] for word in _WORD.findall(text.lower().replace("’", "'"))]


def pieces(text: str) -> list[str]:
    """Its words as they were written, with their capitals and marks."""
    return re.findall(rf"[{_HAN}][^\w\s]*|[^\s{_HAN}]+", text)


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """The same for eat, eats and eating; not always a word itself."""
    root = re.sub(r"(?<=\w{2})(ing|ed)$|(?<=\w{2}[^s])s$", "", word)
    return re.sub(r"(\w)\1$", r"\1", root.removesuffix("e")) if len(root) > 2 else root


@lru_cache(maxsize=4096)
def keywords(text: str) -> frozenset[str]:
    return frozenset(stem(word) for word in words(text) if word not in _FILLER)


def overlap(part: str, whole: str) -> float:
    """The share of `part`'s keywords that `whole` has too."""
    wanted = keywords(part)
    return len(wanted & keywords(whole)) / len(wanted) if wanted else 0.0


def is_question(sentence: str) -> bool:
    return sentence.endswith(("?", "？"))


def has_question(text: str) -> bool:
    return "?" in text or "？" in text


def sentences(text: str) -> list[str]:
    return [part for sentence in _SENTENCE_END.split(text.strip()) if (part := sentence.strip())]


def gerund(phrase: str) -> str:
    """make tea: making tea"""
    verb, space, rest = phrase.partition(" ")
    verb = verb.lower()
    if rest and re.fullmatch(r"\w{4,}ly|always|never|often|sometimes|also", verb):
        return f"{verb} {gerund(rest)}"
    if re.fullmatch(r"\w*[aeiouy]\w*ing|\w{4,}(?:tion|ment)", verb) or not (
        verb.isascii() and verb.isalpha()
    ):
        return phrase
    return f"{_participle(verb)}{space}{rest}"


@lru_cache(maxsize=4096)
def _participle(verb: str) -> str:
    from lemminflect import getInflection  # late, since it reads a dictionary

    return str(getInflection(verb, "VBG")[0])


@lru_cache(maxsize=4096)
def may_be_past(verb: str) -> bool:
    """Like "sank" and "put", and "saw" although one can saw."""
    from lemminflect import getAllInflections, getAllLemmas

    lemmas = getAllLemmas(verb, "VERB").get("VERB", ())
    known = any(verb in getAllInflections(lemma, "VERB").get("VBD", ()) for lemma in lemmas)
    return known or (not lemmas and verb.endswith("ed"))


def is_whole(sentence: str) -> bool:
    """Whether it has its last mark. The stop of "Dr." is not one."""
    return sentence.endswith(_ENDINGS) and len(sentences(f"{sentence} X")) > len(sentences(sentence))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def as_sentence(text: str) -> str:
    text = text.strip(" ,;:，；：、")
    stop = "" if text.endswith((*_ENDINGS, '"', "”")) else "。" if is_unspaced(text[-8:]) else "."
    return capitalised(text) + stop


def lower_first(text: str, names: Iterable[str]) -> str:
    """For a sentence that goes on from other words. "I" and names keep their capitals."""
    first = words(text)[:1]
    keeps = (
        first == ["i"]
        or any(words(name)[:1] == first for name in names)
        or text.partition(" ")[2][:1].isupper()
        or not all(map(_is_common, first))
    )
    return text if keeps else text[:1].lower() + text[1:]


@lru_cache(4096)
def _is_common(word: str) -> bool:
    """Whether it is an ordinary word of English, and so no name."""
    from lemminflect import getAllLemmas  # late, since it is slow to load

    return not keywords(word) or bool(getAllLemmas(word))


def comma_separated(text: str) -> list[str]:
    return [item for each in re.split("[,，、]", text) if (item := each.strip())]


def listing(items: list[str]) -> str:
    """a, b and c"""
    comma, last = ("、", "和") if items and all(map(is_unspaced, items)) else (", ", " and ")
    return last.join(filter(None, [comma.join(items[:-1]), *items[-1:]]))
