"""Natural language inference: does a premise entail a hypothesis, contradict it, or neither?"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from transformers import AutoModelForSequenceClassification

from symtom.errors import SymToMError
from symtom.models.model import Reply, Verdict
from symtom.models.weights import Weights


class Nli:
    """A classifier with the labels "entailment" and "contradiction", by hub name or folder."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._weights = Weights(name, "an NLI model", lambda _: AutoModelForSequenceClassification)
        labels = self._weights.network.config.id2label
        self._labels = [str(labels[at]).lower() for at in sorted(labels)]
        if not {"entailment", "contradiction"} <= set(self._labels):
            raise SymToMError(f"“{name}” is not an NLI model: it has no label “contradiction”.")

    def judge(self, pairs: Sequence[tuple[str, str]]) -> list[Verdict]:
        verdicts, fitting = [], {}
        for at, (premise, hypothesis) in enumerate(pairs):
            with self._weights.lock:
                encoded = self._weights.tokenizer(premise, hypothesis)
            tokens = len(encoded["input_ids"])
            error = self._weights.too_long(tokens)
            shown = f"Premise: {premise}\nHypothesis: {hypothesis}"
            verdicts.append(Verdict(Reply(self.name, shown, "", tokens, 0, error=error)))
            if not error:
                fitting[at] = dict(encoded)
        for at, scores, seconds in self._weights.run(fitting, self._classify):
            call = replace(verdicts[at].call, seconds=seconds)
            if isinstance(scores, str):
                verdicts[at] = Verdict(replace(call, error=scores))
            else:
                text = ", ".join(f"{label} {score:.3f}" for label, score in scores.items())
                call = replace(call, text=text)
                verdicts[at] = Verdict(call, scores["entailment"], scores["contradiction"])
        return verdicts

    def _classify(self, batch: Any) -> list[dict[str, float]]:
        rows = self._weights.network(**batch).logits.float().softmax(-1).tolist()
        return [dict(zip(self._labels, row, strict=True)) for row in rows]
