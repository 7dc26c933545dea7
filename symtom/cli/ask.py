"""`symtom ask`: one question about one story."""

import argparse
import json

from symtom.asking.answer import Answer
from symtom.cli.options import add_story, open_story
from symtom.phrasing import chain_title, statement


def configure(parser: argparse.ArgumentParser) -> None:
    add_story(parser)
    parser.add_argument("question")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def describe(answer: Answer) -> str:
    lines = [answer.answer or "(no answer)"]
    if not answer.problem:
        lines += ["", f"{chain_title(answer.chain)}:"]
        lines += [f"  {statement(*e.fact)} (sentence {e.sentence})" for e in answer.edges]
        lines += ["", "Prompt:", *(f"  {line}" for line in answer.prompt.splitlines())]
    return "\n".join([*lines, *(f"Warning: {warning}" for warning in answer.warnings)])


def run(options: argparse.Namespace) -> None:
    answer = open_story(options).ask(options.question, options.step, chain=options.chain)
    print(json.dumps(answer.to_dict(), ensure_ascii=False) if options.json else describe(answer))
