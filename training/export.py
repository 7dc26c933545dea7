"""Writes a trained network into the package, as ONNX with 8-bit weights."""

import json
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from tokenizers import Tokenizer

from symtom.reading.prose.schema import FORMS, MODEL, TOKENIZER, encode
from training.network import Network


def write(
    network: torch.nn.Module, inputs: Mapping[str, list[int]], outputs: Sequence[str], path: Path
) -> None:
    """Each of the inputs may be of any length."""
    with tempfile.TemporaryDirectory() as folder:
        exact = Path(folder, "exact.onnx")
        torch.onnx.export(
            network.eval(),
            tuple(map(torch.tensor, inputs.values())),
            exact,
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes={name: {0: f"length of {name}"} for name in inputs},
            dynamo=False,
        )
        # Seven bits of range, since processors without VNNI overflow on the full eight.
        quantize_dynamic(
            exact,
            path,
            ["MatMul", "Gemm"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )


def export(network: Network, tokenizer: Tokenizer, forms: list[list[str]]) -> None:
    network.fixed_forms = network.form_vectors(forms).detach()
    example = encode(tokenizer, [[" Ann", " leaves"], [" Bo", " waits"]], [[" ?", " Who"]])
    outputs = ["triggers", "mentions", "lengths", "flags", "pointers", "forms", "slots"]
    write(network, example._asdict(), outputs, MODEL)
    TOKENIZER.write_text(tokenizer.to_str(), encoding="utf-8")
    FORMS.write_text(json.dumps(forms, indent=0) + "\n", encoding="utf-8")
