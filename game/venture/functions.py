"""What an expression may call. Each works on all episodes at once, and takes any argument."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]  # one for each episode, or one for all

LARGEST = 1e12


@dataclass(frozen=True)
class Function:
    usage: str
    arguments: range
    call: Callable[..., Numbers]
    random: bool = False  # then `call` takes the generator and the number of episodes first


def tame(numbers: Numbers) -> Numbers:
    """Finite, whatever was computed."""
    return np.where(np.isnan(numbers), 0.0, np.minimum(np.maximum(numbers, -LARGEST), LARGEST))


def nearest_whole(numbers: Numbers) -> Numbers:
    """Halves go up, as at school."""
    return np.floor(numbers + 0.5)


def _binomial(rng: np.random.Generator, size: int, tries: Numbers, odds: Numbers) -> NDArray[np.int64]:
    return rng.binomial(nearest_whole(np.maximum(tries, 0)).astype(np.int64), np.clip(odds, 0, 1), size)


def _draw(usage: str, call: Callable[..., NDArray[np.generic]]) -> Function:
    count = usage.count(",") + 1
    return Function(
        usage,
        range(count, count + 1),
        lambda rng, size, *given: call(rng, size, *map(tame, given)).astype(np.float64),
        random=True,
    )


FUNCTIONS = {
    function.usage.partition("(")[0]: function
    for function in (
        Function("min(a, b, ...)", range(2, 13), lambda *each: reduce(np.minimum, each)),
        Function("max(a, b, ...)", range(2, 13), lambda *each: reduce(np.maximum, each)),
        Function("clamp(x, low, high)", range(3, 4), lambda x, a, b: np.minimum(np.maximum(x, a), b)),
        Function("abs(x)", range(1, 2), np.abs),
        Function("round(x)", range(1, 2), nearest_whole),
        Function("floor(x)", range(1, 2), np.floor),
        Function("sqrt(x)", range(1, 2), lambda x: np.sqrt(np.maximum(x, 0))),
        _draw("chance(p)", lambda rng, size, p: rng.random(size) < p),
        _draw("uniform(low, high)", lambda rng, size, a, b: a + (b - a) * rng.random(size)),
        _draw("normal(mean, spread)", lambda rng, size, mean, sd: mean + sd * rng.standard_normal(size)),
        _draw("poisson(mean)", lambda rng, size, mean: rng.poisson(np.maximum(mean, 0), size)),
        _draw("binomial(tries, p)", _binomial),
    )
}
