"""The Benchmark page's charts: accuracy by group, and the paper's scatter plot."""

from typing import Any

import streamlit as st

from symtom.bench.comparison import points
from symtom.bench.page_runs import Run
from symtom.bench.report import interval_text

Spec = dict[str, Any]

_MOST_GROUPS = 24
#: Colours that stay apart for colour-blind readers (Okabe and Ito's, after the app's blue).
_COLOURS = {"range": ["#2c55c9", "#009e73", "#e69f00", "#cc79a7", "#56b4e9", "#d55e00", "#888888"]}
_LEGEND = {"orient": "bottom", "title": None, "labelLimit": 320, "columns": 2}


def _share(field: str, title: str | None) -> Spec:
    axis = {"format": ".0%", "title": title, "tickCount": 5}
    return {"field": field, "type": "quantitative", "scale": {"domain": [0, 1]}, "axis": axis}


def _draw(rows: list[Spec], layers: list[Spec], height: int, description: str) -> None:
    spec = {"layer": layers, "height": height, "background": "transparent"}
    st.vega_lite_chart(rows, spec, width="stretch", alt=description)


def by_group(run: Run) -> str:
    """Each method's accuracy and its interval, by a grouping of the visitor's choice; gives it."""
    scores = run.summary.scores
    groups = [group for group, _ in next(iter(scores.values())).groups()]
    offered = list(dict.fromkeys(grouping for grouping, _ in groups))
    offered.sort(key=lambda grouping: grouping in ("file", "all"))
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown("**Accuracy by**", width="content")
        if not offered:
            st.caption("These questions have no labels.")
            return "all"
        grouping: str = st.segmented_control(
            "Accuracy by", offered, default=offered[0], required=True, label_visibility="collapsed"
        )
    listed = [group for group in groups if group[0] == grouping]
    shown = listed[:_MOST_GROUPS]
    rows = [
        {
            "group": f"order {group[1]}" if grouping == "order" else group[1] or "all",
            "method": method,
            "questions": tally.labelled,
            "accuracy": tally.accuracy,
            "low": tally.interval[0],
            "high": tally.interval[1],
            "interval": interval_text(tally),
        }
        for method, score in scores.items()
        for group, tally in score.groups()
        if group in shown
    ]
    figure = {"field": "accuracy", "type": "quantitative", "format": ".1%"}
    place = {
        "y": {"field": "group", "sort": None, "axis": {"title": None, "labelLimit": 220}},
        "yOffset": {"field": "method", "sort": None},
    }
    legend = _LEGEND if len(scores) > 1 else None
    bars = {
        "x": _share("accuracy", "Accuracy, with its 95% interval"),
        "color": {"field": "method", "sort": None, "scale": _COLOURS, "legend": legend},
        "tooltip": [{"field": "method"}, {"field": "questions"}, figure, {"field": "interval"}],
    }
    whiskers = {"x": {"field": "low", "type": "quantitative"}, "x2": {"field": "high"}}
    label = {"type": "text", "align": "left", "x": "width", "dx": 8, "color": "#788299"}
    layers = [
        {"mark": {"type": "bar", "height": 14, "cornerRadiusEnd": 3}, "encoding": place | bars},
        {"mark": {"type": "rule", "size": 2, "color": "#9aa3b5"}, "encoding": place | whiskers},
        {"mark": label, "encoding": place | {"text": figure}},
    ]
    height = max(260, 90 + 18 * len(rows) + 8 * len(shown) + 20 * len(scores))
    _draw(rows, layers, height, f"Each method's accuracy by {grouping}")
    if listed != shown:
        st.caption(f"The first {len(shown)} of {len(listed):,} groups.")
    return grouping


def scatter(run: Run, grouping: str) -> None:
    st.markdown("**The LLM alone, and with SymbolicToM**")
    rows = [
        point._asdict() | {"group": ": ".join(filter(None, point.group))}
        for point in points(run.summary, run.results[0].settings.models, grouping)
    ]
    axes = {
        "x": _share("alone", "LLM alone, on the whole story"),
        "y": _share("helped", "LLM with SymbolicToM"),
    }
    diagonal = {
        "data": {"values": [{"alone": end, "helped": end} for end in (0, 1)]},
        "mark": {"type": "line", "strokeDash": [5, 4], "color": "#9aa3b5", "size": 1.5},
        "encoding": axes,
    }
    shares = [
        {"field": name, "type": "quantitative", "format": ".1%"} for name in ("alone", "helped")
    ]
    dots = {
        "mark": {"type": "point", "filled": True, "size": 130, "opacity": 0.85},
        "encoding": axes
        | {
            "color": {"field": "group", "scale": _COLOURS, "legend": _LEGEND},
            "shape": {"field": "model", "legend": _LEGEND},
            "tooltip": [*({"field": name} for name in ("model", "group", "questions")), *shares],
        },
    }
    layers: list[Spec] = [diagonal, dots] if rows else [diagonal]
    height = 340 + 9 * len({row["group"] for row in rows}) if rows else 230  # The legend is in it.
    _draw(rows, layers, height, "A model's accuracy alone against with SymbolicToM")
    st.caption(
        "Above the diagonal, the filtered prompt helps."
        if rows
        else "To fill this in, choose a language model in Settings and run again."
    )
