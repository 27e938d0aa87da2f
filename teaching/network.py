"""SmolLM in PyTorch, frozen, with an adapter on its upper layers.

transformers has the same network, but needs an older `tokenizers` than the game does.
"""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from game.llm.adapter import Adapter
from game.llm.models import Importable

RANK = 16
GAIN = 2  # by which an adapter's product is multiplied
UNTAUGHT = 1 / 3  # of the layers, the lowest, which then need no backward pass
PARTS = {"self_attn": ("q", "k", "v", "o"), "mlp": ("gate", "up", "down")}
# On any other CPU, PyTorch multiplies in 8 or 16 bits hundreds of times more slowly than in 32.
QUICK_IN_BYTES = bool(torch.cpu.get_capabilities().get("avx512_vnni"))

Product = Callable[[Tensor], Tensor]
Attend = Callable[["Layer", Tensor, Tensor, Tensor], Tensor]  # from queries, keys and values, each by head


def _in_bytes(values: Tensor) -> tuple[Tensor, Tensor]:
    """As 8-bit integers, with a scale for each row."""
    largest = torch.maximum(values.amax(-1, keepdim=True), -values.amin(-1, keepdim=True))
    scale = largest.clamp_min(1e-20) / 126  # not 127, which rounding could overshoot
    return (values / scale).round_().to(torch.int8), scale


class _Bytes:
    """A frozen matrix in 8 bits, by which a CPU multiplies twice as fast as in 16."""

    def __init__(self, weight: Tensor) -> None:
        rows, scale = _in_bytes(weight)
        self._columns, self._scale = rows.T.contiguous(), scale.T

    def __call__(self, values: Tensor) -> Tensor:
        rows, scale = _in_bytes(values)
        return torch._int_mm(rows, self._columns).to(values.dtype).mul_(scale).mul_(self._scale)


def _product(weight: Tensor) -> Product:
    return _Bytes(weight) if weight.is_cpu and QUICK_IN_BYTES else partial(functional.linear, weight=weight)


class _Frozen(torch.autograd.Function):
    """Rounding has no gradient, so the way back is a product of its own."""

    @staticmethod
    def forward(context: Any, values: Tensor, ahead: Product, back: Product) -> Tensor:
        context.back = back
        return ahead(values)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> Any:
        return context.back(gradients[0]), None, None


class Taught(nn.Module):
    """A frozen matrix, and the two thin ones that are learnt beside it."""

    def __init__(self, weight: Tensor) -> None:
        super().__init__()
        self._ahead, self._back = _product(weight), _product(weight.T)
        outputs, inputs = weight.shape
        self.inputs = nn.Parameter((torch.rand(RANK, inputs) * 2 - 1) / inputs**0.5)
        self.outputs = nn.Parameter(torch.zeros(RANK, outputs))

    def forward(self, values: Tensor) -> Tensor:
        frozen = _Frozen.apply(values, self._ahead, self._back)  # type: ignore[no-untyped-call, unused-ignore]
        narrow = values @ self.inputs.T.to(values.dtype)
        return torch.addmm(frozen, narrow, self.outputs.to(values.dtype), alpha=GAIN)


class Layer:
    def __init__(self, config: dict[str, Any], weights: dict[str, Tensor], number: int) -> None:
        prefix, self.eps = f"model.layers.{number}", config["rms_norm_eps"]
        self.width = config["hidden_size"] // config["num_attention_heads"]
        self.is_rotary = "no_rope_layers" not in config or config["no_rope_layers"][number]
        self.norms = [weights[f"{prefix}.{at}_layernorm.weight"] for at in ("input", "post_attention")]
        make = Taught if number >= UNTAUGHT * config["num_hidden_layers"] else _product
        names = {key: f"{prefix}.{part}.{key}_proj.weight" for part, keys in PARTS.items() for key in keys}
        self.parts: dict[str, Product] = {key: make(weights.pop(name)) for key, name in names.items()}
        self.taught = {names[key]: part for key, part in self.parts.items() if isinstance(part, Taught)}

    def __call__(self, states: Tensor, turn: tuple[Tensor, Tensor], attend: Attend) -> Tensor:
        normed = _normed(states, self.norms[0], self.eps)
        queries, keys, values = (
            self.parts[key](normed).unflatten(1, (-1, self.width)).transpose(0, 1) for key in "qkv"
        )
        if self.is_rotary:
            queries, keys = _rotated(queries, *turn), _rotated(keys, *turn)
        states = states + self.parts["o"](attend(self, queries, keys, values).transpose(0, 1).flatten(1))
        normed = _normed(states, self.norms[1], self.eps)
        return states + self.parts["down"](
            functional.silu(self.parts["gate"](normed)) * self.parts["up"](normed)
        )


class Network(nn.Module):
    def __init__(self, base: Importable) -> None:
        super().__init__()
        device = str(torch.accelerator.current_accelerator(check_available=True) or "cpu")
        self.base, self.config = base, json.loads((base.folder / "config.json").read_bytes())
        weights = {
            name: each.float() if each.is_cpu and not QUICK_IN_BYTES else each
            for shard in base.shards
            for name, each in load_file(base.folder / shard, device).items()
        }
        self.words, self.norm = weights["model.embed_tokens.weight"], weights["model.norm.weight"]
        self.layers = [Layer(self.config, weights, at) for at in range(self.config["num_hidden_layers"])]
        self._taught = {name: part for layer in self.layers for name, part in layer.taught.items()}
        self.learning = nn.ModuleList(self._taught.values()).to(device)

    def forward(self, tokens: Tensor, positions: Tensor, attend: Attend, scored: Tensor) -> Tensor:
        """The logits of what follows each of the `scored` tokens."""
        width = self.config["hidden_size"] // self.config["num_attention_heads"]
        rates = self.config["rope_theta"] ** -(torch.arange(0, width, 2) / width)
        angles = torch.outer(positions.float(), rates).repeat(1, 2)
        states = self.words[tokens]
        turn = angles.cos().to(states), angles.sin().to(states)
        for layer in self.layers:
            states = layer(states, turn, attend)
        return functional.linear(
            _normed(states[scored], self.norm, self.config["rms_norm_eps"]), self.words
        ).float()

    def adapter(self) -> Adapter:
        factors = {
            name: (part.inputs.numpy(force=True), GAIN * part.outputs.numpy(force=True))
            for name, part in self._taught.items()
        }
        return Adapter(self.base.name, factors)

    def take(self, adapter: Adapter) -> None:
        with torch.no_grad():
            for name, part in self._taught.items():
                inputs, outputs = map(torch.from_numpy, adapter.factors[name])
                part.inputs.copy_(inputs)
                part.outputs.copy_(outputs / GAIN)


def _normed(states: Tensor, weight: Tensor, eps: float) -> Tensor:
    return functional.rms_norm(states, weight.shape, weight, eps)


def attended(queries: Tensor, keys: Tensor, values: Tensor, mask: Tensor) -> Tensor:
    """Written out, since PyTorch's own attention is several times slower on a CPU when it is given a mask."""
    heads, count, width = queries.shape
    grouped = queries.reshape(len(keys), -1, width)  # several heads share their keys
    scores = torch.baddbmm(mask.repeat(heads // len(keys), 1), grouped, keys.mT, alpha=width**-0.5)
    return (scores.softmax(-1) @ values).view(heads, count, width)


def _rotated(heads: Tensor, cos: Tensor, sin: Tensor) -> Tensor:
    first, second = heads.chunk(2, -1)
    return heads * cos + torch.cat((-second, first), -1) * sin
