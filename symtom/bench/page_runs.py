"""Runs for the page: made on a thread, watched, cancelled, or opened from a results file."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from symtom.bench.agenda import Agenda
from symtom.bench.results import Result, is_results, read_results
from symtom.bench.run import enlist, results
from symtom.bench.settings import Settings
from symtom.bench.summary import Summary
from symtom.errors import SymToMError
from symtom.models.model import Model

#: A page holds its results in memory; the command line has no such limit.
MAX_QUESTIONS = 60_000
_TOO_MANY = f"The page takes up to {MAX_QUESTIONS:,} questions. Take a sample, or use symtom bench."

Files = Sequence[tuple[str, bytes]]


@dataclass(eq=False)
class Run:
    """Results so far, out of a `total`, with a note on each file and each bad row."""

    name: str
    results: list[Result] = field(default_factory=list)
    total: int = 0
    notes: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)

    @cached_property
    def summary(self) -> Summary:
        """For a run that has ended."""
        return Summary(self.results)


def _opened(path: Path) -> Run:
    run = Run(path.name)
    for entry in read_results(path):
        if isinstance(entry, str):
            run.skipped.append(entry)
        else:
            run.results.append(entry)
        if len(run.results) > MAX_QUESTIONS:
            raise SymToMError(_TOO_MANY)
    if not run.results:
        raise SymToMError(run.skipped[0])
    run.total = len(run.results)
    rules = ", ".join(dict.fromkeys(str(result.rules) for result in run.results))
    run.notes.append(f"{path.name}: results; questions: {run.total:,}; rules: {rules}")
    return run


def _saved(files: Files, folder: Path) -> list[Path]:
    """The files side by side, so that ToMi finds its `.trace`, which is not itself listed."""
    paths = []
    for name, data in files:
        path = folder / Path(name).name
        try:
            with path.open("xb") as stream:
                stream.write(data)
        except (OSError, ValueError) as error:
            raise SymToMError(f"Give {name} a plain name that no other file has.") from error
        if ".trace" not in path.suffixes[-2:]:
            paths.append(path)
    if not paths:
        raise SymToMError("A .trace file has no stories. Upload ToMi's .txt file with it.")
    return paths


class Runner:
    """Opens each results file as a run, and makes one run of the data sets. Gathers `runs`."""

    def __init__(self, settings: Settings, loaded: Mapping[str, Model]) -> None:
        self._settings, self._loaded = settings, loaded
        self.runs: list[Run] = []
        self.cancelled = False

    def work(self, files: Callable[[], Files]) -> None:
        with TemporaryDirectory() as folder:
            paths = _saved(files(), Path(folder))
            finished = list(filter(is_results, paths))
            self.runs.extend(map(_opened, finished))
            if datasets := [path for path in paths if path not in finished]:
                self._answer(datasets)

    def _answer(self, paths: Sequence[Path]) -> None:
        run = Run(", ".join(path.name for path in paths))
        self.runs.append(run)
        with closing(Agenda()) as agenda:
            run.notes = enlist(agenda, paths, self._settings, run.skipped.append)
            if agenda.size > MAX_QUESTIONS:
                raise SymToMError(_TOO_MANY)
            run.total = agenda.size
            for result in results(agenda, self._settings, loaded=self._loaded):
                if self.cancelled:
                    return
                run.results.append(result)
