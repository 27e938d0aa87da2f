"""How fast a model is, and so how deeply residents can afford to think."""

import json
import secrets
import time
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from game.base import folders
from game.llm.backend import Backend, errand
from game.llm.patience import ask_patiently
from game.llm.question import Depth, Prompt

# Full depth reads retrieved memories that no cache holds, so it leans on reading far more than on writing.
FULL_PROMPT_RATE = 400
FULL_REPLY_RATE = 30

_PASSAGE = (
    "A ferry crosses the lake twice a day. In the morning it carries milk, letters and children on their "
    "way to school. In the evening it brings back flour, lamp oil and whoever has news to tell. The ferryman "
    "has made the trip for thirty years, knows each passenger by name, and has never once been on time. "
    "Last winter the lake froze, and he walked the post across on a sledge. Go on with his story at length."
)


@dataclass(frozen=True)
class Speed:
    prompt_rate: float  # tokens a second, none of them cached; 0 if the server does not count them
    reply_rate: float
    able: bool | None = None  # whether it passed the exam, if it has sat one

    @property
    def is_fast(self) -> bool:
        return self.prompt_rate >= FULL_PROMPT_RATE and self.reply_rate >= FULL_REPLY_RATE

    @property
    def depth(self) -> Depth:
        """Full depth leaves more to the model, so a weak one would only go wrong more often."""
        return "full" if self.is_fast and self.able else "light"


def measure(backend: Backend) -> Speed:
    # Loading the model is not part of its speed, and nor is waiting for a turn.
    ask_patiently(backend, errand("speed", Prompt("", ("Hello.",))))
    uncached = Prompt(f"Story {secrets.token_hex(2)}.", (_PASSAGE,), opening="When spring", max_tokens=24)
    arrivals: list[float] = []
    reply = ask_patiently(backend, errand("speed", uncached), lambda _: arrivals.append(time.perf_counter()))
    started = time.perf_counter() - reply.seconds
    reading = reply.prompt_seconds or (arrivals[0] - started if arrivals else reply.seconds)
    writing = reply.seconds - reading
    return Speed(
        round(reply.prompt_tokens / reading, 1) if reading > 0 else 0.0,
        round(max(reply.reply_tokens - 1, 0) / writing, 1) if writing > 0 else 0.0,
    )


def recall(key: str) -> Speed | None:
    try:
        rates = _notes()[key]
        return Speed(float(rates["prompt_rate"]), float(rates["reply_rate"]), rates.get("able"))
    except (KeyError, TypeError, ValueError):
        return None


def remember(key: str, speed: Speed) -> None:
    with suppress(OSError):  # it can always be measured again
        _path().parent.mkdir(parents=True, exist_ok=True)
        _path().write_text(json.dumps(_notes() | {key: asdict(speed)}, indent=2), encoding="utf-8")


def _notes() -> dict[str, dict[str, Any]]:
    try:
        return dict(json.loads(_path().read_bytes()))
    except (OSError, TypeError, ValueError):
        return {}


def _path() -> Path:
    return folders.home() / "speeds.json"
