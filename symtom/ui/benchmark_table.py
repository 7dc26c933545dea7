"""The Benchmark page's table of questions, and the way from one of them to Explore."""

from collections.abc import Callable
from html import escape

import streamlit as st

from symtom.bench.comparison import Pair, pairs
from symtom.bench.page_runs import Run
from symtom.bench.results import GRAPH, Result
from symtom.bench.scoring import FAILURES
from symtom.errors import SymToMError
from symtom.reading.text import split
from symtom.ui import session
from symtom.ui.work import View

_MOST_ROWS = 5_000
_HEIGHT = 420


def _rows(run: Run, paired: list[Pair], method: str) -> dict[str, list[Result]]:
    """The results that each filter keeps."""

    def where(keep: Callable[[Result], object]) -> list[Result]:
        return [result for result in run.results if method in result.outcomes and keep(result)]

    changes = {"Fixed": "fixed", "Broke": "broke"} if paired else {}
    return {
        **{name: [p.after for p in paired if p.change(method) == c] for name, c in changes.items()},
        "Failures": where(lambda result: result.outcomes[method].verdict in FAILURES),
        "Warned": where(lambda result: result.outcomes[method].warnings),
        "Conflicting labels": where(lambda result: result.conflicts),
        "All": where(lambda _: True),
    }


def _story(result: Result) -> str:
    """The sentences, numbered, with those of the prompt and the deciding one marked."""
    try:
        sentences = split(result.story)[1]
    except SymToMError:
        return f"<p>{escape(result.story[:1000])}</p>"
    deciding = result.step if result.outcome(GRAPH).prediction else None
    items = (
        f'<li class="{"feeds" * (n in result.sentences)} {"decides" * (n == deciding)}">'
        f"{escape(text)}</li>"
        for n, text in enumerate(sentences, 1)
    )
    return f"<ol>{''.join(items)}</ol>"


def _facts(result: Result, method: str, before: Result | None) -> list[tuple[str, str | None]]:
    outcome = result.outcome(method)
    said = [
        (name, o.error or f"{o.prediction or '–'} ({o.verdict})")
        for name, o in result.outcomes.items()
    ]
    return [
        ("asked as", result.asked_as),
        ("assumptions off", ", ".join(map(str, result.without))),
        ("label", result.answer),
        ("also labelled", ", ".join(result.conflicts)),
        *said,
        ("before", (before.outcome(method).prediction or "–") if before else None),
        *(("warning", warning) for warning in outcome.warnings),
        *(
            (part, text)
            for c in outcome.calls[:2]
            for part, text in (("prompt", c.prompt), ("reply", c.text))
        ),
        ("from", f"{result.file}, {result.place}; {result.rules} rules"),
    ]


def _detail(result: Result, method: str, before: Result | None) -> None:
    with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
        st.html(f"<b>{escape(result.question)}</b>")
        opened = st.button(
            "Open in Explore",
            type="primary",
            disabled=result.step is None,
            help=f"Opens at sentence {result.step}" if result.step else None,
        )
    facts = "".join(
        f"<dt>{escape(name)}</dt><dd>{escape(text)}</dd>"
        for name, text in _facts(result, method, before)
        if text
    )
    st.html(f'<div class="bench-detail"><dl>{facts}</dl>{_story(result)}</div>')
    if opened:
        reader = result.settings.reader if result.settings.reader in session.readers() else "auto"
        rules, step = result.rules or "everyday", result.step or 0
        view = View(result.question, tuple(result.choices))
        session.open_in_explore(
            result.story,
            rules,
            reader,
            view,
            step,
            result.corrections,
            result.answer,
            asked_as=result.asked_as_given,
            without=result.without,
        )


def _table(results: list[Result], method: str, before: dict[int, Result], key: str) -> Result:
    """Draw the results, and give the one that was clicked."""
    columns: dict[str, list[str | None]] = {
        "question": [result.question for result in results],
        "label": [f"{r.answer} (conflict)" if r.conflicts else r.answer for r in results],
        "prediction": [result.outcome(method).prediction for result in results],
        "verdict": [result.outcome(method).verdict for result in results],
        "before": [
            b.outcome(method).verdict if (b := before.get(id(r))) else None for r in results
        ],
        "id": [str(result.id) for result in results],
    }
    event = st.dataframe(
        {name: cells for name, cells in columns.items() if name == "prediction" or any(cells)},
        height=_HEIGHT,
        on_select="rerun",
        selection_mode="single-cell",
        column_config={"question": st.column_config.TextColumn(width=400)},
        placeholder="–",
        key=key,
    )
    cells = event["selection"]["cells"]
    return results[cells[0][0] if cells else 0]


def show(run: Run, other: Run | None) -> None:
    paired = pairs(other.results, run.results) if other else []
    before = {id(pair.after): pair.before for pair in paired}
    table, detail = st.columns([3, 2])
    with table.container(key="card-table", height="stretch"):
        with st.container(horizontal=True, vertical_alignment="center"):
            filters, methods = st.container(width="content"), list(run.summary.scores)
            method = GRAPH
            if methods != [GRAPH]:
                method = st.selectbox("Method", methods, label_visibility="collapsed", width=300)
        rows = _rows(run, paired, method)
        key = f"bench.rows.{id(run)}.{id(other)}.{method}"
        chosen: str = filters.segmented_control(
            "Show",
            rows,
            default=next((n for n in ("Broke", "Fixed", "Failures") if rows.get(n)), "All"),
            required=True,
            format_func=lambda name: f"{name} ({len(rows[name]):,})",
            label_visibility="collapsed",
            key=key,
            persist_state="session",
        )
        if other:
            st.caption(f"Questions in both runs, by id, wording and label: {len(paired):,}.")
        if not rows[chosen]:
            st.caption("There are none.")
            return
        result = _table(rows[chosen][:_MOST_ROWS], method, before, f"{key}.{chosen}")
        cut = f" These are the first {_MOST_ROWS:,}; the CSV has all." * (
            len(rows[chosen]) > _MOST_ROWS
        )
        st.caption(f"Click a row to see its story.{cut}")
    with detail.container(key="card-detail", height="stretch"):
        _detail(result, method, before.get(id(result)))
