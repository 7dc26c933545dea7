"""The Benchmark page's form: what to run, and how."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from symtom.answering.jobs import Job
from symtom.assuming.rules import RULES
from symtom.bench.datasets.published import STORY_COLUMNS
from symtom.bench.generating.plots import LIMITS, PLOTS, Size
from symtom.bench.generating.sets import generate, lines
from symtom.bench.page_runs import Files, Runner
from symtom.bench.settings import Settings
from symtom.models import Model
from symtom.reading.encodings import ENCODINGS, USUAL
from symtom.story import MODEL_READERS
from symtom.ui import llm, session

_MOST_STORIES = 1_000


def _kept(name: str) -> dict[str, Any]:
    """A widget's value outlasts a visit to Explore."""
    return {"key": f"bench.{name}", "persist_state": "session"}


def _generated(kind: str, stories: int, seed: int, size: dict[str, int], reword: bool) -> Files:
    text = "".join(lines(generate(kind, stories, seed, Size(**size), reword)))
    return [(f"{kind}{'-reworded' * reword}-seed{seed}.jsonl", text.encode())]


def _generator() -> Callable[[], Files]:
    kind = st.selectbox(
        "Set",
        PLOTS,
        format_func=lambda name: f"{name.capitalize()}: {PLOTS[name].summary}",
        width=420,
        **_kept("kind"),
    )
    stories = st.number_input("Stories", 1, _MOST_STORIES, 100, width=110, **_kept("stories"))
    seed = st.number_input("Seed", 0, 10**9, 0, width=90, **_kept("seed"))
    size = {}
    if kind == "hard":
        with st.popover("Size"):
            for name, (least, most) in LIMITS.items():
                usual = getattr(Size(), name)
                size[name] = st.number_input(name.capitalize(), least, most, usual, **_kept(name))
    reword = st.toggle("Reword", help="Tell each sentence in other words", **_kept("reword"))
    return partial(_generated, kind, stories, seed, size, reword)


def _upload() -> Callable[[], Files] | None:
    uploads = st.file_uploader(
        "ToMi (with its .trace), Hi-ToM, ExploreToM, BigToM, your own JSON Lines, CSV or xlsx, "
        "or a results file",
        accept_multiple_files=True,
        width=720,
    )
    files = [(upload.name, upload.getvalue()) for upload in uploads]
    return (lambda: files) if files else None


def _settings() -> tuple[Settings, dict[str, Model]]:
    with st.popover("Settings"):
        rules = st.selectbox(
            "Rules of belief", RULES, index=None, placeholder="The set's own", **_kept("rules")
        )
        reader = st.selectbox("Reader", session.readers(), **_kept("reader"))
        telling = st.selectbox(
            "ExploreToM's stories",
            STORY_COLUMNS,
            index=None,
            placeholder="templates",
            **_kept("telling"),
        )
        encoding = st.selectbox(
            "Encoding of files that are not Unicode",
            ENCODINGS,
            index=None,
            format_func=ENCODINGS.__getitem__,
            placeholder=ENCODINGS[USUAL],
            **_kept("encoding"),
        )
        sample = st.number_input(
            "Sample of questions", 1, value=None, placeholder="All", **_kept("sample")
        )
        llm.settings()
    settings = Settings(
        rules=rules, reader=reader, telling=telling or "", encoding=encoding or "", sample=sample
    )
    if not (model := llm.model()):
        return settings, {}
    chosen = {
        "answerer": st.session_state["llm.back_end"],
        "models": (model.name,),
        "prompts": ("filtered", "whole story"),
        "reader_model": model.name if reader in MODEL_READERS else "",
    }
    return settings.model_copy(update=chosen), {model.name: model}


def show(busy: bool) -> tuple[Runner, Job[None]] | None:
    """Draw the form. If Run was pressed, gives the runner and its thread."""
    with st.container(horizontal=True, vertical_alignment="bottom"):
        source = st.segmented_control(
            "Data", ["Generate", "Upload"], default="Generate", required=True, **_kept("source")
        )
        files = _generator() if source == "Generate" else _upload()
        st.space("stretch")
        settings, loaded = _settings()
        pressed = st.button("Run", type="primary", disabled=busy or not files, width=90)
    if loaded:
        st.text(f"Each question goes to {settings.models[0]} twice. Settings can take a sample.")
    if not pressed or not files:
        return None
    runner = Runner(settings, loaded)
    return runner, Job(partial(runner.work, files))
