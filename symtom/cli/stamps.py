"""The mark by which `symtom trace` knows a file as its own, and so as one that it may replace."""

import os
import zlib
from pathlib import Path

from symtom import storage

_TRACE = f'{{"format": "{storage.FORMAT}"'.encode()
_COMMENT = b"\n<!-- Written by SymToM -->\n"


def _chunk(kind: bytes, content: bytes = b"") -> bytes:
    return len(content).to_bytes(4) + kind + content + zlib.crc32(kind + content).to_bytes(4)


_PNG_END = _chunk(b"IEND")
_STAMPED_PNG_END = _chunk(b"tEXt", b"Software\0SymToM") + _PNG_END


def stamped(data: bytes) -> bytes:
    """An export with the mark at its end. A saved trace names its format already."""
    if data.endswith(_PNG_END):
        return data.removesuffix(_PNG_END) + _STAMPED_PNG_END
    return data if data.startswith(_TRACE) else data.rstrip() + _COMMENT


def is_stamped(path: Path) -> bool:
    with path.open("rb") as stream:
        start = stream.read(len(_TRACE))
        stream.seek(max(0, stream.seek(0, os.SEEK_END) - 100))
        return start == _TRACE or stream.read().endswith((_COMMENT, _STAMPED_PNG_END))
