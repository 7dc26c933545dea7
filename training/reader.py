"""Trains the network that reads stories and questions."""

import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import torch
from tokenizers import Tokenizer
from torch.nn.utils.rnn import pad_sequence

from symtom.reading.prose.schema import PARTS, WINDOW, encode
from training import corpus
from training.asking import with_questions
from training.augment import Swapper
from training.corpus import Story
from training.export import export
from training.fitting import fit
from training.loss import loss, question_loss
from training.network import Network, base_ids

_BATCH_WORDS = 450
_RATE = 1.6e-4
#: The share of the partly marked stories that each pass takes.
_PARTIAL_SHARE = 0.3
#: A form is learned if the questions have it this often.
_COMMON = 3


def _forms(stories: Sequence[Story]) -> list[list[str]]:
    asked = [line.forms for story in stories for line in story.lines if line.forms]
    counts = (Counter(forms[part] for forms in asked) for part in range(len(PARTS)))
    return [sorted({"", *(f for f, n in counted.items() if n >= _COMMON)}) for counted in counts]


def _batches(stories: Sequence[Story], rng: random.Random) -> list[list[Story]]:
    """Stories of like length, so that little is padding."""
    found: list[list[Story]] = [[]]
    for story in sorted(stories, key=lambda story: len(story.words) * rng.uniform(0.95, 1.05)):
        if sum(len(other.words) for other in found[-1]) + len(story.words) / 2 > _BATCH_WORDS:
            found.append([])
        found[-1].append(story)
    rng.shuffle(found)
    return found


def batch_loss(
    network: Network, tokenizer: Tokenizer, forms: list[list[str]], batch: list[Story]
) -> torch.Tensor:
    told = [story.told for story in batch]
    questions = [[line for line in story.lines if line.forms] for story in batch]
    inputs = [
        encode(tokenizer, [line.words for line in story.lines], [line.words for line in asked])
        for story, asked in zip(told, questions, strict=True)
    ]
    pieces = pad_sequence([torch.tensor(one.pieces) for one in inputs], batch_first=True)
    parts = pad_sequence([torch.tensor(one.parts) for one in inputs], batch_first=True)
    vectors, losses = network.form_vectors(forms), []
    encoded = network.encode(pieces, parts)
    for story, asked, given, states in zip(told, questions, inputs, encoded, strict=True):
        words, lines, size = states[given.firsts], torch.tensor(given.lines), len(story.words)
        losses.append(loss(story, network.mark(words[:size], lines[:size])))
        for number, line in enumerate(asked, len(story.lines)):
            scores = network.ask(words, lines == number, vectors)
            losses.append(question_loss(line, size, forms, scores))
    return torch.stack(losses).sum() / _BATCH_WORDS


def train(tokenizer: Tokenizer, steps: int, checkpoint: Path) -> None:
    whole = [story for story in corpus.stories_in("stories") if len(story.words) < WINDOW]
    stories = [with_questions(story).by_clause() for story in whole]
    partial, forms = [story.by_clause() for story in corpus.stories_in("partial")], _forms(stories)
    network, swapper = Network(base_ids(tokenizer)), Swapper([*stories, *partial])

    def epoch(seed: int) -> list[list[Story]]:
        rng = random.Random(seed)
        chosen = [*stories, *rng.sample(partial, round(_PARTIAL_SHARE * len(partial)))]
        return _batches([swapper.vary(story, rng) for story in chosen], rng)

    def of_batch(batch: list[Story]) -> torch.Tensor:
        return batch_loss(network, tokenizer, forms, batch)

    fit(network, epoch, of_batch, steps=steps, rate=_RATE, checkpoint=checkpoint)
    export(network, tokenizer, forms)
