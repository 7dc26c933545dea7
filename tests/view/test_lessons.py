"""Lessons are data: each one's predictions are checked against the engine."""

import pytest

import symtom
from symtom import SymToMError
from symtom.ui import lessons
from symtom.view.marks import marks

OWN = """
title = "Mine"
story = "Al puts the pen in the jar. Bo enters. Al leaves. Bo moves the pen to the bag."
[[cards]]
step = 4
say = "Well?"
question = "Where will Al look for the pen?"
options = ["jar", "bag"]
"""


@pytest.mark.parametrize("name", lessons.files())
def test_a_lesson_reads_cleanly_and_veils_what_it_asks_about(name):
    scene = lessons.scene(lessons.load(lessons.files()[name]))
    assert [row["text"] for row in scene["stage"]["sentences"] if "flag" in row] == []
    stops = [page for page in scene["lesson"]["pages"] if page["options"]]
    assert stops
    for page in stops:
        assert sum(option["right"] for option in page["options"]) == 1
        assert all("sentence" in option["why"] for option in page["options"])
        assert scene["questions"][page["question"]]["panel"] in set(page["veiled"]) & set(
            page["panels"]
        )


def test_a_lecturers_folder_adds_lessons(tmp_path, monkeypatch):
    (tmp_path / "mine.toml").write_text(OWN)
    monkeypatch.setenv(lessons.FOLDER_VARIABLE, str(tmp_path))
    *built_in, own = lessons.files().values()
    pages = lessons.scene(lessons.load(own))["lesson"]["pages"]
    assert len(built_in) >= 8
    assert [page["step"] for page in pages] == [1, 2, 3, 4]
    assert [option["right"] for option in pages[-1]["options"]] == [True, False]


def test_a_card_with_options_but_no_question_opens_and_says_so(tmp_path):
    (path := tmp_path / "mine.toml").write_text(OWN.replace("question =", "# question ="))
    assert "has options, but no question" in str(lessons.scene(lessons.load(path))["lesson"])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"jar", ', "", "not among its options"),
        ("step = 4", "step = 9", "no step 9"),
        ("say =", "sya =", "faulty at cards.0"),
        ('"Mine"', "Mine", "cannot be read"),
    ],
)
def test_a_faulty_lesson_says_what_is_wrong(tmp_path, old, new, message):
    (path := tmp_path / "mine.toml").write_text(OWN.replace(old, new))
    with pytest.raises(SymToMError, match=message):
        lessons.scene(lessons.load(path))


def test_a_label_is_not_said_to_be_read_before_it_is():
    scene = lessons.scene(lessons.load(lessons.files()["3-unexpected-contents"]))
    [right] = [one for one in scene["lesson"]["pages"][-1]["options"] if one["right"]]
    assert "Leo could see the label from sentence 6 on" in right["why"]


def test_the_fourth_lesson_accounts_for_what_its_panels_show():
    lesson = lessons.load(lessons.files()["4-second-order"])
    trace = symtom.read(lesson.story)
    false = [
        m.fact for m in marks(trace, ("Mei",), trace.cast) if m.status == "false" and m.until > 5
    ]
    assert false == [("Rosa", "in", "park")]
    assert "one false belief is about Rosa" in lesson.cards[-2].then
    assert "Jamal missed sentence 5" in lesson.cards[-1].say
