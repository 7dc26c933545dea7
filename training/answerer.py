"""Trains the network that answers from a chain's prompt. It starts as the base NLI model."""

import random
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModelForSequenceClassification

from symtom.asking.claims import Claims, claims
from symtom.asking.embedded import CONTRADICTION, ENTAILMENT, NEUTRAL
from symtom.asking.lines import witnessed
from symtom.errors import SymToMError
from symtom.reading.prose.schema import ANSWERER, encode_pair
from training import ceiling, corpus
from training.export import write
from training.fitting import fit
from training.network import BASE, Encoder, base_ids

_FROZEN_LAYERS = 7
_RATE = 6e-5
_BATCH, _MOST_WRONG = 6, 2
#: The share of the questions that the graph could answer that each pass takes.
_PLAIN_SHARE = 0.2


class Answerer(Encoder):
    def __init__(self, vocabulary: list[int]) -> None:
        base = AutoModelForSequenceClassification.from_pretrained(BASE)
        super().__init__(base.deberta, vocabulary, _FROZEN_LAYERS)
        self.pooler, self.classifier = base.pooler.dense, base.classifier

    def judge(self, pieces: Tensor) -> Tensor:
        first = self.encode(pieces, torch.zeros_like(pieces))[:, 0]
        scores: Tensor = self.classifier(functional.gelu(self.pooler(first)))
        return scores

    def forward(self, pieces: Tensor) -> Tensor:
        return self.judge(pieces[None])[0]


class Example(NamedTuple):
    """`right` is the answer among the claims; or "yes", "no" or None."""

    claims: Claims
    options: tuple[str, ...]
    of_a_mind: bool
    right: str | None
    takes_common_sense: bool


def examples(story: corpus.Story) -> Iterator[Example]:
    """Each question in its own words, put to the chain that its plain form names."""
    trace = ceiling.gold_trace(story)
    for question in story.questions:
        chain = ceiling.ask(trace, question).chain if question.plain else question.chain
        try:
            chain = trace.chain(*chain)
            asked = replace(trace.ask(question.text, choices=question.options), chain=chain)
        except SymToMError:
            continue
        lines = [line for _, line in witnessed(trace.story, chain)]
        asked = replace(asked, options=question.options or asked.options)
        if found := claims(asked, lines, trace.desk.context):
            offered = found.answers or asked.options or ("yes", "no")
            right = next((one for one in offered if ceiling.agrees(question, one)), None)
            if not found.answers and right:
                right = "yes" if right.lower().startswith(("yes", "true")) else "no"
            if right or not asked.options:
                yield Example(found, asked.options, bool(chain), right, not question.plain)


def _thinned(example: Example, rng: random.Random) -> Example:
    """With fewer wrong answers, the right one first."""
    given = example.claims
    wrong = [at for at, answer in enumerate(given.answers) if answer != example.right]
    kept = [at for at in range(len(given.answers)) if at not in wrong]
    kept += rng.sample(wrong, min(_MOST_WRONG, len(wrong)))
    statements = tuple(given.statements[at] for at in kept) or given.statements
    return example._replace(claims=given._replace(statements=statements))


def _loss(example: Example, scores: Tensor) -> Tensor:
    if not example.claims.answers:
        unsaid = [NEUTRAL] * example.of_a_mind
        right = {"yes": [ENTAILMENT], "no": [CONTRADICTION, *unsaid], None: [NEUTRAL]}
        return -scores[0].log_softmax(-1)[right[example.right]].logsumexp(-1)
    support = scores[:, ENTAILMENT] - scores[:, [CONTRADICTION, NEUTRAL]].logsumexp(-1)
    shares = (support if example.options else functional.pad(support, (0, 1))).log_softmax(-1)
    return -shares[0 if example.right else -1]


def train(tokenizer: Tokenizer, steps: int, checkpoint: Path) -> None:
    network = Answerer(base_ids(tokenizer))
    found = [example for story in corpus.stories_in("stories") for example in examples(story)]

    def epoch(seed: int) -> list[list[Example]]:
        rng = random.Random(seed)
        taken = (one for one in found if one.takes_common_sense or rng.random() < _PLAIN_SHARE)
        ordered = sorted((_thinned(one, rng) for one in taken), key=lambda x: len(x.claims.premise))
        batches = [ordered[at : at + _BATCH] for at in range(0, len(ordered), _BATCH)]
        rng.shuffle(batches)
        return batches

    def of_batch(batch: list[Example]) -> Tensor:
        pairs = [(one.claims.premise, said) for one in batch for said in one.claims.statements]
        pieces = [torch.tensor(encode_pair(tokenizer, *pair)) for pair in pairs]
        scores = network.judge(pad_sequence(pieces, batch_first=True))
        each = torch.split(scores, [len(one.claims.statements) for one in batch])
        return torch.stack(list(map(_loss, batch, each))).mean()

    fit(network, epoch, of_batch, steps=steps, rate=_RATE, checkpoint=checkpoint)
    write(
        network,
        {"pieces": encode_pair(tokenizer, "Ann left.", "Bo is here.")},
        ["scores"],
        ANSWERER,
    )
