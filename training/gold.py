"""The marks that a faultless model would give a story, for the reader to take in its place."""

from collections.abc import Sequence

import numpy as np

from symtom.reading.prose.encoder import Marks
from symtom.reading.prose.schema import FLAGS, LONGEST_NAME, MENTIONS, POINTERS, TRIGGERS
from training.corpus import Story
from training.targets import choices, classes

_CERTAIN = 20.0


def _in_story(story: Story, sentences: Sequence[Sequence[str]]) -> list[int]:
    """Where each word of a window stands in the story."""
    told = [word.strip().lower() for line in story.lines for word in line.words]
    found: list[int] = []
    for sentence in sentences:
        wanted = [word.strip().lower() for word in sentence]
        starts = range(found[-1] + 1 if found else 0, len(told) + 1)
        start = next(at for at in starts if told[at : at + len(wanted)] == wanted)
        found += range(start, start + len(wanted))
    return found


def gold_marks(story: Story, sentences: Sequence[Sequence[str]]) -> Marks:
    size, own = len(story.words), _in_story(story, sentences)
    pointers = np.full((len(POINTERS), size, size + 1), -_CERTAIN, np.float32)
    pointers[:, :, -1] = 0
    for pointer, start, right, _ in choices(story):
        targets = [target for target in right if target < size]
        pointers[POINTERS.index(pointer), start, targets] = _CERTAIN - np.log(len(right))
    flags = np.zeros((size, len(FLAGS)), np.float32)
    for event in (event for line in story.lines for event in line.events):
        flags[event.trigger] = [flag in event.flags for flag in FLAGS]
    triggers, mentions, lengths = (
        np.eye(count, dtype=np.float32)[np.maximum(given, 0)][own]
        for count, given in zip(
            (len(TRIGGERS), len(MENTIONS), LONGEST_NAME + 1), classes(story), strict=True
        )
    )
    return Marks(
        [word for sentence in sentences for word in sentence],
        [number for number, sentence in enumerate(sentences) for _ in sentence],
        triggers,
        mentions,
        flags[own],
        lengths,
        pointers[:, own][:, :, [*own, -1]],
    )
