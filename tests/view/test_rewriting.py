"""What an edit of the story's text keeps."""

import pytest

import symtom
from symtom.ui.actions import act
from symtom.ui.draft import Draft
from symtom.ui.editor import open_story
from symtom.ui.work import View, Work
from tests.view.test_work import EDITS, each_edit, looks_in

TWINS = "Al leaves. Al enters. Al leaves. Bo waits."


def begun(story, rules="everyday"):
    return Work(Draft.of(symtom.read(story, rules)), View())


@each_edit
def test_an_unchanged_text_changes_nothing(edit):
    act(work := Work.opened(), edit)
    draft = work.draft
    open_story(work, draft.text.replace("\n", "\r\n"))
    assert (work.draft, len(work.past)) == (draft, 1)


@each_edit
def test_an_edit_stays_on_its_sentence_and_stays_what_it_was(edit):
    act(work := Work.opened(), edit)
    open_story(work, work.draft.text.replace("Sally puts", "The cup is red.\nSally puts"))
    assert (work.draft.texts[1], looks_in(work)) == ("The cup is red.", "box")
    act(work, {"type": "reset"})
    assert looks_in(work) == ("box" if edit["type"] == "correct" else "basket")


@pytest.mark.parametrize(
    ("text", "corrected"),
    [
        (f"Al leaves. {TWINS}", [4]),
        ("Al enters. Al leaves. Bo waits.", [2]),
        ("Al leaves. Al enters. Bo waits.", []),
        ("Cy is in the den. Di is in the den. Al leaves. Cy waits.", []),
    ],
)
def test_a_correction_follows_its_own_twin_and_stays_in_its_story(text, corrected):
    act(work := begun(TWINS), {"type": "correct", "sentence": 3, "text": "Bo leaves."})
    open_story(work, text)
    assert list(work.trace.corrections) == corrected


def test_rules_stay_with_a_story_that_is_touched_up_and_leave_with_it():
    work = begun("Al puts the pen in the jar. Al leaves.", "tomi")
    open_story(work, "Al puts the key in the jar. Al leaves.")
    assert work.draft.rules == "tomi"
    open_story(work, "Cy is in the den. Di enters.")
    assert work.draft.rules == "everyday"


def test_a_flip_goes_with_the_person_who_is_written_out():
    work = begun("Al is in the den. Bo is in the den. Al puts the pen in the jar.")
    act(work, {"type": "flip", "sentence": 3, "person": "Bo"})
    open_story(work, "Al is in the den. Al puts the pen in the jar.")
    assert list(work.trace.people) == ["Al"]


def test_a_flip_stays_a_what_if_when_its_sentence_is_corrected():
    act(work := Work.opened(), EDITS[2])
    act(work, {"type": "correct", "sentence": 4, "text": "Anne moves the marble to the bag."})
    assert looks_in(work) == "bag"
    act(work, {"type": "reset"})
    assert (looks_in(work), list(work.trace.corrections)) == ("basket", [4])


@pytest.mark.parametrize(("number", "to", "marked"), [(3, 4, {2, 3}), (1, 5, {4}), (2, 2, set())])
def test_the_sentences_that_were_moved_are_known(number, to, marked):
    assert Work.opened().draft.moved(number, to).out_of_place == marked


def test_writing_someone_out_keeps_the_question_and_corrections_that_are_not_about_them():
    rest = "Al is in the den. Al puts the pen in the jar."
    work = begun(f"Bo is in the den. {rest}")
    for question, person in [("And his idea?", "Bo"), ("And hers?", "Al")]:
        work.ask(question)
        act(work, {"type": "asked as", "text": f"{person} thinks that the pen is [where]?"})
    open_story(work, rest)
    assert list(work.draft.asked_as) == [work.view.question] == ["And hers?"]
    assert work.view.answer(work.trace).answer == "jar"


def test_a_questions_choices_stay_with_their_story():
    work = begun("Al puts the pen in the jar. Al leaves.")
    work.view = View("Where is the pen?", ("jar", "bag"))
    open_story(work, "Al puts the pen in the jar. Al leaves. Al enters.")
    assert work.view.choices == ("jar", "bag")
    open_story(work, "Al is in the den. Al puts the pen in the tin.")
    assert work.view.answer(work.trace).answer == "tin"
