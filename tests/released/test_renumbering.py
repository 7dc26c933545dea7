"""Cards and corrections stay on the same words, though version 1 split their stories otherwise."""

import json
from pathlib import Path

import pytest

import symtom
from symtom.bench.datasets import open_dataset
from symtom.bench.results import VERSION, read_results
from symtom.bench.settings import Settings
from symtom.cli import main
from symtom.reading import splitter
from symtom.reading.first_release import FirstRelease
from symtom.reading.renumbering import from_version_1
from symtom.reading.text import split
from symtom.ui import lessons
from symtom.ui.debug import bench_row
from symtom.ui.draft import Draft
from symtom.ui.work import View, Work

HERE = Path(__file__).parent
RESULTS, ROWS = HERE / "results-1-ken.jsonl", HERE / "rows-1.jsonl"
NOTHING = "Nothing happens."
KEN = "Bo greets Ken. Ann leaves. Bo waits."
MIGRATED = {3: NOTHING, 4: "Ann does nothing."}


def records(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


@pytest.mark.parametrize("made", records(HERE / "splits-1.jsonl"), ids=lambda made: made["story"])
@pytest.mark.parametrize("grown", [False, True])
def test_the_first_release_splits_as_it_did_though_the_grammar_grows(made, grown, monkeypatch):
    is_plain = splitter.is_plain
    gained = {"Bo kicks the ball.", "Bo: Hello.", "Ann: the key is in box B."} if grown else ()
    monkeypatch.setattr(splitter, "is_plain", lambda text: text in gained or is_plain(text))
    assert FirstRelease().split(made["story"]) == (made["title"], made["sentences"])


@pytest.mark.parametrize("name", ["lesson-1.toml", "lesson-2.toml"])
def test_a_lessons_cards_are_on_their_words(name):
    lesson = lessons.load(HERE / name)
    sentences = split(lesson.story)[1]
    assert [(card.say, sentences[card.step - 1]) for card in lesson.cards] == [
        ("Bo has it.", "Bo has the key."),
        ("Ann is gone.", "Ann leaves."),
        ("A greeting.", "Bo: Hi. It is late."),
        ("The time.", "Bo: Hi. It is late."),
        ("Ken puts it away.", "Ken puts the key in the jar."),
    ]
    last = lessons.scene(lesson)["lesson"]["pages"][-1]
    assert [option["right"] for option in last["options"]] == [True, False]


def test_a_newer_lesson_is_refused(tmp_path):
    (path := tmp_path / "next.toml").write_text('version = 3\nnovelty = "yes"')
    with pytest.raises(symtom.SymToMError, match="newer version"):
        lessons.load(path)


def test_results_point_at_the_same_words():
    corrected, plain = read_results(RESULTS)
    assert (corrected.corrections, corrected.sentences, corrected.step) == (MIGRATED, (5,), 5)
    assert split(plain.story)[1][plain.step - 1] == "Bo moves the key to the bag."
    trace = symtom.read(corrected.story, corrections=corrected.corrections)
    assert trace.ask(corrected.question).answer == corrected.prediction == "bag"


@pytest.mark.parametrize("data", [ROWS, RESULTS], ids=lambda path: path.name)
def test_a_run_is_resumed_and_renumbered_once(data, tmp_path):
    first = records(RESULTS)[0]
    first["settings"]["symtom"] = Settings().symtom  # No run goes on under another release.
    (path := tmp_path / "results.jsonl").write_text(json.dumps(first) + "\n")
    for _ in range(2):
        assert main(["bench", str(data), "-o", str(path), "--resume"]) == 0
        assert [record["version"] for record in records(path)] == [VERSION, VERSION]
        assert [(r.corrections, r.step) for r in read_results(path)] == [(MIGRATED, 5), ({}, 5)]


@pytest.mark.parametrize(
    ("header", "corrections"),
    [
        ({}, {3: "Bo leaves."}),
        ({"version": "1.4-beta"}, {3: "Bo leaves."}),
        ({"version": 2}, {2: "Bo leaves."}),
        ({"format": "symtom-row", "version": 3}, None),
    ],
)
def test_a_rows_version(header, corrections, tmp_path):
    row = header | {"story": KEN, "question": "Where is Bo?", "corrections": {2: "Bo leaves."}}
    (path := tmp_path / "rows.jsonl").write_text(json.dumps(row))
    [(_, item, _)] = open_dataset(path).rows
    assert (item and item.corrections) == corrections


@pytest.mark.parametrize(
    "story", [KEN, ["Bo greets Ken. Ann leaves.", "Bo waits."]], ids=["text", "an old trace's list"]
)
def test_a_saved_row_keeps_its_correction(story, tmp_path):
    told = symtom.read(story, reader="plain")
    work = Work(Draft.of(told.corrected({len(told): "Bo leaves."})), View("Where is Bo?"))
    (path := tmp_path / "row.jsonl").write_text(bench_row(work))
    [row] = open_dataset(path).rows
    assert row.item.corrections == {3: "Bo leaves."}


@pytest.mark.parametrize(
    ("story", "before", "after"),
    [
        (KEN, {1: "Cy enters."}, {1: NOTHING, 2: "Cy enters."}),
        (KEN, {0: "Cy enters.", 3: "Cy leaves."}, {0: "Cy enters.", 4: "Cy leaves."}),
        ("Who?\tBo waits.\nBo waits.", {1: "Cy enters."}, {3: "Cy enters."}),
        ("Ann: Hi\n\nBo waits.", {1: "Cy enters."}, {2: "Cy enters."}),
        (
            "Ann: Hi. Oh dear. Bo leaves. Bye now.\nCy waits.",
            {4: "Ann leaves.", 1: "Ann enters", 5: ""},
            {1: "Ann enters. Bo leaves. Ann leaves.", 2: ""},
        ),
        ("\0", {1: "Cy enters."}, {1: "Cy enters."}),
    ],
)
def test_corrections(story, before, after):
    assert from_version_1(story).corrections(before) == after


def test_the_numbers_of_a_play_follow_its_words_into_turns():
    play = "Enter NELL.\nNELL. The key is here. It is mine. [Exit.]\nSILAS. Good riddance."
    old, now = FirstRelease().split(play)[1], split(play)[1]
    moved = from_version_1(play)
    for words in ("It is mine", "Good riddance"):
        (was,) = (n for n, text in enumerate(old, 1) if words in text)
        assert words in now[moved.step(was) - 1]
    assert len(old) != len(now)
