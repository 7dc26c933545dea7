"""Opens data files, gzipped or not, and reads their lines one at a time."""

import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, cast

from symtom.errors import SymToMError
from symtom.reading.encodings import Notify, decoded

_SAMPLE = 1_000_000
_LONGEST_LINE = 64_000_000


@contextmanager
def opened(path: Path) -> Iterator[IO[bytes]]:
    """A file's bytes, unzipped."""
    try:
        with path.open("rb") as raw:
            if not raw.seekable():
                raise SymToMError(f"{path.name} is a pipe. Save its contents as a file first.")
            zipped = raw.peek(2).startswith(b"\x1f\x8b")
            yield cast("IO[bytes]", gzip.GzipFile(fileobj=raw)) if zipped else raw
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise SymToMError(f"{path.name} is a damaged or incomplete gzip file.") from error
    except OSError as error:
        raise SymToMError(f"Cannot read {path}: {error.strerror}.") from error


def start_of(path: Path) -> bytes:
    with opened(path) as stream:
        return stream.read(_SAMPLE)


def _inside(byte: int) -> tuple[bool, bool]:
    """Whether a byte could go on from the one before: in some encoding, and in UTF-8."""
    return byte >= 0x30, 0x80 <= byte < 0xC0


def encoding_of(path: Path, given: str | None = None, notify: Notify | None = None) -> str:
    """A text file's encoding, going by its start. `given` is for one that is not Unicode."""
    sample = start_of(path)
    if len(sample) == _SAMPLE:  # End it between characters, and fill any unit of UTF-16 or 32.
        end = min(range(_SAMPLE - 1, _SAMPLE - 65_536, -1), key=lambda at: _inside(sample[at]))
        sample = sample[:end] + bytes(-end % 4)
    text, encoding = decoded(sample, given, notify, path.name)
    if "\0" in text[:1000]:
        raise SymToMError(f"{path.name} is not a text file.")
    return encoding


def lines(path: Path, encoding: str | None = None) -> Iterator[str]:
    """A text file's lines. Bytes that do not decode become surrogates, which no row accepts."""
    with opened(path) as stream:
        text = io.TextIOWrapper(stream, encoding or encoding_of(path), "surrogateescape")
        try:
            while line := text.readline(_LONGEST_LINE):
                if len(line) == _LONGEST_LINE:
                    raise SymToMError(f"{path.name} has a line of over 64 MB.")
                yield line.lstrip("\ufeff")
        except UnicodeError as error:
            raise SymToMError(f"{path.name} is not a text file all the way through.") from error
