"""The training loop, which saves its state as it goes and resumes from that."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

import torch

from training.network import Encoder

T = TypeVar("T")

#: Each layer learns this much slower than the one above it.
_LAYER_DECAY = 0.9
_TOP_RATE = 1e-3
#: The rate rises over the first steps, and falls over this share of them at the end.
_WARM_UP, _COOLING = 60, 0.5
_SAVED_EVERY = 100


def _groups(network: Encoder, rate: float) -> Iterator[dict[str, object]]:
    learnt = {name: one for name, one in network.named_parameters() if one.requires_grad}
    top = [one for name, one in learnt.items() if not name.startswith("layers.")]
    yield {"params": top, "peak": min(_TOP_RATE, 7 * rate)}
    for depth, layer in enumerate(reversed(network.layers)):
        if own := [one for one in layer.parameters() if one.requires_grad]:
            yield {"params": own, "peak": rate * _LAYER_DECAY**depth}


def fit(
    network: Encoder,
    epoch: Callable[[int], list[T]],
    loss: Callable[[T], torch.Tensor],
    *,
    steps: int,
    rate: float,
    checkpoint: Path,
) -> None:
    """`epoch` gives the batches of one pass over the data, from a seed."""
    optimiser = torch.optim.AdamW(_groups(network, rate), betas=(0.9, 0.98), fused=True)
    step, batches = 0, list[T]()
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved.get("optimiser") or optimiser.state_dict())
        step = saved["step"]
    start, total = time.monotonic(), 0.0
    network.train()
    while step < steps:
        batches, step = batches or epoch(step), step + 1
        for group in optimiser.param_groups:
            group["lr"] = group["peak"] * min(step / _WARM_UP, 1, (1 - step / steps) / _COOLING)
        value = loss(batches.pop())
        value.backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        total += value.item()
        if step % _SAVED_EVERY == 0 or step == steps:
            minutes = (time.monotonic() - start) / 60
            print(f"step {step}: loss {total / _SAVED_EVERY:.3f}, {minutes:.1f} min", flush=True)
            state = {"network": network.state_dict(), "optimiser": optimiser.state_dict()}
            checkpoint.parent.mkdir(exist_ok=True)
            torch.save(state | {"step": step}, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            total = 0.0
    network.eval()
