"""What the page is sent, and the work of making it, grow in line with the story."""

import json
import sys

import pytest

import symtom
from benchmarks.shapes import SHAPES, START, many_things
from symtom.trace import MOST_FOLLOWED
from symtom.view.scene import frame, standalone


def told(shape, count):
    sentences, question = shape(count)
    return symtom.read(START + sentences, reader="plain"), question


def scene(trace, question):
    return standalone(frame(trace, [question]), [question])


def cost(shape, count):
    """The size of a scene, and the calls that made it, which a busy machine does not change."""
    calls, given = 0, told(shape, count)

    def note(*_):
        nonlocal calls
        calls += 1

    sys.setprofile(note)
    try:
        made = scene(*given)
    finally:
        sys.setprofile(None)
    return len(json.dumps(made)), calls


@pytest.mark.parametrize("shape", SHAPES)
def test_a_scene_is_linear_in_size_and_in_work(shape):
    scene(*told(shape, 5))
    for small, large in zip(cost(shape, 130), cost(shape, 520), strict=True):
        assert large < 5 * small


def test_a_long_list_is_marked_as_cut_until_the_last_step():
    [asked] = scene(*told(many_things, 2 * MOST_FOLLOWED))["questions"]
    *_, before, last = asked["states"]
    assert before["cut"]
    assert "cut" not in last
    assert sum(edge["until"] > last["since"] for edge in asked["edges"]) == 2 * MOST_FOLLOWED + 1
