"""The models that set-up knows how to get."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

NO_MODEL = "none"
DEFAULT = "qwen3:4b-instruct-2507-q4_K_M"
DEFAULT_SIZE = "2.5 GB"


@dataclass(frozen=True)
class Importable:
    """A model that can be had from Hugging Face, for those who cannot reach Ollama's library."""

    name: str
    repository: str
    download: int  # bytes
    shards: tuple[str, ...] = ("model.safetensors",)
    preamble: str = ""  # how each of its turns has to begin

    @property
    def size(self) -> str:
        return f"{self.download / 1e9:.1f} GB"


IMPORTABLE = (
    Importable(
        "smollm3-3b",
        "HuggingFaceTB/SmolLM3-3B",
        6_170_000_000,
        ("model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors"),
        "<think>\n\n</think>\n",  # an empty thought, so that it answers at once
    ),
    Importable("smollm2-1.7b", "HuggingFaceTB/SmolLM2-1.7B-Instruct", 3_420_000_000),
    Importable("smollm2-360m", "HuggingFaceTB/SmolLM2-360M-Instruct", 724_000_000),
    Importable("smollm2-135m", "HuggingFaceTB/SmolLM2-135M-Instruct", 269_000_000),
)
REFERENCE = IMPORTABLE[0]


def importable(name: str) -> Importable | None:
    """By our name for it, Hugging Face's or Ollama's."""
    plain = re.sub(r"^huggingfacetb/|(-instruct)?(:latest)?$", "", name.lower()).replace(":", "-")
    return next((model for model in IMPORTABLE if model.name == plain), None)


def find(wanted: str | None, installed: Sequence[str]) -> str | None:
    """The installed model that a name means; with no name, the best of ours."""
    if wanted is None:
        names = [DEFAULT, *(model.name for model in IMPORTABLE)]
    else:
        alias = importable(wanted)
        names = [wanted, alias.name] if alias else [wanted]
    spellings = {_plain(name): name for name in installed}
    return next((spellings[_plain(name)] for name in names if _plain(name) in spellings), None)


def _plain(name: str) -> str:
    return name.lower().removesuffix(":latest")
