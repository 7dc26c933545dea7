"""The Benchmark page: start a run, watch it, and see how it went."""

from dataclasses import dataclass, field
from html import escape

import streamlit as st

from symtom.answering.jobs import Job
from symtom.bench.page_runs import Run, Runner
from symtom.bench.report import cost_text, interval_text
from symtom.bench.scoring import FAILURES
from symtom.bench.spreadsheet import to_csv
from symtom.bench.summary import ALL, Score
from symtom.paths import ASSETS
from symtom.ui import benchmark_charts, benchmark_setup, benchmark_table, components, downloads

_MOST_RUNS = 4
_MOST_SKIPPED = 200


@dataclass
class Desk:
    """A visitor's latest runs, newest first, and the one in the making."""

    runs: dict[str, Run] = field(default_factory=dict)
    active: tuple[Runner, Job[None]] | None = None
    made: int = 0
    fault: str = ""

    def collect(self) -> None:
        """Keep what the active runner has, once it has ended or been cancelled."""
        if not self.active:
            return
        runner, job = self.active
        if job.running and not runner.cancelled:
            return
        self.active, self.fault = None, job.error
        for run in runner.runs:
            if run.results:
                self.made += 1
                runs = [(f"{self.made}. {run.name}", run), *self.runs.items()]
                self.runs = dict(runs[:_MOST_RUNS])
            elif run.skipped:
                self.fault += f" {run.skipped[0]}"


@st.fragment(run_every=1)
def _progress(runner: Runner, job: Job[None]) -> None:
    done, total = sum(len(r.results) for r in runner.runs), sum(r.total for r in runner.runs)
    with st.container(key="card-progress", horizontal=True, vertical_alignment="center"):
        st.progress(
            min(done / max(total, 1), 1.0),
            f"{done:,} of {total:,} questions" if total else "Reading",
        )
        runner.cancelled |= st.button("Cancel", help="Stop, and keep the results so far")
    if runner.cancelled or not job.running:
        st.rerun()


def _choose(desk: Desk) -> tuple[Run, Run | None]:
    """The run to show, and one to compare it with."""
    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        name = st.selectbox(
            "Run", desk.runs, key=f"bench.run.{desk.made}", width=300, persist_state="session"
        )
        other = st.selectbox(
            "Compare with",
            [other for other in desk.runs if other != name],
            index=None,
            placeholder="An earlier run" if len(desk.runs) > 1 else "Needs a second run",
            disabled=len(desk.runs) < 2,
            key=f"bench.other.{name}",
            width=300,
            persist_state="session",
        )
        run = desk.runs[name]
        st.space("stretch")
        downloads.button("Download CSV", lambda: to_csv(run.results), "results.csv", "text/csv")
        downloads.button(
            "Download results file",
            lambda: "".join(result.line() for result in run.results).encode(),
            "results.jsonl",
            "application/jsonl",
            help="Every prompt, reply and setting. It opens here again.",
        )
    return run, desk.runs.get(other or "")


def _figure(method: str, score: Score) -> str:
    tally = score.tallies[ALL]
    headline = "<strong>No labels</strong>"
    if tally.labelled:
        headline = f"<strong>{tally.accuracy:.1%}</strong> 95% interval {interval_text(tally)}"
    counts = " · ".join(f"{tally[v]:,} {v}" for v in ("right", *FAILURES))
    lines = [f"<b>{escape(method)}</b>", headline, counts, f"<small>{cost_text(score)}</small>"]
    return f"<div>{''.join(f'<p>{line}</p>' for line in lines)}</div>"


def _overview(run: Run) -> None:
    figures = "".join(_figure(*scored) for scored in run.summary.scores.items())
    notes = list(run.notes)
    if len(run.results) < run.total:
        notes.append(f"Stopped after {len(run.results):,} of {run.total:,} questions.")
    if conflicting := run.summary.conflicting:
        notes.append(f"Questions that are repeated with another label: {conflicting:,}.")
    told = "".join(f"<p>{escape(note)}</p>" for note in notes)
    st.html(f'<div class="bench-figures">{figures}<div class="bench-notes">{told}</div></div>')
    if run.skipped:
        with st.expander(f"Rows that were skipped: {len(run.skipped):,}"):
            st.text("\n".join(run.skipped[:_MOST_SKIPPED]))


def show() -> None:
    desk: Desk = st.session_state.setdefault("bench.desk", Desk())
    desk.collect()
    st.html(ASSETS / "benchmark.css")
    with st.container(key="card-setup"):
        if started := benchmark_setup.show(busy=bool(desk.active)):
            desk.active, desk.fault = started, ""
            st.rerun()
    with st.container(key="bench-status"):
        if desk.active:
            _progress(*desk.active)
        if desk.fault:
            components.notice(desk.fault)
    if not desk.runs:
        st.caption(
            "Run a generated set, or upload a data set or a results file. You get accuracy by "
            "type of question and a table of the failures; each opens in Explore at the sentence "
            "that decided its answer."
        )
        return
    with st.container(key="card-overview"):
        run, other = _choose(desk)
        _overview(run)
    by_type, scatter = st.columns([3, 2])
    with by_type.container(key="card-types", height="stretch"):
        grouping = benchmark_charts.by_group(run)
    with scatter.container(key="card-scatter", height="stretch"):
        benchmark_charts.scatter(run, grouping)
    benchmark_table.show(run, other)
