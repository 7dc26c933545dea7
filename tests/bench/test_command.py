"""`symtom bench`: its output, samples, resuming, and what it refuses."""

import pytest

from tests.bench.support import ROWS, jsonl, last_container, lines_of, saved, symtom, timeless
from tests.models.conftest import no_settings as no_settings
from tests.models.conftest import server as server


@pytest.fixture
def data(tmp_path):
    symtom("generate", "d2", "--stories", 5, "-o", tmp_path / "d2.jsonl")
    return tmp_path / "d2.jsonl"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "results.jsonl"


def test_a_run_reports_bad_rows_and_writes_a_line_a_question(tmp_path, out, capsys):
    data = saved(tmp_path / "mine.jsonl", jsonl(ROWS[:1]) + "oops\n" + jsonl(ROWS[1:]))
    assert symtom("bench", data, "-o", out) == 0
    results, printed = lines_of(out), capsys.readouterr()
    assert [(r["id"], r["prediction"], r["warnings"]) for r in results] == [
        ("a", "jar", []),
        ("b", "bag", []),
    ]
    assert results[0]["settings"]["rules"] == "everyday"
    assert "mine.jsonl, line 2: It is not valid JSON" in printed.err
    assert "bad rows skipped: 1" in printed.out
    assert "100.0%  34.2% to 100.0%" in printed.out


def test_a_known_set_gets_its_own_rules_unless_others_are_given(tmp_path, out, capsys):
    data = saved(tmp_path / "t.txt", "1 Ann entered the den.\n2 Where is Ann?\tden\t1\n")
    symtom("bench", data)
    assert "rules: tomi (the set's own)" in capsys.readouterr().out
    symtom("bench", data, "--rules", "hitom", "-o", out)
    assert lines_of(out)[0]["settings"]["rules"] == "hitom"


def test_a_sample_follows_its_seed(data, out):
    def sample(seed):
        symtom("bench", data, "-o", out, "--overwrite", "--sample", 7, "--seed", seed)
        return [result["id"] for result in lines_of(out)]

    assert len(set(sample(1))) == 7
    assert sample(1) == sample(1) != sample(2)


@pytest.mark.parametrize("kept", [0, 5, 300, 9000, -1, None])
def test_resuming_after_a_cut_anywhere_gives_the_whole_run(data, out, kept):
    symtom("bench", data, "-o", out)
    whole, cut = timeless(out), out.read_bytes()[:kept]
    assert symtom("bench", data, "-o", saved(out, cut), "--resume") == 0
    assert timeless(out) == whole
    assert out.read_bytes().startswith(cut[: cut.rfind(b"\n") + 1])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ([], "already exists"),
        (["--resume", "--rules", "hitom"], "rules 'tomi', not 'hitom'"),
        (["--resume", "--reader", "plain"], "reader 'auto', not 'plain'"),
        (["--resume", "--sample", 3], "sample None, not 3"),
        (["--overwrite", "--answerer", "openai"], "Set OPENAI_API_KEY"),
        (["--overwrite", "--model", "m"], "add --answerer"),
        (["--overwrite", "--scheduler", "nonsense://127.0.0.1"], "no Dask scheduler"),
    ],
)
def test_a_refusal_leaves_the_results_alone(data, out, capsys, options, message):
    symtom("bench", data, "-o", out)
    before = saved(out, out.read_bytes()[:-50]).read_bytes()
    assert symtom("bench", data, "-o", out, *options) == 2
    assert message in capsys.readouterr().err
    assert out.read_bytes() == before
    assert set(out.parent.iterdir()) == {data, out}


def test_results_under_other_rules_are_not_resumed_under_the_sets_own(data, out, capsys):
    symtom("bench", data, "-o", out, "--rules", "hitom")
    assert symtom("bench", data, "-o", out, "--resume") == 2
    assert "rules 'hitom', not 'tomi'" in capsys.readouterr().err


def test_results_of_a_changed_data_set_are_not_resumed(data, out, capsys):
    symtom("bench", data, "-o", out)
    saved(data, data.read_text().replace("exited", "left"))
    assert symtom("bench", data, "-o", out, "--resume") == 2
    assert "not in this data set" in capsys.readouterr().err


def test_another_file_is_never_taken_for_results(data, out):
    assert symtom("bench", data, "-o", saved(out, "my notes"), "--resume") == 2
    assert symtom("bench", data, "-o", data, "--overwrite") == 2
    assert (out.read_text(), len(lines_of(data))) == ("my notes", 30)


def test_two_models_in_one_run_and_their_errors_tried_again(
    server, tmp_path, out, monkeypatch, capsys
):
    def respond(body):
        return last_container(body["messages"][0]["content"])

    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    monkeypatch.setenv("OPENAI_API_KEY", "a-secret-key")
    data = saved(tmp_path / "mine.jsonl", jsonl(ROWS))
    command = ["bench", data, "-o", out, "--answerer", "openai", "--model", "a", "--model", "b"]
    server.respond = lambda body: (404, {}) if body["model"] == "b" else respond(body)
    assert symtom(*command) == 1
    assert "has no model “b”" in capsys.readouterr().out
    assert lines_of(out)[0]["outcomes"]["b, filtered"]["verdict"] == "error"

    server.respond = respond
    assert symtom(*command, "--resume") == 0
    first, _ = lines_of(out)
    assert {name: outcome["prediction"] for name, outcome in first["outcomes"].items()} == {
        "graph": "jar",
        "a, filtered": "jar",
        "a, whole story": "bag",
        "b, filtered": "jar",
        "b, whole story": "bag",
    }
    assert "b, whole story (2 model calls, 34 tokens in, 4 out" in capsys.readouterr().out
    assert "a-secret-key" not in out.read_text()


def test_a_model_reads_a_story_once_and_its_call_is_counted(server, tmp_path, out, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    monkeypatch.setenv("OPENAI_MODEL", "reader")
    data = saved(
        tmp_path / "mine.jsonl", jsonl(row | {"story": "Off she flounced."} for row in ROWS)
    )
    symtom("bench", data, "-o", out, "--reader", "llm")
    first, second = lines_of(out)
    assert first["settings"]["reader_model"] == "openai:reader"
    assert len(first["outcomes"]["graph"]["calls"]) == len(server.requests) > 0
    assert not second["outcomes"]["graph"]["calls"]
