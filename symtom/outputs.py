"""Output files: each is written whole or not at all, and never over an input."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from symtom.errors import SymToMError


@contextmanager
def naming(output: object) -> Iterator[None]:
    """Makes a failure to write name the output, and not a draft of it or nothing at all."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise SymToMError(f"Cannot write {output}: {error.strerror or error}.") from error


def target_of(path: Path) -> Path:
    """The file behind any symbolic links, which is replaced so that they stay links."""
    return Path(os.path.realpath(path))


def has_content(path: Path) -> bool:
    """Whether replacing it would lose something. A pipe or a device is written to, not replaced."""
    return path.is_file() and path.stat().st_size > 0


def _is_same(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return one.samefile(other)
    return target_of(one) == target_of(other)


def spare(path: Path, inputs: Iterable[Path]) -> None:
    """Refuse an output that is one of the inputs, under whatever name."""
    for source in inputs:
        if _is_same(path, source):
            also = "" if path == source else f", {source}"
            raise SymToMError(f"{path} is an input{also}. Give the output another name.")


def check(path: Path, inputs: Iterable[Path] = ()) -> None:
    """Refuse, before the work is done, an output that cannot or must not be written."""
    spare(path, inputs)
    with naming(path):
        try:
            path.stat()
        except FileNotFoundError:
            target_of(path).parent.stat()
            return
        if path.is_dir():
            raise OSError(errno.EISDIR, "It is a folder")
        if not os.access(path, os.W_OK):
            raise OSError(errno.EACCES, "It is read-only")


def put_in_place(draft: Path, path: Path) -> None:
    """Replace a file with its finished draft in one step, keeping its permissions."""
    with draft.open("ab") as stream:
        os.fsync(stream.fileno())
    target = target_of(path)
    if target.exists():
        shutil.copymode(target, draft)
    draft.replace(target)


@contextmanager
def whole(path: Path) -> Iterator[IO[bytes]]:
    """A stream whose bytes become the file only if the block ends well."""
    with naming(path):
        if path.exists() and not path.is_file():
            with path.open("wb") as stream:
                yield stream
            return
        draft = target_of(path).with_name(f".symtom-{os.urandom(8).hex()}")
        try:
            with draft.open("xb") as stream:
                yield stream
            put_in_place(draft, path)
        finally:
            draft.unlink(missing_ok=True)
