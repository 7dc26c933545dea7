"""A row's corrections, of sentences, assumptions and the question, hold wherever the row goes."""

import pytest

from symtom.bench.results import read_results
from symtom.bench.spreadsheet import to_csv
from tests.bench.support import jsonl, lines_of, saved, symtom

STORY = "Ann puts the key in the jar. Ann leaves. Bo moves the key to the bag."
NESTED = {"story": STORY, "question": "Where does Ann think Bo thinks the key is?"}
ANN = "Ann thinks that the key is [where]?"
ROWS = [
    NESTED | {"answer": "jar"},
    NESTED | {"answer": "unknown", "without": [1]},
    {"story": STORY, "question": "And her guess?", "answer": "jar", "asked_as": ANN},
    NESTED | {"answer": "bag", "corrections": {"2": "Nothing happens."}, "version": 2},
]


def bench(data, *options):
    out = data.with_name(f"{data.name}.results")
    assert symtom("bench", data, "-o", out, *options) == 0
    return out


@pytest.fixture
def data(tmp_path):
    return saved(tmp_path / "rows.jsonl", jsonl(ROWS))


def test_each_row_is_answered_under_its_own_corrections(data):
    results = {result["id"]: result for result in lines_of(bench(data))}
    assert [results[n]["prediction"] for n in "1234"] == [row["answer"] for row in ROWS]
    assert {result["by"] for result in results.values()} == {"graph"}
    assert not any(result["conflicts"] for result in results.values())
    assert results["1"]["asked_as"] == "Ann thinks that Bo thinks that the key is [where]?"
    assert [results[n]["asked_as_given"] for n in "13"] == ["", ANN]
    assert (results["2"]["without"], results["3"]["asked_as"]) == ([1], ANN)


def test_results_run_again_with_the_users_corrections_and_no_others(data):
    def kept(path):
        names = ("id", "verdict", "corrections", "without", "asked_as", "asked_as_given")
        return [[result[name] for name in names] for result in lines_of(path)]

    first = bench(data)
    assert kept(bench(first)) == kept(first)


@pytest.mark.parametrize("change", [{"asked_as": "The key is [where]?"}, {"without": [1]}])
def test_results_are_resumed_only_under_the_same_corrections(data, change, capsys):
    out = bench(data)
    bench(data, "--resume")
    saved(data, jsonl([ROWS[0] | change, *ROWS[1:]]))
    assert symtom("bench", data, "-o", out, "--resume") == 2
    assert "not in this data set" in capsys.readouterr().err


@pytest.mark.parametrize("without", [1, "1", "1|1", "1, 1", "[1]", [1]])
def test_assumptions_are_listed_as_other_lists_are(data, without):
    [result] = lines_of(bench(saved(data, jsonl([ROWS[1] | {"without": without}]))))
    assert result["verdict"] == "right"


@pytest.mark.parametrize(
    ("change", "message"),
    [({"without": [7]}, "no assumption 7"), ({"asked_as": "Purple of whether"}, "understood")],
)
def test_a_correction_that_does_not_fit_is_an_error_of_its_row_alone(data, change, message):
    bad, good = lines_of(bench(saved(data, jsonl([ROWS[0] | change, ROWS[0]]))))
    assert (bad["verdict"], bad["by"], good["verdict"]) == ("error", None, "right")
    assert message in bad["warnings"][0]


@pytest.mark.parametrize("without", [0, "first", {"1": True}])
def test_a_row_whose_assumptions_are_not_numbers_is_skipped(data, without, capsys):
    assert len(lines_of(bench(saved(data, jsonl([ROWS[0] | {"without": without}, ROWS[0]]))))) == 1
    assert "line 1: Its without cannot be used" in capsys.readouterr().err


AWKWARD = [
    {
        "story": "- Bo greets Ken. Ann puts the key in the jar. Ann leaves. Bo takes the key.",
        "question": "Where will Ann look for the key?",
        "corrections": {"4": "Bo moves the key to the bag.", "3": "Nothing happens."},
        "version": 2,
        "answer": "bag",
    },
    NESTED | {"answer": "-2", "choices": ["-2", "'=a | b", "[c]"], "id": "@1", "type": "'+x"},
    NESTED | {"answer": "'twas", "accept": ["jar; or not"], "tags": ['one, "é"\\']},
]


@pytest.mark.parametrize("rows", [ROWS, AWKWARD], ids=["corrected", "awkward"])
def test_a_row_scores_the_same_from_the_results_csv(data, rows):
    first = list(read_results(bench(saved(data, jsonl(rows)))))
    again = list(read_results(bench(saved(data.with_name("results.csv"), to_csv(first)))))
    assert first[0].verdict == "right" and len(first) == len(rows)
    assert [(r.row, r.prediction, r.verdict) for r in again] == [
        (r.row, r.prediction, r.verdict) for r in first
    ]


def test_a_cell_of_corrections_that_is_not_json_is_a_bad_row(data, capsys):
    table = f"story,question,corrections\n{STORY},Where is Bo?,3: Al\n{STORY},Where is Bo?,\n"
    assert len(lines_of(bench(saved(data, table)))) == 1
    assert "line 2: Cannot read its corrections" in capsys.readouterr().err
