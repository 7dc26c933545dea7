"""`symtom trace`: a story step by step, as a table or as a file."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from symtom.cli.options import add_story, open_story
from symtom.errors import SymToMError
from symtom.minds.percepts import Chain
from symtom.phrasing import chain_title
from symtom.trace import Trace
from symtom.view import notes


def configure(parser: argparse.ArgumentParser) -> None:
    add_story(parser)
    parser.add_argument("--question", default="", help="a question to answer and highlight")
    parser.add_argument(
        "-o", "--output", type=Path, help="write a .json, .html, .svg, .png or .graphml file"
    )


def _rows(trace: Trace, chain: Chain, step: int) -> Iterator[list[str]]:
    yield ["#", "Sentence", "Witnesses", chain_title(chain)]
    changes = notes.changes(trace, chain)
    for number, sentence in enumerate(trace.sentences[:step], 1):
        roles = notes.roles(notes.witnessed(trace, number, trace.people))
        witnesses = [
            person if role == "saw" else f"{person} ({role})"
            for person, role in zip(trace.people, roles, strict=True)
            if role != "missed"
        ]
        changed = "; ".join(" ".join(change) for change in changes.get(number, ()))
        yield [str(number), sentence.text, ", ".join(witnesses), changed]
        if notes.is_reworded(trace, number):
            yield ["", f"  Read as: {trace.read_as(number)}"]
        yield from (["", f"  ! {caution}"] for caution in notes.cautions(trace, number))


def table(trace: Trace, chain: Chain, step: int) -> str:
    """A row a sentence, with its witnesses and the edges that the chain gains and loses."""
    rows = list(_rows(trace, chain, step))
    full = [row for row in rows if row[2:]]
    widths = [min(60, max(map(len, column))) for column in zip(*full, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _write(path: Path, trace: Trace, step: int, chain: Chain | None, question: str) -> None:
    from symtom.view.export import FORMATS, Export

    if path.suffix.lower() not in FORMATS:
        raise SymToMError(f"Cannot write {path.name}: its name must end in {', '.join(FORMATS)}.")
    path.write_bytes(FORMATS[path.suffix.lower()].write(Export(trace, step, chain, question)))


def run(options: argparse.Namespace) -> None:
    trace = open_story(options)
    step = trace.step(options.step)
    chain = None if options.chain is None else trace.chain(*options.chain)
    answer = trace.ask(options.question, step) if options.question else None
    if answer and answer.problem:
        raise SymToMError(answer.problem)
    if options.output:
        _write(options.output, trace, step, chain, options.question)
        return
    print(table(trace, answer.chain if answer and chain is None else chain or (), step))
    if answer:
        print(f"\n{answer.question}\n{answer.answer or '(no answer)'}")
        for warning in answer.warnings:
            print(f"Warning: {warning}")
