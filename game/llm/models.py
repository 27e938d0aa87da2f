"""The models that set-up knows how to get."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from game.base import folders
from game.base.errors import BadInput

NO_MODEL = "none"
ADAPTER = folders.ASSETS / "smallville-3b.safetensors"

# A taught model is named after the size of its base, as in smallville-3b or smallville-3b-pirates.
_TAUGHT = re.compile(r"(?:^|[/\\])smallville-([\d.]+[bm])\b")


@dataclass(frozen=True)
class Importable:
    """A model that is made from weights on Hugging Face."""

    name: str
    repository: str
    download: int  # bytes
    shards: tuple[str, ...] = ("model.safetensors",)
    preamble: str = ""  # how each of its turns has to begin
    adapter: Path | None = None  # what it has been taught

    @property
    def size(self) -> str:
        return f"{self.download / 1e9:.1f} GB"

    @property
    def parameters(self) -> str:
        """As its name gives them: 3b."""
        return self.name.split("-")[1]

    @property
    def edition(self) -> str:
        """Tells one adapter from the next."""
        return hashlib.sha256(self.adapter.read_bytes()).hexdigest()[:12] if self.adapter else ""

    @property
    def folder(self) -> Path:
        """Where its weights are downloaded to."""
        return folders.home() / f"importing-{self.repository.rpartition('/')[2].lower()}"


BASES = (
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
DEFAULT = replace(BASES[0], name="smallville-3b", adapter=ADAPTER)
IMPORTABLE = (DEFAULT, *BASES)


def importable(name: str) -> Importable | None:
    """By our name for it, Hugging Face's or Ollama's."""
    plain = re.sub(r"^huggingfacetb/|(-instruct)?(:latest)?$", "", name.lower()).replace(":", "-")
    return next((model for model in IMPORTABLE if model.name == plain), None)


def taught_by(adapter: Path) -> Importable:
    """The model that an adapter of the player's own makes."""
    from game.llm.adapter import Adapter  # late, since gguf is slow to import

    base = importable(Adapter.read(adapter).base)
    if base not in BASES or base is None:
        known = ", ".join(each.name for each in BASES)
        raise BadInput(f"{adapter} is for a model that set-up cannot get. Teach one of {known}.")
    label = "-".join(re.findall("[a-z0-9]+", adapter.stem.lower()))[:40].strip("-") or "own"
    return replace(base, name=f"smallville-{base.parameters}-{label}", adapter=adapter)


def base_of(name: str) -> Importable | None:
    """What a taught model was made from, by the name that a server has for it. None for any other model."""
    taught = _TAUGHT.search(name.lower())
    return next((base for base in BASES if taught and base.parameters == taught[1]), None)


def find(wanted: str | None, installed: Sequence[str]) -> str | None:
    """The installed model that a name means; with no name, the best of ours."""
    if wanted is None:
        names = [model.name for model in IMPORTABLE]
    else:
        alias = importable(wanted)
        names = [wanted, alias.name] if alias else [wanted]
    spellings = {_plain(name): name for name in installed}
    return next((spellings[_plain(name)] for name in names if _plain(name) in spellings), None)


def _plain(name: str) -> str:
    return name.lower().removesuffix(":latest")
