"""The network: a DeBERTa-v3 encoder with per-word classes and word-to-word pointers."""

import json
import math
import zlib
from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer
from tokenizers.models import Unigram
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

from symtom.reading.prose.schema import FLAGS, LONGEST_NAME, MENTIONS, POINTERS, SLOTS, TRIGGERS

BASE = "cross-encoder/nli-deberta-v3-xsmall"
#: Of the base model's 128,000 word pieces, how many of the commonest fit in the package.
VOCABULARY = 33_000
FROZEN_LAYERS = 3
POINTER_SIZE = 96
#: A form is the sum of its words and pairs of words, hashed to this many vectors.
FEATURES, FORM_SIZE = 8192, 128
DROPOUT = 0.1


def _base_pieces() -> list[tuple[str, float]]:
    saved = json.loads(Path(hf_hub_download(BASE, "tokenizer.json")).read_bytes())
    return [(text, score) for text, score in saved["model"]["vocab"]]


def base_ids(tokenizer: Tokenizer) -> list[int]:
    """The base model's id for each piece of a small tokenizer."""
    return [
        at for at, (text, _) in enumerate(_base_pieces()) if tokenizer.token_to_id(text) is not None
    ]


def small_tokenizer(words: Iterable[str]) -> Tokenizer:
    """The base tokenizer, cut down to common pieces and those of `words`."""
    pieces = _base_pieces()
    full = Tokenizer(Unigram(pieces, 3, False))
    used = {piece for word in words for piece in full.encode(word.replace(" ", "▁")).ids}
    latin = {i for i, (text, _) in enumerate(pieces) if len(text) == 1 and ord(text) < 0x250}
    kept = {0, 1, 2, 3} | used | latin
    for piece in sorted(range(len(pieces)), key=lambda i: -pieces[i][1]):
        if len(kept) < VOCABULARY and not pieces[piece][0].startswith(("<0x", "[")):
            kept.add(piece)
    return Tokenizer(Unigram([pieces[i] for i in sorted(kept)], 3, False))


def _bucket(distance: Tensor, exact: int, most: int, buckets: int) -> Tensor:
    """Distances up to `exact` as they are, and further ones on a logarithmic scale."""
    size = distance.abs().float()
    far = torch.log(size.clamp(min=exact) / exact) / math.log((most - 1) / exact)
    far = (torch.ceil(far * (buckets - exact - 1)) + exact).clamp(max=buckets - 1)
    return (torch.where(size <= exact, size, far) * distance.sign()).long()


class Encoder(nn.Module):
    """The base model's layers. They are run here, and not by transformers, so that only the
    relative positions in use are computed: that is twice as fast on a CPU."""

    def __init__(self, base: Any, vocabulary: list[int], frozen: int) -> None:
        super().__init__()
        self.heads = base.config.num_attention_heads
        with torch.no_grad():
            embedded = base.embeddings.LayerNorm(base.embeddings.word_embeddings.weight[vocabulary])
            self.positions = nn.Parameter(base.encoder.get_rel_embedding().clone(), False)
        # Embeddings are fixed, so they are kept as they ship: a byte each, with a scale a row.
        self.scales = nn.Buffer(embedded.abs().amax(1, keepdim=True) / 127)
        self.embeddings = nn.Buffer((embedded / self.scales).round().to(torch.int8))
        self.layers = base.encoder.layer
        self.layers[:frozen].requires_grad_(False)

    def _split(self, states: Tensor) -> Tensor:
        return torch.unflatten(states, -1, (self.heads, -1)).transpose(-2, -3)

    def _apart(self, both: Tensor, states: Tensor) -> tuple[Tensor, Tensor]:
        words = states.shape[0] * states.shape[1]
        return self._split(both[:words].view_as(states)), self._split(both[words:])

    def _drop(self, states: Tensor) -> Tensor:
        return functional.dropout(states, DROPOUT, self.training)

    def encode(self, pieces: Tensor, parts: Tensor) -> Tensor:
        """Part 0 sees only itself, and each other part reads as if it alone came after that."""
        states = self._drop(self.embeddings[pieces].float() * self.scales[pieces])
        own_part = parts[:, :, None] == parts[:, None]
        visible = (own_part | (parts == 0)[:, None]) & (pieces > 0)[:, None]
        places = torch.arange(pieces.shape[1])
        order = (visible & (places[:, None] > places)).sum(-1)
        relative = _bucket(order[:, :, None] - order[:, None], 128, 512, 256)
        reach = relative.max()
        positions = self.positions[256 - reach : 257 + reach]
        index = (relative + reach)[:, None].expand(-1, self.heads, -1, -1)
        padding = ~visible[:, None] * -1e4
        for layer in self.layers:
            own, after = layer.attention.self, layer.attention.output
            scale = (3 * own.attention_head_size) ** -0.5
            # Words and positions share their projections, and go through them together.
            both = torch.cat([states.flatten(0, 1), positions])
            query, position_query = self._apart(own.query_proj(both) * scale, states)
            key, position_key = self._apart(own.key_proj(both), states)
            to_position = query @ position_key.transpose(-1, -2)
            from_position = position_query @ key.transpose(-1, -2)
            scores = query @ key.transpose(-1, -2) + to_position.gather(-1, index)
            scores = scores + from_position.gather(-2, index) + padding
            mixed = scores.softmax(-1) @ self._split(own.value_proj(states))
            states = after.LayerNorm(
                states + self._drop(after.dense(mixed.transpose(1, 2).flatten(2)))
            )
            widened = functional.gelu(layer.intermediate.dense(states))
            states = layer.output.LayerNorm(states + self._drop(layer.output.dense(widened)))
        return states


