"""Rebuilds the prose model: `python -m training.train`. Run it again to resume after a stop."""

import argparse
import random
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from tokenizers import Tokenizer
from torch.nn.utils.rnn import pad_sequence

from symtom.reading.prose.schema import encode
from training import corpus
from training.augment import Swapper
from training.export import export
from training.loss import loss
from training.network import Network, small_tokenizer

HERE = Path(__file__).parent
BATCH_WORDS = 450
ENCODER_RATE, TOP_RATE = 2e-4, 1e-3
#: Each layer learns this much slower than the one above it.
LAYER_DECAY = 0.9
WARM_UP = 0.04


def stories_in(folder: Path) -> list[corpus.Story]:
    return [story for file in sorted(folder.glob("*.txt")) for story in corpus.load(file)[0]]


def batches(stories: Sequence[corpus.Story], rng: random.Random) -> list[list[corpus.Story]]:
    """Stories of like length, so that little is padding."""
    found: list[list[corpus.Story]] = [[]]
    for story in sorted(stories, key=lambda story: len(story.words) * rng.uniform(0.93, 1.07)):
        if sum(len(other.words) for other in found[-1]) + len(story.words) / 2 > BATCH_WORDS:
            found.append([])
        found[-1].append(story)
    rng.shuffle(found)
    return found


def batch_loss(network: Network, tokenizer: Tokenizer, batch: list[corpus.Story]) -> torch.Tensor:
    inputs = [encode(tokenizer, [line.words for line in story.lines]) for story in batch]
    states = network.encode(pad_sequence([torch.tensor(i[0]) for i in inputs], batch_first=True))
    losses = [
        loss(story, network.mark(own[firsts], torch.tensor(lines)))
        for story, own, (_, firsts, lines) in zip(batch, states, inputs, strict=True)
    ]
    return torch.stack(losses).sum()


def parameter_groups(network: Network) -> Iterator[dict[str, object]]:
    yield {"params": list(network.top.parameters()), "peak": TOP_RATE}
    for depth, layer in enumerate(reversed(network.layers)):
        if learnt := [parameter for parameter in layer.parameters() if parameter.requires_grad]:
            yield {"params": learnt, "peak": ENCODER_RATE * LAYER_DECAY**depth}


def train(epochs: int, checkpoint: Path) -> tuple[Network, Tokenizer]:
    stories, held_out = stories_in(HERE / "stories"), stories_in(HERE / "held_out")
    torch.manual_seed(0)
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        tokenizer, vocabulary = Tokenizer.from_str(saved["tokenizer"]), saved["vocabulary"]
    else:
        saved = {"epoch": 0}
        words = {word for story in stories for line in story.lines for word in line.words}
        tokenizer, vocabulary = small_tokenizer(words)
    network = Network(vocabulary)
    optimiser = torch.optim.AdamW(parameter_groups(network), betas=(0.9, 0.98), fused=True)
    if saved["epoch"]:
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
    for epoch in range(saved["epoch"], epochs):
        stories = stories_in(HERE / "stories")  # Stories added during a run join its next epoch.
        swapper = Swapper(stories)
        rng, start, total = random.Random(epoch), time.monotonic(), 0.0
        plan = batches([swapper.vary(story, rng) for story in stories], rng)
        network.train()
        for done, batch in enumerate(plan):
            progress = (epoch + (done + 0.5) / len(plan)) / epochs
            for group in optimiser.param_groups:
                group["lr"] = group["peak"] * min(
                    progress / WARM_UP, (1 - progress) / (1 - WARM_UP)
                )
            value = batch_loss(network, tokenizer, batch)
            (value / BATCH_WORDS).backward()  # type: ignore[no-untyped-call]
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
            total += value.item()
        network.eval()
        with torch.no_grad():
            unseen = sum(batch_loss(network, tokenizer, b).item() for b in batches(held_out, rng))
        seen, unseen = (
            t / sum(len(s.lines) for s in group)
            for t, group in ((total, stories), (unseen, held_out))
        )
        minutes = (time.monotonic() - start) / 60
        print(
            f"epoch {epoch + 1}: loss {seen:.2f}, held out {unseen:.2f}, {minutes:.1f} min",
            flush=True,
        )
        state: dict[str, object] = {
            "network": network.state_dict(),
            "optimiser": optimiser.state_dict(),
        }
        state |= {"epoch": epoch + 1, "tokenizer": tokenizer.to_str(), "vocabulary": vocabulary}
        checkpoint.parent.mkdir(exist_ok=True)
        torch.save(state, checkpoint.with_suffix(".part"))
        checkpoint.with_suffix(".part").replace(checkpoint)
    return network.eval(), tokenizer


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=9)
    parser.add_argument("--checkpoint", type=Path, default=HERE / "checkpoints" / "latest.pt")
    options = parser.parse_args()
    export(*train(options.epochs, options.checkpoint))
