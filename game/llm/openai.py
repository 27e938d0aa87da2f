"""Servers with an OpenAI-style API: llama.cpp, vLLM, LM Studio."""

import json
import os
import re
from collections.abc import Generator, Sequence
from typing import Any

import httpx

from game.llm import faults
from game.llm.backend import Refusal, number_from_environment
from game.llm.host import Host
from game.llm.question import Prompt
from game.llm.streaming import CANDIDATES, SAMPLING, Piece, Rejected, StreamingBackend, messages

KEY_VARIABLE = "SMALLVILLE_API_KEY"
PARALLEL = 4
MOST_PARALLEL = 256

# Fields that a server may lack. One that it complains of by name is left out from then on.
_OPTIONAL = (
    ("logprobs", "top_logprobs"),
    ("stream_options",),
    ("continue_final_message", "add_generation_prompt"),
    ("chat_template_kwargs",),
    ("repeat_penalty",),
    ("top_k",),
    ("min_p",),
)


class OpenAIBackend(StreamingBackend):
    def __init__(self, host: Host, model: str = "") -> None:
        super().__init__()
        self.host = host
        self.name = model
        self.parallel = max(
            1, min(MOST_PARALLEL, int(number_from_environment("SMALLVILLE_PARALLEL", PARALLEL)))
        )
        self._unsupported: set[str] = set()
        self._key = os.environ.get(KEY_VARIABLE, "").strip()
        if not re.fullmatch(r"[!-~]*", self._key):
            raise Refusal(f"{KEY_VARIABLE} holds characters that no key has.", "Copy the key again.")
        # llama.cpp hangs up after a stream without saying so, which fails the next request on that line.
        # Only TLS makes a new connection dear enough to risk it.
        reused = self.parallel if host.url.startswith("https") else 0
        with faults.proxy_explained(host):
            self._client = httpx.Client(
                base_url=host.url,
                headers={"Authorization": f"Bearer {self._key}"} if self._key else {},
                limits=httpx.Limits(max_connections=None, max_keepalive_connections=reused),
                **faults.client_options(host, self.time_limit),
            )

    def models(self) -> list[str]:
        with faults.explained(self.host):
            seconds = min(self.time_limit, faults.LISTING_SECONDS)
            response = self._client.get("models", timeout=faults.timeout(seconds))
            if not response.is_success:
                raise faults.from_status(self.host, "", response.status_code, self._complaint(response.text))
            return [str(each["id"]).removesuffix(":latest") for each in response.json()["data"] or ()]

    def prime(self, prompts: Sequence[Prompt]) -> None:
        """These servers find room for each prefix by themselves."""

    def close(self) -> None:
        self._client.close()

    def _stream(self, prompt: Prompt) -> Generator[Piece, None, None]:
        body = self._body(prompt)
        with (
            faults.explained(self.host),
            self._client.stream("POST", "chat/completions", json=body) as response,
        ):
            if response.is_success:
                yield from self._pieces(response)
                return
            complaint = self._complaint(response.read().decode(errors="replace"))
        named = [group for group in _OPTIONAL if any(key in body and key in complaint for key in group)]
        if response.status_code not in (400, 422) or not named:
            raise self._failure(response.status_code, complaint)
        self._unsupported.update(*named)
        yield from self._stream(prompt)

    def _pieces(self, response: httpx.Response) -> Generator[Piece, None, None]:
        if "event-stream" not in response.headers.get("content-type", ""):  # it ignored `stream`
            yield self._piece(response.read().decode())
            return
        for line in response.iter_lines():
            field, _, data = line.partition(":")
            if field == "error":
                raise self._failure(-1, self._complaint(data))
            # Keep-alive comments count as empty pieces, or they could hold a question for ever.
            if field == "data" and data.strip() != "[DONE]":
                yield self._piece(data)
            elif line:
                yield Piece()

    def _piece(self, data: str) -> Piece:
        chunk = json.loads(data)
        if chunk.get("error"):
            raise self._failure(-1, self._complaint(data))
        choice = (chunk.get("choices") or [{}])[0]
        tokens = (choice.get("logprobs") or {}).get("content") or [{}]
        usage, ending = chunk.get("usage") or {}, choice.get("finish_reason")
        return Piece(
            str((choice.get("delta") or choice.get("message") or {}).get("content") or ""),
            [
                (str(each["token"]), float(each["logprob"]))
                for each in tokens[0].get("top_logprobs") or ()
                if each["logprob"] is not None
            ],
            ("length" if ending == "length" else "stop") if ending else "",
            int(usage.get("prompt_tokens") or 0),
            int(usage.get("completion_tokens") or 0),
            float((chunk.get("timings") or {}).get("prompt_ms") or 0) / 1000,
        )

    def _body(self, prompt: Prompt) -> dict[str, Any]:
        body: dict[str, Any] = {
            "model": self.name,
            "messages": messages(prompt),
            "stream": True,
            "stream_options": {"include_usage": True},
            "max_tokens": prompt.max_tokens,
            "temperature": prompt.temperature,
            **SAMPLING,
            "chat_template_kwargs": {"enable_thinking": False},
        }
        if prompt.stop:
            body["stop"] = list(prompt.stop)
        if prompt.labels:
            body |= {"logprobs": True, "top_logprobs": CANDIDATES}
        if prompt.opening:
            body |= {"continue_final_message": True, "add_generation_prompt": False}
        return {key: value for key, value in body.items() if key not in self._unsupported}

    def _failure(self, status: int, complaint: str) -> Exception:
        if faults.too_long(complaint):
            return Rejected("The prompt is longer than the server's context.")
        return faults.from_status(self.host, self.name, status, complaint)

    def _complaint(self, body: str) -> str:
        """What the server said, less the key: some quote it back."""
        try:
            error = json.loads(body)["error"]
            text = str(error["message"] if isinstance(error, dict) else error)
        except (ValueError, LookupError, TypeError):
            text = body
        return text.replace(self._key, "[key]") if self._key else text
