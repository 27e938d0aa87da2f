"""An Ollama of our own, on loopback, for when none is running."""

import os
import re
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx

from game.base import folders
from game.base.errors import ModelError
from game.llm import keeper, sizing
from game.llm.backend import CONTEXT
from game.llm.faults import excerpt
from game.llm.host import Host

START_SECONDS = 60.0
_MANIFESTS = "manifests*"  # the folder is manifests-v2 in Ollama 0.40


class OwnServer:
    def __init__(self, program: Path) -> None:
        self.host = Host.parse(f"127.0.0.1:{_free_port()}")
        # Nothing listens at our address yet, so the program gives its own version and not another server's.
        version = read_version(sizing.output_of(str(program), "--version", OLLAMA_HOST=self.host.url))
        size = sizing.size_for(version, sizing.Memory.here())
        self.slots = size.slots
        self.log = folders.home() / "ollama.log"
        environment = os.environ | {
            "GOGC": "400",  # it parses the vocabulary for each request; lazier collection saves about 10 ms
            "OLLAMA_HOST": self.host.url,
            "OLLAMA_MODELS": str(models_folder()),
            "OLLAMA_NUM_PARALLEL": str(self.slots),
            "OLLAMA_CONTEXT_LENGTH": str(CONTEXT),
            # From 0.30 it keeps idle prompts, such as residents' sheets, by default in up to 8 GiB.
            "LLAMA_ARG_CACHE_RAM": os.environ.get("LLAMA_ARG_CACHE_RAM") or str(size.idle_bytes >> 20),
            # Or it would put every finished question among them, and so push the sheets out.
            "LLAMA_ARG_CACHE_IDLE_SLOTS": "0",
            "OLLAMA_GO_TEMPLATE": "1",  # a model's Jinja template may put a thought before a started reply
            "OLLAMA_MULTIUSER_CACHE": "0",  # it crashes Ollama 0.24
            "OLLAMA_NO_CLOUD": "1",
            "OLLAMA_NOPRUNE": "1",  # another game may be downloading into the same folder
        }
        try:
            self.log.parent.mkdir(parents=True, exist_ok=True)
            with self.log.open("wb") as log:
                self._keeper = subprocess.Popen(
                    [sys.executable, "-P", keeper.__file__, str(program), "serve"],
                    stdin=subprocess.PIPE,
                    stdout=log,
                    stderr=log,
                    env=environment,
                    # Out of reach of Ctrl-C, so that the server outlives the game's last question.
                    start_new_session=True,
                    creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                )
        except OSError as error:
            raise ModelError(
                f"Ollama cannot be started: {error}.", f"Check that {folders.home()} can be written to."
            ) from error
        try:
            self._wait_until_up()
        except BaseException:
            self.stop()
            raise

    def stop(self) -> None:
        assert self._keeper.stdin
        self._keeper.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self._keeper.wait(2 * keeper.GRACE)

    def _wait_until_up(self) -> None:
        deadline = time.monotonic() + START_SECONDS
        with httpx.Client(base_url=self.host.url, trust_env=False, verify=False, timeout=5) as client:
            while self._keeper.poll() is None and time.monotonic() < deadline:
                with suppress(httpx.HTTPError):
                    client.get("/api/version").raise_for_status()
                    return
                time.sleep(0.03)
        last_words = self.log.read_text(encoding="utf-8", errors="replace").strip().rpartition("\n")[2]
        raise ModelError(f"Ollama did not start ({excerpt(last_words)}).", f"Its log is {self.log}.")


def read_version(text: str) -> sizing.Version:
    found = re.search(r"\d+(\.\d+)+", text)
    return tuple(map(int, found[0].split("."))) if found else ()


def models_folder() -> Path:
    """Ours, unless the player already has models of their own and we have none."""
    if chosen := os.environ.get("OLLAMA_MODELS"):
        return Path(chosen)
    ours, theirs = folders.home() / "models", Path.home() / ".ollama" / "models"
    return theirs if _holds_models(theirs) and not _holds_models(ours) else ours


def own_models() -> list[str]:
    """Those in the home folder, which no server but ours looks in."""
    ours = folders.home() / "models"
    manifests = ours.glob(f"{_MANIFESTS}/*/library/*/*") if models_folder() == ours else ()
    return [f"{manifest.parent.name}:{manifest.name}" for manifest in manifests]


def _holds_models(folder: Path) -> bool:
    return any(folder.glob(f"{_MANIFESTS}/*/*/*/*"))


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])
