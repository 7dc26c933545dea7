"""Lessons are data: each one's predictions are checked against the engine."""

import pytest

from symtom import SymToMError
from symtom.ui import lessons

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
