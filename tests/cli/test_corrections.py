"""`symtom ask` and `symtom trace` show how they understood things, and take corrections."""

import json
from pathlib import Path

import pytest

MEETING = (
    "Bo enters the office. The meeting is on Tuesday. Ann leaves. Bo changes the meeting to Friday."
)
VASE = (
    "Ann and Bo are in the hall. Bo leaves. Ann breaks the vase. Bo enters. "
    "Ann falsely tells Bo that Cy broke the vase."
)
DISGUISE = "Ann is disguised as the pedlar. Ann enters the hall. Ann takes the ring. Bo leaves."


@pytest.fixture
def ask(run):
    def asked(story, *arguments):
        Path("story.txt").write_text(story)
        status, out, err = run("ask", "story.txt", *arguments, "--json")
        assert (status, err) == (0, "")
        return json.loads(out)

    return asked


@pytest.mark.parametrize(
    ("story", "question", "answer", "other", "truth"),
    [
        (
            MEETING,
            "When does Ann think the meeting is?",
            "Tuesday",
            "When is the meeting?",
            "Friday",
        ),
        (VASE, "Who does Bo think broke the vase?", "Cy", "Who broke the vase?", "Ann"),
        (DISGUISE, "Who does Bo think took the ring?", "pedlar", "Who took the ring?", "Ann"),
    ],
    ids=["meeting", "vase", "disguise"],
)
def test_an_asked_as_line_is_shown_and_stands_in_for_the_question(
    ask, run, story, question, answer, other, truth
):
    belief, fact = ask(story, question), ask(story, other)
    assert (belief["answer"], belief["by"], fact["answer"]) == (answer, "graph", truth)
    assert f"Asked as: {belief['asked_as']}" in run("ask", "story.txt", question).out
    corrected = ask(story, other, "--asked-as", belief["asked_as"])
    assert corrected["question"] == other
    for part in ("answer", "asked_as", "chain", "sentences"):
        assert corrected[part] == belief[part]


def test_no_answer_is_by_nobody(ask):
    said = ask(VASE, "How old is the vase?")
    assert (said["answer"], said["by"]) == (None, None)


@pytest.mark.parametrize(
    ("story", "question", "assumed", "before"),
    [
        (MEETING, "When does Ann think the meeting is?", "Ann is in the office", "Tuesday"),
        (
            "Ann enters the hall. Ann breaks the vase. Bo leaves. "
            "Ann falsely tells Cy that Bo broke the vase.",
            "Who does Bo think broke the vase?",
            "Bo is in the hall",
            "Ann",
        ),
        (DISGUISE, "Who does Bo think took the ring?", "Bo is in the hall", "pedlar"),
    ],
    ids=["meeting", "vase", "disguise"],
)
def test_an_assumption_is_switched_off_by_the_number_that_trace_shows(
    ask, run, story, question, assumed, before
):
    assert ask(story, question)["answer"] == before
    [line] = [line for line in run("trace", "story.txt").out.splitlines() if assumed in line]
    label, text = line.strip().split(": ", 1)
    number = label.removeprefix("Assumed ")
    assert ask(story, question, "--without", number)["answer"] == "unknown"
    assert f"{label} (off): {text}" in run("trace", "story.txt", "--without", number).out
    run("trace", "story.txt", "--without", number, "-o", "saved.json")
    assert run("ask", "saved.json", question).out.startswith("unknown\n")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--without", "9"], "no assumption 9"),
        (["--without", "0"], "no assumption 0"),
        (["--asked-as", "Purple of whether"], "understood"),
        (["--asked-as", "Zed thinks that [who] breaks the vase?"], "Zed"),
    ],
)
def test_a_correction_that_does_not_fit_gets_a_message(run, options, message):
    Path("story.txt").write_text(VASE)
    status, out, err = run("ask", "story.txt", "Who broke the vase?", *options)
    assert (status, out) == (2, "")
    assert message in err
