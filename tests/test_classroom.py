"""Visitors at once get their own answers and nothing of each other's."""

from benchmarks.browsing import serving
from benchmarks.classroom import Visit, attend


def test_two_rounds_of_plain_and_prose_stories():
    with serving() as url:
        for numbers in (range(4), range(4, 6)):
            visits = [Visit(number) for number in numbers]
            assert attend(url, visits) == []
            assert [visit.right for visit in visits] == [4] * len(visits)


def test_a_strangers_name_is_noticed(tmp_path):
    name, story = Visit(1).words["away"], tmp_path / "story.txt"
    story.write_text(f"{name} puts the key in the jar.")
    with serving(str(story)) as url:
        assert f"Visitor 0: Received another's “{name}”." in attend(url, [Visit(0)])
