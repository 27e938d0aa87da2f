"""Downloads from Hugging Face."""

import io
import logging
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from game.base.errors import ModelError
from game.llm.faults import excerpt

WEIGHTS = ".safetensors"  # the other files are too small to show on a progress bar


def fetch(
    repository: str, files: Sequence[str], folder: Path, progress: Callable[[float], None] = lambda _: None
) -> None:
    """A file appears only once it is whole, and one that is there is not fetched again."""
    from huggingface_hub import hf_hub_download
    from tqdm import tqdm

    weights = [name for name in files if name.endswith(WEIGHTS)]
    furthest = 0.0

    def report(share: float) -> None:
        """It only rises, though Xet keeps two meters for a file and a retry starts from nothing."""
        nonlocal furthest
        if name in weights:
            furthest = max(furthest, (weights.index(name) + share) / len(weights))
            progress(furthest)

    class Meter(tqdm):  # type: ignore[misc]
        def __init__(self, **options: Any) -> None:
            super().__init__(
                total=options.get("total"), initial=options.get("initial", 0), file=io.StringIO()
            )

        def update(self, n: float | None = 1) -> None:
            self.n += n or 0
            if self.total:
                report(min(self.n / self.total, 1.0))

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # its retries are not the player's business
    for name in files:
        if (folder / name).is_file():
            continue
        try:
            hf_hub_download(repository, name, local_dir=folder, token=False, tqdm_class=Meter)
        except Exception as error:  # the library lets through those of whichever HTTP client it uses
            reason = str(error.__cause__ or error)
            raise ModelError(
                f"{repository} could not be downloaded from Hugging Face ({excerpt(reason)}).",
                "Check the network and the free disk space, then run `smallville setup` again.",
            ) from error
