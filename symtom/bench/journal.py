"""Writes a results file as its results come, so that a run can be resumed wherever it stops."""

import io
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from symtom import outputs
from symtom.bench.results import Result


class Journal:
    """The file only ever gains whole lines.

    A run that replaces earlier results is written beside them, and takes their place when it is
    finished. Until then, that unfinished file is the one that is resumed.
    """

    def __init__(self, path: Path, resuming: bool, inputs: Iterable[Path] = ()) -> None:
        target = outputs.target_of(path)
        self._path, self._resuming = path, resuming
        self._unfinished = target.with_name(f"{target.name}.symtom-unfinished")
        outputs.spare(self._unfinished, inputs)
        with outputs.naming(path):
            is_beside = self._unfinished.is_file() if resuming else outputs.has_content(path)
        #: Where the lines go.
        self.file = self._unfinished if is_beside else path
        self._stream: io.FileIO | None = None

    def _open(self) -> io.FileIO:
        """It is opened late, so that a run that cannot start changes nothing."""
        if not self._resuming:
            self._unfinished.unlink(missing_ok=True)
        stream = io.FileIO(self.file, "a")
        if self.file != self._path and self._path.exists():
            self.file.chmod(self._path.stat().st_mode)
        return stream

    def add(self, result: Result) -> None:
        line, written = result.line().encode(), 0
        with outputs.naming(self._path):
            stream = self._stream = self._stream or self._open()
            try:
                while written < len(line):
                    written += stream.write(line[written:])
            except OSError:
                with suppress(OSError):
                    if not stream.truncate(stream.seek(-written, io.SEEK_END)):
                        self._discard()
                raise

    def _discard(self) -> None:
        if self.file.is_file():
            outputs.target_of(self.file).unlink()

    def finish(self) -> None:
        self.close()
        if self.file != self._path:
            with outputs.naming(self._path):
                outputs.put_in_place(self.file, self._path)

    def close(self) -> None:
        if self._stream:
            self._stream.close()
