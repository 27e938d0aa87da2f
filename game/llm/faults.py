"""What can go wrong on the way to a server, told as a cause and a cure."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from email.utils import mktime_tz, parsedate_tz
from typing import Any

import httpx

from game.base.errors import ModelError
from game.base.text import one_line
from game.llm.backend import KEY_VARIABLE, Busy, Refusal, Unwelcome, api_key
from game.llm.host import Host

CONNECT_SECONDS = 5.0
LISTING_SECONDS = 10.0  # for calls that make the model do nothing
LONGEST_WAIT = 600.0  # seconds that a busy server may ask for

_CHECK_ADDRESS = (
    "Check the address. For a server that lists no models, end it in /chat/completions and give --model."
)
_MALFORMED = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)


class Unreachable(ModelError):
    """Nothing listens there."""


class WrongAddress(ModelError):
    """Something answers there, but not by the API that was tried."""


def timeout(seconds: float) -> httpx.Timeout:
    return httpx.Timeout(seconds, connect=min(seconds, CONNECT_SECONDS))


def client_options(host: Host, seconds: float) -> dict[str, Any]:
    # Loading the certificates takes longer than many a reply, and plain HTTP on loopback has no use for them.
    plain = host.local and host.url.startswith("http:")
    headers = {"Authorization": f"Bearer {key}"} if (key := api_key()) else {}
    return {"timeout": timeout(seconds), "trust_env": not host.local, "verify": not plain, "headers": headers}


@contextmanager
def proxy_explained(host: Host) -> Iterator[None]:
    """For building a client, which reads the proxy variables."""
    try:
        yield
    except (ImportError, OSError, ValueError, httpx.InvalidURL) as error:
        raise _bad_proxy(host) from error


@contextmanager
def explained(host: Host) -> Iterator[None]:
    try:
        yield
    except httpx.ProxyError as error:
        raise _bad_proxy(host) from error
    except (ConnectionError, httpx.ConnectError, httpx.ConnectTimeout) as error:
        start = "Start it" if host.openai_style else "Start it with `ollama serve`"
        if "CERTIFICATE" in str(error):
            start = "Its certificate is not trusted: set SSL_CERT_FILE"
        raise Unreachable(f"No model server answers at {host}.", f"{start}, or check the address.") from error
    except httpx.TimeoutException as error:
        raise ModelError(
            f"The server at {host} took the request and did not answer in time.",
            "Restart it, choose a smaller model, or allow more seconds with SMALLVILLE_TIMEOUT.",
        ) from error
    except httpx.TransportError as error:
        raise ModelError(
            f"The server at {host} broke off in the middle of a reply.", "It may have crashed: restart it."
        ) from error
    except (httpx.HTTPError, *_MALFORMED) as error:
        cause = f"What answers at {host} does not speak like a model server."
        raise WrongAddress(cause, _CHECK_ADDRESS) from error
    except RuntimeError as error:  # httpx's way to say that the client was closed under a worker
        raise ModelError(f"The connection to {host} has been closed.", "Choose the model again.") from error


def _bad_proxy(host: Host) -> Refusal:
    return Refusal(
        f"The proxy or certificate settings for {host} cannot be used.",
        "Mend HTTP_PROXY, HTTPS_PROXY, ALL_PROXY or SSL_CERT_FILE, or name the server in NO_PROXY.",
    )


def from_status(host: Host, model: str, status: int, message: str, retry_after: str = "") -> ModelError:
    said = f"{status}: {excerpt(message)}" if status >= 400 else excerpt(message)
    if status in (401, 403, 407) or (status == 400 and re.search(r"(?i)api.key", message)):
        return Refusal(f"The server at {host} refuses access ({said}).", f"Put its key in {KEY_VARIABLE}.")
    if status == 404 and model:
        return missing_model(host, model)
    if status in (404, 405) or 300 <= status < 400:
        return WrongAddress(f"What answers at {host} is not a model server ({status}).", _CHECK_ADDRESS)
    if status in (429, 503):
        busy = Busy(f"The server at {host} is too busy ({said}).", "Wait, or stop what else uses it.")
        busy.seconds = _seconds_until(retry_after)
        return busy
    if re.search(r"memory|\bOOM\b", message):
        return ModelError(
            f"There is too little memory for {model} ({said}).",
            "Close other programs, or get a smaller model with `smallville setup --model smollm2-1.7b`.",
        )
    # llama-server reports what a chat template turns down as a failure of its own.
    if status in (400, 422) or re.search(r"(?i)\b(roles?|template|jinja)\b", message):
        return Unwelcome(
            f"The server at {host} turned the request down ({said}).",
            "Check that the model is one for chat, or choose another with --model.",
        )
    return ModelError(f"The server at {host} failed ({said}).", "Restart it; its log may say more.")


def _seconds_until(retry_after: str) -> float:
    """The header holds seconds or a date. A longer wait than we would sit through counts as none."""
    date = parsedate_tz(retry_after)
    counted = re.fullmatch(r"\d+(\.\d+)?", retry_after.strip())
    seconds = float(counted[0]) if counted else mktime_tz(date) - time.time() if date else 0.0
    return seconds if 0 < seconds <= LONGEST_WAIT else 0.0


def missing_model(host: Host, model: str) -> Refusal:
    cure = (
        "Name one that it has with --model, or check the address."
        if host.openai_style
        else f"Run `smallville setup --model {model}`."
    )
    return Refusal(f"The server at {host} has no model called {model}.", cure)


def too_long(message: str) -> bool:
    return bool(re.search(r"context (length|size|window)|too long", message, re.IGNORECASE))


def excerpt(message: str) -> str:
    """A short line of what a server said, without the API key: some quote it back."""
    if key := os.environ.get(KEY_VARIABLE, "").strip():
        message = message.replace(key, "[key]")
    return one_line(message[:2000])[:200] or "no reason given"
