"""Servers with an OpenAI-style API: llama.cpp, vLLM, LM Studio and hosted models."""

import json
import re
from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import Any

import httpx

from game.llm import faults
from game.llm.chatml import as_text, messages
from game.llm.host import Host
from game.llm.pieces import Piece, text_of
from game.llm.question import Prompt
from game.llm.streaming import CANDIDATES, SAMPLING, Rejected, StreamingBackend

USUAL_SLOTS, VLLM_SLOTS = 4, 32

# Fields that a server may lack. One that it complains of by name is left out from then on.
_OPTIONAL = (
    ("logprobs", "top_logprobs"),
    ("continue_final_message", "add_generation_prompt"),
    *((field,) for field in (*SAMPLING, "repetition_penalty", "temperature", "stop", "max_tokens")),
    *((field,) for field in ("stream_options", "chat_template_kwargs")),
)


class OpenAIBackend(StreamingBackend):
    def __init__(self, host: Host, model: str = "") -> None:
        super().__init__(host, model)
        self._slots = USUAL_SLOTS
        self._llama = ""  # the address of llama-server's own routes, if it is one
        self._unsupported: set[str] = set()

    def models(self) -> list[str]:
        with faults.explained(self.host):
            # Gemini lists models/NAME, and its documentation gives NAME.
            return [
                str(each["id"]).removeprefix("models/").removesuffix(":latest") for each in self._listing()
            ]

    def prime(self, prompts: Sequence[Prompt]) -> None:
        """These servers find room for each prefix by themselves."""

    def _listing(self) -> list[dict[str, Any]]:
        listing = self._get("models")
        return listing if isinstance(listing, list) else listing["data"] or []

    def _count_slots(self) -> int:
        makers = {each.get("owned_by") for each in self._listing()}
        if "llamacpp" in makers:
            self._llama = self.host.url.removesuffix("/v1")
            return max(1, int(self._get(f"{self._llama}/props")["total_slots"]))
        return VLLM_SLOTS if "vllm" in makers else USUAL_SLOTS

    def _stream(self, prompt: Prompt) -> Generator[Piece, None, None]:
        with faults.explained(self.host):
            route, body = self._request(prompt)
            with self._client.stream("POST", route, json=body) as response:
                if response.is_success:
                    yield from self._pieces(response)
                    return
                complaint = self._complaint(response.read().decode(errors="replace"))
        blamed = set(re.findall(r"\w+", complaint)) & body.keys()
        named = [group for group in _OPTIONAL if blamed.intersection(group)]
        if response.status_code not in (400, 422) or not named:
            raise self._failure(complaint, response)
        self._unsupported.update(*named)
        yield from self._stream(prompt)

    def _request(self, prompt: Prompt) -> tuple[str, dict[str, Any]]:
        text = self.raw(prompt) or self._templated(prompt)
        if text is None:
            return "chat/completions", self._body(prompt)
        body = self._body(replace(prompt, opening=""))
        del body["messages"]
        odds = {"logprobs": CANDIDATES} if "logprobs" in body else {}
        # Without /v1, llama-server has a route of the same name that answers in a form of its own.
        route = f"{self._llama}/v1/completions" if self._llama else "completions"
        return route, body | odds | {"prompt": text}

    def _templated(self, prompt: Prompt) -> str | None:
        """llama-server can drop the template's line breaks before a started reply, which derails the model.
        So it is asked for the text of the chat, and the opening is added to that."""
        if not (self._llama and prompt.opening):
            return None
        body = self._body(replace(prompt, opening=""))
        response = self._client.post(f"{self._llama}/apply-template", json=body)
        return response.json()["prompt"] + as_text(prompt.opening) if response.is_success else None

    def _pieces(self, response: httpx.Response) -> Generator[Piece, None, None]:
        if "event-stream" not in response.headers.get("content-type", ""):  # it ignored `stream`
            yield self._piece(response.read().decode())
            return
        for line in response.iter_lines():
            field, _, data = line.partition(":")
            if field == "error":
                raise self._failure(self._complaint(data))
            # Keep-alive comments count as empty pieces, or they could hold a question for ever.
            if field == "data" and data.strip() != "[DONE]":
                yield self._piece(data)
            elif line:
                yield Piece()

    def _piece(self, data: str) -> Piece:
        chunk = json.loads(data)
        if chunk.get("error"):
            raise self._failure(self._complaint(data))
        choice = (chunk.get("choices") or [{}])[0]
        tokens = (choice.get("logprobs") or {}).get("content") or [{}]
        usage, ending = chunk.get("usage") or {}, choice.get("finish_reason")
        if ending == "content_filter":
            raise Rejected("The server's content filter stopped the reply.")
        if ending == "error":
            raise self._failure(self._complaint(json.dumps(choice)))
        message = choice.get("delta") or choice.get("message") or {}
        return Piece(
            text_of(message.get("content") or choice.get("text")),
            [
                (str(each["token"]), float(each["logprob"]))
                for each in tokens[0].get("top_logprobs") or ()
                if each["logprob"] is not None
            ],
            ("length" if ending in ("length", "model_length") else "stop") if ending else "",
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
            "max_completion_tokens" if "max_tokens" in self._unsupported else "max_tokens": prompt.max_tokens,
            "temperature": prompt.temperature,
            **SAMPLING,
            "repetition_penalty": SAMPLING["repeat_penalty"],  # vLLM's name for it
            "chat_template_kwargs": {"enable_thinking": False},
        }
        if prompt.stop:
            body["stop"] = list(prompt.stop)
        if prompt.labels:
            body |= {"logprobs": True, "top_logprobs": CANDIDATES}
        if prompt.opening:
            body |= {"continue_final_message": True, "add_generation_prompt": False}
        return {key: value for key, value in body.items() if key not in self._unsupported}
