"""What every chat server has in common: messages go out, and a stream of pieces becomes a reply."""

import json
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import cache
from threading import Lock
from typing import Any

import httpx

from game.base.errors import ModelError
from game.llm import chatml, faults, models
from game.llm.abilities import Abilities, probe
from game.llm.backend import chosen_parallel, time_limit
from game.llm.host import Host
from game.llm.labels import odds_from_text, odds_from_tokens
from game.llm.models import Importable
from game.llm.pieces import Piece, after, spoken, up_to
from game.llm.question import Prompt, Question, Reply
from game.llm.thoughts import settled, stray_mark, without_thoughts

CANDIDATES = 20  # the most that Ollama gives for a token
LONGEST_TOKEN = 32  # characters; with `max_tokens`, it bounds a reply that would never end

# Always sent, since each model ships defaults of its own. Repeats go unpunished: a line must copy the facts
# that it was cued with, and the examples are full of the labels.
SAMPLING = {"top_k": 40, "top_p": 0.9, "min_p": 0.0, "repeat_penalty": 1.0, "presence_penalty": 0.0}


class Rejected(Exception):
    """The server is well, but has no answer to this prompt that can be used."""


class StreamingBackend(ABC):
    def __init__(self, host: Host, model: str = "") -> None:
        self.host, self.name, self.time_limit = host, model, time_limit()
        self._chosen_parallel = chosen_parallel()
        self._slots = 1  # how many requests the server is known to take at once
        self._abilities: Abilities | None = None
        self._probing = Lock()
        self._try_once = cache(self._try)  # or a server that allows one call at a time would never be probed
        # llama.cpp hangs up after a stream without saying so, which fails the next request on that line.
        # Only TLS makes a new connection dear enough to risk it.
        reused = None if host.url.startswith("https") else 0
        with faults.proxy_explained(host):
            self._client = httpx.Client(
                base_url=host.url,
                limits=httpx.Limits(max_connections=None, max_keepalive_connections=reused),
                **faults.client_options(host, self.time_limit),
            )

    @abstractmethod
    def models(self) -> list[str]: ...

    @abstractmethod
    def prime(self, prompts: Sequence[Prompt]) -> None: ...

    @abstractmethod
    def _count_slots(self) -> int:
        """Called once the model is loaded."""

    @abstractmethod
    def _stream(self, prompt: Prompt) -> Generator[Piece, None, None]: ...

    @property
    def parallel(self) -> int:
        return self._chosen_parallel or self._slots

    @property
    def is_local(self) -> bool:
        return self.host.local

    def raw(self, prompt: Prompt) -> str | None:
        """The very text that a model of ours reads, so that no server's template can alter it."""
        base = self._known_model()
        return chatml.spelt_out(prompt, base.preamble) if base else None

    def abilities(self) -> Abilities:
        """Found out before the first question, so that a failure is an outage like any other."""
        with self._probing:
            if self._abilities is None:
                self._abilities = probe(self._try_once)
                with suppress(ModelError), faults.explained(self.host):  # not every server says
                    self._slots = self._count_slots()
            return self._abilities

    def close(self) -> None:
        self._client.close()

    def ask(self, question: Question, on_text: Callable[[str], None] | None = None) -> Reply:
        prompt = question.prompt if models.base_of(self.name) else question.prompt.coached()
        reply = self._read(prompt, on_text)
        if prompt.labels and reply.text.isspace() and self.abilities().goes_on:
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

    def _known_model(self) -> Importable | None:
        return models.base_of(self.name)

    def _try(self, prompt: Prompt) -> Piece:
        try:
            return self._gather(
                prompt, lambda so_far: len(without_thoughts(so_far)) > len(prompt.opening) + 40
            )
        except Rejected:
            return Piece()

    def _read(self, prompt: Prompt, on_text: Callable[[str], None] | None) -> Reply:
        sent, started = self.abilities().adapt(prompt), time.perf_counter()
        reading = _Reading(prompt, sent, on_text)
        try:
            whole = self._gather(sent, reading.is_enough)
        except Rejected as rejection:
            return Reply("", cut=True, seconds=time.perf_counter() - started, fault=str(rejection))
        text, afresh = reading.words(whole.text)
        odds: dict[str, float] = {}
        if sent.labels and whole.candidates:
            odds = odds_from_tokens(prompt.labels, whole.candidates)
        elif prompt.labels:
            odds = odds_from_text(prompt.labels, text)
        ending = "stop" if up_to(prompt.stop, text) != text else whole.ending
        return Reply(
            up_to(prompt.stop, text),
            odds,
            cut=ending != "stop" and not (odds and ending),  # a label needs only its first token
            prompt_tokens=whole.prompt_tokens,
            reply_tokens=whole.reply_tokens,
            seconds=time.perf_counter() - started,
            prompt_seconds=whole.prompt_seconds,
            afresh=afresh,
        )

    def _gather(self, prompt: Prompt, is_enough: Callable[[str], bool]) -> Piece:
        whole = Piece()
        room = prompt.max_tokens * LONGEST_TOKEN + len(prompt.opening) + 200
        deadline = time.monotonic() + 2 * self.time_limit
        with closing(self._stream(prompt)) as pieces:
            for count, piece in enumerate(pieces, 1):
                whole = whole.plus(piece)
                room -= max(len(piece.text), 1)
                if room < 0 or time.monotonic() > deadline:
                    return replace(whole, text=whole.text[: len(whole.text) + min(room, 0)], ending="")
                if piece.text and is_enough(whole.text) and not whole.ending:
                    return replace(whole, ending="length", reply_tokens=count)
        return whole

    def _get(self, path: str) -> Any:
        seconds = min(self.time_limit, faults.LISTING_SECONDS)
        response = self._client.get(path, timeout=faults.timeout(seconds))
        if not response.is_success:
            complaint, wait = self._complaint(response.text), response.headers.get("retry-after", "")
            raise faults.from_status(self.host, "", response.status_code, complaint, wait)
        return response.json()

    def _failure(self, complaint: str, response: httpx.Response | None = None) -> Exception:
        """With no response, it came in the middle of a stream."""
        if faults.too_long(complaint):
            return Rejected("The prompt is longer than the server's context.")
        status, headers = (response.status_code, response.headers) if response else (-1, httpx.Headers())
        return faults.from_status(self.host, self.name, status, complaint, headers.get("retry-after", ""))

    def _complaint(self, body: str) -> str:
        """The message in the body of an error. Show it only through `faults.excerpt`."""
        try:
            said = json.loads(body)
            error = (said[0] if isinstance(said, list) else said)["error"]
            return str(error["message"] if isinstance(error, dict) else error)
        except (ValueError, LookupError, TypeError):
            return body


