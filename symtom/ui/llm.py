"""Language models in the page: their settings, and answers that arrive in the background."""

import os
from collections.abc import Sequence
from typing import Any

import streamlit as st
from streamlit.errors import StreamlitSecretNotFoundError

from symtom.answering.jobs import Comparisons, Download
from symtom.answering.prediction import Case
from symtom.asking.answer import Answer
from symtom.errors import SymToMError
from symtom.models import DEFAULTS, Model
from symtom.models.endpoint import Endpoint
from symtom.models.hosting import Host, is_own_visit
from symtom.models.loading import Deferred, can_run_locally, connect, require_local
from symtom.trace import Trace

_BACK_ENDS = {"none": "None", "local": "On this computer", "openai": "OpenAI-compatible"}


def settings() -> None:
    """Draw the model's settings in the current container."""
    try:
        host = _host()
        offered = [name for name in _BACK_ENDS if name != "local" or host.offers_local]
        back_end = st.radio(
            "Language model",
            offered,
            format_func=_BACK_ENDS.__getitem__,
            key="llm.back_end",
            persist_state="session",
        )
        if back_end == "local":
            _local_settings(host)
        elif back_end == "openai":
            _endpoint_settings(host)
    except SymToMError as error:
        st.text(str(error))  # It may quote what was typed, which must not be taken for Markdown.


def model() -> Model | None:
    """The visitor's model, if one is chosen and ready. It loads when it is first prompted."""
    source = _source()
    if source is None:
        return None
    return connect(source) if isinstance(source, Endpoint) else Deferred(source)


def readers() -> list[str]:
    """The readers that the visitor's model adds. `paper` loads an NLI model too."""
    if _source() is None:
        return []
    return ["llm", "paper"] if _host().offers_local and can_run_locally() else ["llm"]


def start(
    trace: Trace, answer: Answer, step: int | None = None, choices: Sequence[str] = ()
) -> None:
    """Ask the model, on the filtered prompt and on the whole story, and return at once."""
    chosen = model()
    if chosen is None:
        raise SymToMError("Choose a language model in the settings first.")
    _comparisons().start(_source(), chosen, Case(trace, answer, step, choices))


def status(
    trace: Trace, answer: Answer, step: int | None = None, choices: Sequence[str] = ()
) -> dict[str, Any]:
    """What `start` has given so far, as JSON values. This makes no call.

    `state` is "off" (no model), "idle" (not asked), "running" or "done", and `model` is a name.
    `filtered` and `whole` are each None, or a prediction: its `answer`, `warnings`, `error` and
    `calls` (`prompt`, `text`, `prompt_tokens`, `reply_tokens`, `seconds`).
    """
    source = _source()
    found = _comparisons().status(source, Case(trace, answer, step, choices))
    name = source.model if isinstance(source, Endpoint) else source
    return found | {"model": name} | ({} if source else {"state": "off"})


def _comparisons() -> Comparisons:
    kept: Comparisons = st.session_state.setdefault("llm.comparisons", Comparisons())
    return kept


def _host() -> Host:
    try:
        secrets = {name: str(value) for name, value in st.secrets.items()}
    except StreamlitSecretNotFoundError:
        secrets = {}
    address, names = st.get_option("server.address"), st.get_option("server.allowedHosts")
    own_visit = is_own_visit(address, names, st.context.headers.get("Origin"))
    return Host(os.environ, secrets, own_visit=own_visit)


def _typed(name: str) -> str:
    return str(st.session_state.get(f"llm.{name}") or "").strip()


def _field(label: str, name: str, **options: Any) -> None:
    st.text_input(label, key=f"llm.{name}", persist_state="session", **options)


def _source() -> Endpoint | str | None:
    """The visitor's endpoint, or the name of their local model once it is on disk."""
    back_end = _typed("back_end")
    try:
        if back_end == "openai":
            return _endpoint(_host())
        if back_end == "local" and (host := _host()).offers_local and can_run_locally():
            from symtom.models.hub import on_disk

            return _local_name(host) if on_disk(_local_name(host)) else None
    except SymToMError:
        pass  # The settings show it.
    return None


def _endpoint(host: Host) -> Endpoint:
    return host.endpoint(_typed("url"), _typed("key"), _typed("model"))


def _endpoint_settings(host: Host) -> None:
    default = "The host's" if host.offers_endpoint else "OpenAI's"
    if host.allowed.urls:
        _field("URL", "url", placeholder=f"{default}, or http://localhost:11434/v1")
    hosts_key = host.offers_endpoint and not _typed("url")
    _field(
        "API key",
        "key",
        type="password",
        autocomplete="off",
        placeholder="The host's" if hosts_key else "",
        help="Kept in memory for this visit, and sent only to the endpoint.",
    )
    _field("Model", "model", placeholder=host.remote_model)
    st.text(f"When you ask it, the story is sent to {_endpoint(host).host}.")


def _local_name(host: Host) -> str:
    typed = _typed("local") if host.allowed.models else ""
    return typed or host.local_model or DEFAULTS["local"]


def _local_settings(host: Host) -> None:
    require_local()
    from symtom.models.hub import on_disk, size_text

    if host.allowed.models:
        placeholder = host.local_model or DEFAULTS["local"]
        _field("Hugging Face name, or folder", "local", placeholder=placeholder)
    name, downloads = _local_name(host), _downloads()
    if on_disk(name):
        st.text(f"{name} is ready.")
    elif name in downloads and downloads[name].job.running:
        _progress(downloads[name])
    else:
        if name in downloads:
            st.text(downloads[name].job.error)
        size = _download_size(name)
        if st.button(f"Download ({size_text(size)})", key="llm.download"):
            downloads[name] = Download(name, size)
            st.rerun()


@st.cache_resource(show_spinner=False)
def _downloads() -> dict[str, Download]:
    """Shared by all visitors, as the disk is."""
    return {}


def _download_size(name: str) -> int:
    size = _size_or_error(name)
    if isinstance(size, str):
        raise SymToMError(size)
    return size


@st.cache_data(ttl=60, max_entries=32, show_spinner=False)
def _size_or_error(name: str) -> int | str:
    """A failure is cached too, or an unreachable hub would hold up every rerun."""
    from symtom.models.hub import download_size

    try:
        return download_size(name)
    except SymToMError as error:
        return str(error)


@st.fragment(run_every=0.5)
def _progress(download: Download) -> None:
    from symtom.models.hub import size_text

    if not download.job.running:
        st.rerun()
    share = download.done / max(download.total, 1)
    st.progress(share, f"Downloading: {share:.0%} of {size_text(download.total)}")
