"""SmolLM2's published weights, rewritten as the 8-bit GGUF file that Ollama runs.

Ollama can do this itself, but it mislabels the tokenizer, after which the model drops letters, and it
keeps a copy of the full-size weights that no call can remove.
"""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, BinaryIO

import gguf
import numpy as np
from numpy.typing import NDArray

WEIGHTS = "model.safetensors"
FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", WEIGHTS)

_Q8 = gguf.GGMLQuantizationType.Q8_0


def convert(folder: Path, target: Path, progress: Callable[[float], None]) -> None:
    config = json.loads((folder / "config.json").read_bytes())
    writer = gguf.GGUFWriter(target, "llama")
    try:
        _describe_network(writer, config)
        _describe_tokenizer(writer, folder, config)
        with (folder / WEIGHTS).open("rb") as weights:
            _write_tensors(writer, weights, config, progress)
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
    special = {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(ids, key=ids.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if each in special else gguf.TokenType.NORMAL for each in tokens]
    )
    writer.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(json.loads((folder / "tokenizer_config.json").read_bytes())["chat_template"])


def _write_tensors(
    writer: Any, weights: BinaryIO, config: dict[str, Any], progress: Callable[[float], None]
) -> None:
    """One at a time, so that memory holds the largest tensor and never the model."""
    index = json.loads(weights.read(int.from_bytes(weights.read(8), "little")))
    index.pop("__metadata__", None)
    start = weights.tell()
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}

    for name, entry in index.items():
        kind = _Q8 if len(entry["shape"]) == 2 else gguf.GGMLQuantizationType.F32
        size = int(np.prod(gguf.quant_shape_to_byte_shape(entry["shape"], kind)))
        known_as = names.get_name(name, try_suffixes=(".weight",))
        writer.add_tensor_info(known_as, entry["shape"], np.dtype(np.float32), size, kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()

    for done, (name, entry) in enumerate(index.items(), 1):
        tensor = _read(weights, start, entry)
        if count := heads.get(name.split(".")[-2]):
            tensor = _interleaved(tensor, count)
        writer.write_tensor_data(gguf.quantize(tensor, _Q8) if tensor.ndim == 2 else tensor)
        progress(done / len(index))


def _read(weights: BinaryIO, start: int, entry: dict[str, Any]) -> NDArray[np.float32]:
    if entry["dtype"] != "BF16":
        raise ValueError(f"weights of type {entry['dtype']}")
    first, last = entry["data_offsets"]
    weights.seek(start + first)
    widened = np.frombuffer(weights.read(last - first), dtype="<u2").astype(np.uint32)
    widened <<= 16  # bfloat16 is the upper half of a float32
    return widened.view(np.float32).reshape(entry["shape"])


def _interleaved(tensor: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """Rotary embedding pairs a head's two halves in the original, and neighbouring rows in GGUF."""
    return tensor.reshape(heads, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