class _Reading:
    """One reply, read as the answer to the prompt that was meant, whatever form that was sent in."""

    def __init__(self, meant: Prompt, sent: Prompt, on_text: Callable[[str], None] | None) -> None:
        self._meant, self._sent, self._on_text = meant, sent, on_text
        self._shown, self._tokens = "", 0

    def words(self, raw: str) -> tuple[str, bool]:
        """And whether they stand alone, because the model did not start as it was told."""
        meant, text = self._meant, spoken(raw, self._sent.opening)
        if meant.opening == self._sent.opening or meant.labels:
            return text, False
        rest = after(meant.opening, text)
        return (after('"', text) or "", True) if rest is None else (rest, False)

    def is_enough(self, raw: str) -> bool:
        """Passes new words on, and keeps the limits that the server could not be given."""
        meant, sent = self._meant, self._sent
        text, afresh = self.words(raw)
        if mark := stray_mark(up_to(meant.stop, text)):
            raise Rejected(
                f"The reply holds {mark[:40]}, a mark of the model's template, and so is not speech."
            )
        showable = up_to(meant.stop, settled(text))
        more = showable.startswith(self._shown) and showable != self._shown
        if self._on_text and more and not (afresh or sent.opening.startswith(raw)):
            self._on_text(showable[len(self._shown) :])
            self._shown = showable
        self._tokens += bool(showable.strip())
        stopped = meant.stop != sent.stop and up_to(meant.stop, text) != text
        return stopped or (sent.max_tokens > meant.max_tokens and self._tokens > meant.max_tokens + 8)
