"""A local model's files: in a folder, in the Hugging Face cache, or still to download."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import huggingface_hub as hub
from huggingface_hub.errors import HFValidationError
from tqdm import tqdm  # type: ignore[import-untyped]

from symtom.errors import SymToMError

#: Called with the bytes downloaded so far, and the bytes in all.
Progress = Callable[[int, int], None]

_SUPPORT = ["*.json", "*.jinja", "*.model", "merges.txt", "vocab.txt"]
#: A repository often holds its weights in several formats; the first that it has is fetched.
_WEIGHTS = ("model*.safetensors", "pytorch_model*.bin")


class _Silent(tqdm):  # type: ignore[misc]
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options | {"disable": True})


def size_text(size: int) -> str:
    """
    >>> size_text(3_132_668_804)
    '3.13 GB'
    """
    return f"{size / 1e9:.2f} GB" if size >= 1e9 else f"{max(size / 1e6, 1):.0f} MB"


def on_disk(name: str) -> Path | None:
    """The model's folder, if it needs no download. This never uses the network."""
    try:
        if (folder := Path(name).expanduser()).is_dir():
            return folder
        config = hub.try_to_load_from_cache(name, "config.json")
    except (HFValidationError, OSError, RuntimeError):  # No folder or model could have this name.
        return None
    if not isinstance(config, str):
        return None
    folder = Path(config).parent
    for pattern in _WEIGHTS:
        index = folder / f"{pattern.replace('*', '')}.index.json"
        shards = json.loads(index.read_bytes())["weight_map"].values() if index.exists() else ()
        if any(folder.glob(pattern)) and all((folder / shard).exists() for shard in shards):
            return folder
    return None


@contextmanager
def _reaching(name: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # The hub raises its own errors, and those of its HTTP client.
        if isinstance(error, OSError) and error.strerror:
            raise SymToMError(f"Cannot download {name}: {error.strerror}.") from error
        raise SymToMError(
            f"Cannot get the model “{name}”. It is not a folder, and the Hugging Face Hub does "
            "not have it, keeps it private or cannot be reached."
        ) from error


def _missing(name: str) -> list[hub.DryRunFileInfo]:
    """The files to download, weights last: a folder that has them is then complete."""
    for weights in _WEIGHTS:
        with _reaching(name):
            files = hub.snapshot_download(
                name,
                allow_patterns=[*_SUPPORT, weights],
                ignore_patterns="*/*",
                dry_run=True,
                tqdm_class=_Silent,
            )
        if any(Path(file.filename).match(weights) for file in files):
            wanted = (file for file in files if file.will_download)
            return sorted(wanted, key=lambda file: Path(file.filename).match(weights))
    raise SymToMError(f"The model “{name}” has no weights that transformers can load.")


def download_size(name: str) -> int:
    """The bytes that the first use of a model would download."""
    return 0 if on_disk(name) else sum(file.file_size or 0 for file in _missing(name))


def fetch(name: str, progress: Progress | None = None) -> Path:
    """The model's folder, downloaded if need be. Without `progress`, a terminal shows a bar."""
    if folder := on_disk(name):
        return folder
    files = _missing(name)
    total, done = sum(file.file_size or 0 for file in files), 0
    if not progress:
        print(f"Downloading {name} ({size_text(total)}), once.", file=sys.stderr)

    class Reporting(_Silent):
        def update(self, n: float | None = 1) -> None:
            nonlocal done
            done += int(n or 0)
            if progress:
                progress(min(done, total), total)

    with _reaching(name):
        for file in files:
            hub.hf_hub_download(name, file.filename, tqdm_class=Reporting if progress else None)
        return Path(hub.hf_hub_download(name, "config.json")).parent
