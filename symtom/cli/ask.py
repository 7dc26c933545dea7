"""`symtom ask`: one question about one story."""

import argparse
import json
from collections.abc import Mapping
from typing import Literal

from symtom.answering.answerers import ANSWERERS, BUILT_IN, predict
from symtom.answering.prediction import Case, Prediction
from symtom.asking.answer import BY_MODEL, Answer
from symtom.cli.options import add_story, open_story
from symtom.cli.terminal import say, text
from symtom.errors import SymToMError
from symtom.models.model import Reply
from symtom.phrasing import chain_title
from symtom.phrasing.facts import held
from symtom.story import MODEL_READERS

_VIEWS = {"filtered": "On the filtered prompt", "whole": "On the whole story"}
_NONE = "(no answer)"


def configure(parser: argparse.ArgumentParser) -> None:
    add_story(parser)
    parser.add_argument("question", type=text)
    parser.add_argument(
        "--asked-as", type=text, metavar="TEXT", help="correct how the question is understood"
    )
    parser.add_argument("--answerer", choices=ANSWERERS, default="auto", help="who answers")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _indented(block: str) -> list[str]:
    return [f"  {line}" for line in block.splitlines()]


def _call(call: Reply) -> list[str]:
    counted = call.prompt_tokens is not None and call.reply_tokens is not None
    tokens = f"{call.prompt_tokens} + {call.reply_tokens} tokens, " if counted else ""
    outcome = f"Error: {call.error}" if call.error else f"Reply: {call.text.strip()}"
    return _indented(f"{call.prompt}\n{outcome}\n({call.model}, {tokens}{call.seconds:.2f} s)")


def describe(answer: Answer, final: Prediction, views: Mapping[str, Prediction]) -> str:
    lines = [final.answer or _NONE]
    if not answer.problem:
        lines += ["", BY_MODEL] * (answer.by == "model")
        lines += ["", f"Asked as: {answer.asked_as}"] * bool(answer.asked_as)
        lines += ["", f"{chain_title(answer.chain)}:"]
        lines += [f"  {held(e)} (sentence {e.sentence})" for e in answer.edges]
        if not views:
            lines += ["", "Prompt:", *_indented(answer.prompt)]
    if views:
        lines += ["", f"The graph: {answer.answer or _NONE}"]
    for view, prediction in views.items():
        lines += ["", f"{_VIEWS[view]}: {prediction.answer or _NONE}"]
        lines += [line for call in prediction.calls for line in _call(call)]
    return "\n".join([*lines, *(f"Warning: {warning}" for warning in final.warnings)])


def run(options: argparse.Namespace) -> None:
    trace, answerer = open_story(options), options.answerer
    own: Literal["auto", "graph"] = "auto" if answerer == "auto" else "graph"
    answer = trace.ask(options.question, options.step, (), options.chain, options.asked_as, own)
    cases = [Case(trace, answer, options.step)]
    model = None if answerer == "nli" and options.reader in MODEL_READERS else options.model
    [final] = predict(answerer, cases, model)
    if final.error:
        raise SymToMError(final.error)
    views = {"filtered": final} if final.calls and answerer not in BUILT_IN else {}
    if answerer not in (*BUILT_IN, "nli"):
        [views["whole"]] = predict(answerer, cases, model, whole=True)
    if not options.json:
        say(describe(answer, final, views))
        return
    record = answer.to_dict() | {"answer": final.answer, "warnings": list(final.warnings)}
    record["by"] = final.by
    if answerer not in BUILT_IN:
        record |= {"graph": answer.answer} | {view: p.to_dict() for view, p in views.items()}
    say(json.dumps(record, ensure_ascii=False))
