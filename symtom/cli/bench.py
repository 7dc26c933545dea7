"""`symtom bench`: run data sets and score them."""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from time import monotonic

from symtom import outputs
from symtom.answering.answerers import ANSWERERS, BUILT_IN
from symtom.bench.agenda import Agenda
from symtom.bench.datasets.numbered import side_files
from symtom.bench.datasets.published import STORY_COLUMNS
from symtom.bench.journal import Journal
from symtom.bench.report import report
from symtom.bench.results import GRAPH, Result, is_results, read_results
from symtom.bench.resume import resume
from symtom.bench.run import enlist, results
from symtom.bench.settings import AUTO, Prompt, Settings
from symtom.bench.summary import ALL, Summary
from symtom.bench.workers import hire
from symtom.cli.options import add_reading
from symtom.cli.terminal import note, say
from symtom.errors import SymToMError
from symtom.models import DEFAULTS
from symtom.models.endpoint import MODEL
from symtom.models.loading import BACK_ENDS, located
from symtom.story import MODEL_READERS

_PROMPTS: dict[str, tuple[Prompt, ...]] = {
    "both": ("filtered", "whole story"),
    "filtered": ("filtered",),
    "whole": ("whole story",),
}


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", type=Path, metavar="FILE", help="a data set, recognised by its content")
    add("-o", "--output", type=Path, metavar="RESULTS.jsonl", help="write a line a question")
    existing = parser.add_mutually_exclusive_group().add_argument
    existing("--resume", action="store_true", help="continue the results file")
    existing("--overwrite", action="store_true", help="replace the results file")
    add_reading(parser)
    add("--answerer", choices=ANSWERERS, help="who answers besides the graph (default: auto)")
    add("--model", action="append", default=[], metavar="NAME", help="repeat it to compare models")
    add("--prompts", choices=_PROMPTS, help="what a model reads (default: both; nli: filtered)")
    add("--telling", choices=STORY_COLUMNS, help="ExploreToM's story column (default: templates)")
    add("--sample", type=positive, metavar="N", help="run only this many questions")
    add("--seed", type=int, default=0, help="the sample's seed (default: 0)")
    where = parser.add_mutually_exclusive_group().add_argument
    where("--workers", type=positive, default=1, metavar="N", help="processes on this machine")
    where("--scheduler", metavar="ADDRESS", help="a Dask scheduler, such as tcp://10.0.0.5:8786")


def _default_model(back_end: str) -> str:
    """It is named in the results, so that a run is not resumed under another default."""
    variable = {"openai": MODEL, "nli": "SYMTOM_NLI_MODEL"}.get(back_end, "")
    return os.environ.get(variable) or DEFAULTS.get(back_end, "")


def _reader_model(options: argparse.Namespace) -> str:
    """As in `symtom ask`: the first `--model`, on the answerer's back end if it has one."""
    if options.reader not in MODEL_READERS:
        return ""
    named = options.model[0] if options.model else ""
    usual = "openai" if options.reader == "llm" and not named else "local"
    back_end, name = located(options.answerer if options.answerer in BACK_ENDS else usual, named)
    role = "paper" if (options.reader, back_end) == ("paper", "local") else back_end
    return f"{back_end}:{name or _default_model(role)}"


def _usual_answerer(options: argparse.Namespace) -> str:
    """A run of the graph alone is resumed as one."""
    resumed = options.resume and options.output and options.output.is_file()
    first = (
        next(read_results(options.output), None) if resumed and is_results(options.output) else None
    )
    return GRAPH if isinstance(first, Result) and first.settings.answerer == GRAPH else AUTO


def _settings(options: argparse.Namespace) -> Settings:
    options.answerer = options.answerer or _usual_answerer(options)
    answerer, reader_model = options.answerer, _reader_model(options)
    models: list[str] = []
    prompts: tuple[Prompt, ...] = ()
    if answerer not in BUILT_IN:
        named = [] if answerer == "nli" and reader_model else options.model
        models = named or [_default_model(answerer)]
        prompts = _PROMPTS[options.prompts or ("filtered" if answerer == "nli" else "both")]
    elif options.prompts or options.model[bool(reader_model) :]:
        raise SymToMError("To compare models or prompts, add --answerer nli, local or openai.")
    return Settings(
        rules=options.rules,
        reader=options.reader,
        reader_model=reader_model,
        answerer=answerer,
        models=tuple(dict.fromkeys(models)),
        prompts=prompts,
        telling=options.telling or "",
        encoding=options.encoding or "",
        sample=options.sample,
        seed=options.seed,
    )


def _check_output(options: argparse.Namespace) -> None:
    output: Path | None = options.output
    if not output:
        if options.resume:
            raise SymToMError("--resume needs the results file: -o RESULTS.jsonl.")
        return
    outputs.check(output, (one for path in options.files for one in (path, *side_files(path))))
    if output.suffix.lower() in (".csv", ".xlsx", ".gz"):
        raise SymToMError("Results are JSON Lines: name the file RESULTS.jsonl.")
    if not options.resume and not options.overwrite and outputs.has_content(output):
        raise SymToMError(
            f"{output} already exists; --resume continues it, and --overwrite replaces it."
        )


def _with_progress(stream: Iterator[Result], done: int, total: int) -> Iterator[Result]:
    """A terminal gets a counter, and a log a line now and then."""
    interval, end = (0.2, "\r") if sys.stderr.isatty() else (15, "\n")
    start = shown = monotonic()
    for count, result in enumerate(stream, 1):
        yield result
        if monotonic() - shown > interval:
            shown = monotonic()
            left = (shown - start) / count * (total - done - count)
            note(f"{done + count:,} of {total:,}, {left:,.0f} s left   ", end)


def run(options: argparse.Namespace) -> int:
    """The status is 1 if some method gave nothing but errors."""
    start, settings, output = monotonic(), _settings(options), options.output
    _check_output(options)
    journal = output and Journal(output, options.resume, options.files)
    with ExitStack() as stack:
        if journal:
            stack.callback(journal.close)
        agenda = stack.enter_context(closing(Agenda()))
        say(*enlist(agenda, options.files, settings, note))
        resuming = options.resume and journal.file.is_file()
        summary = Summary(resume(journal.file, agenda, settings) if resuming else ())
        if resuming:
            say(f"Resuming after {summary.questions:,} of {agenda.size:,}.")
        workers = stack.enter_context(hire(options.workers, options.scheduler))
        stream = results(agenda, settings, workers)
        for result in _with_progress(stream, summary.questions, agenda.size):
            summary.add(result)
            if result.verdict == "error" and result.chain is None:
                note(f"{result.file}, {result.place}: {result.warnings[0]}")
            if journal:
                journal.add(result)
        if journal:
            journal.finish()
    say(f"Done: {summary.questions:,} in {monotonic() - start:.1f} s.".ljust(40))
    say(*report(summary))
    return any(s.tallies[ALL]["error"] == summary.questions for s in summary.scores.values())
