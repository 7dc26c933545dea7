"""What every transformers model shares: loading, its limit on length, and running in batches."""

import time
from collections.abc import Callable, Iterator, Mapping
from threading import Lock
from typing import Any, TypeVar

import torch
import transformers

from symtom.errors import SymToMError
from symtom.models.hub import fetch
from symtom.models.model import TOO_LONG, one_line

T = TypeVar("T")

_BATCH_TOKENS = 2048
_BATCH_SIZE = 32


class Weights:
    """A model and its tokenizer. Hold `lock` to use either: tokenizers are not thread-safe."""

    def __init__(self, name: str, role: str, auto_class: Callable[[Any], Any]) -> None:
        self.name, self.lock = name, Lock()
        folder = fetch(name)
        transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
        transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        device = torch.accelerator.current_accelerator(check_available=True)
        try:
            config = transformers.AutoConfig.from_pretrained(folder, trust_remote_code=False)
            self.tokenizer: Any = transformers.AutoTokenizer.from_pretrained(
                folder, trust_remote_code=False
            )
            # Half precision is slower than single on most CPUs.
            self.network, report = auto_class(config).from_pretrained(
                folder,
                dtype="auto" if device else torch.float32,
                trust_remote_code=False,
                output_loading_info=True,
            )
            self.network.to(device or "cpu")
        except Exception as error:  # A damaged or foreign folder can fail in any way.
            raise SymToMError(f"Cannot load “{name}” as {role}: {one_line(error, 160)}") from error
        if report["missing_keys"]:  # transformers would fill them with random numbers.
            raise SymToMError(f"“{name}” is not {role}: it lacks some of the weights.")
        positions = getattr(config.get_text_config(), "max_position_embeddings", None)
        self.limit: int = min(filter(None, [positions, self.tokenizer.model_max_length]))

    def too_long(self, tokens: int, reserved: int = 0) -> str:
        """The error for a prompt that does not fit beside `reserved` tokens, if it does not."""
        if tokens + reserved <= self.limit:
            return ""
        reply = f", with {reserved:,} more for the reply" if reserved else ""
        return f"{TOO_LONG}: it has {tokens:,} tokens{reply}, and {self.name} takes {self.limit:,}."

    def run(
        self, inputs: Mapping[int, Mapping[str, list[int]]], step: Callable[[Any], list[T]]
    ) -> Iterator[tuple[int, T | str, float]]:
        """Put encoded inputs through `step` in padded batches of like length.

        Gives each input's key, its result or an error, and its share of the batch's time.
        """
        waiting = sorted(inputs, key=lambda at: len(inputs[at]["input_ids"]), reverse=True)
        while waiting:
            longest = len(inputs[waiting[0]]["input_ids"])
            size = max(1, min(_BATCH_SIZE, _BATCH_TOKENS // max(longest, 1)))
            batch, waiting = waiting[:size], waiting[size:]
            start = time.perf_counter()
            results: list[T] | list[str]
            try:
                with self.lock, torch.inference_mode():
                    padded = self.tokenizer.pad([inputs[at] for at in batch], return_tensors="pt")
                    results = step(padded.to(self.network.device))
            except (RuntimeError, ValueError, IndexError, MemoryError) as error:
                results = [f"{self.name} failed: {one_line(error)}"] * len(batch)
            share = (time.perf_counter() - start) / len(batch)
            for position, at in enumerate(batch):
                yield at, results[position], share
