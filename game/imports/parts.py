"""A card's text, taken apart into prose, the fields of its lists, and the answers of its interviews."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from game.base.words import is_unspaced, is_whole, keywords, sentences, words
from game.imports.grammar import (
    is_finite,
    is_imperative,
    is_third_person_verb,
    is_trait,
    starts_with_a_pronoun,
    word_classes,
)
from game.imports.markup import spoken
from game.imports.subject import I_WORDS, YOU_WORDS, Subject, has
from game.language.pack import Language
from game.mind.ties import mentions_kin

_KEY = r"[^\W\d][^:：=()\[\]{};,，。!?\"]{0,60}?"
_FIELD = re.compile(rf'"?({_KEY})"? ?(?:[:：=] ?(.*)|(?:(?<! )\(|\((?="))(.*)\))')  # Age: 25, or Likes("tea")
_NEXT_FIELD = re.compile(rf"[;；|] ?(?={_KEY}[:：=(])|[,.] (?=[A-Z][a-z]+: )|[\]}}] ?[\[{{]|\{{")
_NEXT_CALL = re.compile(r"(?<=\))[,;]? ?(?=[^\W\d][\w ]{0,30}\((?<! \())")  # as in Age("31") Likes("tea")
_NEXT_ITEM = re.compile(r'(?!(?<=\d),\d{3}\b)[,，、;；]| \+ |(?<=")\+')
_BULLET = re.compile(r"(?:[-*•+>]|\d{1,2}[.)]) ")
_KINDS = ("unread", "traits", "name", "age", "gender", "trade", "setting", "details")
_DEEPEST = 5  # brackets within brackets
_ITEM = 5  # words, at most, in an item of a list or a key


@dataclass(frozen=True)
class Field:
    kind: str  # the list in the language pack that has its key
    key: str
    items: tuple[str, ...]
    owner: str = ""  # whose it is, if not the subject's


@dataclass(frozen=True)
class Prose:
    text: str
    kind: str = ""  # of the key or the heading that it stands under


@dataclass(frozen=True)
class Answer:
    text: str
    is_errand: bool = False  # they were told to do something, so a letter in it may be another's


Part = Field | Prose | Answer


def parts_of(text: str, subject: Subject, language: Language, key: str = "", owner: str = "") -> list[Part]:
    """`text` is plain already. It is read as if it stood under the heading `key`, and were about `owner`."""
    reader = _Reader(subject, language, key, owner, owner)
    for line in _unwrapped(text):
        reader.read(line)
    return reader.parts


def items_of(value: str) -> tuple[str, ...]:
    """Commas within brackets divide nothing, and an item whose brackets do not pair is left out."""
    found = (re.sub(r'["“”\[\]{}]', "", each) for each in _split(_NEXT_ITEM, value.rstrip(".。")))
    bare = (re.sub(r"(?<=\w)(?=\()|(?<=,)(?=[^\d ])", " ", each).strip(" '") for each in found)
    return tuple(
        each.removeprefix("and ") for each in bare if words(each) and not {*"()"} & {*_masked(each, "~~")}
    )


def _masked(text: str, marks: str = "()") -> str:
    """Of the same length, with nothing to be read within round brackets, which become `marks`."""
    for _ in range(_DEEPEST):
        text = re.sub(r"\([^()]*\)", lambda pair: f"\1{'~' * (len(pair[0]) - 2)}\2", text)
    return text.translate(str.maketrans("\1\2", marks))


def _split(divider: re.Pattern[str], text: str) -> list[str]:
    """But not within round brackets."""
    cuts = [0, *(at for each in divider.finditer(_masked(text)) for at in each.span()), len(text)]
    return [text[start:end] for start, end in zip(cuts[::2], cuts[1::2], strict=True)]


@dataclass
class _Reader:
    subject: Subject
    language: Language
    heading: str
    usual_owner: str
    owner: str
    parts: list[Part] = field(default_factory=list)
    speaker: str = ""  # of a turn that goes on to the next line
    is_errand: bool = False  # whether the last thing asked of them was a task
    is_begun: bool = False  # whether anything stands under the heading yet

    def read(self, line: str) -> None:
        if not words(line):
            self.speaker = ""
            self.heading = "" if self.is_begun else self.heading
        elif not self._read_turn(line):
            for piece in _pieces(line):
                self._read_piece(piece, is_title=line.startswith("#"))
        if line.endswith("]"):
            self.owner, self.heading = self.usual_owner, ""

    def _read_turn(self, line: str) -> bool:
        labelled = _FIELD.fullmatch(line)
        label, said = (labelled[1].strip(), labelled[2]) if labelled and labelled[2] else ("", line)
        if label.lower() in (*self.language["imports.askers"].split(), self.language["imports.visitor"]):
            self.speaker, asked = "asker", spoken(said)
            self.is_errand = is_imperative(asked) and not self.language.mentions("imports.asks", asked[:12])
        elif label.lower() in self.language["imports.answerers"].split() or (
            re.fullmatch(self.subject.called, label) and "=" not in line and _is_speech(said)
        ):
            self.speaker = "subject"
        elif labelled or line.startswith(("[", "#")):
            self.speaker = ""
        if self.speaker == "subject":
            self.parts.append(Answer(spoken(said), self.is_errand))
        return bool(self.speaker)

    def _read_piece(self, piece: str, is_title: bool) -> None:
        found = _FIELD.fullmatch(piece)
        key, value = (found[1].strip(), found[2] or found[3] or "") if found else (piece, "")
        if not words(value) and (found or is_title or self._kind(key)) and len(words(key)) <= 2 * _ITEM:
            self._open_section(key)
            return
        self.is_begun = True
        if found and self._kind(key):
            self._read_field(key, value)
        elif self._kind(self.heading) == "unread":
            return
        elif found and self._kind(self.heading) == "traits" and is_trait(key):  # Brave: she fears nothing.
            self._read_field(self.heading, key)
            self.parts.append(Prose(value if self._has_subject(value) else piece))
        elif found and re.fullmatch(self.subject.called, key):
            self._read_sketch(self._less_fields(items_of(value)))
        elif found and ('"' in value[:1] or found[3] or "=" in piece):
            self.parts.append(Prose(self._titled(key, ", ".join(items_of(value)))))
        elif not found and self._kind(self.heading) and self._is_list(piece):
            self._read_field(self.heading, piece)
        else:
            self.parts.append(Prose(piece.replace("*", ""), "" if self.owner else self._kind(self.heading)))

    def _read_sketch(self, items: tuple[str, ...]) -> None:
        """What follows their name. Of what it says of the player, only the first item may be a trade."""
        own = tuple(each for each in items if self.language["imports.visitor"] not in each)
        for group in filter(None, (items[:1] if items[:1] != own[:1] else (), own)):
            self.parts.append(Prose(self._said_of_subject(", ".join(group)), "trade"))

    def _less_fields(self, items: tuple[str, ...]) -> tuple[str, ...]:
        """An item like "likes (tea, rain)" is read as a field of its own."""
        inner = {each: found for each in items if (found := re.fullmatch(r"([\w ]+) \((.*)\)", each))}
        fields = {each: found for each, found in inner.items() if self._kind(found[1])}
        for found in fields.values():
            self._read_field(found[1], found[2])
        return tuple(each for each in items if each not in fields)

    def _open_section(self, heading: str) -> None:
        self.heading, self.is_begun = heading, False
        if self.subject.is_named_in(heading) and not self._is_someone(self._bare(heading)):
            self.owner = ""
        elif not self._kind(heading):
            self.owner = heading if self._is_someone(heading) else self.usual_owner

    def _read_field(self, key: str, value: str) -> None:
        kind, items = self._kind(key), items_of(value)
        owner = "" if self.subject.is_named_in(key) else self.owner
        if kind == "name":
            self.owner = "" if self.subject.is_named_in(value) else ", ".join(items)
        elif kind == "unread":
            self.parts.append(Field(kind, key, (value,), owner))
        elif self._has_subject(bare := _masked(value)) or (
            not self._is_list(bare) and len(sentences(bare)) > 1
        ):
            self.parts.append(Prose(value.strip('"').replace("*", ""), "" if owner else kind))
        else:
            items = self._less_fields(items) if kind == "traits" else items
            self._add(Field(kind, self._bare(key).lower(), items, owner))

    def _add(self, new: Field) -> None:
        """The bullets under one heading make one field."""
        last = self.parts[-1] if self.parts else None
        if isinstance(last, Field) and (last.key, last.owner) == (new.key, new.owner):
            self.parts[-1] = Field(new.kind, new.key, last.items + new.items, new.owner)
        else:
            self.parts.append(new)

    def _kind(self, key: str) -> str:
        """Empty unless the pack has every word of it, since "Rosa's age" is not the subject's."""
        key = self._bare(key)
        lists = {kind: _terms(self.language[f"imports.{kind}"]) for kind in _KINDS}
        terms = _terms(key)
        if not terms or len(words(key)) > _ITEM or not terms <= frozenset[str]().union(*lists.values()):
            return ""
        if self.language.mentions("imports.bodily", key):  # "Physical traits" are not their character
            return "details"
        fitting = (
            kind for kind, its in lists.items() if terms <= its or (terms & its and kind in _KINDS[:2])
        )
        return next(fitting, "details")

    def _bare(self, key: str) -> str:
        """Personality, of "Nell's Personality" or "Nell personality is"."""
        return re.sub(rf"^{self.subject.called}(?:'s|'|的)? ?| (?:is|are|includes?)$", "", key).replace(
            "_", " "
        )

    def _is_someone(self, heading: str) -> bool:
        is_name = heading.istitle() and bool(keywords(heading)) and not word_classes(words(heading)[0])
        return mentions_kin(self.language, heading) or is_name or self.language["imports.visitor"] in heading

    def _has_subject(self, text: str) -> bool:
        """Whether a text is a sentence with a subject, and not a list like "her cat, tea"."""
        first = "".join(words(text)[:1])
        is_person = first in ("she", "he", "they", "i", "you", "她", "他", "我", "你")
        has_verb = is_whole(text) or is_unspaced(text) or any(map(is_finite, words(text)))
        is_named = has_verb and self.subject.is_named_in(text)
        return is_person or is_named or (starts_with_a_pronoun(text) and is_whole(text))

    def _is_list(self, text: str) -> bool:
        longest = _ITEM * (2 if is_unspaced(text) else 1)
        return not self._has_subject(text) and all(len(words(each)) <= longest for each in items_of(text))

    def _said_of_subject(self, value: str) -> str:
        first = "".join(words(value)[:1])
        if is_third_person_verb(first):
            return f"{self.subject.name} {first}{value[len(first) :]}"
        if first in ("a", "an", "the"):
            return f"{self.subject.name} is {first}{value[len(first) :]}"
        return self._titled(self.subject.name, value)

    def _titled(self, title: str, text: str) -> str:
        return self.language.text("imports.titled", title=title, text=text)


