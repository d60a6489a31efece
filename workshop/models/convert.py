"""Turn a SmolLM model's published weights into a GGUF file. llama.cpp's own converter needs torch."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401  (importing it teaches numpy bfloat16)
import numpy as np
from safetensors import safe_open
from tqdm import tqdm

_F32, _Q4, _Q8 = (gguf.GGMLQuantizationType[name] for name in ("F32", "Q4_0", "Q8_0"))
_TEMPLATE = Path(__file__).with_name("smollm3.jinja")


def to_gguf(shards: list[Path], target: Path) -> None:
    """Convert Hugging Face's files, a tensor at a time, so that little memory is needed."""
    folder = shards[0].parent
    config = json.loads((folder / "config.json").read_bytes())
    third = config["model_type"] == "smollm3"
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    writer = gguf.GGUFWriter(target, config["model_type"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    _add_tokenizer(writer, folder, config["bos_token_id"], config["eos_token_id"])
    writer.add_tokenizer_pre("smaug-bpe" if third else "smollm")
    published = json.loads((folder / "tokenizer_config.json").read_bytes()).get("chat_template")
    writer.add_chat_template(_TEMPLATE.read_text("utf-8") if third else published)

    names, plan = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"]), []
    for shard in shards:  # the file opens with a table of all its tensors
        with safe_open(shard, "numpy") as weights:
            for name in weights.keys():  # noqa: SIM118 (not a dict)
                shape = weights.get_slice(name).get_shape()
                kind = _F32 if len(shape) == 1 else _Q4 if third and "embed" not in name else _Q8
                size = gguf.quant_shape_to_byte_shape(shape, kind)
                new_name = str(names.get_name(name, try_suffixes=(".weight",)))
                writer.add_tensor_info(new_name, size, np.dtype(np.uint8), int(np.prod(size)), kind)
                plan.append((shard, name, kind))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()

    def convert(shard: Path, name: str, kind: gguf.GGMLQuantizationType) -> Any:
        with safe_open(shard, "numpy") as weights:
            tensor = weights.get_tensor(name).astype(np.float32)
        if count := heads.get(name.split(".")[-2]):
            # llama.cpp rotates neighbouring rows of a head; Hugging Face pairs its two halves.
            tensor = tensor.reshape(count, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
        return gguf.quantize(tensor, kind)

    with ThreadPoolExecutor(2) as pool:
        tensors = pool.map(convert, *zip(*plan, strict=True))
        for tensor in tqdm(tensors, "Converting the model", len(plan), unit=" tensors", mininterval=1):
            writer.write_tensor_data(tensor)
    writer.close()


def _add_tokenizer(writer: gguf.GGUFWriter, folder: Path, first: int, last: int) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    added = {token["content"]: token for token in tokenizer["added_tokens"]}
    vocabulary = tokenizer["model"]["vocab"] | {text: token["id"] for text, token in added.items()}
    tokens = sorted(vocabulary, key=vocabulary.get)
    kinds = {
        text: gguf.TokenType.CONTROL if token["special"] else gguf.TokenType.USER_DEFINED
        for text, token in added.items()
    }
    writer.add_tokenizer_model("gpt2")
    writer.add_token_list(tokens)
    writer.add_token_types([kinds.get(token, gguf.TokenType.NORMAL) for token in tokens])
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in tokenizer["model"]["merges"]])
    writer.add_bos_token_id(first)
    writer.add_eos_token_id(last)
    writer.add_add_bos_token(False)