def _features(part: int, form: str) -> list[int]:
    said = ["^", *form.split(), "$"]
    found = [form, *said, *map(" ".join, pairwise(said))]
    return [zlib.crc32(f"{part} {feature}".encode()) % FEATURES for feature in found]


class Network(Encoder):
    """Marks the words of a story, and reads the questions that follow it."""

    def __init__(self, vocabulary: list[int]) -> None:
        base = AutoModel.from_pretrained(BASE)
        super().__init__(base, vocabulary, FROZEN_LAYERS)
        size, pointers = base.config.hidden_size, len(POINTERS)
        self.classes = [len(TRIGGERS), len(MENTIONS), LONGEST_NAME + 1, len(FLAGS), pointers]
        self.top = nn.ModuleDict(
            {
                "hidden": nn.Linear(size, 2 * size),
                "classes": nn.Linear(3 * size, sum(self.classes)),
                "queries": nn.Linear(3 * size, pointers * POINTER_SIZE),
                "targets": nn.Linear(3 * size, pointers * POINTER_SIZE),
                "words_apart": nn.Embedding(32, pointers, _weight=torch.zeros(32, pointers)),
                "lines_apart": nn.Embedding(9, pointers, _weight=torch.zeros(9, pointers)),
                "gist": nn.Linear(size, 1 + len(SLOTS)),
                "question": nn.Linear(2 * size, FORM_SIZE),
                "slot_queries": nn.Linear(size, POINTER_SIZE),
                "slot_targets": nn.Linear(size, POINTER_SIZE),
                "slots": nn.Embedding(len(SLOTS), size, _weight=torch.zeros(len(SLOTS), size)),
            }
        )
        self.features = nn.EmbeddingBag(FEATURES, FORM_SIZE, mode="sum")
        nn.init.normal_(self.features.weight, std=0.01)
        #: The forms' vectors, once they are fixed for export.
        self.fixed_forms = torch.zeros(0)

    def form_vectors(self, forms: Sequence[Sequence[str]]) -> Tensor:
        bags = [_features(part, form) for part, own in enumerate(forms) for form in own]
        starts = torch.tensor([0, *map(len, bags[:-1])]).cumsum(0)
        vectors: Tensor = self.features(torch.tensor([one for bag in bags for one in bag]), starts)
        return vectors

    def ask(self, words: Tensor, own: Tensor, forms: Tensor) -> tuple[Tensor, Tensor]:
        """For the question whose words are `own`: the scores of the forms, and [slot, word]."""
        top, words = self.top, self._drop(words)
        gists = (top["gist"](words).T + ~own * -1e4).softmax(-1) @ words
        mean = own.float() @ words / own.sum()
        queries = top["slot_queries"](gists[1:] + top["slots"].weight)
        slots = queries @ top["slot_targets"](words).T * POINTER_SIZE**-0.5
        return forms @ top["question"](torch.cat([gists[0], mean])), slots

    def mark(self, words: Tensor, lines: Tensor) -> tuple[Tensor, ...]:
        """For one story's words: trigger, mention, name length, flag and pointer scores.

        Pointer scores are [pointer, from, to]; the last `to` stands for no target.
        """
        top = self.top
        words = self._drop(torch.cat([words, functional.gelu(top["hidden"](words))], -1))
        *classes, nothing = top["classes"](words).split(self.classes, -1)
        queries, keys = (
            top[side](words).unflatten(-1, (len(POINTERS), -1)).transpose(0, 1)
            for side in ("queries", "targets")
        )
        order = torch.arange(words.shape[0])
        apart = top["words_apart"](_bucket(order[None] - order[:, None], 6, 200, 16) + 16)
        apart = apart + top["lines_apart"]((lines[None] - lines[:, None]).clamp(-4, 4) + 4)
        scores = queries @ keys.transpose(1, 2) * POINTER_SIZE**-0.5 + 5 * apart.permute(2, 0, 1)
        return *classes, torch.cat([scores, nothing.T[:, :, None]], -1)

    def forward(
        self, pieces: Tensor, parts: Tensor, firsts: Tensor, lines: Tensor
    ) -> tuple[Tensor, ...]:
        words = self.encode(pieces[None], parts[None])[0][firsts]
        return *self.mark(words, lines), *self.ask(words, lines == lines[-1], self.fixed_forms)
