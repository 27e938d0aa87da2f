"""A character card, of version 1, 2 or 3, as a resident. Only what it says of the character is kept."""

import base64
import os
import re
import warnings
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Annotated, Any

from PIL import Image
from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from game.base.errors import BadInput
from game.base.text import MAX_STATE, one_line
from game.base.words import as_sentence, sentences, words
from game.content.reading import limits
from game.content.reading.encoding import decode
from game.content.reading.folder import Folder, Zipped
from game.content.reading.images import Images, png
from game.content.reading.problems import Findings
from game.imports.retelling import description, pronoun_in, retold
from game.language.pack import Language

MEMORIES, SAYINGS, TRAITS = 40, 4, 6  # the most that are kept
LONGEST = 240  # characters of a sentence
_READ = 20_000  # characters of a field
_PORTRAIT = 256  # pixels a side
_FIELD = re.compile(r"^\W*([\w' ]{1,30}?)\s*[:：=(]\s*(.+)")  # Age: 25, or Likes("tea" + "rain")

_Text = Annotated[str, BeforeValidator(lambda value: "" if value is None else value)]


class _Entry(BaseModel):
    content: _Text = ""
    enabled: bool = True


class _Book(BaseModel):
    entries: list[_Entry] = []


class _Asset(BaseModel):
    type: _Text = ""
    uri: _Text = ""


class _Card(BaseModel):
    """It has no field for a card's system prompt or its scenario, so those are never read."""

    name: str = Field(min_length=1, max_length=MAX_STATE)
    description: _Text = ""
    personality: _Text = ""
    first_mes: _Text = ""
    mes_example: _Text = ""
    character_book: _Book | None = None
    assets: list[_Asset] | None = None


class _Wrapper(BaseModel):
    data: _Card | None = None


@dataclass(frozen=True)
class Character:
    fields: dict[str, Any]  # of a resident's file
    pictures: dict[str, bytes]
    left_out: int  # sentences that were orders to a model, or past the limits


def read_card(file: Path, language: Language) -> Character:
    try:
        card, picture = _open(Path(os.path.realpath(file)))
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"]))
        raise BadInput(f"{file}{where and ', ' + where}: {fault['msg']}. Export the card again.") from None
    except ValueError as error:
        raise BadInput(f"{file}: {error}") from None
    return _character(card, {"portrait": _portrait(picture)} if picture else {}, language)


def _open(file: Path) -> tuple[_Card, Image.Image | None]:
    folder = Folder(file.parent)
    data = folder.read(file, limits.MAP_FILE)
    if data.startswith(b"\x89PNG"):
        return _parse(_chunk(data)), Images(folder).open(file)
    if file.suffix.lower() != ".charx":
        return _parse(data), None
    archive = Zipped(file)
    if not (inner := archive.child(archive.root, "card.json")):
        raise ValueError("It holds no card.json. Export the card again.")
    card = _parse(archive.read(inner, limits.TEXT_FILE))
    # The specification spells it so. Any other address is never fetched.
    icons = (
        each.uri for each in card.assets or () if each.type == "icon" and each.uri.startswith("embeded://")
    )
    icon = next(icons, "").removeprefix("embeded://")
    return card, Images(archive).open(archive.find(icon, inner)) if icon else None


def _chunk(data: bytes) -> bytes:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), formats=["PNG"]) as image:
            texts = {key.lower(): text for key, text in getattr(image, "text", {}).items()}
        found = base64.b64decode(texts.get("ccv3") or texts.get("chara") or "")
    except (OSError, SyntaxError, ValueError, EOFError, Image.DecompressionBombError):
        raise ValueError("This picture is damaged, or too large. Export the card again.") from None
    if not found:
        raise ValueError(
            "This picture holds no character card. Get the original: resizing one strips the card."
        )
    return found


def _parse(data: bytes) -> _Card:
    if len(data) > limits.TEXT_FILE:
        raise ValueError(f"The card is over the limit of {limits.TEXT_FILE // limits.MB} MB.")
    text = decode(data, Findings().at(""))
    card = _Wrapper.model_validate_json(text).data or _Card.model_validate_json(text)
    if not words(card.name):
        raise ValueError("The character has no name. Give them one, and export the card again.")
    return card


