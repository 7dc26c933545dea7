"""Finds a model by its back end and name."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib.util import find_spec
from threading import Lock
from typing import TypeVar

from symtom.errors import SymToMError
from symtom.models.endpoint import Endpoint
from symtom.models.model import Judge, Model, Reply

T = TypeVar("T")

BACK_ENDS = ("local", "openai")
DEFAULTS = {
    "local": "google/flan-t5-base",
    "paper": "google/flan-t5-large",
    "nli": "cross-encoder/nli-deberta-v3-small",
}
INSTALL = (
    "Local models need the `local` extra. Install it with `pip install 'symtom[local]'`, "
    "or start the app with `make run-local`."
)

_loading = Lock()


def can_run_locally() -> bool:
    return all(find_spec(package) for package in ("torch", "transformers"))


def require_local() -> None:
    if not can_run_locally():
        raise SymToMError(INSTALL)


def load_model(back_end: str, name: str | Model | None = None) -> Model:
    """A model of the `local` or `openai` back end; one that is already loaded passes through.

    A name may carry its own back end, as in "openai:llama3". `openai` takes its endpoint, key and
    default model from the environment.
    """
    if name is not None and not isinstance(name, str):
        return name
    back_end, name = located(back_end, name)
    if back_end == "openai":
        return connect(Endpoint.configured(os.environ, name))
    if back_end != "local":
        raise SymToMError(f"There is no back end {back_end!r}; choose from {', '.join(BACK_ENDS)}.")
    return _local(name or DEFAULTS["local"])


def located(back_end: str, name: str | None) -> tuple[str, str]:
    """A model's back end and bare name.

    >>> located("local", "openai:llama3:8b"), located("openai", "llama3:8b")
    (('openai', 'llama3:8b'), ('openai', 'llama3:8b'))
    """
    prefix, colon, rest = (name or "").partition(":")
    return (prefix, rest) if colon and prefix in BACK_ENDS else (back_end, name or "")


def _local(name: str) -> Model:
    require_local()
    from symtom.models.local import LocalModel

    return _shared(LocalModel, name)


@dataclass
class Deferred:
    """A local model that loads when it is first prompted, so that choosing it costs nothing."""

    name: str

    def complete(self, prompts: Sequence[str], max_tokens: int) -> list[Reply]:
        return _local(self.name).complete(prompts, max_tokens)


def load_nli(name: str | Judge | None = None) -> Judge:
    """An NLI model: the one named, or else that of SYMTOM_NLI_MODEL, or else the default."""
    if name is not None and not isinstance(name, str):
        return name
    require_local()
    from symtom.models.nli import Nli

    return _shared(Nli, name or os.environ.get("SYMTOM_NLI_MODEL") or DEFAULTS["nli"])


def connect(endpoint: Endpoint) -> Model:
    """The model at an OpenAI-compatible endpoint. Nothing is sent until it is prompted."""
    from symtom.models.remote import RemoteModel

    return RemoteModel(endpoint)


def _shared(kind: Callable[[str], T], name: str) -> T:
    with _loading:  # Two visitors who ask at once must not load two copies.
        loaded: T = _in_memory(kind, name)
    return loaded


@lru_cache(maxsize=3)
def _in_memory(kind: Callable[[str], T], name: str) -> T:
    return kind(name)
