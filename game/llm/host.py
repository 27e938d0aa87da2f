"""A model server's address, as people write it."""

import ipaddress
import re
import sys
from dataclasses import dataclass, replace
from typing import Self
from urllib.parse import urlsplit

from game.llm.backend import Refusal

OLLAMA_PORT = 11434

_ROUTE = re.compile(r"(/chat)?/completions$")  # documentation often gives the whole address of a call
_OPENAI_PATH = re.compile(r"/(v\d\w*|openai)$")


@dataclass(frozen=True)
class Host:
    url: str
    local: bool  # on this machine, so never reached through a proxy
    openai_style: bool = False  # known to be; any other address has to be asked

    def __str__(self) -> str:
        return self.url

    def readings(self) -> list[Self]:
        """What may be meant by it, the likeliest first."""
        if self.openai_style:
            return [self]
        return [self, *(replace(self, url=url, openai_style=True) for url in (f"{self.url}/v1", self.url))]

    @classmethod
    def parse(cls, text: str, source: str = "--host") -> Self:
        """Reads all that Ollama takes in OLLAMA_HOST: `box`, `:8080`, `0.0.0.0`, `::1`, a whole URL."""
        if "@" in text:
            raise Refusal(
                f"{source} holds a name or a password.",
                "Leave it out, and put the key in SMALLVILLE_API_KEY.",
            )
        scheme, _, rest = text.strip().strip("\"'").strip().rpartition("://")
        scheme = scheme.lower()
        try:
            parts = urlsplit(f"//[{rest}]" if ":" in rest and _address(rest) else f"//{rest}")
            name = parts.hostname or "127.0.0.1"
            port = parts.port or {"": OLLAMA_PORT, "http": 80, "https": 443}[scheme]
            if name == "localhost" and sys.platform == "win32":
                name = "127.0.0.1"  # Windows would try ::1 first, and take two seconds to be refused
            address = _address(name)
            if scheme not in ("", "http", "https") or not (address or re.fullmatch(r"[\w.-]+", name)):
                raise ValueError(name)
            name.encode("idna")
            if not re.fullmatch(r"[!-~]*", parts.path):
                raise ValueError(parts.path)
        except (ValueError, KeyError):
            raise Refusal(
                f"{source} is not an address: {text[:80]!r}.", "Write it like http://127.0.0.1:11434."
            ) from None
        if address and address.is_unspecified:  # fine to listen on, but Windows cannot call it
            address = ipaddress.ip_address("::1" if address.version == 6 else "127.0.0.1")
        if address:
            name = f"[{address}]" if address.version == 6 else str(address)
        local = address.is_loopback if address else name == "localhost"
        path, is_call = _ROUTE.subn("", parts.path.rstrip("/"))
        openai_style = bool(is_call or _OPENAI_PATH.search(path))
        return cls(f"{scheme or 'http'}://{name}:{port}{path}", local, openai_style)


def _address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None
