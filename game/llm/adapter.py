"""What teaching changes in a model: for some of its weights, two thin matrices whose product is added."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import gguf
import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save_file

from game.base.errors import BadInput

Matrix = NDArray[np.float32]

_Q8 = gguf.GGMLQuantizationType.Q8_0  # which halves the file, and is as fine as the model that it joins
_SIDES = ("inputs", "outputs")


@dataclass(frozen=True)
class Adapter:
    base: str  # the name of the model that was taught
    factors: Mapping[str, tuple[Matrix, Matrix]]  # by weight: rank by inputs, and rank by outputs

    @classmethod
    def read(cls, path: Path) -> "Adapter":
        try:
            with safe_open(path, "numpy") as file:
                sides = {name: gguf.dequantize(file.get_tensor(name), _Q8) for name in file.keys()}  # noqa: SIM118
                weights = {name.rpartition(".")[0] for name in sides}
                factors = {each: (sides[f"{each}.inputs"], sides[f"{each}.outputs"]) for each in weights}
                return cls(file.metadata()["base"], factors)
        except (OSError, SafetensorError, ValueError, LookupError, TypeError) as error:
            raise BadInput(
                f"{path} cannot be read as an adapter ({error}). Make one with `python -m teaching`."
            ) from error

    def write(self, path: Path) -> None:
        sides = {
            f"{weight}.{side}": gguf.quantize(matrix, _Q8)
            for weight, pair in self.factors.items()
            for side, matrix in zip(_SIDES, pair, strict=True)
        }
        save_file(sides, path, {"base": self.base})

    def applied(self, weight: str, values: Matrix) -> Matrix:
        if weight not in self.factors:
            return values
        inputs, outputs = self.factors[weight]
        return values + outputs.T @ inputs
