"""Ollama, through its own client and its native route, which alone can set the context size."""

import os
import re
import sys
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from threading import Thread
from typing import TYPE_CHECKING, Any, cast

import httpx

from game.errors import ModelError
from game.llm import faults
from game.llm.backend import CONTEXT
from game.llm.host import Host
from game.llm.question import Prompt
from game.llm.streaming import CANDIDATES, Piece, Rejected, StreamingBackend, messages

if TYPE_CHECKING:
    from ollama import ChatResponse, Client

KEEP_ALIVE = "30m"  # a paused game keeps its model, and the prompts that it has cached
REPEAT_PENALTY = 1.05  # any more and a small model stops repeating the names and times that it was told

_READ_ON_IMPORT = re.compile(r"OLLAMA_HOST|\w+_PROXY|SSL_CERT_\w+", re.IGNORECASE)


class OllamaBackend(StreamingBackend):
    parallel = 1  # on a CPU, questions asked together finish no sooner

    def __init__(self, host: Host, model: str = "", slots: int = 1) -> None:
        super().__init__()
        self.host = host
        self.name = model
        self.slots = slots
        self._client = client(host, self.time_limit)

    def models(self) -> list[str]:
        with client(self.host, min(self.time_limit, faults.LISTING_SECONDS)) as brief, explained(self.host):
            return [each.model.removesuffix(":latest") for each in brief.list().models if each.model]

    def prime(self, prompts: Sequence[Prompt]) -> None:
        # Ollama gives a prompt the free slot that shares the longest prefix with it, however short, so
        # prompts sent in turn would all overwrite the first. Only a busy slot is passed over.
        if self.slots == 1:
            return
        with client(self.host, self.time_limit * self.slots) as patient:
            readers = [
                Thread(target=self._read_in, args=(patient, prompt), daemon=True)
                for prompt in prompts[: self.slots]
            ]
            for reader in readers:
                reader.start()
            for reader in readers:
                reader.join()

    def close(self) -> None:
        self._client.close()  # type: ignore[no-untyped-call]

    def _read_in(self, via: "Client", prompt: Prompt) -> None:
        with suppress(ModelError, Rejected):  # the next question will meet the same fault, and report it
            list(self._chat(via, replace(prompt, max_tokens=2, labels=(), stop=())))

    def _stream(self, prompt: Prompt) -> Generator[Piece, None, None]:
        return self._chat(self._client, prompt)

    def _chat(self, via: "Client", prompt: Prompt) -> Generator[Piece, None, None]:
        from ollama import ChatResponse

        with explained(self.host, self.name):
            # `Client.chat` has no way to pass `truncate`, without which a long prompt is cut in silence.
            parts = via._request(ChatResponse, "POST", "/api/chat", json=self._body(prompt), stream=True)
            with closing(cast("Generator[ChatResponse, None, None]", parts)):
                yield from map(_piece, parts)

    def _body(self, prompt: Prompt) -> dict[str, Any]:
        odds = {"logprobs": True, "top_logprobs": CANDIDATES} if prompt.labels else {}
        return {
            "model": self.name,
            "messages": messages(prompt),
            "stream": True,
            "think": False,
            "truncate": False,
            "shift": False,
            "keep_alive": KEEP_ALIVE,
            **odds,
            "options": {
                "num_ctx": CONTEXT,
                "num_predict": prompt.max_tokens,
                "temperature": prompt.temperature,
                "top_k": 40,
                "top_p": 0.9,
                "min_p": 0.05,
                "repeat_penalty": 1.0 if prompt.labels else REPEAT_PENALTY,
                "repeat_last_n": 64,
                "presence_penalty": 0.0,
                "frequency_penalty": 0.0,
                **({"stop": list(prompt.stop)} if prompt.stop else {}),
            },
        }


def client(host: Host, seconds: float) -> "Client":
    with _plain_environment():
        import ollama
    try:
        # Loading the certificates takes longer than many a reply, and plain HTTP has no use for them.
        secure = host.url.startswith("https") or not host.local
        return ollama.Client(
            host.url, timeout=faults.timeout(seconds), trust_env=not host.local, verify=secure
        )
    except (ImportError, OSError, ValueError, httpx.InvalidURL) as error:
        raise faults.bad_proxy(host) from error


@contextmanager
def explained(host: Host, model: str = "") -> Iterator[None]:
    from ollama import ResponseError

    with faults.explained(host):
        try:
            yield
        except ResponseError as error:
            if faults.too_long(str(error.error)):
                raise Rejected(f"The prompt is longer than the context of {CONTEXT} tokens.") from error
            raise faults.from_status(host, model, error.status_code, str(error.error)) from error


@contextmanager
def _plain_environment() -> Iterator[None]:
    """Importing `ollama` builds a client from these variables, and raises if it dislikes one."""
    names = [] if "ollama" in sys.modules else list(os.environ)
    hidden = {name: os.environ.pop(name) for name in names if _READ_ON_IMPORT.fullmatch(name)}
    try:
        yield
    finally:
        os.environ.update(hidden)


def _piece(part: "ChatResponse") -> Piece:
    first = part.logprobs[0].top_logprobs if part.logprobs else None
    return Piece(
        part.message.content or "",
        [(each.token, each.logprob) for each in first or ()],
        ("length" if part.done_reason == "length" else "stop") if part.done else "",
        part.prompt_eval_count or 0,
        part.eval_count or 0,
        (part.prompt_eval_duration or 0) / 1e9,
    )
