"""Getting a model into Ollama: from its own library, or from Hugging Face."""

import os
import re
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.base import folders
from game.base.errors import ModelError, StorageError
from game.llm import faults, hub
from game.llm.backend import time_limit
from game.llm.host import Host
from game.llm.models import Importable

if TYPE_CHECKING:
    from ollama import Client

Progress = Callable[[str, float | None], None]

CREATE_SECONDS = 900.0  # the server says nothing while it copies and checks gigabytes
# Importing `ollama` builds a client from these variables, and raises if it dislikes one.
_READ_ON_IMPORT = r"OLLAMA_HOST|OLLAMA_API_KEY|\w+_PROXY|SSL_CERT_\w+"
_OLLAMAS_KEY = "OLLAMA_API_KEY"  # it is for ollama.com, but the client would send it to any host


def template(model: Importable) -> str:
    """ChatML, with a last assistant message left open, so that the model goes on from a prompt's opening."""
    if model.adapter:
        return "{{ .Prompt }}"  # it is sent ChatML, and Ollama's OpenAI-style route has no raw mode
    return (
        "{{- range $i, $_ := .Messages }}{{ $last := eq (len (slice $.Messages $i)) 1 }}"
        '<|im_start|>{{ .Role }}\n{{ if eq .Role "assistant" }}' + model.preamble + "{{ end }}{{ .Content }}"
        "{{ if not $last }}<|im_end|>\n"
        '{{ else if ne .Role "assistant" }}<|im_end|>\n<|im_start|>assistant\n'
        + model.preamble
        + "{{ end }}{{ end }}"
    )


def pull(host: Host, name: str, progress: Progress) -> None:
    label, status = f"Downloading {name}", ""
    largest, share = 0, 0.0  # of the weights; the other layers are a few lines each
    progress(label, None)
    try:
        with ollama_client(host, time_limit()) as client:
            from ollama import ResponseError

            try:
                for step in client.pull(name, stream=True):
                    status = step.status or ""
                    if step.total and step.total >= largest:
                        share = max(share if step.total == largest else 0, (step.completed or 0) / step.total)
                        largest = step.total
                        progress(label, share)
            except ResponseError as error:
                status = str(error.error)
    except ModelError as error:
        if not largest:
            raise
        status = error.cause.rstrip(".")
    if status == "success":
        return
    if largest:
        raise ModelError(
            f"The download of {name} broke off at {share:.0%} ({faults.excerpt(status)}).",
            f"Check the network and the free disk space, then try again: `smallville setup --model {name}`.",
        )
    raise ModelError(
        f"{name} could not be pulled from Ollama's library ({faults.excerpt(status)}).",
        "Check the name and the network, then try again.",
    )


def download(model: Importable, progress: Progress) -> None:
    from game.llm.convert import DESCRIPTIONS

    label = f"Downloading {model.repository} from Hugging Face"
    progress(label, None)
    hub.fetch(model.repository, (*DESCRIPTIONS, *model.shards), model.folder, partial(progress, label))


def import_from_hub(host: Host, model: Importable, progress: Progress) -> None:
    from game.llm.convert import convert

    folder = model.folder
    converted = folder / "model.gguf"
    _check_room(model, already=folder / model.shards[-1])
    download(model, progress)
    try:
        convert(model, converted, partial(progress, f"Converting {model.name}"))
        progress(f"Handing {model.name} to Ollama", None)
        with ollama_client(host, CREATE_SECONDS) as client:
            client.create(
                model.name,
                files={converted.name: client.create_blob(converted)},
                template=template(model),
                parameters={"stop": ["<|im_end|>", "<|im_start|>"]},
            )
    except (ValueError, LookupError) as error:
        shutil.rmtree(folder, ignore_errors=True)
        raise ModelError(
            f"The download of {model.repository} is damaged ({faults.excerpt(str(error))}).",
            "Run `smallville setup` again.",
        ) from error
    finally:
        converted.unlink(missing_ok=True)  # after any other failure the download stays, for the next try
    shutil.rmtree(folder, ignore_errors=True)


def _check_room(model: Importable, already: Path) -> None:
    # The converted file is about half the size of the download, and Ollama keeps a copy of it.
    needed = model.download * (1.1 if already.is_file() else 2.1)
    free = shutil.disk_usage(folders.home()).free
    if free < needed:
        raise StorageError(
            f"Importing {model.name} needs {needed / 1e9:.1f} GB for a while, and {folders.home()} has "
            f"{free / 1e9:.1f} GB free. Make room, or set SMALLVILLE_HOME to a folder on another disk."
        )


@contextmanager
def ollama_client(host: Host, seconds: float) -> Iterator["Client"]:
    with nullcontext() if "ollama" in sys.modules else _environment_without(_READ_ON_IMPORT):
        import ollama
    with _environment_without(_OLLAMAS_KEY), faults.proxy_explained(host):
        client = ollama.Client(host.url, **faults.client_options(host, seconds))
    with client, faults.explained(host):
        try:
            yield client
        except ollama.ResponseError as error:
            raise faults.from_status(host, "", error.status_code, str(error.error)) from error


@contextmanager
def _environment_without(pattern: str) -> Iterator[None]:
    names = [name for name in os.environ if re.fullmatch(pattern, name, re.IGNORECASE)]
    hidden = {name: os.environ.pop(name) for name in names}
    try:
        yield
    finally:
        os.environ.update(hidden)