def _unwrapped(text: str) -> list[str]:
    """Its lines, without the breaks that an editor has put in the middle of a sentence or a list."""
    text = re.sub(r"(?m)^(?![-*•#])(.{40,}[\w,])\n(?=[a-z][^:=(\n]*$)", r"\1 ", text + "\n")
    text = re.sub(r'(?<=[*"”])\n\n+(?=[*"“]\w)', "\n", text)  # a turn may have several paragraphs
    return re.sub(r'(?<=[,+])\n(?="[^:\n]*\n)', " ", text).splitlines()


def _pieces(line: str) -> Iterator[str]:
    """A line may hold several fields, in brackets or not."""
    line = line[bullet.end() :] if (bullet := _BULLET.match(line)) else line
    bare = line.lstrip("#[{【 ").rstrip("]}】,; ").replace("】", "：", line.startswith("【"))
    several = _FIELD.match(bare) or "] [" in bare or "][" in bare
    for piece in _split(_NEXT_FIELD, bare) if several else [bare]:
        is_calls = several and not re.match(r"[^(]*[:：=]", piece)
        calls = _split(_NEXT_CALL, piece) if is_calls else [piece]
        yield from (each.strip("[]{},; ") for each in calls if words(each))


def _is_speech(text: str) -> bool:
    """Whether a text is something said, and not a list of what they are like."""
    return text.endswith((*'.!?…~*"”」。！？',)) or has(I_WORDS | YOU_WORDS, text)


def _terms(text: str) -> frozenset[str]:
    unspaced = [each for each in text.split() if is_unspaced(each)]
    return keywords(" ".join(each for each in text.split() if each not in unspaced)) | frozenset(unspaced)
