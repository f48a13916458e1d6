"""Builds an int8 ONNX graph from BERT-family weights. It takes one text at a time, so it needs no padding mask."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper

from knowledge.encoders import mpnet

Weights = Mapping[str, NDArray[Any]]
FUSED = "com.microsoft"


def build(config: Mapping[str, Any], weights: Weights) -> ModelProto:
    nodes: list[NodeProto] = []
    constants: list[TensorProto] = []
    is_mpnet = config["model_type"] == "mpnet"

    def node(op: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = []
        for value in inputs:
            if not isinstance(value, str):
                constants.append(numpy_helper.from_array(value, f"constant{len(constants)}"))
            names.append(value if isinstance(value, str) else constants[-1].name)
        nodes.append(helper.make_node(op, names, [f"value{len(nodes)}"], **attributes))
        return str(nodes[-1].output[0])

    def embed(name: str, ids: str) -> str:
        table = weights[f"embeddings.{name}_embeddings.weight"].astype(np.float16)
        return node("Cast", node("Gather", table, ids), to=TensorProto.FLOAT)

    def linear(name: str, x: str) -> str:
        matrix = weights[f"{name}.weight"].T
        scale = (np.abs(matrix).max(axis=0) / 127).clip(1e-12).astype(np.float32)
        quantised, zero = np.round(matrix / scale).astype(np.int8), np.zeros(len(scale), np.int8)
        if not is_mpnet:
            return node("DynamicQuantizeMatMul", x, quantised, scale, zero, weights[f"{name}.bias"], domain=FUSED)
        # A few of MPNet's tokens have huge values, which would round all others to nothing. So each has its own scale.
        largest = node("ReduceMax", node("Abs", x), axes=[-1])
        product = node("DynamicQuantizeMatMul", node("Div", x, largest), quantised, scale, zero, domain=FUSED)
        return node("Add", node("Mul", product, largest), weights[f"{name}.bias"])

    def add_and_norm(name: str, x: str, skip: str) -> str:
        gain, bias = weights[f"{name}.LayerNorm.weight"], weights[f"{name}.LayerNorm.bias"]
        return node("SkipLayerNormalization", x, skip, gain, bias, epsilon=config["layer_norm_eps"], domain=FUSED)

    shapes: dict[str, list[int | str]] = {"positions": [1, "n"]}
    # The attention's optional inputs. A bias on its scores is the third.
    biases: list[str] = []
    if is_mpnet:
        shapes["distances"] = [1, "n", "n"]
        x = add_and_norm("embeddings", "words", embed("position", "positions"))
        biases = ["", "", node("Transpose", node("Gather", weights[mpnet.BIAS], "distances"), perm=[0, 3, 1, 2])]
    else:
        shapes["types"] = [1, "n"]
        x = node("Add", "words", embed("position", "positions"))
        x = add_and_norm("embeddings", x, embed("token_type", "types"))
    heads = config["num_attention_heads"]
    for index in range(config["num_hidden_layers"]):
        layer = f"encoder.layer.{index}"
        projections = (linear(f"{layer}.attention.self.{part}", x) for part in ("query", "key", "value"))
        attended = node("MultiHeadAttention", *projections, *biases, num_heads=heads, domain=FUSED)
        x = add_and_norm(f"{layer}.attention.output", linear(f"{layer}.attention.output.dense", attended), x)
        wide = node("Gelu", linear(f"{layer}.intermediate.dense", x), domain=FUSED)
        x = add_and_norm(f"{layer}.output", linear(f"{layer}.output.dense", wide), x)

    words, output = (
        helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, "n", config["hidden_size"]]) for name in ("words", x)
    )
    inputs = [
        words,
        *(helper.make_tensor_value_info(name, TensorProto.INT64, shape) for name, shape in shapes.items()),
    ]
    graph = helper.make_graph(nodes, "encoder", inputs, [output], constants)
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)]
    return helper.make_model(graph, opset_imports=opsets, ir_version=8)
