"""Keeps a model's replies on disk, so that a long measurement can be stopped and resumed."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from symtom.models import Model, Reply

_CHUNK = 48


class Remembered:
    """A model that is never sent the same prompt twice. A reply keeps the time that it took."""

    def __init__(self, model: Model, path: Path) -> None:
        self.name, self._model, self._path = model.name, model, path
        rows = map(json.loads, path.read_text().splitlines()) if path.exists() else ()
        self._replies = {tuple(asked): Reply(**reply) for asked, reply in rows}

    def complete(self, prompts: Sequence[str], max_tokens: int) -> list[Reply]:
        keys = [(self.name, prompt, max_tokens) for prompt in prompts]
        new = sorted(set(keys) - set(self._replies), key=lambda key: (len(key[1]), key))
        for start in range(0, len(new), _CHUNK):
            chunk = new[start : start + _CHUNK]
            replies = self._model.complete([prompt for _, prompt, _ in chunk], max_tokens)
            with self._path.open("a") as file:
                for key, reply in zip(chunk, replies, strict=True):
                    self._replies[key] = reply
                    if not reply.error:
                        file.write(json.dumps([key, asdict(reply)]) + "\n")
        return [self._replies[key] for key in keys]
