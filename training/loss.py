"""How far the network's marks on a story are from its annotation."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from symtom.reading.prose.schema import FLAGS, POINTERS, SLOTS, TRIGGERS
from training.corpus import Line, Story
from training.targets import choices, classes

#: In a partly marked story, what else each mark may stand for.
_UNMARKED = """
    act is seems disguised disguise unmask swap seek try know ask want avoid like dislike feel show
    trust doubt lost reached illiterate deaf blind
"""
_ALSO = {
    "none": _UNMARKED, "state": "is", "see": "try", "whisper": "write", "think": "know",
    "act": "swap", "missed": "lost know",
}  # fmt: skip
_MAY_MEAN = torch.tensor(
    [[other in (kind, *_ALSO.get(kind, "").split()) for other in TRIGGERS] for kind in TRIGGERS]
)


def _surprise(scores: Tensor, right: Tensor, allowed: Tensor | None = None) -> Tensor:
    """At the choice, for each row, of any `right` column from among those `allowed`."""
    every = scores if allowed is None else scores.masked_fill(~allowed, -1e4)
    return (every.logsumexp(-1) - scores.masked_fill(~right, -1e4).logsumexp(-1)).sum()


def loss(story: Story, marks: tuple[Tensor, ...]) -> Tensor:
    """Summed over the story's words, events and mentions."""
    triggers, mentions, lengths, flags, pointers = marks
    trigger_classes, mention_classes, length_classes = map(torch.tensor, classes(story))
    meant = _MAY_MEAN if story.partial else torch.eye(len(TRIGGERS), dtype=torch.bool)
    total = 1.5 * _surprise(triggers, meant[trigger_classes])
    for scores, wanted in ((mentions, mention_classes), (lengths, length_classes)):
        total += 0.5 * functional.cross_entropy(scores, wanted, reduction="sum")
    events = [event for line in story.lines for event in line.events]
    known = FLAGS[:1] if story.partial else FLAGS
    given = flags[[event.trigger for event in events], : len(known)].flatten()
    raised = torch.tensor([float(flag in event.flags) for event in events for flag in known])
    total += functional.binary_cross_entropy_with_logits(given, raised, reduction="sum")
    found = choices(story)
    right, allowed = (
        torch.zeros(len(found), len(story.words) + 1, dtype=torch.bool) for _ in range(2)
    )
    for row, (_, _, targets, wrong) in enumerate(found):
        right.numpy()[row, targets] = allowed.numpy()[row, [*targets, *wrong]] = True
    scores = pointers[[POINTERS.index(c[0]) for c in found], [c[1] for c in found]]
    return total + 0.6 * _surprise(scores, right, allowed)


def question_loss(
    line: Line, told: int, forms: Sequence[Sequence[str]], scores: tuple[Tensor, Tensor]
) -> Tensor:
    """`told` is the number of the story's own words. A form that is too rare to learn counts as
    no reading at all."""
    learnt = all(form in known for form, known in zip(line.forms, forms, strict=True))
    wanted = line.forms if learnt and line.forms[-1] else (None, None, "")
    total = torch.zeros(())
    for form, known, own in zip(
        wanted, forms, torch.split(scores[0], list(map(len, forms))), strict=True
    ):
        if form is not None:
            total -= own.log_softmax(-1)[known.index(form)]
    order = torch.arange(scores[1].shape[1])
    allowed = (order < told) | ((order >= line.start) & (order < line.end))
    for slot, targets in line.slots.items():
        right = torch.isin(order, torch.tensor(targets))
        total += _surprise(scores[1][SLOTS.index(slot)], right, allowed)
    return 1.5 * total
