"""What is done to the first sentences of a long story holds for the whole of it."""

from benchmarks.long_stories import story
from symtom.ui.actions import act
from symtom.ui.opening import _Opening
from symtom.ui.work import Work


def test_a_moved_sentence_the_question_and_the_panels_carry_over():
    opening = _Opening(f"{story(30, 3)} Ada puts the fig in the urn.", "everyday")
    act(opening.first, {"type": "move", "sentence": 20, "to": 3})
    act(opening.first, {"type": "show", "people": ["Ben"]})
    act(opening.first, {"type": "ask", "text": "Where is the fig?"})
    opening.hand_over(work := Work.opened())
    assert [line.told for line in work.draft.lines] == [1, 2, 20, *range(3, 20), *range(21, 32)]
    assert (work.view.people, work.view.answer(work.trace).answer, work.step) == (
        ("Ben",),
        "urn",
        3,
    )
