"""The answerers: the graph, with or without the embedded model; NLI; or a language model."""

from collections.abc import Iterable, Sequence
from typing import cast

from symtom.answering.inference import infer
from symtom.answering.prediction import Case, Prediction
from symtom.answering.replies import short_answer
from symtom.asking.answer import Answer
from symtom.errors import SymToMError
from symtom.models.loading import BACK_ENDS, load_model, load_nli
from symtom.models.model import Judge, Model, Reply
from symtom.trace import Trace

#: Those that need no model but the embedded one, and all of them.
BUILT_IN = ("auto", "graph")
ANSWERERS = (*BUILT_IN, "nli", *BACK_ENDS)
_ANSWER_TOKENS = 48


def predict(
    answerer: str,
    cases: Iterable[Case | tuple[Trace, Answer]],
    model: str | Model | Judge | None = None,
    whole: bool = False,
) -> list[Prediction]:
    """A prediction for each question, from its filtered prompt or from the `whole` story.

    `model` is a name or a loaded model; `auto` and `graph` ignore it and `whole`. One that cannot
    be loaded raises `SymToMError`, and a call that fails gives a prediction with an `error`.
    """
    batch = [Case(*case) for case in cases]
    if answerer == "auto":
        return [case.as_answered() for case in batch]
    batch = [case._replace(answer=case.answer.by_graph) for case in batch]
    if answerer == "graph":
        return [case.as_answered() for case in batch]
    if answerer == "nli":
        return infer(batch, lambda: load_nli(cast(str | Judge | None, model)), whole)
    if answerer not in BACK_ENDS:
        raise SymToMError(f"There is no answerer {answerer!r}; choose from {', '.join(ANSWERERS)}.")
    return _prompted(batch, load_model(answerer, cast(str | Model | None, model)), whole)


def _prompted(batch: Sequence[Case], model: Model, whole: bool) -> list[Prediction]:
    prompts = [case.prompt(whole) for case in batch]
    distinct = list(dict.fromkeys(filter(None, prompts)))
    replies = dict(zip(distinct, model.complete(distinct, _ANSWER_TOKENS), strict=True))
    return [
        _prediction(case, replies[text], whole) if text else case.as_answered()
        for case, text in zip(batch, prompts, strict=True)
    ]


def _prediction(case: Case, reply: Reply, whole: bool) -> Prediction:
    if reply.error:
        return Prediction(None, (), (reply,), reply.error)
    found = short_answer(reply.text, case.answer.question, case.trace.cast, case.options)
    warnings = [] if whole else list(case.doubts)
    if found is None:
        warnings.append("The model's reply gives no answer, or none of the options.")
    return Prediction(found, tuple(warnings), (reply,))
