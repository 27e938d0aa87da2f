"""Opening a character card or a lorebook, in any of the containers and under any of the keys in use."""

import base64
import json
import os
import warnings
from contextlib import suppress
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from typing import Annotated, Any

from PIL import Image
from pydantic import AliasChoices, BaseModel, BeforeValidator, Field, ValidationError, model_validator

from game.base.errors import BadInput
from game.base.text import MAX_STATE
from game.base.words import words
from game.content.reading import limits
from game.content.reading.encoding import decode
from game.content.reading.folder import Folder, Zipped
from game.content.reading.images import Images, png
from game.content.reading.names import fold_key
from game.content.reading.problems import Findings, first_fault
from game.imports.markup import plain_name

_PORTRAIT = 256  # pixels a side


def _joined(value: object) -> object:
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        return "\n".join(value)
    return value


def _listed(value: object) -> object:
    return list(value.values()) if isinstance(value, dict) else value


def _under(*keys: str) -> Any:
    return Field("", validation_alias=AliasChoices(*keys))


_Text = Annotated[str, BeforeValidator(_joined)]
_Hint = Annotated[str, BeforeValidator(lambda value: text if isinstance(text := _joined(value), str) else "")]


class _Form(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: object) -> object:
        return _filled(data) if isinstance(data, dict) else data


class Entry(_Form):
    content: _Text = _under("content", "text", "entry")
    keys: _Text = _under("keys", "key", "keywords")
    enabled: bool = True
    disable: bool = False


class Lorebook(_Form):
    entries: Annotated[list[Entry], BeforeValidator(_listed)] = []


class _Asset(_Form):
    type: str = ""
    name: str = ""
    uri: str = ""


class Card(_Form):
    """It has no field for a card's system prompt, so that is never read."""

    name: str = _under("name", "char_name")
    nickname: str = ""
    description: _Text = _under("description", "char_persona", "context")
    personality: _Text = ""
    greeting: _Text = _under("first_mes", "char_greeting", "greeting")
    examples: _Text = _under("mes_example", "example_dialogue")
    scenario: _Hint = _under("scenario", "world_scenario")
    tags: _Hint = ""
    character_book: Lorebook = Field(default_factory=Lorebook)
    assets: list[_Asset] = []

    @property
    def called(self) -> str:
        return plain_name(self.nickname) or plain_name(self.name)


@dataclass(frozen=True)
class CardFile:
    holds: Card | Lorebook
    pictures: dict[str, bytes] = field(default_factory=dict)  # PNGs, by their key in a resident's file


def open_card(file: Path) -> CardFile:
    try:
        return _open(Path(os.path.realpath(file)))
    except ValidationError as error:
        raise BadInput(f"{first_fault(file, error)}. Export it again.") from None
    except ValueError as error:
        raise BadInput(f"{file}: {error}") from None


def _open(file: Path) -> CardFile:
    folder = Folder(file.parent)
    data = folder.read(file, limits.MAP_FILE)
    if data.startswith(b"\x89PNG"):
        return CardFile(_parse(_chunk(data)), _portrait(Images(folder).open(file)))
    if file.suffix.lower() != ".charx":
        return CardFile(_parse(data))
    archive = Zipped(file)
    if not (inner := archive.child(archive.root, "card.json")):
        raise ValueError("It holds no card.json. Export the card again.")
    card = _parse(archive.read(inner, limits.TEXT_FILE))
    if isinstance(card, Card) and (icon := _icon(card)):
        with suppress(ValueError):  # they can do without a portrait
            return CardFile(card, _portrait(Images(archive).open(archive.find(icon, inner))))
    return CardFile(card)


def _icon(card: Card) -> str:
    """Its path in the archive. An address on the web is never fetched."""
    icons = [each for each in card.assets if each.type == "icon"]
    main = min(icons, key=lambda each: each.name.lower() != "main", default=_Asset())
    scheme, _, path = main.uri.partition("://")
    return path if scheme in ("embeded", "embedded") else ""  # the specification spells it the first way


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


def _parse(data: bytes) -> Card | Lorebook:
    top = _json(data)
    inner = top.get("data")
    fields = top | _filled(inner) if isinstance(inner, dict) else top
    if "entries" in fields or isinstance(inner, list):
        return Lorebook.model_validate({"entries": fields.get("entries", inner)})
    card = Card.model_validate(fields)
    if not words(card.called):
        raise ValueError("It has no `name`, as a card does, and no `entries`, as a lorebook does. Add one.")
    if len(card.called) > MAX_STATE:
        raise ValueError(f"The name is over the limit of {MAX_STATE} characters. Shorten it.")
    if not (card.description or card.personality or card.greeting or card.character_book.entries):
        raise ValueError("It says nothing of the character. Give it a `description`.")
    return card


def _json(data: bytes) -> dict[str, object]:
    if len(data) > limits.TEXT_FILE:
        raise ValueError(f"The card is over the limit of {limits.TEXT_FILE // limits.MB} MB.")
    try:
        found = json.loads(decode(data, Findings().at("")), strict=False)
    except json.JSONDecodeError as error:
        raise ValueError(
            f"Invalid JSON at line {error.lineno}, column {error.colno}: {error.msg}."
            " Mend it, or export the card again as JSON, PNG or .charx."
        ) from None
    except RecursionError:
        found = None
    if not isinstance(found, dict):
        raise ValueError("This is not one card or one lorebook. Export each to a file of its own.")
    return _filled(found)


def _filled(fields: dict[str, object]) -> dict[str, object]:
    """Editors write the old keys beside the new, and leave one of each pair empty."""
    return {fold_key(key): value for key, value in fields.items() if value not in (None, "")}


def _portrait(picture: Image.Image) -> dict[str, bytes]:
    """The top square, where the face is."""
    side = min(picture.size)
    left = (picture.width - side) // 2
    square = picture.crop((left, 0, left + side, side))
    square.thumbnail((_PORTRAIT, _PORTRAIT))
    return {"portrait": png(square)}
