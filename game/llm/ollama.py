"""Ollama, by its native route, which alone can set the context size."""

import json
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from threading import Event, Lock, Thread
from typing import Any

from game.base.errors import ModelError
from game.llm import faults, models
from game.llm.backend import CONTEXT
from game.llm.chatml import messages
from game.llm.host import Host
from game.llm.models import Importable
from game.llm.pieces import Piece, text_of
from game.llm.question import Prompt, Question, Reply
from game.llm.server import read_version
from game.llm.sizing import Version, declared_slots, needs_slots
from game.llm.streaming import CANDIDATES, SAMPLING, Rejected, StreamingBackend

KEEP_ALIVE = "30m"  # a paused game keeps its model, and the prompts that it has cached
PRIMING_TOKENS = 16

# The families of models that Ollama gives one slot, however many it is told to.
_ONE_SLOT = ("mllama", "qwen3vl", "qwen35", "qwen3next", "lfm2", "nemotron_h")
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
            listing = self._get("/api/tags")
            if "data" in listing:
                raise ValueError("some builds of llama-server answer here, but not on Ollama's other routes")
            return [str(each["model"]).removesuffix(":latest") for each in listing["models"]]

    def version(self) -> Version:
        with suppress(ModelError), faults.explained(self.host):
            return read_version(self._get("/api/version")["version"])
        return ()

    def share_on_card(self) -> float:
        """How much of the model is on a graphics card, once it is loaded."""
        with suppress(ModelError), faults.explained(self.host):
            loaded = self._loaded()
            return float(loaded["size_vram"] / loaded["size"])
        return 0.0

    def edition_of(self, model: str) -> str:
        """Of the adapter that set-up merged into it."""
        with faults.explained(self.host):
            shown = self._client.post("/api/show", json={"model": model}).json()
            return str(shown.get("model_info", {}).get("general.version", ""))

    def prime(self, prompts: Sequence[Prompt]) -> None:
        """Once, since doing it again would throw away what the server has read meanwhile."""
        with self._priming:
            self.abilities()  # first, or its questions would take a primed slot
            if tuple(prompts) != self._primed and needs_slots(self.version()):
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
        if self.share_on_card() < 1 or self._loaded()["details"]["family"].startswith(_ONE_SLOT):
            return 1
        return self._own_slots or declared_slots()

    def _loaded(self) -> dict[str, Any]:
        loaded = {each["model"]: each for each in self._get("/api/ps")["models"]}
        return dict(loaded[models.find(self.name, list(loaded))])

    def _known_model(self) -> Importable | None:
        """The untaught ones too: an Ollama that we did not start may prefer the template in their file."""
        return super()._known_model() or models.importable(self.name)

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
            text_of(part["response"] if "response" in part else part["message"].get("content")),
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
