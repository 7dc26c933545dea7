"""The network: a DeBERTa-v3 encoder with per-word classes and word-to-word pointers."""

import json
import math
from collections.abc import Iterable
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer
from tokenizers.models import Unigram
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

from symtom.reading.prose.schema import LONGEST_NAME, MENTIONS, POINTERS, TRIGGERS

BASE = "cross-encoder/nli-deberta-v3-xsmall"
#: Of the base model's 128,000 word pieces, how many of the commonest fit in the package.
VOCABULARY = 33_000
FROZEN_LAYERS = 2
POINTER_SIZE = 96
DROPOUT = 0.1


def small_tokenizer(words: Iterable[str]) -> tuple[Tokenizer, list[int]]:
    """The base tokenizer cut down to common pieces and those of `words`, with their old ids."""
    pieces = json.loads(Path(hf_hub_download(BASE, "tokenizer.json")).read_bytes())["model"][
        "vocab"
    ]
    full = Tokenizer(Unigram([tuple(piece) for piece in pieces], 3, False))
    used = {piece for word in words for piece in full.encode(word.replace(" ", "▁")).ids}
    latin = {i for i, (text, _) in enumerate(pieces) if len(text) == 1 and ord(text) < 0x250}
    kept = {0, 1, 2, 3} | used | latin
    for piece in sorted(range(len(pieces)), key=lambda i: -pieces[i][1]):
        if len(kept) < VOCABULARY and not pieces[piece][0].startswith(("<0x", "[")):
            kept.add(piece)
    ids = sorted(kept)
    return Tokenizer(Unigram([tuple(pieces[i]) for i in ids], 3, False)), ids


def _bucket(distance: Tensor, exact: int, most: int, buckets: int) -> Tensor:
    """Distances up to `exact` as they are, and further ones on a logarithmic scale."""
    size = distance.abs().float()
    far = torch.log(size.clamp(min=exact) / exact) / math.log((most - 1) / exact)
    far = (torch.ceil(far * (buckets - exact - 1)) + exact).clamp(max=buckets - 1)
    return (torch.where(size <= exact, size, far) * distance.sign()).long()


class Network(nn.Module):
    """Reads a batch of stories. The encoder's layers are run here, and not by transformers, so
    that only the relative positions in use are computed: that is twice as fast on a CPU."""

    def __init__(self, vocabulary: list[int]) -> None:
        super().__init__()
        base = AutoModel.from_pretrained(BASE)
        size, self.heads = base.config.hidden_size, base.config.num_attention_heads
        with torch.no_grad():
            embedded = base.embeddings.LayerNorm(base.embeddings.word_embeddings.weight[vocabulary])
            self.positions = nn.Parameter(base.encoder.get_rel_embedding().clone(), False)
        # Embeddings are fixed, so they are kept as they ship: a byte each, with a scale a row.
        self.scales = nn.Buffer(embedded.abs().amax(1, keepdim=True) / 127)
        self.embeddings = nn.Buffer((embedded / self.scales).round().to(torch.int8))
        self.layers = base.encoder.layer
        self.layers[:FROZEN_LAYERS].requires_grad_(False)
        self.classes = [len(TRIGGERS), len(MENTIONS), LONGEST_NAME + 1, 1, len(POINTERS)]
        self.top = nn.ModuleDict(
            {
                "hidden": nn.Linear(size, 2 * size),
                "classes": nn.Linear(3 * size, sum(self.classes)),
                "queries": nn.Linear(3 * size, len(POINTERS) * POINTER_SIZE),
                "targets": nn.Linear(3 * size, len(POINTERS) * POINTER_SIZE),
                "words_apart": nn.Embedding(
                    32, len(POINTERS), _weight=torch.zeros(32, len(POINTERS))
                ),
                "lines_apart": nn.Embedding(
                    9, len(POINTERS), _weight=torch.zeros(9, len(POINTERS))
                ),
            }
        )

    def _split(self, states: Tensor) -> Tensor:
        return torch.unflatten(states, -1, (self.heads, -1)).transpose(-2, -3)

    def _apart(self, both: Tensor, states: Tensor) -> tuple[Tensor, Tensor]:
        words = states.shape[0] * states.shape[1]
        return self._split(both[:words].view_as(states)), self._split(both[words:])

    def _drop(self, states: Tensor) -> Tensor:
        return functional.dropout(states, DROPOUT, self.training)

    def encode(self, pieces: Tensor) -> Tensor:
        states = self._drop(self.embeddings[pieces].float() * self.scales[pieces])
        order = torch.arange(pieces.shape[1])
        relative = _bucket(order[:, None] - order[None], 128, 512, 256)
        reach = relative.max()
        positions = self.positions[256 - reach : 257 + reach]
        index = (relative + reach).expand(pieces.shape[0], self.heads, -1, -1)
        padding = (pieces == 0)[:, None, None] * -1e4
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

    def mark(self, words: Tensor, lines: Tensor) -> tuple[Tensor, ...]:
        """For one story's words: trigger, mention, name length, flashback and pointer scores.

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

    def forward(self, pieces: Tensor, firsts: Tensor, lines: Tensor) -> tuple[Tensor, ...]:
        return self.mark(self.encode(pieces[None])[0][firsts], lines)
