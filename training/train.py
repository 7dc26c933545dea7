"""Rebuilds the prose model: `python -m training.train`. Run it again to resume after a stop."""

import argparse
from pathlib import Path

import torch
from tokenizers import Tokenizer

from training import answerer, corpus, reader
from training.network import small_tokenizer
from training.talk import listener


def _tokenizer(saved: Path) -> Tokenizer:
    if not saved.exists():
        stories = corpus.stories_in("stories", "partial")
        words = {word for story in stories for line in story.lines for word in line.words}
        saved.parent.mkdir(exist_ok=True)
        small_tokenizer(words).save(str(saved))
    return Tokenizer.from_file(str(saved))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reader-steps", type=int, default=9_000, help="0 keeps the shipped one")
    parser.add_argument("--answerer-steps", type=int, default=600, help="0 keeps the shipped one")
    parser.add_argument("--listener-steps", type=int, default=3_000, help="0 keeps the shipped one")
    parser.add_argument("--checkpoints", type=Path, default=corpus.HERE / "checkpoints")
    options = parser.parse_args()
    torch.manual_seed(0)
    tokenizer = _tokenizer(options.checkpoints / "tokenizer.json")
    if options.reader_steps:
        reader.train(tokenizer, options.reader_steps, options.checkpoints / "reader.pt")
    if options.answerer_steps:
        answerer.train(tokenizer, options.answerer_steps, options.checkpoints / "answerer.pt")
    if options.listener_steps:
        listener.train(tokenizer, options.listener_steps, options.checkpoints / "listener.pt")
