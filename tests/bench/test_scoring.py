"""Verdicts, tallies, comparisons and the CSV."""

import csv
import io
import pickle

import pytest

from symtom.bench import answering, run
from symtom.bench.comparison import pairs, points
from symtom.bench.items import Label
from symtom.bench.page_runs import Runner
from symtom.bench.report import report
from symtom.bench.scoring import verdict
from symtom.bench.settings import Settings
from symtom.bench.spreadsheet import to_csv
from symtom.bench.summary import ALL, Tally
from symtom.errors import SymToMError
from tests.bench.support import ROWS, STORY, Realist, jsonl


def run_of(rows, model=None, **settings):
    if model:
        settings |= {"answerer": "local", "models": ["m"], "prompts": ["filtered", "whole story"]}
    runner = Runner(Settings(**settings), {"m": model})
    runner.work(lambda: [("rows.jsonl", jsonl(rows).encode())])
    return runner.runs[0]


@pytest.mark.parametrize(
    ("prediction", "answer", "expected"),
    [
        ("In the Green crate.", "green_crate", "right"),
        ("crate", "green_crate", "wrong"),
        ("green crate or red box", "green_crate", "wrong"),
        ("unknown", "no", "wrong"),
        ("unknown", "unknown", "right"),
        (None, "unknown", "no answer"),
        ("box", None, "unlabelled"),
    ],
)
def test_matching_is_exact_after_normalising(prediction, answer, expected):
    assert verdict(prediction, "", Label(answer=answer), ()) == expected


def test_choices_that_normalise_alike_stay_apart():
    assert (
        verdict("on the box", "", Label(answer="in the box"), ["on the box", "in the box"])
        == "wrong"
    )


def test_another_accepted_answer_is_right():
    assert verdict("sofa", "", Label(answer="couch", accept=["sofa"]), ()) == "right"


def test_the_interval_of_a_perfect_score_is_not_a_point():
    assert Tally(right=10).interval == pytest.approx((0.7225, 1), abs=1e-4)


def test_the_verdicts_are_counted_apart():
    rows = [
        ROWS[0] | {"type": "belief", "belief": False},
        ROWS[1] | {"answer": "jar"},
        {"story": STORY, "question": "Where is the zebra?", "answer": "jar"},
        {"story": "Bo waits. " * 5001, "question": "Where is Bo?", "answer": "hall"},
        {"story": STORY, "question": "Where is Bo?"},
    ]
    summary = run_of(rows, reader="plain").summary
    tallies = summary.scores["graph"].tallies
    assert tallies[ALL] == {"right": 1, "wrong": 1, "no answer": 1, "error": 1, "unlabelled": 1}
    assert tallies[ALL].accuracy == 0.25
    assert (
        tallies["type", "belief"]
        == tallies["belief", "false"]
        == tallies["order", "1"]
        == {"right": 1}
    )
    assert "limit of 5,000 sentences" in "\n".join(report(summary))


def test_no_label_reaches_an_answerer(monkeypatch):
    sent = []

    def spy(*arguments):
        sent.append(pickle.dumps(arguments))
        return answering.answer_all(*arguments)

    monkeypatch.setattr(run, "answer_all", spy)
    run_of([ROWS[0] | dict.fromkeys(["id", "answer", "accept", "tags", "type"], "secret")])
    assert b"look for the key" in sent[0]
    assert b"secret" not in sent[0]


def test_a_story_is_read_once_though_its_questions_are_scattered(monkeypatch):
    read, stories = answering.read, []
    monkeypatch.setattr(answering, "read", lambda s, *rest: stories.append(s) or read(s, *rest))
    rows = [row | {"story": STORY + " Bo waits." * n} for row in ROWS for n in range(20)]
    assert len({result.id for result in run_of(rows).results}) == 40
    assert len(stories) == 20


def test_a_fault_in_the_program_costs_one_story(monkeypatch):
    read = answering.read
    monkeypatch.setattr(answering, "read", lambda s, *rest: 1 / 0 if s == "?" else read(s, *rest))
    assert [r.verdict for r in run_of([ROWS[0] | {"story": "?"}, ROWS[1]]).results] == [
        "error",
        "right",
    ]


def test_a_rows_corrections_apply_to_it_alone():
    corrected = ROWS[0] | {"id": "c", "corrections": {"3": "Inés waits."}}
    assert [result.prediction for result in run_of([ROWS[0], corrected]).results] == ["jar", "bag"]


def test_the_step_is_the_sentence_that_decided_the_answer():
    assert [result.step for result in run_of(ROWS).results] == [2, 4]


def test_a_model_on_both_prompts_beside_the_graph():
    model = Realist()
    done = run_of([*ROWS, ROWS[0] | {"id": "again"}], model)
    said = {name: outcome.prediction for name, outcome in done.results[0].outcomes.items()}
    assert said == {"graph": "jar", "m, filtered": "jar", "m, whole story": "bag"}
    assert list(map(len, model.batches)) == [2, 2]
    whole = done.summary.scores["m, whole story"]
    assert (whole.calls, whole.prompt_tokens, whole.reply_tokens, whole.seconds) == (2, 20, 2, 1.0)
    assert [(p.alone, p.helped) for p in points(done.summary, ["m"], "order")] == [(1, 1), (0, 1)]


def test_conflicting_labels_are_flagged_even_outside_the_sample():
    rows = [*ROWS, ROWS[0] | {"answer": "bag"}, ROWS[1] | {"answer": "The Bag"}]
    assert [result.conflicts for result in run_of(rows).results] == [("bag",), (), ("jar",), ()]
    assert run_of(rows[::2], sample=1).results[0].conflicts


def test_two_runs_show_what_was_fixed_and_what_broke():
    back = {"story": STORY + " Inés returns."}
    rows = [ROWS[0] | back, ROWS[0] | back | {"id": "c", "answer": "bag"}, ROWS[1] | back]
    found = pairs(run_of(rows).results, run_of(rows, rules="tomi").results)
    assert [pair.change("graph") for pair in found] == ["broke", "fixed", "same"]


def test_the_csv_keeps_formulas_as_text():
    row = {"id": "@A1", "story": " =1+1", "question": "+Where, “Inés”?", "answer": "-2"}
    data = to_csv(run_of([row], reader="plain").results)
    (cells,) = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    assert [cells[name] for name in row] == ["'@A1", "'=1+1", "'+Where, “Inés”?", "'-2"]


def test_a_results_file_reopens_without_its_cut_line():
    results = run_of(ROWS, Realist()).results
    runner = Runner(Settings(), {})
    runner.work(lambda: [("r.jsonl", "".join(result.line() for result in results).encode()[:-9])])
    assert runner.runs[0].results == results[:1]
    assert runner.runs[0].skipped == ["r.jsonl, line 2: It is not valid JSON."]


@pytest.mark.parametrize(("names", "message"), [(["v.trace"], "no stories"), (["a", "a"], "name")])
def test_uploads_that_cannot_run(names, message):
    with pytest.raises(SymToMError, match=message):
        Runner(Settings(), {}).work(lambda: [(name, b"x") for name in names])
