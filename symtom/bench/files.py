"""Opens data files, gzipped or not, and reads their lines one at a time."""

import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, cast

from charset_normalizer import from_bytes

from symtom.errors import SymToMError
from symtom.reading.text import ENCODINGS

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


def lines(path: Path) -> Iterator[str]:
    """A text file's lines. Bytes that do not decode become surrogates, which no row accepts."""
    sample = start_of(path)
    if len(sample) == _SAMPLE:  # End it between characters, in UTF-16 and in UTF-8.
        ends = (at for at in range(_SAMPLE - 2, 0, -2) if not 0x80 <= sample[at] < 0xC0)
        sample = sample[: next(ends, None)]
    best = from_bytes(sample, cp_isolation=ENCODINGS).best()
    not_text = SymToMError(f"{path.name} is not a text file in UTF-8, UTF-16 or Windows-1252.")
    if best is None or "\0" in str(best)[:1000]:
        raise not_text
    with opened(path) as stream:
        text = io.TextIOWrapper(stream, best.encoding, "surrogateescape")
        try:
            while line := text.readline(_LONGEST_LINE):
                if len(line) == _LONGEST_LINE:
                    raise SymToMError(f"{path.name} has a line of over 64 MB.")
                yield line.lstrip("\ufeff")
        except UnicodeError as error:
            raise not_text from error
