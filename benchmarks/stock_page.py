"""The yardstick for `page_speed`: stepping as Streamlit and pyvis do it by default.

A click reruns the script, which sends ten pyvis pages, one a graph. It reasons about nothing.
"""

from itertools import product

import streamlit as st
from pyvis.network import Network

HOLDERS = ("jar", "bag", "tin")


def frame(step: int) -> str:
    graph = Network("180px", cdn_resources="in_line")
    graph.toggle_physics(False)
    places = product(range(0, 240, 60), (0, 90))
    for name, (x, y) in zip(("Ada", "Ben", "Cleo", *HOLDERS, "hall", "key"), places, strict=True):
        graph.add_node(name, x=x, y=y)
        if name == "hall":
            graph.add_edges([(other, name) for other in graph.get_nodes()[:-1]])
    graph.add_edge("key", HOLDERS[step % len(HOLDERS)], label=f"step-{step}")
    # pyvis links to Bootstrap on the web even when told to inline its files.
    page: str = graph.generate_html()
    return page.replace('="https://cdn.', '="data:,')


st.set_page_config(layout="wide")
st.session_state["step"] = st.session_state.get("step", 0) + st.button("Next")
for _ in range(2):
    for cell in st.columns(5):
        cell.iframe(frame(st.session_state["step"]), height=200)
