"""What users stored with a release opens whole in every later one. Never rewrite these files."""

from pathlib import Path

import symtom
from symtom.bench.results import read_results
from symtom.ui import link

HERE = Path(__file__).parent


def test_a_version_1_trace():
    trace = symtom.load(HERE / "trace-1.json")
    assert (trace.title, trace.corrections) == ("The lost key", {4: "Ann secretly sees this."})
    assert [sentence.reader for sentence in trace.sentences] == ["plain", "prose", "plain", "user"]
    assert [trace.ask(question).answer for question in trace.questions] == ["bag"]


def test_a_version_1_link():
    draft, view = link.decode((HERE / "link-1.txt").read_text().strip())
    assert (draft.rules, len(draft.trace)) == ("tomi", 3)
    assert draft.trace.ask(view.question).answer == "jar"


def test_version_1_results():
    [result] = read_results(HERE / "results-1.jsonl")
    assert (result.id, result.answer, result.outcomes["graph"].verdict) == ("1", "jar", "right")