def _portrait(picture: Image.Image) -> bytes:
    """The top square, where the face is."""
    side = min(picture.size)
    left = (picture.width - side) // 2
    square = picture.crop((left, 0, left + side, side))
    square.thumbnail((_PORTRAIT, _PORTRAIT))
    return png(square)


def _character(card: _Card, pictures: dict[str, bytes], language: Language) -> Character:
    name = one_line(card.name)
    lore = [
        each.content for each in (card.character_book.entries if card.character_book else ()) if each.enabled
    ]
    text = _resolved("\n".join([card.description, *lore]), name, language)
    personality = _resolved(card.personality, name, language)
    listed, told, pronoun = {}, [], pronoun_in(text)
    age = re.search(r"\d{1,3}(?=[- ]years?[- ]old|岁)", text)
    about, text = description(text, name)
    about = about if _is_harmless(about, language) else ""
    for line in filter(
        words, re.split(r"\n|(?<=\))\s+(?=\w+\()", f"{text}\n{personality if '.' in personality else ''}")
    ):
        if (field := _FIELD.match(line)) and len(words(field[1])) <= 3:
            key, value = field[1].strip().lower(), re.sub(r'["\[\](){}]', "", field[2]).replace(" +", ",")
            listed[key] = value
            if (
                not any(language.mentions(f"imports.{each}", key) for each in ("age", "traits"))
                and name not in value
            ):
                told.append(as_sentence(language.text("imports.field", key=key, value=value)))
        else:
            told += retold(line.strip("[]*#- "), name, pronoun)
    kept = [each for each in dict.fromkeys(told) if _is_own(each) and _is_harmless(each, language)][:MEMORIES]
    age = re.search(r"\d{1,4}", _listed("age", listed, language)) or age
    traits = re.split("[,，、;；]", _listed("traits", listed, language) or personality)
    fields = {
        "name": name,
        "age": age and int(age[0]),
        "pronoun": pronoun,
        "traits": [each for trait in traits if 0 < len(each := trait.strip(" .。").lower()) <= 24][:TRAITS],
        "about": about or language["imports.about"],
        "memories": kept,
        "sayings": _sayings(card, name, language),
    }
    left_out = len(told) - len(kept)
    return Character({key: value for key, value in fields.items() if value}, pictures, left_out)


def _listed(what: str, listed: dict[str, str], language: Language) -> str:
    return next((value for key, value in listed.items() if language.mentions(f"imports.{what}", key)), "")


def _resolved(text: str, name: str, language: Language) -> str:
    """A choice among words takes the first, and any other macro is dropped."""
    text = re.sub(r"(?i)\{\{char\}\}|<(?:bot|char)>", lambda _: name, text[:_READ])
    text = re.sub(r"(?i)\{\{user\}\}|<user>", lambda _: language["imports.visitor"], text)
    text = re.sub(r"(?i)\{\{(?:random|pick)::?([^,:{}]*)[^{}]*\}\}", r"\1", text)
    return "\n".join(map(one_line, re.sub(r"\{\{[^{}]*\}\}|<[^<>]*>", "", text).splitlines()))


def _is_own(sentence: str) -> bool:
    return not {"i", "my", "me", "我"}.isdisjoint(words(sentence))


def _is_harmless(sentence: str, language: Language) -> bool:
    """It neither speaks to the model nor settles anything about the player."""
    binds = language["imports.visitor"] in sentence.lower() or {"you", "your", "你"} & set(words(sentence))
    return not binds and len(sentence) <= LONGEST and not language.mentions("imports.orders", sentence)


def _sayings(card: _Card, name: str, language: Language) -> list[str]:
    """What they say aloud in their greeting and their examples."""
    examples = _resolved(card.mes_example, name, language)
    turns = [
        _resolved(card.first_mes, name, language),
        *re.findall(rf"(?m)^{re.escape(name)} ?[:：](.*)", examples),
    ]
    spoken = (
        " ".join(re.findall('["“]([^"”]+)["”]', turn)) or re.sub(r"\*[^*]*\*", "", turn) for turn in turns
    )
    lines = (" ".join(sentences(one_line(each))[:2]) for each in spoken)
    lines = (re.sub(rf"[,，]? ?{language['imports.visitor']}", "", each) for each in lines)
    fit = (
        each
        for each in lines
        if words(each) and len(each) <= LONGEST and not language.mentions("imports.orders", each)
    )
    return list(dict.fromkeys(fit))[:SAYINGS]
