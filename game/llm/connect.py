"""From what the player chose to a model that is ready to be asked."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

from game.base.errors import ModelError
from game.base.settings import Settings
from game.llm import models, speed
from game.llm.backend import Backend, Refusal
from game.llm.host import Host
from game.llm.patience import patiently
from game.llm.question import Depth

if TYPE_CHECKING:
    from game.llm.server import OwnServer
    from game.llm.streaming import StreamingBackend


@dataclass(frozen=True)
class ModelChoice:
    """What is left out comes from the environment and the settings."""

    model: str | None = None
    host: str | None = None

    def wanted(self) -> str | None:
        if self.model and self.model.strip():
            return self.model.strip()
        settings = Settings.load()
        # A remembered model belongs to the server that it was remembered with.
        return settings.model or None if self.host in (None, "", settings.host) else None

    def wants_none(self) -> bool:
        return (self.wanted() or "").lower() == models.NO_MODEL

    def address(self) -> tuple[Host, bool]:
        """The server to try, and whether one of our own may stand in when nothing runs there."""
        if self.host:
            return Host.parse(self.host), False
        if variable := os.environ.get("OLLAMA_HOST", "").strip():
            host = Host.parse(variable, "OLLAMA_HOST")
        else:
            host = Host.parse(Settings.load().host or "", f"The host in {Settings.path()}")
        return host, host.local and not host.openai_style


class Connection:
    """With `server`, closing it stops that server. With no `backend`, the town has no model."""

    def __init__(self, backend: "StreamingBackend | None" = None, server: "OwnServer | None" = None) -> None:
        self.backend = backend
        self.server = server
        self.installed: list[str] = []

    @property
    def host(self) -> Host:
        assert self.backend
        return self.backend.host

    def choose(self, wanted: str | None) -> str:
        from game.llm.faults import missing_model

        assert self.backend
        host, found = self.host, models.find(wanted, self.installed)
        if not found and not wanted and host.openai_style and len(self.installed) == 1:
            found = self.installed[0]
        if found:
            self.backend.name = found
            return found
        if wanted:
            error = missing_model(host, wanted)
        elif host.openai_style:
            error = Refusal(f"No model was chosen for {host}.", "Name one with --model.")
        else:
            error = Refusal("No model has been set up yet.", "Run `smallville setup`.")
        if others := ", ".join(self.installed[:8]):
            error = Refusal(error.cause, f"{error.cure} With --model you can use: {others}.")
        raise error

    def depth(self, passes_exam: Callable[[Backend], bool]) -> Depth:
        """Only a fast model is examined, which then takes seconds."""
        if self.backend is None:
            return "light"
        known = speed.recall(self._speed_key()) or speed.measure(self.backend)
        if known.is_fast and known.able is None:
            known = replace(known, able=passes_exam(self.backend))
        self.remember(known)
        return known.depth

    def remember(self, measured: speed.Speed) -> None:
        if measured.prompt_rate and measured.reply_rate and measured != speed.recall(self._speed_key()):
            speed.remember(self._speed_key(), measured)

    def close(self) -> None:
        if self.backend:
            self.backend.close()
        if self.server:
            self.server.stop()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _speed_key(self) -> str:
        assert self.backend
        return self.backend.name if self.server else f"{self.backend.name} at {self.backend.host}"


class NoOllama(ModelError):
    """No server is running, and there is no program to start one with."""


def connect(choice: ModelChoice) -> Connection:
    if choice.wants_none():
        return Connection()
    connection = reach(choice)
    try:
        connection.choose(choice.wanted())
    except ModelError:
        connection.close()
        raise
    return connection


def installed_models(choice: ModelChoice) -> list[str]:
    """Empty when no server can be had."""
    try:
        with reach(choice) as connection:
            return sorted(connection.installed)
    except ModelError:
        return []


def reach(choice: ModelChoice) -> Connection:
    """A running server, or else one of our own; no model is chosen yet."""
    # Imported late, so that a town with no model starts without the HTTP libraries.
    from game.llm import install
    from game.llm.faults import Unreachable
    from game.llm.ollama import OllamaBackend
    from game.llm.server import OwnServer, own_models

    host, replaceable = choice.address()
    program = install.find_ollama() if replaceable else None
    wanted = choice.wanted()
    try:
        running = _find_api(host, wanted)
        # Ollama's desktop app starts at login, and cannot see what set-up got while it was not running.
        if not program or models.find(wanted, running.installed) or not models.find(wanted, own_models()):
            return running
        running.close()
    except Unreachable:
        if not replaceable:
            raise
    if program is None:
        raise NoOllama("Ollama, which runs the residents' model, is not installed.", install.advice())
    server = OwnServer(program)
    return _greet(OllamaBackend(server.host, slots=server.slots), server)


def _find_api(address: Host, wanted: str | None) -> Connection:
    """Connects by the first API, of those that the address may mean, that lists any models."""
    from game.llm.faults import WrongAddress
    from game.llm.ollama import OllamaBackend
    from game.llm.openai import OpenAIBackend

    failures: list[ModelError] = []
    for host in address.readings():
        try:
            return _greet(OpenAIBackend(host) if host.openai_style else OllamaBackend(host))
        except (Refusal, WrongAddress) as failure:  # a gateway may refuse access to any path that it lacks
            failures.append(failure)
    if refusal := next((each for each in failures if isinstance(each, Refusal)), None):
        raise refusal
    if not (address.openai_style and wanted):
        raise failures[0]
    unlisted = Connection(OpenAIBackend(address))
    unlisted.installed = [wanted]  # the first question will show whether it is
    return unlisted


def _greet(backend: "StreamingBackend", server: "OwnServer | None" = None) -> Connection:
    connection = Connection(backend, server)
    try:
        connection.installed = patiently(backend.models)
    except BaseException:
        connection.close()
        raise
    return connection
