"""Puts Whisper's published weights into CTranslate2's int8 format. Its own converter would need PyTorch."""

import json
import re
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec

from knowledge.encoders.encoder import read_weights

LANGUAGE_TOKEN = re.compile(r"<\|[a-z]{2,3}\|>")


def convert(files: dict[str, Path], target: Path) -> None:
    config, weights = json.loads(files["config.json"].read_text()), read_weights(files["model.safetensors"])
    spec = WhisperSpec(
        *(config[f"{side}_{size}"] for side in ("encoder", "decoder") for size in ("layers", "attention_heads"))
    )

    def linear(part: Any, *names: str) -> None:
        matrices = [weights[f"{name}.weight"] for name in names]
        part.weight = np.concatenate(matrices)
        part.bias = np.concatenate(
            [
                weights.get(f"{name}.bias", np.zeros(len(matrix), np.float32))
                for name, matrix in zip(names, matrices, strict=True)
            ]
        )

    def norm(part: Any, name: str) -> None:
        part.gamma, part.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def attention(part: Any, name: str, fused: str) -> None:
        for projection, letters in zip(part.linear, [*fused.split(), ["out"]], strict=True):
            linear(projection, *(f"{name}.{letter}_proj" for letter in letters))
        norm(part.layer_norm, f"{name}_layer_norm")

    for stack, side in ((spec.encoder, "model.encoder"), (spec.decoder, "model.decoder")):
        stack.position_encodings.encodings = weights[f"{side}.embed_positions.weight"]
        norm(stack.layer_norm, f"{side}.layer_norm")
        for index, layer in enumerate(stack.layer):
            name = f"{side}.layers.{index}"
            attention(layer.self_attention, f"{name}.self_attn", "qkv")
            if stack is spec.decoder:
                attention(layer.attention, f"{name}.encoder_attn", "q kv")
            linear(layer.ffn.linear_0, f"{name}.fc1")
            linear(layer.ffn.linear_1, f"{name}.fc2")
            norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
    linear(spec.encoder.conv1, "model.encoder.conv1")
    linear(spec.encoder.conv2, "model.encoder.conv2")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights["model.decoder.embed_tokens.weight"]

    tokenizer = json.loads(files["tokenizer.json"].read_text("utf-8"))
    ids = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    spec.register_vocabulary(sorted(ids, key=ids.get))
    spec.config.suppress_ids, spec.config.suppress_ids_begin = (
        config["suppress_tokens"],
        config["begin_suppress_tokens"],
    )
    spec.config.lang_ids = sorted(id for token, id in ids.items() if LANGUAGE_TOKEN.fullmatch(token))
    spec.validate()
    spec.optimize(quantization="int8")
    target.mkdir(exist_ok=True)
    spec.save(str(target))
