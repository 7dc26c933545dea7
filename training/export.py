"""Writes the trained network into the package, as ONNX with 8-bit weights."""

import tempfile
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from tokenizers import Tokenizer

from symtom.reading.prose.schema import MODEL, TOKENIZER
from training.network import Network


def _share_weights(file: Path) -> None:
    """The exporter stores a matrix once for each use of it."""
    model = onnx.load(file)
    first: dict[bytes, str] = {}
    same = {}
    for weight in list(model.graph.initializer):
        if len(weight.dims) == 2:
            same[weight.name] = first.setdefault(weight.raw_data, weight.name)
            if same[weight.name] != weight.name:
                model.graph.initializer.remove(weight)
    for node in model.graph.node:
        node.input[:] = [same.get(name, name) for name in node.input]
    onnx.save(model, file)


def export(network: Network, tokenizer: Tokenizer) -> None:
    example = (torch.arange(1, 12), torch.arange(1, 9), torch.zeros(8, dtype=torch.long))
    outputs = ["triggers", "mentions", "lengths", "flashbacks", "pointers"]
    MODEL.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        exact = Path(folder, "exact.onnx")
        torch.onnx.export(
            network,
            example,
            exact,
            input_names=["pieces", "firsts", "lines"],
            output_names=outputs,
            dynamic_axes={"pieces": {0: "pieces"}, "firsts": {0: "words"}, "lines": {0: "words"}},
            dynamo=False,
        )
        _share_weights(exact)
        # Seven bits of range, since processors without VNNI overflow on the full eight.
        quantize_dynamic(
            exact,
            MODEL,
            ["MatMul", "Gemm"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )
    TOKENIZER.write_text(tokenizer.to_str(), encoding="utf-8")
