"""`symtom trace`: a story step by step, as a table or as a file."""

import argparse
from collections.abc import Iterator
from itertools import groupby
from math import ceil
from pathlib import Path

from symtom import outputs
from symtom.asking.answer import BY_MODEL
from symtom.cli import stamps
from symtom.cli.options import add_story, open_story
from symtom.cli.terminal import say, text
from symtom.controls import printable
from symtom.errors import SymToMError
from symtom.minds.percepts import Chain
from symtom.phrasing import chain_title
from symtom.trace import Trace
from symtom.view import notes


def configure(parser: argparse.ArgumentParser) -> None:
    add_story(parser)
    parser.add_argument(
        "--question", type=text, default="", help="a question to answer and highlight"
    )
    parser.add_argument(
        "-o", "--output", type=Path, help="write a .json, .html, .svg, .png or .graphml file"
    )
    parser.add_argument(
        "--overwrite", action="store_true", help="replace a file that this command did not write"
    )


def _rows(trace: Trace, chain: Chain, step: int) -> Iterator[list[str]]:
    yield ["#", "Sentence", "Witnesses", chain_title(chain)]
    changes, assumptions = notes.changes(trace, chain), notes.assumptions(trace)
    stops = {number: list(own) for number, own in groupby(trace.stops, key=ceil)}
    for number, sentence in enumerate(trace.sentences[:step], 1):
        roles = notes.roles(notes.witnessed(trace, number, trace.people))
        witnesses = [
            person if role == "saw" else f"{person} ({role})"
            for person, role in zip(trace.people, roles, strict=True)
            if role != "missed"
        ]
        changed = "; ".join(
            " ".join(change) for stop in stops[number] for change in changes.get(stop, ())
        )
        yield [str(number), sentence.text, ", ".join(witnesses), changed]
        if reading := notes.rewording(trace, number):
            yield ["", f"  Read as: {reading}"]
        for assumed in assumptions.get(number, ()):
            yield [
                "",
                f"  Assumed {assumed.number}{'' if assumed.on else ' (off)'}: {assumed.text}",
            ]
        yield from (["", f"  ! {caution}"] for caution in notes.cautions(trace, number))


def table(trace: Trace, chain: Chain, step: int) -> str:
    """A row a sentence, with its witnesses and the edges that the chain gains and loses."""
    rows = [list(map(printable, row)) for row in _rows(trace, chain, step)]
    full = [row for row in rows if row[2:]]
    widths = [min(60, max(map(len, column))) for column in zip(*full, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _check_output(path: Path, story: str, overwrite: bool) -> None:
    from symtom.view.export import FORMATS

    if path.suffix.lower() not in FORMATS:
        raise SymToMError(f"Cannot write {path.name}: its name must end in {', '.join(FORMATS)}.")
    outputs.check(path, [Path("/dev/stdin" if story == "-" else story)])
    with outputs.naming(path):
        if not overwrite and outputs.has_content(path) and not stamps.is_stamped(path):
            raise SymToMError(
                f"{path} already exists, and is not this command's; --overwrite replaces it."
            )


def _write(path: Path, trace: Trace, step: int, chain: Chain | None, question: str) -> None:
    from symtom.view.export import FORMATS, Export

    data = FORMATS[path.suffix.lower()].write(Export(trace, step, chain, question))
    with outputs.whole(path) as stream:
        stream.write(stamps.stamped(data))


def run(options: argparse.Namespace) -> None:
    if options.output:
        _check_output(options.output, options.story, options.overwrite)
    trace = open_story(options)
    step = trace.step(options.step)
    chain = None if options.chain is None else trace.chain(*options.chain)
    answer = trace.ask(options.question, step) if options.question else None
    if answer and answer.problem:
        raise SymToMError(answer.problem)
    if options.output:
        _write(options.output, trace, step, chain, options.question)
        return
    say(table(trace, answer.chain if answer and chain is None else chain or (), step))
    if answer:
        say(f"\n{answer.question}\n{answer.answer or '(no answer)'}")
        if answer.by == "model":
            say(BY_MODEL)
        if answer.asked_as:
            say(f"Asked as: {answer.asked_as}")
        for warning in answer.warnings:
            say(f"Warning: {warning}")
