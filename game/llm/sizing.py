"""How many prompts an Ollama of our own can keep, on this machine."""

import os
import platform
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import psutil

from game.llm.backend import CONTEXT, number_from_environment

Version = tuple[int, ...]  # empty if it is not known

# From this version, a prompt that loses its slot is kept in ordinary memory. Before it, only slots keep any.
KEEPS_IDLE_PROMPTS = (0, 30)
FAMILIES = 12  # of prompts, each of which then needs a slot
CARD_SLOTS = 4  # with more, finished questions crowd the residents' sheets out of the idle prompts
# The cache of a model such as Qwen3 4B takes 144 KiB a token, and that of the game's own half as much.
SLOT_BYTES = CONTEXT * 150_000
MODEL_BYTES = 3_500_000_000  # the default model's weights, and room to work
LEAST_IDLE_BYTES, MOST_IDLE_BYTES = 512 << 20, 4 << 30


@dataclass(frozen=True)
class Memory:
    """In bytes that are free."""

    main: int
    card: int = 0
    shared: bool = False  # the card's is a part of the main memory

    @classmethod
    def here(cls) -> Self:
        memory = psutil.virtual_memory()
        if sys.platform == "darwin" and platform.machine() == "arm64":
            # macOS lets the GPU have two thirds of a small Mac's memory.
            return cls(memory.available, min(memory.available, memory.total * 2 // 3), shared=True)
        return cls(memory.available, max([*_nvidia_cards(), *_amd_cards()], default=0))


@dataclass(frozen=True)
class Size:
    slots: int
    idle_bytes: int


def size_for(version: Version, memory: Memory) -> Size:
    """Slots lie beside the model, so too many would push a part of it off the card."""
    on_card = memory.card >= MODEL_BYTES + SLOT_BYTES or memory.shared
    wanted = FAMILIES if needs_slots(version) else CARD_SLOTS if on_card else 1
    room = (memory.card if on_card else memory.main) - MODEL_BYTES
    slots = declared_slots(max(1, min(wanted, room // SLOT_BYTES)))
    taken = 0 if on_card and not memory.shared else MODEL_BYTES + slots * SLOT_BYTES
    return Size(slots, max(LEAST_IDLE_BYTES, min(MOST_IDLE_BYTES, (memory.main - taken) // 2)))


def needs_slots(version: Version) -> bool:
    """Whether a prompt is lost with its slot. A build from source calls itself 0.0.0, and is taken as new."""
    return any(version) and version < KEEPS_IDLE_PROMPTS


def declared_slots(default: int = 1) -> int:
    """No call tells how many slots a server has, so we go by the variable that sets them."""
    if os.environ.get("OLLAMA_NUM_PARALLEL", "").strip() == "0":  # Ollama's way to say "you choose"
        return default
    return max(1, int(number_from_environment("OLLAMA_NUM_PARALLEL", default)))


def output_of(*command: str, **variables: str) -> str:
    """Empty if the program is missing or hangs."""
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=10,
            env=os.environ | variables,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return done.stdout.decode(errors="replace")


def _nvidia_cards() -> list[int]:
    listed = output_of("nvidia-smi", "--query-gpu=memory.free", "--format=csv,noheader,nounits")
    return [int(line) << 20 for line in listed.splitlines() if line.strip().isdecimal()]


def _amd_cards() -> list[int]:
    """Only Linux tells of them."""
    free = []
    for total in Path("/sys/class/drm").glob("card*/device/mem_info_vram_total"):
        with suppress(OSError, ValueError):
            free.append(int(total.read_bytes()) - int(total.with_name("mem_info_vram_used").read_bytes()))
    return free
