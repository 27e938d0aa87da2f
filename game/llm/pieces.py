"""The pieces of a stream, and the words that they add up to."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from game.llm.thoughts import settled, without_thoughts

_QUOTES = '"“「'


@dataclass(frozen=True)
class Piece:
    """One message of a stream. Counts come with the last ones."""

    text: str = ""
    candidates: Sequence[tuple[str, float]] = ()  # for its first token, with log probabilities
    ending: str = ""  # "stop" or "length", once the server says that it has finished
    prompt_tokens: int = 0
    reply_tokens: int = 0
    prompt_seconds: float = 0.0

    def plus(self, piece: "Piece") -> "Piece":
        """The candidates that are kept are those of the first token that says anything."""
        begun = self.candidates and settled(without_thoughts(self.text)).strip()
        return Piece(
            self.text + piece.text,
            self.candidates if begun else piece.candidates or self.candidates,
            piece.ending or self.ending,
            piece.prompt_tokens or self.prompt_tokens,
            piece.reply_tokens or self.reply_tokens,
            piece.prompt_seconds or self.prompt_seconds,
        )


def text_of(content: object) -> str:
    """A message's content is text, or a list of parts of which only some are text."""
    if isinstance(content, list):
        parts = (part if isinstance(part, dict) else {"text": part} for part in content)
        said = (part for part in parts if part.get("type", "text") in ("text", "output_text"))
        return "".join(text_of(part.get("text")) for part in said if not part.get("thought"))
    if content is None or isinstance(content, str):
        return content or ""
    raise TypeError(f"content of type {type(content).__name__}")


def spoken(text: str, opening: str = "") -> str:
    """Without leaked thoughts, or the opening that some servers say back."""
    words = encodable(without_thoughts(text))
    return words if opening.isdigit() else words.removeprefix(opening)  # "1" may well go on "1:00"


def after(opening: str, reply: str) -> str | None:
    """What follows an opening that the model was asked to repeat, give or take case and punctuation."""
    rest = reply.lstrip().lstrip(_QUOTES)
    for letter in filter(str.isalnum, opening.lower()):
        rest = rest[len(list(takewhile(lambda each: not each.isalnum(), rest))) :]
        if rest[:1].lower() != letter:
            return None
        rest = rest[1:]
    return rest.removeprefix(opening[-1]) if not opening[-1].isalnum() else rest


def up_to(stops: Sequence[str], text: str) -> str:
    return text[: min((text.index(stop) for stop in stops if stop in text), default=len(text))]


def encodable(text: str) -> str:
    return text.encode(errors="ignore").decode()
