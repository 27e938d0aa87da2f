"""Ollama, by its native route, which alone can set the context size."""

import json
import re
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from threading import Event, Lock, Thread
from typing import Any

from game.base.errors import ModelError
from game.llm import faults
from game.llm.backend import CONTEXT
from game.llm.chatml import messages
from game.llm.host import Host
from game.llm.pieces import Piece
from game.llm.question import Prompt, Question, Reply
from game.llm.server import declared_slots
from game.llm.streaming import CANDIDATES, SAMPLING, Rejected, StreamingBackend

KEEP_ALIVE = "30m"  # a paused game keeps its model, and the prompts that it has cached
PRIMING_TOKENS = 16
KEEPS_IDLE_PROMPTS = (0, 30)  # from this version, it finds room for each prefix by itself

_COUNTING = "1, 2,"


class OllamaBackend(StreamingBackend):
    def __init__(self, host: Host, model: str = "", slots: int = 0) -> None:
        """`slots` is known only of a server that the game has started."""
        super().__init__(host, model)
        self._own_slots = slots
        self._primed: tuple[Prompt, ...] = ()
        self._priming = Lock()

    def models(self) -> list[str]:
        with faults.explained(self.host):
            return [str(each["model"]).removesuffix(":latest") for each in self._get("/api/tags")["models"]]

    def version(self) -> tuple[int, ...]:
        with suppress(ModelError), faults.explained(self.host):
            return tuple(map(int, re.findall(r"\d+", self._get("/api/version")["version"])))
        return ()

    def edition_of(self, model: str) -> str:
        """Of the adapter that set-up merged into it."""
        with faults.explained(self.host):
            shown = self._client.post("/api/show", json={"model": model}).json()
            return str(shown.get("model_info", {}).get("general.version", ""))

    def prime(self, prompts: Sequence[Prompt]) -> None:
        """Once, since doing it again would throw away what the server has read meanwhile."""
        with self._priming:
            self.abilities()  # first, or its questions would take a primed slot
            if tuple(prompts) != self._primed and self.version() < KEEPS_IDLE_PROMPTS:
                self._primed = tuple(prompts)
                self._occupy_slots(prompts)

    def ask(self, question: Question, on_text: Callable[[str], None] | None = None) -> Reply:
        try:
            return super().ask(question, on_text)
        except ModelError:
            self._primed = ()  # it may come back with empty slots
            raise

    def _occupy_slots(self, prompts: Sequence[Prompt]) -> None:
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

    def _count_slots(self) -> int:
        """On a CPU, questions asked together finish little sooner, and would hold up the visitor's."""
        on_gpu = any(each.get("size_vram") for each in self._get("/api/ps")["models"])
        return (self._own_slots or declared_slots()) if on_gpu else 1

    def _stream(self, prompt: Prompt) -> Generator[Piece, None, None]:
        # Ollama's own client cannot pass `truncate`, without which a long prompt is cut in silence.
        route, body = self._request(prompt)
        with faults.explained(self.host), self._client.stream("POST", route, json=body) as response:
            if not response.is_success:
                raise self._failure(self._complaint(response.read().decode(errors="replace")), response)
            yield from map(self._piece, filter(None, response.iter_lines()))

    def _piece(self, line: str) -> Piece:
        part = json.loads(line)
        if part.get("error"):
            raise self._failure(self._complaint(line))
        first = (part.get("logprobs") or [{}])[0]
        return Piece(
            str(part["response"] if "response" in part else part["message"].get("content") or ""),
            [(str(each["token"]), float(each["logprob"])) for each in first.get("top_logprobs") or ()],
            ("length" if part.get("done_reason") == "length" else "stop") if part.get("done") else "",
            int(part.get("prompt_eval_count") or 0),
            int(part.get("eval_count") or 0),
            float(part.get("prompt_eval_duration") or 0) / 1e9,
        )

    def _request(self, prompt: Prompt) -> tuple[str, dict[str, Any]]:
        if text := self.raw(prompt):
            return "/api/generate", self._body(prompt) | {"prompt": text, "raw": True}
        return "/api/chat", self._body(prompt) | {"messages": messages(prompt), "think": False}

    def _body(self, prompt: Prompt) -> dict[str, Any]:
        odds = {"logprobs": True, "top_logprobs": CANDIDATES} if prompt.labels else {}
        return {
            "model": self.name,
            "stream": True,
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
