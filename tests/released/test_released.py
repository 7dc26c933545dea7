"""What users stored with a release opens whole in every later one. Never rewrite these files."""

from pathlib import Path

import symtom
from symtom.bench.results import read_results
from symtom.cli import main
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
    assert (result.by, result.asked_as, result.without) == ("graph", "", ())


def test_version_2_results(tmp_path):
    corrected, plain = read_results(HERE / "results-2.jsonl")
    line = "Ann thinks that Bo thinks that the key is [where]?"
    assert (corrected.corrections, corrected.without) == ({3: "Ann leaves."}, (2,))
    assert (corrected.row.asked_as, corrected.asked_as, corrected.by) == (line, line, "graph")
    assert (plain.row.asked_as, plain.asked_as) == ("", "Ann thinks that the meeting is [when]?")
    assert main(["bench", str(HERE / "results-2.jsonl"), "-o", str(tmp_path / "again")]) == 0
    again = [(result.row, result.verdict) for result in read_results(tmp_path / "again")]
    assert again == [(corrected.row, "right"), (plain.row, "right")]
