"""Tries each thing that residents need in order to think, and says how to mend what fails."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal

from game.base.errors import ModelError
from game.llm import embedding, sizing, speed
from game.llm.abilities import CHOICE
from game.llm.backend import Backend, errand
from game.llm.connect import Connection, ModelChoice, reach
from game.llm.ollama import OllamaBackend
from game.llm.patience import ask_patiently
from game.llm.question import Prompt
from game.llm.speed import Speed

if TYPE_CHECKING:
    from game.llm.streaming import StreamingBackend

# The rates from which the clock seldom has to wait, with 25 residents at light depth.
REAL_TIME = Speed(prompt_rate=55, reply_rate=16)

_SENTENCE = Prompt("Answer in one short sentence.", ("Count from one to five.",), max_tokens=16)


@dataclass(frozen=True)
class Finding:
    check: str
    verdict: Literal["ok", "warning", "problem"]
    text: str
    cure: str = ""


@dataclass
class Checkup:
    choice: ModelChoice
    exam: Callable[[Backend], Iterator[Finding]]
    host: str | None = field(default=None, init=False)
    model: str | None = field(default=None, init=False)
    speed: Speed | None = field(default=None, init=False)

    def run(self) -> Iterator[Finding]:
        if self.choice.wants_none():
            yield Finding(
                "model",
                "warning",
                "No model is chosen: residents follow their routines.",
                "Run `smallville setup` to get one.",
            )
        else:
            yield from self._language_model()
        yield _embeddings()

    def _language_model(self) -> Iterator[Finding]:
        check = "server"
        try:
            with reach(self.choice) as connection:
                self.host = connection.host.url
                where = "Ollama starts with the game" if connection.server else f"{self.host} answers"
                yield Finding(check, "ok", f"{where}.")
                check = "model"
                self.model = connection.choose(self.choice.wanted())
                yield Finding(check, "ok", f"{self.model} is installed.")
                check = "replies"
                assert connection.backend
                yield (replies := _replies(connection.backend))
                check = "choices"
                yield (choices := _choices(connection.backend))
                if "problem" in (replies.verdict, choices.verdict):
                    return
                check, able = "exam", True
                for mark in self.exam(connection.backend):
                    able &= mark.verdict == "ok"
                    yield mark
                check = "speed"
                self.speed = replace(speed.measure(connection.backend), able=able)
                connection.remember(self.speed)
                yield _speed(self.speed)
                yield Finding("parallel", "ok", f"Questions asked at once: {connection.backend.parallel}.")
                if isinstance(connection.backend, OllamaBackend):
                    yield _cache(connection, connection.backend.version())
                    yield from _card(connection.backend.share_on_card())
        except ModelError as error:
            yield Finding(check, "problem", error.cause, error.cure)


def _replies(backend: "StreamingBackend") -> Finding:
    reply, able = ask_patiently(backend, errand("checkup", _SENTENCE)), backend.abilities()
    if not reply.text.strip():
        cause = reply.fault or "The model's replies are empty, or nothing but thinking."
        return Finding("replies", "problem", cause, "Choose an instruct model that does not think aloud.")
    if reply.cut and not reply.reply_tokens:
        cure = "Restart the server, or choose another model."
        return Finding("replies", "problem", "Replies break off or never end.", cure)
    if able.thinks:
        text = "The model thinks before each answer. That is left out, and may make it slow."
        return Finding("replies", "warning", text, "Choose an instruct model that does not think aloud.")
    if not able.goes_on:
        return Finding(
            "replies", "ok", "The server cannot go on from a started reply, so it is asked in words."
        )
    return Finding("replies", "ok", "The model goes on from the words that it is given.")


def _choices(backend: "StreamingBackend") -> Finding:
    if not ask_patiently(backend, errand("checkup", replace(CHOICE, max_tokens=1))).odds:
        return Finding("choices", "problem", "The model does not keep to Yes or No.", "Choose another model.")
    if not backend.abilities().gives_odds:
        return Finding(
            "choices",
            "warning",
            "The server gives no log probabilities, so each choice is read from its words.",
            "Ollama has them from version 0.12.11.",
        )
    return Finding("choices", "ok", "The server gives the odds of each choice.")


def _speed(speed: Speed) -> Finding:
    if not (speed.prompt_rate and speed.reply_rate):
        return Finding("speed", "warning", "The server does not count tokens.", "Choose with --depth.")
    rates = (
        f"It reads {speed.prompt_rate:.0f} and writes {speed.reply_rate:.0f} tokens a second. "
        f"By that and its exam, new games run at {speed.depth} depth."
    )
    if min(speed.prompt_rate / REAL_TIME.prompt_rate, speed.reply_rate / REAL_TIME.reply_rate) > 0.7:
        return Finding("speed", "ok", rates)
    cure = "The clock will slow down to wait for it. Close other programs, or choose a smaller model."
    return Finding("speed", "warning", rates, cure)


def _cache(connection: Connection, version: sizing.Version) -> Finding:
    """It never advises quitting a server, since ours may not be able to see that one's models."""
    slots = connection.server.slots if connection.server else sizing.declared_slots()
    if not sizing.needs_slots(version):
        if slots <= sizing.CARD_SLOTS:
            return Finding("cache", "ok", "The server keeps earlier prompts cached.")
        text = f"OLLAMA_NUM_PARALLEL is {slots}. On this Ollama, so many slots only take up memory."
        return Finding("cache", "warning", text, f"Unset it, or set it to {sizing.CARD_SLOTS} at most.")
    if slots >= sizing.FAMILIES:
        return Finding("cache", "ok", f"The server keeps {slots} prompts cached.")
    update = "Update Ollama to 0.30 or later"
    if connection.server:
        text = f"The server keeps {slots} of the {sizing.FAMILIES} prompts that would save time cached."
        cure = f"{update}, or free some memory and leave OLLAMA_NUM_PARALLEL unset."
    else:
        text = "An Ollama before 0.30 may keep only one prompt cached, which is slower on a CPU."
        cure = f"{update}, or set OLLAMA_NUM_PARALLEL={sizing.FAMILIES} for both it and the game."
    return Finding("cache", "warning", text, cure)


def _card(share: float) -> Iterator[Finding]:
    if share >= 1:
        yield Finding("card", "ok", "The whole model is on the graphics card.")
    elif share:
        text = f"Only {int(100 * share)}% of the model is on the graphics card, so it is slower."
        cure = "Close what else uses the card, lower OLLAMA_NUM_PARALLEL, or choose a smaller model."
        yield Finding("card", "warning", text, cure)


def _embeddings() -> Finding:
    embedder = embedding.best_embedder()
    if isinstance(embedder, embedding.HashedWords):
        text = "Memories are matched by their words alone, not by meaning."
        return Finding(
            "embeddings", "warning", text, "Install onnx and onnxruntime, which may need an older Python."
        )
    try:
        embedder.embed("Good morning.")
    except ModelError as error:
        return Finding("embeddings", "problem", error.cause, error.cure)
    return Finding("embeddings", "ok", f"{embedder.name} is installed.")
