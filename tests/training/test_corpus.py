"""The marked stories: their format, what the reader makes of marks, and the ceiling."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from symtom.phrasing.sentences import plain
from symtom.reading.plain import parse
from tests.engine.strategies import quick, unlinked
from training import ceiling, corpus
from training.asking import with_questions

HEADER = """
she: Ada
he: Bo; Cy; pedlar
places: hall; zoo
containers: tin
things: key; lamp; fair; kite
"""
FILES = [*corpus.HERE.glob("*/*.txt")]


def marked(*lines):
    story = corpus.Story()
    for line in (*HEADER.split("\n"), *lines):
        if line:
            story.add(line)
    return story


@pytest.mark.parametrize(
    ("line", "reading"),
    [
        (
            'Word was that the fair began on Friday at six. >> began:is(fair, "Friday"+"six")',
            "The fair is on Friday. The fair is at six.",
        ),
        (
            'Bo bumped the fair along to Sunday. >> bumped:state(Bo, fair, "Sunday")',
            "Bo changes the fair to Sunday.",
        ),
        (
            "Bo swore blind to Ada that Cy had smashed the lamp. "
            ">> *swore:tell(Bo, Ada)[smashed:act(Cy, lamp)]",
            "Bo falsely tells Ada that Cy smashes the lamp.",
        ),
        (
            "To Ada's mind, Bo was set on the kite. >> mind:think(Ada)[set:want(Bo, kite)]",
            "Ada thinks that Bo wants the kite.",
        ),
        (
            "Ada longed, above all, to visit the zoo. >> longed:want(Ada)[visit:go(Ada, zoo)]",
            "Ada hopes that Ada goes to the zoo.",
        ),
        (
            'Bo insisted, loudly, the lamp was not on. >> insisted:tell(Bo)[!was:is(lamp, "on")]',
            "Bo tells everyone that the lamp is not on.",
        ),
        (
            "Little did anyone guess the tin held a key. >> ~held:in(key, tin)",
            "In fact, the tin contains the key.",
        ),
        (
            "Bo's note to Ada, key in tin, blew away. "
            ">> note:write(Bo, Ada, key, tin); blew:lost(Ada)",
            "Bo writes to Ada that the key is in the tin. The message does not reach Ada.",
        ),
        (
            'Wretched as she was, Ada beamed. >> Wretched:feel(Ada, "Wretched"); '
            'beamed:show(Ada, "beamed")',
            "Ada feels wretched. Ada looks happy.",
        ),
        (
            "A beard turned Cy into a pedlar. >> turned:disguise(Cy, pedlar)",
            "Cy dresses up as the pedlar.",
        ),
        (
            "Ada and Bo loitered in the hall until they{Ada+Bo} tired, and he{Bo} slunk off. "
            ">> loitered:at(Ada+Bo, hall); slunk:leave(Bo)",
            "Ada and Bo are in the hall. Bo leaves.",
        ),
    ],
)
def test_marks_become_events_that_parse_back(line, reading):
    trace = ceiling.gold_trace(marked(line))
    assert trace.read_as(1) == reading
    for event in trace.as_read[0][0].events:
        assert list(map(unlinked, parse(plain(event)))) == [unlinked(event)]


def test_a_question_is_learned_as_forms_whose_slots_point_to_words():
    story = marked(
        "Ada stashed the key in the tin, watched by Bo. >> stashed:put(Ada, key, tin)",
        "? Bo's hunch on her hunch? => tin << Where does Bo think Ada thinks the key is?",
    )
    story = with_questions(story)
    asked = story.lines[-1]
    assert asked.forms == ("", "{m} thinks that {n} thinks that ", "{x} is [where]?")
    pointed = {slot: {story.words[at] for at in places} for slot, places in asked.slots.items()}
    assert pointed == {"m": {"Bo"}, "n": {"Ada"}, "x": {"key"}}


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("Di left. >> left:leave(Di)", "not in the header"),
        ("Ada left. >> went:leave(Ada)", "not a free word"),
        ("Ada left. >> left:flee(Ada)", "known kind"),
        ("Ada left. >> left:leave(Ada)[left:leave(Bo)]", "take brackets"),
        ("? Who left? [Ada | Bo] => Cy", "not one of the options"),
    ],
)
def test_a_faulty_line_is_named(line, fault):
    with pytest.raises(corpus.AnnotationError, match=fault):
        marked(line)


PIECES = ["Ada", "key", " ", "left", ":", "tell", "(", ")", "[", "]", '"', "+", ",", ";", ">>", "{"]


@quick
@given(st.lists(st.sampled_from([*PIECES, "}", "? ", " => ", "#2", "_", "<", "@"]), max_size=14))
def test_any_line_is_taken_in_or_refused_with_a_message(pieces):
    line = "".join(pieces)
    for text in (line, f"Ada left the key. >> {line}", f"Ada left. >> left:tell(Ada, {line})"):
        try:
            story = marked(text)
        except corpus.AnnotationError as error:
            assert str(error)
        else:
            assert all(one.start <= x.trigger < one.end for one in story.lines for x in one.events)


def test_the_formats_own_example_is_sound(tmp_path):
    text = re.search(r"(?s)```text\n(.*?)```", (corpus.HERE / "FORMAT.md").read_text("utf-8"))[1]
    (tmp_path / "example.txt").write_text(text, "utf-8")
    stories, faults = corpus.load(tmp_path / "example.txt")
    assert not faults
    assert ceiling.check(stories) == {"asked": 6, "graded": 5, "missed": 0}


def test_every_file_is_sound_and_no_held_out_story_is_trained_on():
    loaded = {file: corpus.load(file) for file in FILES}
    assert [fault for _, faults in loaded.values() for fault in faults] == []
    texts = {file: {tuple(s.words) for s in stories} for file, (stories, _) in loaded.items()}
    held = set().union(*(own for file, own in texts.items() if file.parent.name == "held_out"))
    assert held
    assert not any(held & own for file, own in texts.items() if file.parent.name != "held_out")


def test_the_marks_give_the_writers_answers():
    counts = ceiling.check(corpus.stories_in("stories"))
    assert counts["missed"] <= 0.03 * counts["graded"]
