"""Writes the trained network into the package, as ONNX with 8-bit weights."""

import tempfile
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from tokenizers import Tokenizer

from symtom.reading.prose.schema import MODEL, TOKENIZER
from training.network import Network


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
