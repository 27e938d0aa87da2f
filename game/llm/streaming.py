"""What every chat server has in common: messages go out, and a stream of pieces becomes a reply."""

import re
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace

from game.llm.backend import time_limit
from game.llm.host import Host
from game.llm.labels import odds_from_text, odds_from_tokens
from game.llm.question import Prompt, Question, Reply

CANDIDATES = 20  # the most that Ollama gives for a token
LONGEST_TOKEN = 32  # characters; with `max_tokens`, it bounds a reply that would never end

# Always sent, since each model ships defaults of its own. Repeats go unpunished: a line must copy the facts
# that it was cued with, and the examples are full of the labels.
SAMPLING = {"top_k": 40, "top_p": 0.9, "min_p": 0.0, "repeat_penalty": 1.0, "presence_penalty": 0.0}

_THOUGHT = re.compile(r"<think(?:ing)?>.*?(?:</think(?:ing)?>\s*|\Z)", re.DOTALL | re.IGNORECASE)
_UNOPENED_THOUGHT = re.compile(r"\A.*</think(?:ing)?>\s*", re.DOTALL | re.IGNORECASE)
_UNFINISHED_TAG = re.compile(r"</?[a-z]{0,8}\Z", re.IGNORECASE)


@dataclass(frozen=True)
class Piece:
    """One message of a stream. Counts come with the last ones."""

    text: str = ""
    candidates: Sequence[tuple[str, float]] = ()  # for its first token, with log probabilities
    ending: str = ""  # "stop" or "length", once the server says that it has finished
    prompt_tokens: int = 0
    reply_tokens: int = 0
    prompt_seconds: float = 0.0


class Rejected(Exception):
    """The server is well, but will not take this prompt."""


class StreamingBackend(ABC):
    host: Host
    name: str
    parallel: int

    def __init__(self) -> None:
        self.time_limit = time_limit()

    @abstractmethod
    def models(self) -> list[str]: ...

    @abstractmethod
    def prime(self, prompts: Sequence[Prompt]) -> None: ...

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _stream(self, prompt: Prompt) -> Generator[Piece, None, None]: ...

    def ask(self, question: Question, on_text: Callable[[str], None] | None = None) -> Reply:
        prompt = question.prompt
        reply = self._read(prompt, on_text)
        if prompt.labels and reply.text.isspace():
            # Many tokenizers spend a token on the space before a digit. The label is the next one.
            more = self._read(replace(prompt, opening=prompt.opening + reply.text), on_text)
            return replace(
                more,
                text=reply.text + more.text,
                prompt_tokens=reply.prompt_tokens + more.prompt_tokens,
                reply_tokens=reply.reply_tokens + more.reply_tokens,
                seconds=reply.seconds + more.seconds,
                prompt_seconds=reply.prompt_seconds + more.prompt_seconds,
            )
        return reply

    def _read(self, prompt: Prompt, on_text: Callable[[str], None] | None) -> Reply:
        started = time.perf_counter()
        try:
            whole = self._gather(prompt, on_text)
        except Rejected as rejection:
            return Reply("", cut=True, seconds=time.perf_counter() - started, fault=str(rejection))
        text = spoken(whole.text, prompt.opening)
        odds: dict[str, float] = {}
        if prompt.labels and whole.candidates and "<think" not in whole.text:
            odds = odds_from_tokens(prompt.labels, whole.candidates)
        elif prompt.labels:
            odds = odds_from_text(prompt.labels, text)
        return Reply(
            text,
            odds,
            cut=whole.ending != "stop" and not (odds and whole.ending),  # a label needs only its first token
            prompt_tokens=whole.prompt_tokens,
            reply_tokens=whole.reply_tokens,
            seconds=time.perf_counter() - started,
            prompt_seconds=whole.prompt_seconds,
        )

    def _gather(self, prompt: Prompt, on_text: Callable[[str], None] | None) -> Piece:
        whole, shown = Piece(), ""
        room = prompt.max_tokens * LONGEST_TOKEN + len(prompt.opening) + 200
        deadline = time.monotonic() + 2 * self.time_limit
        with closing(self._stream(prompt)) as pieces:
            for piece in pieces:
                whole = _joined(whole, piece)
                room -= max(len(piece.text), 1)
                if room < 0 or time.monotonic() > deadline:
                    return replace(whole, text=whole.text[: len(whole.text) + min(room, 0)], ending="")
                if on_text and piece.text and not prompt.opening.startswith(whole.text):
                    settled = _UNFINISHED_TAG.sub("", spoken(whole.text, prompt.opening))
                    if settled.startswith(shown) and settled != shown:
                        on_text(settled[len(shown) :])
                        shown = settled
        return whole


def messages(prompt: Prompt) -> list[dict[str, str]]:
    roles = ("user", "assistant")
    chat = [("system", prompt.system)] if prompt.system else []
    chat += [(roles[index % 2], turn) for index, turn in enumerate(prompt.turns)]
    if prompt.opening:
        chat.append(("assistant", prompt.opening))  # left open, for the model to go on with
    return [{"role": role, "content": _encodable(text)} for role, text in chat]


def spoken(text: str, opening: str = "") -> str:
    """Without leaked thoughts, or the opening that some servers say back."""
    words = _encodable(_UNOPENED_THOUGHT.sub("", _THOUGHT.sub("", text)))
    return words if opening.isdigit() else words.removeprefix(opening)  # "1" may well go on "1:00"


def _encodable(text: str) -> str:
    return text.encode(errors="ignore").decode()


def _joined(whole: Piece, piece: Piece) -> Piece:
    return Piece(
        whole.text + piece.text,
        whole.candidates if whole.candidates and whole.text.strip() else piece.candidates or whole.candidates,
        piece.ending or whole.ending,
        piece.prompt_tokens or whole.prompt_tokens,
        piece.reply_tokens or whole.reply_tokens,
        piece.prompt_seconds or whole.prompt_seconds,
    )
