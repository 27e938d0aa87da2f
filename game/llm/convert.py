"""SmolLM's published weights, rewritten as the 8-bit GGUF file that Ollama runs.

Ollama can do this itself, but it mislabels the tokenizer, after which the model drops letters, and it
keeps a copy of the full-size weights that no call can remove. An adapter is merged in on the way, since
new versions of Ollama refuse adapters.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from game.llm.adapter import Adapter
from game.llm.models import Importable

DESCRIPTIONS = ("config.json", "tokenizer.json", "tokenizer_config.json")  # needed beside the weights
_TOKENIZERS = {"llama": "smollm", "smollm3": "smaug-bpe"}  # GGUF's name for each architecture's

_Q8 = gguf.GGMLQuantizationType.Q8_0


@dataclass(frozen=True)
class _Tensor:
    """Where one lies in the published files."""

    name: str
    shape: list[int]
    file: Path
    offset: int


def convert(model: Importable, target: Path, progress: Callable[[float], None]) -> None:
    folder = model.folder
    adapter = Adapter.read(model.adapter) if model.adapter else Adapter(model.name, {})
    config = json.loads((folder / "config.json").read_bytes())
    writer = gguf.GGUFWriter(target, config["model_type"])
    try:
        _describe_network(writer, config)
        _describe_tokenizer(writer, folder, config)
        writer.add_version(model.edition)
        tensors = [tensor for shard in model.shards for tensor in _index(folder / shard)]
        _write_tensors(writer, tensors, adapter, config, progress)
    finally:
        writer.close()


def _describe_network(writer: Any, config: dict[str, Any]) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_rope_freq_base(config["rope_theta"])


def _describe_tokenizer(writer: Any, folder: Path, config: dict[str, Any]) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    ids, merges = tokenizer["model"]["vocab"], tokenizer["model"]["merges"]
    ids |= {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    added = {token["content"] for token in tokenizer["added_tokens"]}
    kinds = dict.fromkeys(added, gguf.TokenType.USER_DEFINED) | dict.fromkeys(special, gguf.TokenType.CONTROL)
    tokens = sorted(ids, key=ids.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_TOKENIZERS[config["model_type"]])
    writer.add_token_list(tokens)
    writer.add_token_types([kinds.get(token, gguf.TokenType.NORMAL) for token in tokens])
    writer.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    # Ollama is given a template of its own. This is for llama-server, and only SmolLM2 has one here.
    if template := json.loads((folder / "tokenizer_config.json").read_bytes()).get("chat_template"):
        writer.add_chat_template(template)


def _index(file: Path) -> list[_Tensor]:
    with file.open("rb") as weights:
        entries = json.loads(weights.read(int.from_bytes(weights.read(8), "little")))
        start = weights.tell()
    entries.pop("__metadata__", None)
    if others := {entry["dtype"] for entry in entries.values()} - {"BF16"}:
        raise ValueError(f"weights of type {others.pop()}")
    return [
        _Tensor(name, entry["shape"], file, start + entry["data_offsets"][0])
        for name, entry in entries.items()
    ]


def _write_tensors(
    writer: Any,
    tensors: list[_Tensor],
    adapter: Adapter,
    config: dict[str, Any],
    progress: Callable[[float], None],
) -> None:
    """One at a time, so that memory holds the largest tensor and never the model."""
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}

    for tensor in tensors:
        kind = _Q8 if len(tensor.shape) == 2 else gguf.GGMLQuantizationType.F32
        size = int(np.prod(gguf.quant_shape_to_byte_shape(tensor.shape, kind)))
        known_as = names.get_name(tensor.name, try_suffixes=(".weight",))
        writer.add_tensor_info(known_as, tensor.shape, np.dtype(np.float32), size, kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()

    for done, tensor in enumerate(tensors, 1):
        values = adapter.applied(tensor.name, _read(tensor))
        if count := heads.get(tensor.name.split(".")[-2]):
            values = _interleaved(values, count)
        writer.write_tensor_data(gguf.quantize(values, _Q8) if values.ndim == 2 else values)
        progress(done / len(tensors))


def _read(tensor: _Tensor) -> NDArray[np.float32]:
    count = int(np.prod(tensor.shape))
    widened = np.fromfile(tensor.file, "<u2", count, offset=tensor.offset).astype(np.uint32)
    widened <<= 16  # bfloat16 is the upper half of a float32
    return widened.view(np.float32).reshape(tensor.shape)


def _interleaved(tensor: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """Rotary embedding pairs a head's two halves in the original, and neighbouring rows in GGUF."""
    return tensor.reshape(heads, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
