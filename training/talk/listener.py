"""Trains the network that listens to talk. It starts as the base NLI model."""

import random
from pathlib import Path

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel

from symtom.reading.prose.schema import HEARD, LISTENER, encode
from training.export import write
from training.fitting import fit
from training.network import BASE, Encoder, base_ids
from training.talk.corpus import conversations_in
from training.talk.examples import Example, Matter, example, matters, people

_FROZEN_LAYERS = 5
_RATE = 1.5e-4
#: About how many words an example has, and a batch. Short ones are quicker to learn from.
_ROOMS, _BATCH = (60, 80, 100, 130, 170, 280), 800
#: Each pass has a conversation this often with no matter, as it is when it is read; most of all
#: those that few questions bring in.
_UNASKED = 1.2
#: The share of the matters that are also put to another conversation, which does not speak of them.
_ASTRAY = 0.15
_EDGES = [HEARD.index("start"), HEARD.index("end")]


class Listener(Encoder):
    def __init__(self, vocabulary: list[int]) -> None:
        base = AutoModel.from_pretrained(BASE)
        super().__init__(base, vocabulary, _FROZEN_LAYERS)
        size = base.config.hidden_size
        self.top = nn.Sequential(
            nn.Linear(size, size), nn.GELU(), last := nn.Linear(size, len(HEARD))
        )
        nn.init.constant_(last.bias, -5.5)

    def scores(self, pieces: Tensor) -> Tensor:
        scores: Tensor = self.top(self.encode(pieces, torch.zeros_like(pieces)))
        return scores

    def forward(self, pieces: Tensor, firsts: Tensor) -> Tensor:
        return self.scores(pieces[None])[0][firsts]


def _loss(one: Example, scores: Tensor) -> Tensor:
    each = torch.split(scores[: sum(map(len, one.lines))], list(map(len, one.lines)))
    odds = torch.stack([own.logsumexp(0) for own in each])
    right = torch.tensor([[float(name in marks) for name in HEARD] for marks in one.marks])
    asked = len(one.matter) > 1
    weights = {"states": 1.0 * asked, "against": 0.5 * one.is_statement, "start": 0.0, "end": 0.0}
    weight = torch.tensor([weights.get(name, 0.25 if asked else 1.0) for name in HEARD])
    loss = functional.binary_cross_entropy_with_logits(odds, right, weight, reduction="sum")
    edges = [
        functional.cross_entropy(own[:, _EDGES].T, torch.tensor(answer))
        for own, answer in zip(each, one.answers, strict=True)
        if answer
    ]
    return loss + sum(edges) / max(len(edges), 1) * (0.15 if one.is_statement else 0.7)


def _batches(examples: list[Example], rng: random.Random) -> list[list[Example]]:
    def size(one: Example) -> int:
        return sum(map(len, one.lines)) + len(one.matter)

    batches: list[list[Example]] = [[]]
    for one in sorted(examples, key=size):
        if len(batches[-1]) * size(one) >= _BATCH:
            batches.append([])
        batches[-1].append(one)
    rng.shuffle(batches)
    return batches


def train(tokenizer: Tokenizer, steps: int, checkpoint: Path) -> None:
    network, talks = Listener(base_ids(tokenizer)), list(conversations_in("conversations"))
    asked = [(talk, matter) for talk in talks for matter in matters(talk)]
    names = sorted(
        {name for talk in talks for name in people(talk) if name.istitle() and name.isalpha()}
    )

    rarities = [1 / max(len(talk.questions), 1) for talk in talks]

    def epoch(seed: int) -> list[list[Example]]:
        rng = random.Random(seed)
        unasked = [
            (talk, Matter(""))
            for talk in rng.choices(talks, rarities, k=round(_UNASKED * len(talks)))
        ]
        others = (matter for _, matter in rng.sample(asked, round(_ASTRAY * len(asked))))
        astray = [
            (rng.choice(talks), Matter(x.text, against=None if x.against is None else frozenset()))
            for x in others
        ]
        return _batches(
            [example(*one, rng.choice(_ROOMS), names, rng) for one in asked + unasked + astray], rng
        )

    def of_batch(batch: list[Example]) -> Tensor:
        given = [encode(tokenizer, one.lines, [one.matter]) for one in batch]
        scores = network.scores(pad_sequence([torch.tensor(x.pieces) for x in given], True))
        each = zip(batch, given, scores, strict=True)
        return torch.stack([_loss(one, own[x.firsts]) for one, x, own in each]).mean()

    fit(network, epoch, of_batch, steps=steps, rate=_RATE, checkpoint=checkpoint)
    shown = encode(tokenizer, [[" Ann", ":", " Hello"]], [[" ?", " Who"]])
    write(network, {"pieces": shown.pieces, "firsts": shown.firsts}, ["scores"], LISTENER)
