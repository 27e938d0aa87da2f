"""Ollama, through its own client and its native route, which alone can set the context size."""

import os
import re
import sys
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from threading import Event, Thread
from typing import TYPE_CHECKING, Any, cast

from game.errors import ModelError
from game.llm import faults
from game.llm.backend import CONTEXT
from game.llm.host import Host
from game.llm.question import Prompt
from game.llm.streaming import CANDIDATES, SAMPLING, Piece, Rejected, StreamingBackend, messages

if TYPE_CHECKING:
    from ollama import ChatResponse, Client

KEEP_ALIVE = "30m"  # a paused game keeps its model, and the prompts that it has cached
PRIMING_TOKENS = 16

_COUNTING = "Counting to 100: 1, 2, 3, 4, 5,"
_READ_ON_IMPORT = re.compile(r"OLLAMA_HOST|\w+_PROXY|SSL_CERT_\w+", re.IGNORECASE)


class OllamaBackend(StreamingBackend):
    parallel = 1  # on a CPU, questions asked together finish no sooner

    def __init__(self, host: Host, model: str = "") -> None:
        super().__init__()
        self.host = host
        self.name = model
        self._client = client(host, self.time_limit)

    def models(self) -> list[str]:
        with client(self.host, min(self.time_limit, faults.LISTING_SECONDS)) as brief, explained(self.host):
            return [each.model.removesuffix(":latest") for each in brief.list().models if each.model]

    def prime(self, prompts: Sequence[Prompt]) -> None:
        # Ollama gives a prompt the free slot that shares the longest prefix with it, however short, so
        # prompts sent in turn would all overwrite the first. Only a busy slot is passed over,
        # so each is kept counting until all have begun, or until one runs out: then there are too few slots.
        begun: set[Prompt] = set()
        enough = Event()

        def occupy(prompt: Prompt) -> None:
            counting = replace(prompt, opening=_COUNTING, max_tokens=PRIMING_TOKENS, labels=(), stop=())
            # A fault will meet the next question too, which reports it.
            with suppress(ModelError, Rejected), closing(self._stream(counting)) as pieces:
                for _ in pieces:
                    begun.add(prompt)
                    if enough.is_set() or begun.issuperset(prompts):
                        break
            enough.set()

        occupants = [Thread(target=occupy, args=(prompt,), daemon=True) for prompt in prompts]
        for occupant in occupants:
            occupant.start()
        for occupant in occupants:
            occupant.join()

    def close(self) -> None:
        self._client.close()  # type: ignore[no-untyped-call]

    def _stream(self, prompt: Prompt) -> Generator[Piece, None, None]:
        from ollama import ChatResponse

        with explained(self.host, self.name):
            # `Client.chat` has no way to pass `truncate`, without which a long prompt is cut in silence.
            parts = self._client._request(
                ChatResponse, "POST", "/api/chat", json=self._body(prompt), stream=True
            )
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
                **SAMPLING,
                **({"stop": list(prompt.stop)} if prompt.stop else {}),
            },
        }


def client(host: Host, seconds: float) -> "Client":
    with _plain_environment():
        import ollama
    with faults.proxy_explained(host):
        return ollama.Client(host.url, **faults.client_options(host, seconds))


@contextmanager
def explained(host: Host, model: str = "") -> Iterator[None]:
    from ollama import ResponseError

    with faults.explained(host):
        try:
            yield
        except ResponseError as error:
            if model and faults.too_long(str(error.error)):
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
